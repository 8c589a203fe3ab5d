"""One line of a record, and what kind of line it is."""

from typing import NamedTuple

from .._base.errors import NotationError
from .._bits.cards import CODES
from .._notation.phrases import split_verb
from .codecs import plain_words
from .header import KEYS
from .restore import FORMAT_VERSION
from .tags import is_tag

LINE_LIMIT = 12_000
TITLE = "durak-rules record"
NO_TITLE = f"a record must start with '{TITLE} {FORMAT_VERSION}'"


class Line(NamedTuple):
    number: int
    end: int  # how much of the text has been read
    text: str  # without its comment
    key: str | None  # the words before a colon
    whole: str  # with its comment
    words: list[str]

    @property
    def place(self) -> str:
        return f"line {self.number}"

    @property
    def value(self) -> str:
        return self.text.partition(":")[2]

    def version(self) -> str | None:
        """The format version, if this is a record's title."""
        *title, last = self.words or [""]
        return last if title == TITLE.split() and last.isdigit() else None

    def is_move(self) -> bool:
        """Whether it is a move, or a damaged one, and not prose that starts with a number."""
        seat, *words = self.words or [""]
        if not seat.isdigit() or not words:
            return False
        ends_in_a_card = len(words) > 1 and words[-1].upper() in CODES
        return words == ["resign"] or split_verb(words)[0] is not None or ends_in_a_card

    def is_header(self) -> bool:
        return self.key in KEYS or self.key == "result" or (is_tag(self.text) and ":" in self.text)


def read_line(number: int, end: int, whole: str) -> Line:
    text = whole if is_tag(whole) else whole.partition("#")[0]
    check_length(number, text)
    before, colon, _ = text.partition(":")
    key = " ".join(plain_words(before)) if colon else None
    return Line(number, end, text, key, whole, plain_words(text))


def check_length(number: int, text: str) -> None:
    if len(text) > LINE_LIMIT:
        raise NotationError(f"line {number}: too long: the limit is {LINE_LIMIT} characters")

"""Splitting text into a record's lines, without what chats, email and editors add to them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .._base.errors import NotationError
from .._bits.cards import CODES
from .._notation.phrases import split_verb
from .codecs import plain_words
from .header import KEYS
from .tags import TagWatcher, has_quoted_name, is_tag

LINE_LIMIT = 12_000
TITLE = "durak-rules record"

_LINE = re.compile(r"([^\r\n\x85\u2028\u2029]*)(?:\r\n|.|$)", re.DOTALL)
_QUOTING = re.compile(r"[\s\ufeff\u200b>]*")
# The end of a code block, or the start of a mail's signature.
_BORDER = re.compile(r"(?:`{3,}|~{3,})\s*[\w-]*|--")
_TITLE_AT_END = re.compile(rf"(?<![^\W_])({TITLE} [0-9]+)[*_]*$")
_TITLE_ANYWHERE = re.compile(r"(?i)durak.rules\s+record\s+[0-9]")
_HAND_ANYWHERE = re.compile(r"(?i)hand\s+[0-7]\s*:")
# The header lines that are long enough for a mail program to wrap, and the words that they end in.
_LISTS = ("rules", "hand", "stock", "known", "table", "outcome")
_LISTED = {*CODES, "-", "EPAULETTES"}


class Line(NamedTuple):
    number: int
    end: int  # how much of the text has been read
    text: str  # without its comment
    key: str | None  # the words before a colon
    whole: str  # with its comment; empty for a border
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

    def mentions_title(self) -> bool:
        return _TITLE_ANYWHERE.search(self.whole) is not None

    def mentions_a_hand(self) -> bool:
        return _HAND_ANYWHERE.search(self.whole) is not None

    def is_move(self) -> bool:
        """Whether it is a move, or a damaged one, and not prose that starts with a number."""
        seat, *words = self.words or [""]
        if not seat.isdigit() or not words:
            return False
        ends_in_a_card = len(words) > 1 and words[-1].upper() in CODES
        return words == ["resign"] or split_verb(words)[0] is not None or ends_in_a_card

    def is_header(self) -> bool:
        return self.key in KEYS or self.key == "result" or (is_tag(self.text) and ":" in self.text)


def lines_of(text: str) -> Iterator[Line]:
    """Yield the lines that are not empty. A title loses any prefix or emphasis.

    Prose may end with the title's words too, but no header line would follow it.
    """
    title = None
    for line in _unwrapped_lines(text):
        if title:
            yield title._replace(words=_title_in(title)) if line.is_header() else title
        title = line if _title_in(line) and not line.version() and not line.is_header() else None
        if not title:
            yield line
    if title:
        yield title


def _title_in(line: Line) -> list[str]:
    match = _TITLE_AT_END.search(" ".join(line.words))
    return match[1].split() if match else []


def _unwrapped_lines(text: str) -> Iterator[Line]:
    """Join again the lines that an email program wrapped."""
    held, tag = None, TagWatcher("")
    for line in _single_lines(text):
        if held and _continues(held, line, tag):
            more = line.whole if is_tag(held.text) else line.text
            held = held._replace(text=f"{held.text} {more}", end=line.end)
            _check_length(held.number, held.text)
            tag.add(more)
            continue
        if line.whole and not line.text:
            continue  # only a comment
        if held:
            yield held
        held = line if _may_be_wrapped(line) else None
        if held:
            tag = TagWatcher(held.text)
        else:
            yield line
    if held:
        yield held


def _single_lines(text: str) -> Iterator[Line]:
    for number, match in enumerate(_LINE.finditer(text), 1):
        line = _QUOTING.sub("", match[1], count=1).rstrip().rstrip("\ufeff\u200b\x1a").rstrip()
        if _BORDER.fullmatch(line):
            yield Line(number, match.end(), "", None, "", [])
            continue
        closes = line.endswith("```")
        line = line.removeprefix("```").removesuffix("```").strip()
        whole, line = line, line if is_tag(line) else line.partition("#")[0]
        if whole:
            _check_length(number, line)
            before, colon, _ = line.partition(":")
            key = " ".join(plain_words(before)) if colon else None
            yield Line(number, match.end(), line, key, whole, plain_words(line))
        if closes:
            yield Line(number, match.end(), "", None, "", [])


def _check_length(number: int, text: str) -> None:
    if len(text) > LINE_LIMIT:
        raise NotationError(f"line {number}: too long: the limit is {LINE_LIMIT} characters")


def _may_be_wrapped(line: Line) -> bool:
    if is_tag(line.text):
        return line.is_header() or has_quoted_name(line.text)  # unlike "Tag me when you are done"
    return line.key in KEYS and line.key.startswith(_LISTS)


def _continues(held: Line, line: Line, tag: TagWatcher) -> bool:
    if not line.whole or line.is_header() or line.is_move() or line.version():
        return False
    if is_tag(held.text):
        return tag.is_open and not _TITLE_AT_END.search(line.whole.lower())
    if held.key == "rules":
        return "=" in line.text and line.key is None
    return bool(line.words) and all(word.upper() in _LISTED for word in line.words)

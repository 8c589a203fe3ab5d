"""Undoing what chats, email and editors do to a record, so that its reader sees only its lines.

The text passes through four steps:

_unquoted            removes ``>`` quoting and code fences
_unwrapped           joins the lines that an email program wrapped
_with_bare_titles    removes a sender's name or emphasis from a title
record_lines         drops the prose around the records
"""

import re
from collections.abc import Iterator

from .._base.details import quote
from .._base.errors import NotationError
from .._bits.cards import CODES
from .header import KEYS
from .lines import NO_TITLE, TITLE, Line, check_length, read_line
from .tags import QUOTES, is_tag, parse_tag

_LINE = re.compile(r"([^\r\n\x85\u2028\u2029]*)(?:\r\n|.|$)", re.DOTALL)
_QUOTING = re.compile(r"[\s\ufeff\u200b>]*")
# The end of a code block, or the start of a mail's signature. It is passed on as an empty line.
_BORDER = re.compile(r"(?:`{3,}|~{3,})\s*[\w-]*|--")
_TITLE_AT_END = re.compile(rf"(?<![^\W_])({TITLE} [0-9]+)[*_]*$")
_TITLE_ANYWHERE = re.compile(r"(?i)durak.rules\s+record\s+[0-9]")
_HAND_ANYWHERE = re.compile(r"(?i)hand\s+[0-7]\s*:")
# The header lines that are long enough to be wrapped, and the words that they end in.
_LISTS = ("rules", "hand", "stock", "known", "table", "outcome")
_LISTED = {*CODES, "-", "EPAULETTES"}
_COULD_END_A_TAG = re.compile(rf":|[{''.join(QUOTES.values())}]\s*+(?:#|$)")
_MOST_TRIES = 300  # the longest tag takes fewer lines, at 40 characters each


def record_lines(text: str) -> Iterator[Line | None]:
    """Yield each record's lines from its title on, and then None."""
    in_record, why_stray = False, NO_TITLE
    mention = None  # a line with the title's words in it, in the prose since the last record
    for line in _with_bare_titles(text):
        if in_record and (line.version() or not line.whole):
            yield None
            in_record = False
        if line.version():
            in_record, why_stray, mention = True, "this line belongs to no record", None
        if in_record:
            yield line
            if line.key == "result":
                yield None
                in_record = False
                why_stray = "nothing may follow the result: move or delete the result line"
        elif line.is_header() or line.is_move():
            raise NotationError(
                f"{line.place}: {why_stray}; {quote(line.text)} reads as part of a record"
            )
        else:
            mention = line if _TITLE_ANYWHERE.search(line.whole) else mention
            if mention and _HAND_ANYWHERE.search(line.whole):
                raise NotationError(
                    f"{mention.place}: a record starts here, but its line breaks are lost or its"
                    " lines have a prefix: put each item on a line of its own"
                )


def _with_bare_titles(text: str) -> Iterator[Line]:
    """A line that only ends with the title's words is a title if a header line follows it."""
    title = None
    for line in _unwrapped(text):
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


def _unwrapped(text: str) -> Iterator[Line]:
    held, tag = None, _WrappedTag("")
    for line in _unquoted(text):
        if held and _continues(held, line, tag):
            more = line.whole if is_tag(held.text) else line.text
            held = held._replace(text=f"{held.text} {more}", end=line.end)
            check_length(held.number, held.text)
            tag.add(more)
            continue
        if line.whole and not line.text:
            continue  # only a comment
        if held:
            yield held
        held = line if _may_be_wrapped(line) else None
        if held:
            tag = _WrappedTag(held.text)
        else:
            yield line
    if held:
        yield held


def _may_be_wrapped(line: Line) -> bool:
    if is_tag(line.text):
        # Prose such as "Tag me when you are done" has neither a colon nor a quoted name.
        return line.is_header() or line.text[len("tag") :].lstrip()[:1] in QUOTES
    return line.key in KEYS and line.key.startswith(_LISTS)


def _continues(held: Line, line: Line, tag: "_WrappedTag") -> bool:
    if not line.whole or line.is_header() or line.is_move() or line.version():
        return False
    if is_tag(held.text):
        return tag.is_open and not _TITLE_AT_END.search(line.whole.lower())
    if held.key == "rules":
        return "=" in line.text and line.key is None
    return bool(line.words) and all(word.upper() in _LISTED for word in line.words)


class _WrappedTag:
    """Tells whether a tag is still unfinished, as the lines that it was wrapped onto arrive.

    It parses the text again only after a line that could end the tag, and only so many times.
    """

    def __init__(self, line: str) -> None:
        self.lines, self.tries = [line], 1
        self.is_open = is_tag(line) and not _is_whole(line)

    def add(self, line: str) -> None:
        starts_value = self.lines[-1].endswith(":")
        self.lines.append(line)
        if self.is_open and (starts_value or _COULD_END_A_TAG.search(line)):
            self.tries += 1
            self.is_open = self.tries <= _MOST_TRIES and not _is_whole(" ".join(self.lines))


def _is_whole(line: str) -> bool:
    try:
        parse_tag(line)
    except NotationError:
        return False
    return True


def _unquoted(text: str) -> Iterator[Line]:
    for number, match in enumerate(_LINE.finditer(text), 1):
        line = _QUOTING.sub("", match[1], count=1).rstrip().rstrip("\ufeff\u200b\x1a").rstrip()
        is_border = _BORDER.fullmatch(line)
        if not is_border and (inside := line.removeprefix("```").removesuffix("```").strip()):
            yield read_line(number, match.end(), inside)
        if is_border or line.endswith("```"):
            yield read_line(number, match.end(), "")

"""A record as text that people can read, paste and edit."""

import re
from collections.abc import Iterator

from .._game.hosting import resign
from .._game.play import apply
from .._game.record import MOST_MOVES, MOST_TAGS, Record, check_tag
from .._game.state import State
from .._values.checks import expect, short_text
from .._values.errors import NotationError
from .._values.move_text import format_move, read_move
from .._values.moves import Move
from .codecs import format_result, plain_words, read_number
from .header import Header, format_header
from .restore import FORMAT_VERSION, check_version, errors_at
from .tags import format_tag, is_tag, parse_tag

RECORD_LIMIT = 2_000_000
LINE_LIMIT = 12_000

_TITLE = "durak-rules record"

# Where a line stands ("line 7"), and its text without the comment.
Lines = Iterator[tuple[str, str]]


def format_record(record: Record) -> str:
    """Write a record as text: a header, one move a line with a gap between bouts, the result."""
    lines = [f"{_TITLE} {FORMAT_VERSION}"]
    lines += [format_tag(*tag) for tag in expect(record, Record, "record").tags.items()]
    lines += format_header(record.start)
    bout = None
    for state, move in zip(record.states(), record.moves, strict=False):
        if state.bout != bout:
            bout = state.bout
            lines.append("")
        lines.append(format_move(move))
    if record.resigned is not None:
        lines.append(f"{record.resigned} resign")
    lines += ["", f"result: {format_result(record.final.outcome)}", ""]
    return "\n".join(lines)


def parse_record(text: str) -> Record:
    """Read a record, replaying and checking it.

    A byte order mark, any line ending, blank lines, ``#`` comments, letter case and stray
    spaces make no difference.

    :raises NotationError: naming the line, if the text is not a legal game or is too long.
    """
    lines = _lines(short_text(text, RECORD_LIMIT, "the record"))
    place, title = next(lines, ("line 1", ""))
    with errors_at(place):
        _check_title(title)

    header, tags, game = Header(), _Tags(), None
    for place, line in lines:
        before, colon, value = line.partition(":")
        key = " ".join(plain_words(before)) if colon else None
        if game is None and not is_tag(line) and key in (None, "result"):
            game = _Replay(header.state(place))
        with errors_at(place):
            if is_tag(line):
                tags.add(*parse_tag(line))
            elif game is None:
                header.add(str(key), value, place)
            else:
                game.read(key, value if colon else line)
    game = game or _Replay(header.state(place))
    return Record(game.start, game.moves, game.resigned, tags=tags)


def _lines(text: str) -> Lines:
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        line = raw.strip().strip("\ufeff\u200b").strip()
        if line and not is_tag(line):
            line = line.partition("#")[0]
        if len(line) > LINE_LIMIT:
            raise NotationError(f"line {number}: too long: the limit is {LINE_LIMIT} characters")
        if line:
            yield f"line {number}", line


def _check_title(line: str) -> None:
    *title, version = plain_words(line) or [""]
    if title != _TITLE.split():
        raise NotationError(f"a record must start with '{_TITLE} {FORMAT_VERSION}'")
    check_version(read_number(version))


class _Tags(dict[str, str]):
    def add(self, name: str, value: str) -> None:
        check_tag(name, value)
        if name in self:
            raise NotationError("this tag was already given")
        if len(self) == MOST_TAGS:
            raise NotationError(f"too many tags: the limit is {MOST_TAGS}")
        self[name] = value


class _Replay:
    """The lines after the header: moves, perhaps a resignation, perhaps the result."""

    def __init__(self, start: State) -> None:
        self.start = self.state = start
        self.moves: list[Move] = []
        self.resigned: int | None = None
        self.closed = False

    def read(self, key: str | None, text: str) -> None:
        words = plain_words(text)
        if self.closed:
            raise NotationError("nothing may follow the result: move or delete the result line")
        if key == "result":
            self.closed = True
            result = format_result(self.state.outcome)
            if words != plain_words(result):
                raise NotationError(f"the moves give another result: {result}")
        elif key is not None:
            raise NotationError("expected a move or the result: header lines come before the moves")
        elif words[1:] == ["resign"]:
            self.resigned = read_number(words[0])
            self.state = resign(self.state, self.resigned)
        elif len(self.moves) == MOST_MOVES:
            raise NotationError(f"too many moves: the limit is {MOST_MOVES}")
        else:
            self.moves.append(read_move(" ".join(text.split())))
            self.state = apply(self.state, self.moves[-1])

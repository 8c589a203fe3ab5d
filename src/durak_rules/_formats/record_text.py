"""A record as text that people can read, paste and edit."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import pairwise

from .._base.checks import expect, short_text
from .._base.details import quote
from .._base.errors import NotationError, translatable_error
from .._game.record import MOST_MOVES, MOST_TAGS, Record, Replay, check_tag
from .._notation.parsing import parse_move
from .._values.moves import format_move
from .codecs import format_result, plain_words, read_number
from .header import Header, format_header
from .lines import NO_TITLE, TITLE, Line
from .pasted import record_lines
from .restore import FORMAT_VERSION, check_version, errors_at
from .tags import format_tag, is_tag, parse_tag

RECORD_LIMIT = 2_000_000


def format_record(record: Record) -> str:
    """Write a record as text that people can read, edit and paste.

    >>> from durak_rules import Record, format_record, parse_move, position
    >>> start = position(hands=["7C", "8D"], trump="S")
    >>> print(format_record(Record(start, [parse_move("0 attack 7C")])), end="")
    durak-rules record 1
    rules: default
    hand 0: 7C
    hand 1: 8D
    stock:
    trump: S
    attacker: 0
    bout: 2
    <BLANKLINE>
    0 attack 7C
    <BLANKLINE>
    result: unfinished

    :param record: The game.
    :returns: A header that describes the start, one move on each line, and the result.
    :raises TypeError: If *record* is not a :class:`Record`.
    """
    lines = [f"{TITLE} {FORMAT_VERSION}"]
    lines += [format_tag(*tag) for tag in expect(record, Record, "record").tags.items()]
    lines += format_header(record.start)
    for first, last in pairwise((*record._bout_starts, len(record.moves))):
        lines += ["", *map(format_move, record.moves[first:last])]
    if record.resigned is not None:
        lines.append(f"{record.resigned} resign")
    lines += ["", f"result: {format_result(record.final.outcome)}", ""]
    return "\n".join(lines)


def parse_record(text: str) -> Record:
    """Read a record that :func:`format_record` wrote, replaying it to check every move.

    >>> from durak_rules import Record, format_record, new_game, parse_record
    >>> record = Record(new_game(seed=7))
    >>> parse_record(format_record(record)) == record
    True

    It also reads a record that was typed by hand, or pasted from an email or a chat. See
    :doc:`the format </reference/formats>`.

    :param text: Text that holds exactly one record.
    :returns: The record.
    :raises NotationError: If the text is not one legal game, is too long, or may have been cut
        short. The message names the line.
    """
    found = None
    for place, record in _records(short_text(text, RECORD_LIMIT, "the record")):
        if found is not None:
            raise NotationError(f"{place}: a second record starts here: use parse_records")
        found = record
    if found is None:
        raise NotationError(f"line 1: {NO_TITLE}")
    return found


def parse_records(text: str) -> Iterator[Record]:
    """Read every record in a text, one at a time.

    >>> from durak_rules import Record, format_record, new_game, parse_records
    >>> text = format_record(Record(new_game(2))) + format_record(Record(new_game(3)))
    >>> [record.start.players for record in parse_records(text)]
    [2, 3]

    Each is read as by :func:`parse_record`. Prose between records is skipped.

    :param text: Text that holds any number of records.
    :returns: An iterator over the records.
    :raises NotationError: When the iteration reaches a damaged record. The message names the line.
    """
    return (record for _, record in _records(expect(text, str, "text")))


def _records(text: str) -> Iterator[tuple[str, Record]]:
    lines = record_lines(text)
    for title in filter(None, lines):
        yield title.place, _read_record(title, iter(partial(next, lines, None), None))


def _read_record(title: Line, lines: Iterable[Line]) -> Record:
    with errors_at(title.place):
        check_version(read_number(title.words[-1]))
    header, tags, replay, line = Header(), _Tags(), None, title
    for line in lines:
        if replay is None and (line.key == "result" or line.is_move()):
            replay = Replay(header.state(line.place))
        with errors_at(line.place):
            if line.end - title.end > RECORD_LIMIT:
                raise NotationError(
                    f"the record is too long: the limit is {RECORD_LIMIT} characters"
                )
            if is_tag(line.text):
                tags.add(*parse_tag(line.text))
            elif replay is not None:
                _read_play(line, replay)
            elif line.key is not None:
                header.add(line.key, line.value, line.place)
            else:
                raise NotationError(f"{quote(line.text)} is neither a header line nor a move")
    replay = replay or Replay(header.state(line.place))
    if line.key != "result":
        with errors_at(line.place):
            _check_not_cut_short(replay)
    return replay.record(tags)


def _check_not_cut_short(replay: Replay) -> None:
    """Text that is cut short can still end in a legal move: "attack 7C" of "attack 7C 7D"."""
    if replay.start.outcome or not replay.state.outcome:
        raise translatable_error(
            NotationError,
            "the record has no result, so it may have been cut short. If it is complete, add the"
            " line 'result: {result}'",
            result=format_result(replay.state.outcome),
        )


class _Tags(dict[str, str]):
    def add(self, name: str, value: str) -> None:
        check_tag(name, value)
        if name in self:
            raise NotationError("this tag was already given")
        if len(self) == MOST_TAGS:
            raise NotationError(f"too many tags: the limit is {MOST_TAGS}")
        self[name] = value


def _read_play(line: Line, replay: Replay) -> None:
    """Read a line after the header: a move, a resignation or the result."""
    if line.key == "result":
        result = format_result(replay.state.outcome)
        if plain_words(line.value) != plain_words(result):
            raise NotationError(f"the moves give another result: {result}")
    elif line.key is not None and not line.is_move():
        raise NotationError("expected a move or the result: header lines come before the moves")
    elif line.words[1:] == ["resign"]:
        replay.resign(read_number(line.words[0]))
    elif len(replay.moves) == MOST_MOVES:
        raise NotationError(f"too many moves: the limit is {MOST_MOVES}")
    else:
        replay.play(parse_move(" ".join(line.text.split())))

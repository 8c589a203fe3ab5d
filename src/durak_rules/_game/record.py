"""A whole game: where it started and what was played."""

from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import accumulate
from typing import cast, final

import attrs

from .._base.checks import at_most, expect, integer, wrong_type
from .._base.details import quote
from .._base.errors import SetupError
from .._base.immutable import Immutable
from .._engine.effects import play, play_resignation
from .._engine.ending import places
from .._values.events import GameEnded
from .._values.moves import Move
from .._values.outcome import Outcome
from .state import State, state_of
from .step import Step, play_step, step_to

# A record within these limits is within the readers' limits too, so it can always be read back.
MOST_MOVES = 50_000
MOST_TAGS = 50
TAG_NAME_LIMIT = 100
TAG_VALUE_LIMIT = 1_000


@final
@attrs.frozen(init=False, repr=False)
class Record(Immutable):
    """A whole game, finished or not: where it started, and the moves that were played.

    >>> from durak_rules import Record, new_game, parse_move
    >>> moves = [parse_move("1 attack 7S"), parse_move("0 take")]
    >>> record = Record(new_game(seed=7), moves, tags={"Event": "Practice"})
    >>> record.final.taking
    True

    Building a record replays its moves, so a record is always a legal game, apart from any
    :func:`cheat` that its rules allow. It holds every hidden card, so show it to the players only
    when the game is over.

    :param start: The state before the first move. It is usually the deal, but can be any state.
    :param moves: The moves, in order.
    :param resigned: The seat that resigned after the last move, or ``None``.
    :param tags: Text to keep with the game, such as the players' names.
    :raises IllegalMoveError: If a move, or the resignation, is illegal.
    :raises SetupError: If there are more than 50,000 moves or 50 tags, or a tag is too long.
    """

    start: State
    moves: tuple[Move, ...]
    resigned: int | None
    _tags: dict[str, str] = attrs.field(hash=False)
    _final: State = attrs.field(init=False, eq=False)
    # Which moves are the first of a bout, so that writing a record need not replay it.
    _bout_starts: tuple[int, ...] = attrs.field(init=False, eq=False)
    _out_at_last_lead: tuple[int, ...] = attrs.field(init=False, eq=False)
    _last_step: Step | None = attrs.field(init=False, eq=False)  # None if it would take a replay

    def __init__(
        self,
        start: State,
        moves: Iterable[Move] = (),
        resigned: int | None = None,
        *,
        tags: Mapping[str, str] | None = None,
    ) -> None:
        replay = Replay(expect(start, State, "start"))
        for move in at_most(MOST_MOVES, moves, "moves"):
            replay.play(move)
        if resigned is not None:
            replay.resign(integer(resigned, "resigned"))
        replay.fill(self, {} if tags is None else tags)

    def after(self, move: Move) -> "Record":
        """Return a record with one more move. The earlier moves are not replayed.

        >>> from durak_rules import Record, new_game, parse_move
        >>> record = Record(new_game(seed=7)).after(parse_move("1 attack 7S"))
        >>> len(record.moves), record.final.to_move
        (1, 0)

        :param move: The next move.
        :returns: A new record. This one does not change.
        :raises IllegalMoveError: If the rules do not allow the move, even if it is a cheat.
        :raises SetupError: If the record already has 50,000 moves.
        """
        replay = Replay.after(self)
        replay.play_and_report(move, cheats_pass=False)
        return replay.record(self._tags)

    @property
    def tags(self) -> dict[str, str]:
        """A copy of the tags, sorted by name."""
        return dict(self._tags)

    @property
    def final(self) -> State:
        """The state after the last move, and after the resignation if there was one."""
        return self._final

    @property
    def last_step(self) -> Step | None:
        """The last item of :meth:`steps`, or ``None`` if there is none.

        After :meth:`after`, :func:`submit`, :func:`cheat` or :func:`resign` it needs no replay, so
        a host can make each move once and get both the record and the events.
        """
        return self._last_step or (self.steps()[-1] if self.moves else None)

    @property
    def places(self) -> tuple[tuple[int, ...], ...]:
        """The :ref:`final places <places>`: groups of tied seats, best first.

        It is empty while the game is unfinished. If a drawn record starts after the lead of its
        last bout, it cannot tell who was out earlier, so everyone who did not leave is tied.
        """
        return places(self._final._position, self._out_at_last_lead)

    def states(self) -> tuple[State, ...]:
        """Replay the game, and return every state that it went through.

        >>> from durak_rules import Record, new_game, parse_move
        >>> record = Record(new_game(seed=7), [parse_move("1 attack 7S")])
        >>> [state.to_move for state in record.states()]
        [1, 0]

        :returns: The start, the state after each move, and one more state after a resignation.
        """
        states = tuple(accumulate(self.moves, _replay_move, initial=self.start))
        return states if self.resigned is None else (*states, self._final)

    def steps(self) -> tuple[Step, ...]:
        """Replay the game, and return what happened at each move.

        >>> from durak_rules import Record, new_game, parse_move
        >>> record = Record(new_game(seed=7), [parse_move("1 attack 7S")], resigned=0)
        >>> [type(step.events[0]).__name__ for step in record.steps()]
        ['Moved', 'GameEnded']

        :returns: A :class:`Step` for each move. A resignation adds one more, whose only event is
            :class:`GameEnded`.
        """
        steps: list[Step] = []
        for move in self.moves:
            before = steps[-1].state if steps else self.start
            steps.append(play_step(before._position, move, cheats_pass=True))
        if self.resigned is not None:
            steps.append(cast(Step, self._last_step))
        return tuple(steps)

    def __repr__(self) -> str:
        result = self._final.outcome or "unfinished"
        return f"<Record of {self.start.players} seats and {len(self.moves)} moves: {result}>"


@attrs.define
class Replay:
    """A record in the making. Readers feed it, so that they can say which move is at fault."""

    start: State
    state: State = attrs.Factory(lambda self: self.start, takes_self=True)
    moves: list[Move] = attrs.Factory(list)
    bout_starts: list[int] = attrs.Factory(list)
    out_at_last_lead: tuple[int, ...] = ()
    resigned: int | None = None
    last_step: Step | None = None

    @staticmethod
    def after(record: Record) -> "Replay":
        moves, bout_starts = list(record.moves), list(record._bout_starts)
        return Replay(record.start, record.final, moves, bout_starts, record._out_at_last_lead)

    def play(self, move: Move) -> None:
        self._add(move, _replay_move(self.state, move))

    def play_and_report(self, move: Move, *, cheats_pass: bool) -> None:
        self.last_step = play_step(self.state._position, move, cheats_pass=cheats_pass)
        self._add(move, self.last_step.state)

    def _add(self, move: Move, after: State) -> None:
        before = self.state._position
        if before.bout == self.start.bout + len(self.bout_starts):
            self.bout_starts.append(len(self.moves))
        if not before.table:
            self.out_at_last_lead = before.out
        self.moves.append(move)
        self.state = after

    def resign(self, seat: int) -> None:
        self.state, self.resigned = state_of(play_resignation(self.state._position, seat)), seat
        self.last_step = step_to(self.state, [GameEnded(cast(Outcome, self.state.outcome))])

    def record(self, tags: Mapping[str, str]) -> Record:
        record = object.__new__(Record)
        self.fill(record, tags)
        return record

    def fill(self, record: Record, tags: Mapping[str, str]) -> None:
        moves = at_most(MOST_MOVES, self.moves, "moves")
        record.__attrs_init__(self.start, moves, self.resigned, _checked_tags(tags))
        object.__setattr__(record, "_final", self.state)
        object.__setattr__(record, "_bout_starts", tuple(self.bout_starts))
        object.__setattr__(record, "_out_at_last_lead", self.out_at_last_lead)
        object.__setattr__(record, "_last_step", self.last_step)


def state_at(record: Record, ply: int) -> State | None:
    """The state in which a move was chosen at that ply, and so before any resignation."""
    if not record.start.ply <= ply <= record.final.ply:
        return None
    if ply == record.final.ply and record.resigned is None:
        return record.final
    return reduce(_replay_move, record.moves[: ply - record.start.ply], record.start)


def _replay_move(state: State, move: Move) -> State:
    return state_of(play(state._position, move, None, cheats_pass=True))


def _checked_tags(tags: Mapping[str, str]) -> dict[str, str]:
    if not isinstance(tags, Mapping):
        raise wrong_type(tags, "tags", "a mapping")
    for name, value in at_most(MOST_TAGS, tags.items(), "tags"):
        check_tag(expect(name, str, "a tag's name"), expect(value, str, "a tag's value"))
    return dict(sorted(tags.items()))


def check_tag(name: str, value: str) -> None:
    if len(name) > TAG_NAME_LIMIT:
        raise SetupError(f"a tag's name is too long: the limit is {TAG_NAME_LIMIT} characters")
    if len(value) > TAG_VALUE_LIMIT:
        raise SetupError(
            f"the tag {quote(name)} is too long: the limit is {TAG_VALUE_LIMIT} characters"
        )

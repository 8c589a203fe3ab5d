"""Resigning, in a state, a view or a record."""

from typing import overload

from .._base.checks import integer, wrong_type
from .._engine.effects import play_resignation
from .record import Record, Replay
from .sampling import position_behind
from .state import State, state_of
from .view import View, view_of


@overload
def resign(state: State, seat: int | None) -> State: ...
@overload
def resign(state: View, seat: int | None) -> View: ...
@overload
def resign(state: Record, seat: int | None) -> Record: ...
def resign(state: State | View | Record, seat: int | None) -> State | View | Record:
    """End the game at once for everyone, with one player as the loser.

    >>> from durak_rules import new_game, resign
    >>> resign(new_game(players=3), 2).outcome
    Outcome(ending='resigned', fool=2, finished=())

    Any player who is still in the game may resign at any time, and the cards stay where they are.
    Resigning is not a move, so :func:`legal_moves` never lists it. To let the others play on,
    use :class:`Leave` instead.

    :param state: The game, its record, or any player's view of it.
    :param seat: The seat that resigns.
    :returns: The finished game, as a value of the same class as *state*.
    :raises IllegalMoveError: If the game is over, or if *seat* is out, has left, does not
        exist or is ``None``. The error's ``move`` is ``None``.
    """
    seat = -1 if seat is None else integer(seat, "seat")
    if isinstance(state, Record):
        replay = Replay.after(state)
        replay.resign(seat)
        return replay.record(state.tags)
    if not isinstance(state, State | View):
        raise wrong_type(state, "state", "a State, a View or a Record")
    after = play_resignation(position_behind(state), seat)
    return state_of(after) if isinstance(state, State) else view_of(after, state.seat, state.memory)

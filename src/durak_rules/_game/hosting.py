"""What a host asks of the engine besides moves: reasons, events, clocks and resignations."""

from typing import assert_never, final, overload

import attrs

from .._engine.effects import play
from .._engine.ending import resigned
from .._engine.legality import inactive_reason, refusal
from .._engine.position import Position
from .._engine.seating import transfer_target
from .._values.checks import existing_seat, expect, integer
from .._values.events import Drew, Event
from .._values.moves import (
    Attack,
    Defend,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    expect_move,
)
from .._values.reasons import IllegalMoveError, Reason
from .sampling import any_position_for, position_behind
from .state import State, position_of, state_of
from .view import View, state_or_view, view_of


def why_illegal(state: State | View, move: Move) -> Reason | None:
    """The reason that :func:`apply` would give for refusing a move, or ``None`` if it is legal.

    A view answers for its own seat just as the state would. For another seat at the table it
    answers :attr:`Reason.NOT_YOUR_SEAT`.
    """
    state = state_or_view(state, "state")
    if isinstance(state, State):
        return refusal(state._position, move)
    if expect_move(move).seat != state.seat and 0 <= move.seat < state.players:
        return Reason.NOT_YOUR_SEAT
    return refusal(any_position_for(state), move)


@overload
def resign(state: State, seat: int | None) -> State: ...
@overload
def resign(state: View, seat: int | None) -> View: ...
def resign(state: State | View, seat: int | None) -> State | View:
    """End the game at once, with *seat* as the fool. The cards stay where they are.

    Resigning is not a move: a seat that is in the game may do it at any time. Given a view, of
    that seat or another, it gives the view after the resignation.

    :raises IllegalMoveError: if the game is over, or *seat* is out, is ``None`` or does not
        exist. Its ``move`` is ``None``.
    """
    position = position_behind(state_or_view(state, "state"))
    seat = -1 if seat is None else integer(seat, "seat")
    reason = inactive_reason(position, seat)
    if reason is not None:
        raise IllegalMoveError(reason, None)
    after = resigned(position, seat)
    return state_of(after) if isinstance(state, State) else view_of(after, state.seat, state.memory)


@final
@attrs.frozen(init=False, repr=False)
class Step:
    """A move's result together with its events. It comes from :func:`step`."""

    _state: State
    _events: tuple[Event, ...]

    def __init__(self) -> None:
        raise TypeError("a Step comes from step()")

    @property
    def state(self) -> State:
        """The state that :func:`apply` gives."""
        return self._state

    @property
    def events(self) -> tuple[Event, ...]:
        """All that happened, in order, with every drawn card. Send players :meth:`events_for`."""
        return self._events

    def events_for(self, seat: int | None) -> tuple[Event, ...]:
        """The events, with other seats' draws reduced to counts. ``None`` is a spectator.

        :raises SetupError: if the game has no such seat.
        """
        if seat is not None:
            seat = existing_seat(seat, self._state.players)
        return tuple(
            Drew(event.seat, event.count, None)
            if isinstance(event, Drew) and event.seat != seat
            else event
            for event in self._events
        )

    def __repr__(self) -> str:
        kinds = ", ".join(type(event).__name__ for event in self._events)
        return f"<Step to ply {self._state.ply}: {kinds}>"


def step(state: State, move: Move) -> Step:
    """Make a move as :func:`apply` does, and report what happened.

    :raises IllegalMoveError: if the rules refuse the move.
    """
    log: list[Event] = []
    after = state_of(play(position_of(state), move, log))
    return step_to(after, log)


def step_to(state: State, events: list[Event]) -> Step:
    result = object.__new__(Step)
    result.__attrs_init__(state, tuple(events))
    return result


def default_move(view: View) -> Move | None:
    """What to play when a seat's clock runs out: its cheapest single lead, else take, else pass.

    It is ``None`` if the game is not waiting for the view's seat.
    """
    seat = expect(view, View, "view").seat
    if seat is None or seat not in view.waiting_for:
        return None
    if not view.table:
        return Attack(seat, min(view.hand, key=lambda card: card.sort_key(view.trump)))
    return Take(seat) if seat == view.defender else Pass(seat)


def is_stale(move: Move, *, seen: State | View, now: State | View) -> bool:
    """Whether a move that was chosen while looking at *seen* no longer means the same.

    Any move is stale once its bout is over, and any but a swap once another seat defends. A
    transfer or a show is also stale if it would now go to another seat. A pass or a take answers
    the whole table, so it is stale once the table has changed. Drop a stale move; any other is for
    :func:`apply` to accept or refuse. Both positions must be of the same game.
    """
    before = position_behind(state_or_view(seen, "seen"))
    after = position_behind(state_or_view(now, "now"))
    return _meaning(expect_move(move), before) != _meaning(move, after)


def _meaning(move: Move, position: Position) -> tuple[object, ...]:
    """What a move's author relied on, besides its cards."""
    match move:
        case SwapTrump():
            return (position.bout,)
        case Attack() | Defend():
            return position.bout, position.defender
        case Transfer() | ShowTrump():
            return position.bout, position.defender, transfer_target(position)
        case Take() | Pass():
            return position.bout, position.defender, position.table
        case _:
            assert_never(move)

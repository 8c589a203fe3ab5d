"""A move together with the events that it causes."""

from typing import final

import attrs

from .._base.checks import existing_seat
from .._base.opaque import opaque
from .._engine.effects import play
from .._engine.position import Position
from .._values.events import Event, event_for
from .._values.moves import Move
from .state import State, position_of, state_of


@final
@opaque
@attrs.frozen(init=False, repr=False)
class Step:
    """The result of one move: the new state, and the events that led to it.

    Get one from :func:`step` or :meth:`Record.steps`.

    >>> from durak_rules import new_game, parse_move, step
    >>> result = step(new_game(seed=7), parse_move("1 attack 7S"))
    >>> result.events
    (Moved(move=Attack(seat=1, cards=CardSet.parse('7S')), throw_in=False),)
    >>> result.state.to_move
    0
    """

    _state: State
    _events: tuple[Event, ...]

    def __init__(self) -> None:
        raise TypeError("a Step comes from step()")

    @property
    def state(self) -> State:
        """The game after the move."""
        return self._state

    @property
    def events(self) -> tuple[Event, ...]:
        """Everything that happened, in order.

        These events name every card that was drawn. Send players :meth:`events_for` instead.
        """
        return self._events

    def events_for(self, seat: int | None) -> tuple[Event, ...]:
        """Return the events as one player may see them.

        >>> from durak_rules import parse_move, position, step
        >>> state = position(hands=["7C", "8D"], stock="9D 6S", trump="S")
        >>> state = step(state, parse_move("0 attack 7C")).state
        >>> result = step(state, parse_move("1 take"))
        >>> result.events_for(0)[2]
        Drew(seat=0, count=2, cards=CardSet.parse('6S 9D'))
        >>> result.events_for(1)[2]
        Drew(seat=0, count=2, cards=None)

        :param seat: The player's seat, or ``None`` for a spectator.
        :returns: The same events as :attr:`events`, except that other players' :class:`Drew` events
            give only the number of cards.
        :raises SetupError: If the game has no such seat.
        """
        if seat is not None:
            seat = existing_seat(seat, self._state.players)
        return tuple([event_for(seat, event) for event in self._events])

    def __repr__(self) -> str:
        kinds = ", ".join(type(event).__name__ for event in self._events)
        return f"<Step to ply {self._state.ply}: {kinds}>"


def step(state: State, move: Move) -> Step:
    """Make a move as :func:`apply` does, and also report what happened.

    >>> from durak_rules import parse_move, position, step
    >>> state = position(hands=["6D", "8C 9C"], table=[("7C", None)], trump="S")
    >>> result = step(state, parse_move("1 defend 8C on 7C"))
    >>> result = step(result.state, parse_move("0 pass"))
    >>> [type(event).__name__ for event in result.events]
    ['Moved', 'BoutEnded', 'BoutStarted']

    :param state: The game before the move.
    :param move: The move.
    :returns: The new state and the events.
    :raises IllegalMoveError: If the rules do not allow the move.
    """
    return play_step(position_of(state), move, cheats_pass=False)


def play_step(position: Position, move: Move, *, cheats_pass: bool) -> Step:
    log: list[Event] = []
    return step_to(state_of(play(position, move, log, cheats_pass)), log)


def step_to(state: State, events: list[Event]) -> Step:
    result = object.__new__(Step)
    result.__attrs_init__(state, tuple(events))
    return result

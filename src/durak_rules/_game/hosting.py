"""What a host asks of the engine besides moves: reasons, events, clocks and resignations."""

from typing import assert_never, final

import attrs

from .._base.checks import existing_seat, expect
from .._engine.effects import play
from .._engine.legality import refusal
from .._engine.position import Position
from .._engine.seating import transfer_target
from .._values.events import Event, event_for
from .._values.moves import (
    Attack,
    Defend,
    Leave,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    expect_move,
)
from .._values.reasons import Reason
from .sampling import any_position_for, position_behind
from .state import State, position_of, state_of
from .view import View, state_or_view


def why_illegal(state: State | View, move: Move) -> Reason | None:
    """Return the reason why a move is illegal, or ``None`` if it is legal.

    >>> from durak_rules import Take, new_game, why_illegal
    >>> why_illegal(new_game(seed=7), Take(1))
    <Reason.MUST_LEAD: 'must_lead'>

    :param state: The game, or one player's view of it. For its own seat, a view gives the same
        answer as the state. For any other seat at the table it gives :attr:`Reason.NOT_YOUR_SEAT`.
    :param move: The move to check.
    :returns: The reason that :func:`apply` would give for refusing the move, or ``None``.
    :raises TypeError: If *move* is not a :type:`Move`.
    """
    state = state_or_view(state, "state")
    if isinstance(state, State):
        return refusal(state._position, move)
    if expect_move(move).seat != state.seat and 0 <= move.seat < state.players:
        return Reason.NOT_YOUR_SEAT
    return refusal(any_position_for(state), move)


@final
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
    log: list[Event] = []
    after = state_of(play(position_of(state), move, log))
    return step_to(after, log)


def step_to(state: State, events: list[Event]) -> Step:
    result = object.__new__(Step)
    result.__attrs_init__(state, tuple(events))
    return result


def default_move(view: View) -> Move | None:
    """Return the move to make for a player whose time has run out.

    >>> from durak_rules import default_move, new_game, view
    >>> default_move(view(new_game(seed=7), 1))
    Attack(seat=1, cards=CardSet.parse('7S'))

    :param view: That player's view.
    :returns: A lead with the cheapest card if the player must lead, :class:`Take` for the defender,
        and otherwise :class:`Pass`. It is ``None`` if the game is not waiting for that player.
    :raises TypeError: If *view* is not a :class:`View`.
    """
    seat = expect(view, View, "view").seat
    if seat is None or seat not in view.waiting_for:
        return None
    if not view.table:
        return Attack(seat, min(view.hand, key=lambda card: card.sort_key(view.trump)))
    return Take(seat) if seat == view.defender else Pass(seat)


def is_stale(move: Move, *, seen: State | View, now: State | View) -> bool:
    """Return whether a move has changed its meaning since the player chose it.

    A move can reach a server late. Here seat 1 decides to take one card, but a second card is
    thrown in first. Taking is still legal, but it is no longer what the player agreed to.

    >>> from durak_rules import Rules, Take, apply, is_stale, parse_move, position
    >>> rules = Rules(throw_in_order="free")
    >>> seen = position(hands=["7D 9H", "8C 9C"], table=[("7C", None)], trump="S", rules=rules)
    >>> now = apply(seen, parse_move("0 attack 7D"))
    >>> is_stale(Take(1), seen=seen, now=now)
    True

    Drop a stale move. Give any other to :func:`apply`, which may still refuse it. Every move but
    a :class:`Leave` is stale once its bout is over. Within the bout:

    ====================== ==============================================================
    Move                   Is stale when
    ====================== ==============================================================
    An attack or a defense Another player has become the defender.
    A transfer or a show   The defender has changed, or it would now go to another player.
    A take or a pass       The defender or the cards on the table have changed.
    A trump swap           Never.
    ====================== ==============================================================

    :param move: The move that has arrived.
    :param seen: The state or view that the player was looking at.
    :param now: The current state or view of the same game.
    :returns: ``True`` if the move should be dropped.
    :raises TypeError: If *seen* or *now* is neither a state nor a view.

    .. versionchanged:: 1.1 A move is also stale if it would now go to another player.
    """
    before = position_behind(state_or_view(seen, "seen"))
    after = position_behind(state_or_view(now, "now"))
    return _meaning(expect_move(move), before) != _meaning(move, after)


def _meaning(move: Move, position: Position) -> tuple[object, ...]:
    """The facts that a player relied on when choosing a move, apart from its cards."""
    match move:
        case Leave():
            return ()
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

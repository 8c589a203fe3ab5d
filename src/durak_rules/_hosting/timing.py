"""Moves and time: the move for an expired clock, and moves that arrive late."""

from typing import assert_never

from .._base.checks import expect
from .._engine.position import Position
from .._engine.seating import transfer_target
from .._game.sampling import position_behind
from .._game.state import State
from .._game.view import View, state_or_view
from .._values.moves import (
    Attack,
    Challenge,
    Defend,
    Leave,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    cards_of,
    expect_move,
)


def default_move(view: View) -> Move | None:
    """Return the move to make for a player whose time has run out.

    >>> from durak_rules import default_move, new_game, view
    >>> default_move(view(new_game(seed=7), 1))
    Attack(seat=1, cards=CardSet.parse('7S'))

    :param view: That player's view.
    :returns: A lead with the cheapest card if the player must lead, :class:`Take` for the defender,
        and otherwise :class:`Pass`. If :meth:`View.restrict` removed that move, it is the cheapest
        one left that is not a swap. It is ``None`` if the game is not waiting for that player.
    :raises TypeError: If *view* is not a :class:`View`.
    """
    seat = expect(view, View, "view").seat
    if seat is None or seat not in view.waiting_for:
        return None

    def cost(move: Move) -> tuple[int, int]:
        cards = cards_of(move)
        return len(cards), sum(card.sort_key(view.trump) for card in cards)

    return min((move for move in view.legal_moves if type(move) is not SwapTrump), key=cost)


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
    A lead                 The bout has been led, or the defender has changed.
    A throw-in or a cover  Another player has become the defender.
    A transfer or a show   The defender has changed, or it would now go to another player.
    A take or a pass       The defender or the cards on the table have changed.
    A challenge            A card that was wrong in *seen* is no longer wrong.
    A trump swap           Never.
    ====================== ==============================================================

    :param move: The move that has arrived.
    :param seen: The state or view that the player was looking at.
    :param now: The current state or view of the same game.
    :returns: ``True`` if the move should be dropped.
    :raises TypeError: If *seen* or *now* is neither a state nor a view.
    """
    before = position_behind(state_or_view(seen, "seen"))
    after = position_behind(state_or_view(now, "now"))
    if type(move) is Challenge and seen.wrong_cards - now.wrong_cards:
        return True
    return _meaning(expect_move(move), before) != _meaning(move, after)


def _meaning(move: Move, position: Position) -> tuple[object, ...]:
    """The facts that a player relied on when choosing a move, apart from its cards."""
    match move:
        case Leave():
            return ()
        case Challenge():
            return position.bout, position.outcome
        case SwapTrump():
            return (position.bout,)
        case Attack() | Defend():
            return position.bout, position.defender, bool(position.table)  # a lead, or not
        case Transfer() | ShowTrump():
            return position.bout, position.defender, transfer_target(position)
        case Take() | Pass():
            return position.bout, position.defender, position.table
        case _:
            assert_never(move)

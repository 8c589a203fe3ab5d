"""Listing, checking and making moves."""

from types import EllipsisType

from .._base.checks import existing_seat, wrong_type
from .._engine.effects import play
from .._engine.legality import all_moves, moves_of, refusal
from .._values.moves import UNLISTED, Move, expect_move
from .._values.reasons import Reason
from .state import State, new_object, set_position
from .view import View, any_position_for, state_or_view


def legal_moves(state: State, seat: int | EllipsisType | None = ...) -> tuple[Move, ...]:
    """Return the moves that the players can choose from, each once.

    >>> from durak_rules import format_move, legal_moves, position
    >>> state = position(hands=["7C 7D 9H", "8C 10D"], trump="S")
    >>> [format_move(move) for move in legal_moves(state)]
    ['0 attack 7C', '0 attack 7D', '0 attack 7C 7D', '0 attack 9H']

    The order is the same in every release. The defender's moves come first: defenses (by target,
    then by card), transfers, showing a trump, and taking. Each other player's moves follow, in the
    order in which players are asked to throw in: attacks, then the pass. Attacks and transfers are
    sorted by rank, then by number of cards, then by suit. A trump swap is its player's first move.

    A :class:`Leave` or a :class:`Challenge` is never listed, even when :func:`apply` accepts it.

    .. note::

       Leaving *seat* out is not the same as passing ``None``. Leave it out to get everyone's moves.
       ``None`` stands for a spectator, who has no moves.

    >>> legal_moves(state, seat=None)
    ()

    :param state: The game.
    :param seat: If given, return only this seat's moves.
    :returns: The moves. Without *seat*, the tuple is empty only when the game is over.
    :raises SetupError: If the game has no such seat.
    """
    if type(state) is not State:  # inline, because a call would cost searches 5%
        raise wrong_type(state, "state", "of type State")
    if seat is ...:
        return all_moves(state._position)
    if seat is None:
        return ()
    position = state._position
    position.verified_moves = moves = moves_of(
        position, existing_seat(seat, position.config.players)
    )
    return moves


def apply(state: State, move: Move) -> State:
    """Make a move, and return the new state. The move is always checked.

    >>> from durak_rules import Attack, Card, apply, new_game
    >>> before = new_game(seed=7)
    >>> after = apply(before, Attack(1, Card.parse("7S")))
    >>> print(*after.table)
    7♠/-
    >>> before.table  # the old state has not changed
    ()

    One move can also end the bout, refill the hands and end the game. Use :func:`step` if you need
    a report of all that.

    :param state: The game before the move.
    :param move: The move, which names the seat that makes it.
    :returns: The game after the move.
    :raises IllegalMoveError: If the rules do not allow the move. Its ``reason`` says why.
    """
    if type(state) is not State:
        raise wrong_type(state, "state", "of type State")
    after = new_object(State)  # this is `state_of`, inline for the same reason
    set_position(after, play(state._position, move, None))
    return after


def why_illegal(state: State | View, move: Move) -> Reason | None:
    """Return the reason why a move is illegal, or ``None`` if it is legal.

    >>> from durak_rules import Take, new_game, why_illegal
    >>> why_illegal(new_game(seed=7), Take(1))
    <Reason.MUST_LEAD: 'must_lead'>

    :param state: The game, or one player's view of it. For its own seat, a view gives the same
        answer as the state. For any other seat at the table it gives :attr:`Reason.NOT_YOUR_SEAT`,
        and for a move that :meth:`View.restrict` removed, :attr:`Reason.HOUSE_RULE`.
    :param move: The move to check.
    :returns: The reason, or ``None``. For a state, it is the reason that :func:`apply` would give.
        A state knows nothing of a view's restriction, so :func:`apply` accepts a removed move.
    :raises TypeError: If *move* is not a :type:`Move`.
    """
    state = state_or_view(state, "state")
    if isinstance(state, State):
        return refusal(state._position, move)
    if expect_move(move).seat != state.seat and 0 <= move.seat < state.players:
        return Reason.NOT_YOUR_SEAT
    reason = refusal(any_position_for(state), move)
    if reason is None and type(move) not in UNLISTED and move not in state.legal_moves:
        return Reason.HOUSE_RULE
    return reason

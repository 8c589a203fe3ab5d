"""A player's legal moves, and the reason why any other move is refused.

A refusal never depends on which cards another player holds, only on how many.
"""

from typing import assert_never

from .._bits.seats import SEAT_BIT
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
    expect_move,
)
from .._values.reasons import IllegalMoveError, Reason
from .._values.rules import Throwers
from .attack import attacks_of, laying_refusal, why_no_room
from .challenge import challenge_refusal
from .defense import answers, defense_refusal
from .leaving import leave_refusal
from .move_cache import Moves
from .position import Position
from .seating import throwers
from .swap import swap_refusal, swaps_of
from .transfer import show_refusal, transfer_refusal
from .turn import queue


def all_moves(position: Position) -> Moves:
    """The defender's moves, then each thrower's in the order of the queue."""
    moves: Moves = ()
    if position.swap_open:
        for seat in (position.defender, *position.may_attack):
            moves += moves_of(position, seat)
    else:
        # The same, without asking each seat for a swap.
        if position.must_answer:
            moves = answers(position)
        for seat in position.may_attack:
            moves = moves + attacks_of(position, seat)
    position.verified_moves = moves
    return moves


def moves_of(position: Position, seat: int) -> Moves:
    """A seat's moves, with its swap first."""
    if seat in position.may_attack:
        moves = attacks_of(position, seat)
    elif position.must_answer and seat == position.defender:
        moves = answers(position)
    else:
        return ()
    return swaps_of(position, seat) + moves if position.swap_open else moves


def check_legal(position: Position, move: Move) -> None:
    reason = refusal(position, move)
    if reason is not None:
        raise IllegalMoveError(reason, move)


def refusal(position: Position, value: object) -> Reason | None:
    """Why the move is illegal, or None."""
    move = expect_move(value)
    seat = move.seat
    reason = inactive_reason(position, seat)  # first, because it checks that the seat exists
    if reason is not None:
        return reason
    if type(move) is Attack:
        if seat in position.may_attack:
            return laying_refusal(position, seat, move.cards._mask, position.room)
        return _why_not_asked(position, seat, laying=True)
    if type(move) is Pass:
        if seat in position.may_attack and move in attacks_of(position, seat):
            return None
        return _why_not_asked(position, seat, laying=False)
    if type(move) is SwapTrump:
        return swap_refusal(position, seat, move.card._index)
    if type(move) is Leave:
        return leave_refusal(position)
    if type(move) is Challenge:
        return challenge_refusal(position, seat)
    if not position.must_answer or seat != position.defender:
        return _out_of_turn(position, seat) or Reason.NOT_THE_DEFENDER
    if type(move) is Defend:
        return defense_refusal(position, move.card._index, move.target._index)
    if type(move) is Take:
        return None
    if type(move) is Transfer:
        return transfer_refusal(position, move.cards._mask)
    if type(move) is ShowTrump:
        return show_refusal(position, move.card._index)
    assert_never(move)


def inactive_reason(position: Position, seat: int) -> Reason | None:
    """Why a seat can do nothing at all, not even resign."""
    if position.outcome is not None:
        return Reason.GAME_OVER
    if not 0 <= seat < position.config.players:
        return Reason.NO_SUCH_SEAT
    if seat in position.out:
        return Reason.SEAT_IS_OUT
    if seat in position.left:
        return Reason.SEAT_HAS_LEFT
    return None


def _out_of_turn(position: Position, seat: int) -> Reason | None:
    """Return a reason that follows from the player's role alone, whatever the kind of move."""
    if not position.table:
        return Reason.MUST_LEAD if seat == position.attacker else Reason.NOT_YOUR_TURN
    if seat == position.defender:
        if position.taking:
            return Reason.ALREADY_TAKING
        return Reason.MUST_ANSWER if position.must_answer else Reason.NOT_YOUR_TURN
    return None


def _why_not_asked(position: Position, seat: int, laying: bool) -> Reason:
    """Why a seat cannot throw in, or pass, just now."""
    reason = _out_of_turn(position, seat)
    if reason is not None:
        return reason
    if position.config.rules.throwers is Throwers.NOBODY:
        return Reason.THROW_INS_OFF
    if not position.config.opponents[position.defender] & SEAT_BIT[seat]:
        return Reason.PARTNER_DEFENDS
    if not throwers(position) & SEAT_BIT[seat]:
        return Reason.NOT_A_THROWER
    if position.passed & SEAT_BIT[seat]:
        return Reason.ALREADY_PASSED
    if laying and not position.config.in_turn and not position.room:
        return why_no_room(position, seat, 1)
    if (
        position.config.attacker_first
        and seat in queue(position)
        and seat not in position.may_attack
    ):
        return Reason.ATTACKER_GOES_FIRST
    return Reason.NOT_YOUR_TURN

"""Leading, throwing in and passing, for a seat whose turn it is."""

from .._base.mypyc import bit_count, i64
from .._bits.cards import CardMask, of_one_rank
from .._values.reasons import Reason
from .move_cache import PASS, Moves, attacks
from .position import Position
from .room import slots_left


def attacks_of(position: Position, seat: i64) -> Moves:
    """List every set of cards of one playable rank that fits in the bout, and then the pass."""
    # A player cannot pass instead of leading, or while the defender must answer.
    passes = PASS[seat] if position.table and not position.must_answer else ()
    cards = position.hands[seat] & position.playable_ranks
    if not cards:
        return passes
    most, room = position.config.most_at_once, position.room
    return attacks(seat, cards, most if most < room else room, passes)


def laying_refusal(position: Position, seat: int, cards: CardMask, room: int) -> Reason | None:
    """Cards played together must be in the hand, be of one playable rank, and fit in `room`."""
    if not cards:
        return Reason.NO_CARDS
    if cards & position.hands[seat] != cards:
        return Reason.CARD_NOT_HELD
    count = bit_count(cards)
    if count > 1:
        if not of_one_rank(cards):
            return Reason.MIXED_RANKS
        if count > position.config.most_at_once:
            return Reason.ONE_CARD_ONLY
    if not cards & position.playable_ranks:
        return Reason.RANK_NOT_ON_TABLE
    return why_no_room(position, seat, count) if count > room else None


def why_no_room(position: Position, seat: int, count: int) -> Reason:
    if count > slots_left(position):
        return Reason.BOUT_LIMIT_REACHED
    if seat == position.defender:
        return Reason.NEXT_HAND_TOO_SHORT
    return Reason.DEFENDER_HAND_TOO_SHORT

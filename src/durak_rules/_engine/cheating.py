"""The wrong cards that a host may let through under `allow_cheating`.

Each kind has a condition that gives an opponent a turn before the bout can end. Otherwise a cheat
could end the bout, and so be safe from any challenge.
"""

from typing import Final

from .._base.mypyc import bit_count
from .._bits.cards import EVERY_CARD, CardMask
from .._bits.seats import SEATS_IN
from .._values.moves import Attack, Defend, Move
from .._values.reasons import Reason
from .legality import refusal
from .move_cache import Moves, attacks, defenses
from .position import Position
from .turn import queue

_ANY_COVER: Final[list[CardMask]] = [EVERY_CARD] * 52


def cheats_of(position: Position, seat: int) -> Moves:
    hand = position.hands[seat]
    if seat == position.defender:
        tries = defenses(seat, hand, position.unbeaten, _ANY_COVER, ())
    else:
        tries = attacks(seat, hand, position.config.most_at_once, ())
    return tuple([move for move in tries if is_cheat(position, move)])


def is_cheat(position: Position, move: Move) -> bool:
    if not position.config.allow_cheating:
        return False
    reason = refusal(position, move)
    if move.seat in SEATS_IN[position.caught]:
        return False
    if type(move) is Attack and reason is Reason.RANK_NOT_ON_TABLE:
        # A throw-in of the wrong rank must still fit, and the defender must have to answer it.
        return bit_count(move.cards._mask) <= position.room and not position.taking
    if type(move) is Defend and reason in (Reason.DOES_NOT_BEAT, Reason.ONLY_SPADES_BEAT_SPADES):
        # After a wrong cover, somebody must be asked to throw in.
        after = position.copy()
        after.passed = 0
        return bool(queue(after))
    return False

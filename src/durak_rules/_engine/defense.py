"""The answers of a defender who faces an unbeaten card."""

from .._bits.beating import cards_that_beat
from .._bits.cards import CARD_BIT, SAME_RANK, CardIndex
from .._values.reasons import Reason
from .move_cache import TAKE, Moves, defenses
from .position import Position
from .transfer import transfer_ban, transfers_with


def answers(position: Position) -> Moves:
    """Beat any unbeaten card, transfer, or take, which is always allowed."""
    seat = position.defender
    hand = position.hands[seat]
    moves = TAKE[seat]
    matching = hand & SAME_RANK[position.table[0]]
    if matching and transfer_ban(position) is None:
        moves = transfers_with(position, matching) + moves
    return defenses(seat, hand, position.unbeaten, position.config.beaters, moves)


def defense_refusal(position: Position, card: CardIndex, target: CardIndex) -> Reason | None:
    if not position.hands[position.defender] & CARD_BIT[card]:
        return Reason.CARD_NOT_HELD
    if not position.unbeaten & CARD_BIT[target]:
        return Reason.TARGET_NOT_OPEN
    if position.config.beaters[target] & CARD_BIT[card]:
        return None
    if cards_that_beat(target, position.config.trump, spades_by_spades=False) & CARD_BIT[card]:
        return Reason.ONLY_SPADES_BEAT_SPADES
    return Reason.DOES_NOT_BEAT

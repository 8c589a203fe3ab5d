"""Swapping the deck's lowest trump for the turned-up card."""

from .._bits.cards import CARD_BIT, CardIndex, CardMask, mask_of
from .._values.reasons import Reason
from . import move_cache
from .config import Config
from .move_cache import Moves
from .position import Position
from .turn import waiting_for


def swap_can_be_open(config: Config, hands: list[CardMask], stock: bytes) -> bool:
    """The turned-up card lies in the stock, and the lowest trump in a hand or above that card."""
    if not config.rules.trump_swap or not stock:
        return False
    return (sum(hands) | mask_of(stock[:-1])) & CARD_BIT[config.lowest_trump] != 0


def close_swap_if_lost(position: Position) -> None:
    """The right to swap ends once the lowest trump has been played, or the stock is empty."""
    on_table = position.unbeaten | position.beaten
    if on_table & CARD_BIT[position.config.lowest_trump] or not position.stock:
        position.swap_open = False


def swaps_of(position: Position, seat: int) -> Moves:
    trump = position.config.lowest_trump
    allowed = position.hands[seat] & CARD_BIT[trump] and swap_refusal(position, seat, trump) is None
    return move_cache.swap(seat, trump) if allowed else ()


def swap_refusal(position: Position, seat: int, card: CardIndex) -> Reason | None:
    if not position.config.rules.trump_swap:
        return Reason.TRUMP_SWAP_OFF
    if not position.swap_open:
        return Reason.SWAP_CLOSED
    if seat not in waiting_for(position):
        return Reason.NOT_YOUR_TURN
    if card != position.config.lowest_trump:
        return Reason.NOT_THE_LOWEST_TRUMP
    if not position.hands[seat] & CARD_BIT[card]:
        return Reason.CARD_NOT_HELD
    return None


def swap(position: Position, seat: int, card: CardIndex) -> None:
    """The lowest trump becomes the turned-up card. Everyone has seen both cards."""
    config = position.config
    position.hands[seat] ^= CARD_BIT[card] | CARD_BIT[position.stock[-1]]
    position.stock = position.stock[:-1] + bytes([card])
    position.config = Config(config.rules, config.players, config.trump, card)
    position.revealed |= CARD_BIT[card]
    position.swap_open = False

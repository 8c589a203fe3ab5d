"""Passing the attack on, with a card of its rank or by showing the trump of its rank."""

from .._bits.cards import CARD_BIT, OF_SUIT, CardIndex, CardMask, members, of_one_rank, suit_of
from .._values.reasons import Reason
from . import move_cache
from .attack import laying_refusal
from .move_cache import Moves
from .position import Position
from .room import is_first_bout, room_against
from .seating import transfer_target


def transfer_ban(position: Position) -> Reason | None:
    """Why the defender cannot pass this attack on, with whatever card."""
    if not position.config.transfer:
        return Reason.TRANSFERS_OFF
    if not position.config.first_bout_transfer and is_first_bout(position):
        return Reason.NO_FIRST_BOUT_TRANSFER
    if position.beaten:
        return Reason.ALREADY_BEATEN
    if not of_one_rank(position.unbeaten):
        return Reason.ATTACK_HAS_MIXED_RANKS
    if transfer_target(position) == position.defender:
        return Reason.NO_NEXT_SEAT
    return None


def show_ban(position: Position) -> Reason | None:
    """Why a transfer that is allowed cannot be made by showing a trump."""
    if not position.config.trump_show:
        return Reason.TRUMP_SHOW_OFF
    if position.trump_shown:
        return Reason.TRUMP_ALREADY_SHOWN
    return None


def transfers_with(position: Position, matching: CardMask) -> Moves:
    """List the transfers with these cards of the attack's rank, and then showing the trump.

    The caller has checked `transfer_ban`.
    """
    room = room_against(position, transfer_target(position))
    if room < 0:
        return ()
    seat, config = position.defender, position.config
    most = config.most_at_once
    moves = move_cache.transfers(seat, matching, most if most < room else room)
    trump = matching & OF_SUIT[config.trump]
    if trump and show_ban(position) is None:
        moves += move_cache.show(seat, members(trump)[0])
    return moves


def transfer_refusal(position: Position, cards: CardMask) -> Reason | None:
    room = room_against(position, transfer_target(position))
    return transfer_ban(position) or laying_refusal(position, position.defender, cards, room)


def show_refusal(position: Position, card: CardIndex) -> Reason | None:
    """A shown card must be a trump that could transfer, but it takes up no room."""
    reason = transfer_ban(position) or show_ban(position)
    reason = reason or laying_refusal(position, position.defender, CARD_BIT[card], room=1)
    if reason is not None:
        return reason
    if suit_of(card) != position.config.trump:
        return Reason.NOT_A_TRUMP
    if room_against(position, transfer_target(position)) < 0:
        return Reason.NEXT_HAND_TOO_SHORT
    return None

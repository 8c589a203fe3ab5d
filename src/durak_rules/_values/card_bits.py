"""Cards and seats as the engine holds them.

A card is an *index* from 0 (2♣) to 51 (A♠), in sorting order. A set of cards, or of seats,
is a *mask*: an int with one bit for each member.
"""

from typing import Final

RANK_CODES: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUIT_CODES: Final = "CDHS"
CODES: Final = [rank + suit for rank in RANK_CODES for suit in SUIT_CODES]

EVERY_CARD: Final = (1 << 52) - 1
ONLY: Final = [1 << index for index in range(52)]
SAME_RANK: Final = [0b1111 << (index - index % 4) for index in range(52)]
OF_SUIT: Final = [sum(ONLY[suit::4]) for suit in range(4)]
# Indexed by a mask's bit length, these find its highest card and that card's rank.
TOP_CARD: Final = [0, *ONLY]
TOP_RANK: Final = [0, *SAME_RANK]


def suit_of(card: int) -> int:
    return card % 4


def members(mask: int) -> list[int]:
    """List a mask's cards, lowest first."""
    found = []
    while mask:
        length = mask.bit_length()
        found.append(length - 1)
        mask ^= TOP_CARD[length]
    found.reverse()
    return found


def mask_of(indexes: bytes) -> int:
    mask = 0
    for index in indexes:
        mask |= ONLY[index]
    return mask


def lowest(mask: int) -> int:
    """Keep only the lowest card of a mask."""
    return mask & -mask


def deck_of(size: int) -> int:
    """A short deck keeps the highest ranks."""
    return EVERY_CARD ^ (EVERY_CARD >> size)


def _cards_that_beat(card: int, trump: int) -> int:
    """A card is beaten by a higher one of its suit, and a non-trump by any trump too."""
    higher = OF_SUIT[suit_of(card)] >> (card + 1) << (card + 1)
    return higher if suit_of(card) == trump else higher | OF_SUIT[trump]


# BEATERS[trump][card]
BEATERS: Final = [[_cards_that_beat(card, trump) for card in range(52)] for trump in range(4)]


def _clockwise_from(start: int) -> list[tuple[int, ...]]:
    orders: list[tuple[int, ...]] = [()]
    for seat in range(8):
        if seat < start:
            orders += [(*order, seat) for order in orders]
        else:
            # The seats before the start are the low bits, and stay at the end.
            wrapped = orders[: 1 << start]
            ahead = orders[:: 1 << start]
            orders += [(*first, seat, *last) for first in ahead for last in wrapped]
    return orders


# CLOCKWISE[start][seats] lists a mask's seats clockwise, from `start` itself if it is one.
CLOCKWISE: Final = [_clockwise_from(start) for start in range(8)]
# LEFT_OF[seat][seats] is the next of `seats` clockwise, or `seat` itself if there is no other.
LEFT_OF: Final = [
    [(CLOCKWISE[(seat + 1) % 8][seats] or (seat,))[0] for seats in range(256)] for seat in range(8)
]
ALL_BUT: Final = [255 ^ seats for seats in range(256)]
ALONE: Final[list[tuple[int, ...]]] = [(seat,) for seat in range(8)]

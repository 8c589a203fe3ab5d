"""Cards as the engine holds them.

A card is an *index* from 0 (2♣) to 51 (A♠), in sorting order. A set of cards is a *mask*: an
int with one bit for each member.
"""

from typing import Final

RANK_CODES: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUIT_CODES: Final = "CDHS"
CODES: Final = [rank + suit for rank in RANK_CODES for suit in SUIT_CODES]

EVERY_CARD: Final = (1 << 52) - 1
CARD_BIT: Final = [1 << index for index in range(52)]
SAME_RANK: Final = [0b1111 << (index - index % 4) for index in range(52)]
OF_SUIT: Final = [sum(CARD_BIT[suit::4]) for suit in range(4)]
# Indexed by a mask's bit length, these find its highest card and that card's rank.
TOP_CARD: Final = [0, *CARD_BIT]
TOP_RANK: Final = [0, *SAME_RANK]


# Any cards of one rank, modulo this, give a slot of their own: a list is faster than a dict.
RANK_SLOTS: Final = 471


def how_many(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count


count_one_by_one: Final = how_many  # so that it can be tested in the pure build too
# Compiled callers are bound to the loop above, which needs no Python object. Others get this.
globals()["how_many"] = int.bit_count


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


def mask_of(cards: bytes) -> int:
    mask = 0
    for card in cards:
        mask |= CARD_BIT[card]
    return mask


def lowest(mask: int) -> int:
    """Keep only the lowest card of a mask."""
    return mask & -mask


def higher_in_suit(card: int) -> int:
    return OF_SUIT[suit_of(card)] >> (card + 1) << (card + 1)


def of_one_rank(mask: int) -> bool:
    return mask & TOP_RANK[mask.bit_length()] == mask


def lowest_rank(deck_size: int) -> int:
    return SAME_RANK[52 - deck_size]


def deck_of(size: int) -> int:
    """A short deck keeps the highest ranks."""
    return EVERY_CARD ^ (EVERY_CARD >> size)

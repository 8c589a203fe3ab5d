"""Cards as the engine holds them."""

from typing import Final, TypeAlias

from .._base.mypyc import bit_length, i64

# One card, from 0 (2♣) to 51 (A♠) in sorting order.
CardIndex: TypeAlias = i64
# A set of cards, with the bit at each member's index set.
CardMask: TypeAlias = i64
# One suit, as its place in SUIT_CODES.
SuitIndex: TypeAlias = int

RANK_CODES: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUIT_CODES: Final = "CDHS"
CODES: Final = [rank + suit for rank in RANK_CODES for suit in SUIT_CODES]

EVERY_CARD: Final = (1 << 52) - 1
CARD_BIT: Final[list[CardMask]] = [1 << index for index in range(52)]
SAME_RANK: Final[list[CardMask]] = [0b1111 << (index - index % 4) for index in range(52)]
OF_SUIT: Final[list[CardMask]] = [sum(CARD_BIT[suit::4]) for suit in range(4)]
# Indexed by a mask's bit length, this finds the rank of its highest card.
TOP_RANK: Final[list[CardMask]] = [0, *SAME_RANK]
# A perfect hash: `mask % RANK_SLOTS` differs for every set of cards of one rank. So a list can
# replace a dict, for which compiled code would have to build a Python object as each key.
RANK_SLOTS: Final = 471


def suit_of(card: CardIndex) -> SuitIndex:
    return card % 4


def members(mask: CardMask) -> list[CardIndex]:
    """List a mask's cards, lowest first."""
    found = []
    while mask:
        highest = bit_length(mask) - 1
        found.append(highest)
        mask ^= CARD_BIT[highest]
    found.reverse()
    return found


def mask_of(cards: bytes) -> CardMask:
    mask: CardMask = 0
    for card in cards:
        mask |= CARD_BIT[card]
    return mask


def lowest(mask: CardMask) -> CardMask:
    """Keep only the lowest card of a mask."""
    return mask & -mask


def higher_in_suit(card: CardIndex) -> CardMask:
    return OF_SUIT[suit_of(card)] >> (card + 1) << (card + 1)


def of_one_rank(mask: CardMask) -> bool:
    return mask & TOP_RANK[bit_length(mask)] == mask


def lowest_rank(deck_size: int) -> CardMask:
    return SAME_RANK[52 - deck_size]


def lowest_of_suit(suit: SuitIndex, deck_size: int) -> CardIndex:
    return 52 - deck_size + suit


def deck_of(size: int) -> CardMask:
    """A short deck keeps the highest ranks."""
    return EVERY_CARD ^ (EVERY_CARD >> size)

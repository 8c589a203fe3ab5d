"""What beats what. This rule is outside the engine, because `Card.beats` needs it too."""

from functools import cache
from typing import Final

from .cards import OF_SUIT, SUIT_CODES, CardIndex, CardMask, SuitIndex, higher_in_suit, suit_of

SPADES: Final = SUIT_CODES.index("S")


def cards_that_beat(card: CardIndex, trump: SuitIndex, spades_by_spades: bool) -> CardMask:
    """A card is beaten by a higher one of its suit, and a non-trump by any trump too."""
    if suit_of(card) == trump or (spades_by_spades and suit_of(card) == SPADES):
        return higher_in_suit(card)
    return higher_in_suit(card) | OF_SUIT[trump]


@cache
def beaters(trump: SuitIndex, spades_by_spades: bool) -> list[CardMask]:
    """For each card, those that beat it."""
    return [cards_that_beat(card, trump, spades_by_spades) for card in range(52)]

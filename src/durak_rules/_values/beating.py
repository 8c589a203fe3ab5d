"""What beats what. It is the one rule outside the engine, since a `Card` must know it."""

from typing import Final

from .card_bits import OF_SUIT, higher_in_suit, suit_of


def cards_that_beat(card: int, trump: int) -> int:
    """A card is beaten by a higher one of its suit, and a non-trump by any trump too."""
    if suit_of(card) == trump:
        return higher_in_suit(card)
    return higher_in_suit(card) | OF_SUIT[trump]


# BEATERS[trump][card]
BEATERS: Final = [[cards_that_beat(card, trump) for card in range(52)] for trump in range(4)]

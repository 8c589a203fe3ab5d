"""A fixed price for each move. A player who does not think plays the cheapest."""

from functools import cache
from typing import assert_never

from .. import (
    Attack,
    Challenge,
    Defend,
    Leave,
    Move,
    Pass,
    ShowTrump,
    Suit,
    SwapTrump,
    Take,
    Transfer,
    cards_of,
)

_GIVING_UP, _NEVER = 200, 300  # prices above any card's


class Prices(dict[Move, int]):
    """The price of each move in one kind of turn, worked out when it is first asked for."""

    def __init__(self, trump: Suit, save_trumps: bool) -> None:
        self.trump, self.save_trumps = trump, save_trumps

    def __missing__(self, move: Move) -> int:
        self[move] = price = self.price(move)
        return price

    def price(self, move: Move) -> int:
        match move:
            case SwapTrump() | ShowTrump():
                return -10
            case Defend():
                return move.card.sort_key(self.trump)
            case Attack() | Transfer():
                dearest = max(move.cards, key=lambda card: card.sort_key(self.trump))
                if dearest.suit is not self.trump:
                    # The more cards of a low rank, the better.
                    return 4 * (dearest.rank - 2) - len(move.cards)
                wasteful = self.save_trumps and isinstance(move, Attack)
                return _NEVER if wasteful else dearest.sort_key(self.trump) + len(move.cards)
            case Take() | Pass() | Leave() | Challenge():
                return _GIVING_UP
            case _:
                assert_never(move)


prices = cache(Prices)


class _ManyCardsFirstAndTrumpsLast(Prices):
    def price(self, move: Move) -> int:
        cards = cards_of(move)
        spends_a_trump = isinstance(move, Attack) and any(card.suit is self.trump for card in cards)
        return super().price(move) - 40 * max(len(cards) - 1, 0) + _GIVING_UP * spends_a_trump


@cache
def search_orders(trump: Suit) -> tuple[Prices, Prices]:
    """Two orders in which to try moves.

    One has the cheapest first. The other has the most cards first, and tries passing before it
    throws in a trump.
    """
    return Prices(trump, save_trumps=False), _ManyCardsFirstAndTrumpsLast(trump, save_trumps=False)

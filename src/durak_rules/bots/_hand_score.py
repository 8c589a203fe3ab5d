"""A linear evaluation of hands, which gives each player's chances at the start of a bout.

A hand's strength is the weighted sum of its features. A softmax over the sides' strengths gives
the chance that each side loses.
"""

from bisect import bisect
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import exp, log
from operator import mul
from typing import NamedTuple

from .. import CardSet, State, Suit
from ._facts import heights, players_in_game
from ._weights import HAND_WEIGHTS

# The weights change as the stock shrinks below each of these sizes.
STOCK_SIZES = (1, 2, 3, 5, 8, 12, 17)


class Holding(NamedTuple):
    """All that a hand is judged by."""

    hand: CardSet
    leads: bool
    defends: bool
    trump: Suit
    deck_size: int
    table: str  # a key of HAND_WEIGHTS
    column: int


def holdings(state: State) -> Iterator[tuple[int, Holding]]:
    """The hand of each player who is in the game, with a number that stands for their side."""
    rules, attacker, defender, left = state.rules, state.attacker, state.defender, state.left
    many = "teams" if rules.teams else "more players"
    table = many if players_in_game(state) > 2 else "two players"
    setting = state.trump, rules.deck_size, table, bisect(STOCK_SIZES, len(state.stock))
    for seat, (side, hand) in enumerate(zip(sides(state), state.hands, strict=True)):
        if hand and seat not in left:
            yield side, Holding(hand, seat == attacker, seat == defender, *setting)


def sides(state: State) -> Sequence[int]:
    """For each seat, the lowest seat of its team."""
    seats = range(state.players)
    return [state.team_of(seat)[0] for seat in seats] if state.rules.teams else seats


def features(holding: Holding) -> dict[str, float]:
    """A *plain* card is one that is not a trump, and a *pair* is a card that repeats a rank."""
    height, trump, cards = heights(holding.deck_size), holding.trump, list(holding.hand)
    plain = [height[card.rank] for card in cards if card.suit is not trump]
    trumps = [height[card.rank] for card in cards if card.suit is trump]
    plain_ranks = set(plain)
    plain_pairs = len(plain) - len(plain_ranks)
    return {
        "plain cards": len(plain),
        "high plain cards": sum(plain),
        "very high plain cards": sum(map(mul, plain, plain)),
        "lowest plain card": plain[0] if plain else 1,
        "plain ranks": log(1 + len(plain_ranks)),
        "high plain ranks": sum(plain_ranks),
        "plain suits": len({card.suit for card in cards}) - bool(trumps),
        "plain pairs": plain_pairs,
        "plain pairs to lead": plain_pairs * holding.leads,
        "pairs with a trump": len(plain_ranks.intersection(trumps)),
        "trumps": len(trumps),
        "high trumps": sum(trumps),
        "very high trumps": sum(map(mul, trumps, trumps)),
        "no trump": not trumps,
        "size": log(len(cards)),
        "nearly out": 1 / len(cards),
        "leads": holding.leads,
        "defends": holding.defends,
    }


@lru_cache(maxsize=2048)  # a search meets the same hands again and again
def strength(holding: Holding) -> float:
    weights, column = HAND_WEIGHTS[holding.table], holding.column
    return sum([weights[name][column] * amount for name, amount in features(holding).items()])


def win_chances(state: State) -> list[float]:
    """For each seat, the chance that its side does not lose."""
    odds: dict[int, float] = {}
    for side, holding in holdings(state):
        odds[side] = odds.get(side, 1.0) * exp(-strength(holding))
    total = sum(odds.values())
    return [1 - odds.get(side, 0.0) / total for side in sides(state)]

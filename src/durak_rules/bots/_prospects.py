"""Each player's chances at the start of a bout, judged from the hands without playing on.

A hand's strength is the sum of its traits, each times its weight. The weaker a hand is beside the
others, the likelier it is to lose.
"""

from bisect import bisect
from functools import lru_cache
from math import exp
from operator import mul

from .. import CardSet, Rules, State, Suit
from ._table import has_two_sides
from ._turn import height
from ._weights import STRENGTH

# The weights change as the stock shrinks below each of these sizes.
_STOCK_SIZES = (1, 5, 13)

Side = tuple[int, ...]  # a team, or a single player


def column(state: State) -> int:
    """Which weights apply: with two sides or more, and for which size of stock."""
    stage = bisect(_STOCK_SIZES, len(state.stock))
    return stage if has_two_sides(state) else stage + 4


@lru_cache(maxsize=1024)  # sampled deals share many hands
def _hand_traits(hand: CardSet, trump: Suit, rules: Rules) -> tuple[float, ...]:
    plain = [height(card, rules) for card in hand if card.suit is not trump]
    trumps = [height(card, rules) for card in hand if card.suit is trump]
    return (
        len(plain),
        sum(plain),
        sum([high * high for high in plain]),
        len(trumps),
        sum(trumps),
        len(hand) - len({card.rank for card in hand}),
        len({card.suit for card in hand} - {trump}),
        max(len(hand) - rules.hand_size - 2, 0),
    )


TRAITS = (
    *("plain cards", "high plain cards", "very high plain cards", "trumps", "high trumps"),
    *("pairs", "plain suits", "long hand", "leads", "defends"),
)


def traits(state: State) -> dict[Side, list[float]]:
    """The amounts of TRAITS for each side that is still in the game."""
    trump, rules, attacker, defender = state.trump, state.rules, state.attacker, state.defender
    by_side: dict[Side, list[tuple[float, ...]]] = {}
    for seat, hand in enumerate(state.hands):
        if hand and seat not in state.left:
            amounts = (*_hand_traits(hand, trump, rules), seat == attacker, seat == defender)
            by_side.setdefault(state.team_of(seat), []).append(amounts)
    return {side: list(map(sum, zip(*hands, strict=True))) for side, hands in by_side.items()}


def prospects(state: State, seat: int) -> float:
    """The chance that the seat's side does not lose."""
    return 1 - risks(column(state), traits(state)).get(state.team_of(seat), 0)


def risks(at: int, traits_by_side: dict[Side, list[float]]) -> dict[Side, float]:
    """Each side's chance of losing."""
    weights = [STRENGTH[name][at] for name in TRAITS]
    odds = {side: exp(-sum(map(mul, weights, amounts))) for side, amounts in traits_by_side.items()}
    total = sum(odds.values())
    return {side: own / total for side, own in odds.items()}

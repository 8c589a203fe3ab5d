"""Ready-made move objects, so that listing moves builds none. No rule is decided here.

The tables fill as they are used, and are bounded by the number of moves that exist. Two
threads that fill an entry at once store equal values.
"""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations
from typing import Final

from .._base.mypyc import bit_length, i64
from .._bits.cards import RANK_SLOTS, TOP_RANK, CardIndex, CardMask, members
from .._values.cards import CARDS, Card
from .._values.moves import Attack, Defend, Move, Pass, ShowTrump, SwapTrump, Take, Transfer

Moves = tuple[Move, ...]

TAKE: Final[list[Moves]] = [(Take(seat),) for seat in range(8)]
PASS: Final[list[Moves]] = [(Pass(seat),) for seat in range(8)]

# [seat][most cards at once][the rank slot of the cards held]
_ATTACKS: Final[list[list[list[Moves]]]] = [[[()] * RANK_SLOTS for _ in range(5)] for _ in range(8)]
_TRANSFERS: Final = [[slots.copy() for slots in seat] for seat in _ATTACKS]
# [seat][target][card]
_DEFENSES: Final[list[list[list[Moves]]]] = [[[()] * 52 for _ in range(52)] for _ in range(8)]


@cache
def _laying(
    kind: Callable[[int, Iterable[Card]], Move], seat: int, cards: tuple[Card, ...]
) -> Move:
    """The lists share one object for each move, which keeps them small and quick to read."""
    return kind(seat, cards)


def _fill(
    kind: Callable[[int, Iterable[Card]], Move],
    table: list[Moves],
    seat: int,
    same_rank: CardMask,
    most: int,
) -> Moves:
    held = [CARDS[card] for card in members(same_rank)]
    sizes = range(1, most + 1)
    sets = [cards for size in sizes for cards in combinations(held, size)]
    moves = tuple([_laying(kind, seat, cards) for cards in sets])
    table[same_rank % RANK_SLOTS] = moves
    return moves


def attacks(seat: i64, cards: CardMask, most: i64, then: Moves) -> Moves:
    """Every attack with up to `most` of the cards, all of one rank, followed by `then`."""
    table = _ATTACKS[seat][most]
    while cards:
        same_rank = cards & TOP_RANK[bit_length(cards)]
        cards ^= same_rank
        then = (table[same_rank % RANK_SLOTS] or _fill(Attack, table, seat, same_rank, most)) + then
    return then


def transfers(seat: i64, same_rank: CardMask, most: i64) -> Moves:
    table = _TRANSFERS[seat][most]
    return table[same_rank % RANK_SLOTS] or _fill(Transfer, table, seat, same_rank, most)


@cache
def show(seat: int, trump: CardIndex) -> Moves:
    return (ShowTrump(seat, CARDS[trump]),)


@cache
def swap(seat: int, trump: CardIndex) -> Moves:
    return (SwapTrump(seat, CARDS[trump]),)


def defenses(
    seat: i64, hand: CardMask, targets: CardMask, beaters: list[CardMask], then: Moves
) -> Moves:
    """Every cover of a target by one of its beaters in the hand, followed by `then`."""
    while targets:
        target = bit_length(targets) - 1
        targets ^= 1 << target
        table = _DEFENSES[seat][target]
        cards = hand & beaters[target]
        while cards:
            card = bit_length(cards) - 1
            cards ^= 1 << card
            found = table[card]
            if not found:
                found = table[card] = (Defend(seat, CARDS[card], CARDS[target]),)
            then = found + then
    return then

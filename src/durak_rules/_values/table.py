"""The cards on the table."""

from functools import cache, lru_cache
from typing import final

import attrs

from .._base.checks import expect
from .._bits.table import UNBEATEN
from .cards import CARDS, Card


@final
@attrs.frozen
class Pair:
    """An attack card on the table, and the card that has beaten it, if any.

    >>> from durak_rules import position
    >>> state = position(hands=["9C", "8D"], table=[("7H", "10H"), ("7C", None)], trump="S")
    >>> print(*state.table)
    7♥/10♥ 7♣/-
    >>> state.table[1]
    Pair(attack=Card.parse('7C'), defense=None)

    :param attack: The card that was led, thrown in or used to transfer.
    :param defense: The card that beat it, or ``None`` while it is unbeaten.
    """

    attack: Card
    defense: Card | None = None

    def __attrs_post_init__(self) -> None:
        expect(self.attack, Card, "attack")
        if self.defense is not None:
            expect(self.defense, Card, "defense")

    def __str__(self) -> str:
        return f"{self.attack}/{self.defense or '-'}"


@cache
def _pair(attack: int, cover: int) -> Pair:
    return Pair(CARDS[attack], None if cover == UNBEATEN else CARDS[cover])


@lru_cache(maxsize=1024)
def pairs_of(layout: bytes) -> tuple[Pair, ...]:
    return tuple(map(_pair, layout[::2], layout[1::2]))


def cards_in_pairs(pairs: tuple[Pair, ...]) -> int:
    return sum(1 if pair.defense is None else 2 for pair in pairs)


def pair_codes(pairs: tuple[Pair, ...]) -> str:
    return " ".join(f"{p.attack.code}/{p.defense.code if p.defense else '-'}" for p in pairs)

"""The cards on the table.

The engine keeps them as a *layout*: two bytes a pair, the attack card and its cover. A layout
is small, is its own hash key, and is edited by one call on ``bytes``.
"""

from functools import cache
from typing import Final, final

import attrs

from .card_bits import members
from .cards import CARDS, Card
from .checks import expect

UNBEATEN: Final = 52
# PAIR[attack][cover]
PAIR: Final = [[b"%c%c" % (attack, cover) for cover in range(53)] for attack in range(52)]
# For any cards of one rank, the pairs that they add when laid together.
LAID_TOGETHER: Final = {
    suits << rank: b"".join([PAIR[card][UNBEATEN] for card in members(suits << rank)])
    for rank in range(0, 52, 4)
    for suits in range(1, 16)
}


@final
@attrs.frozen
class Pair:
    """An attack card on the table, and the card that has beaten it."""

    #: The card that was led, thrown in or transferred.
    attack: Card
    #: The card that covers it, or ``None`` while it is unbeaten.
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


def pairs_of(layout: bytes) -> tuple[Pair, ...]:
    return tuple(map(_pair, layout[::2], layout[1::2]))


def cards_on(layout: bytes) -> bytes:
    return layout.replace(b"%c" % UNBEATEN, b"")


def cards_in_pairs(pairs: tuple[Pair, ...]) -> int:
    return sum(1 if pair.defense is None else 2 for pair in pairs)

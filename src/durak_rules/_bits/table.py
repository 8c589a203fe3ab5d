"""The table as the engine holds it: a *layout* is two bytes a pair, the attack card and its cover.

A layout is small, is its own hash key, and is edited by one call on ``bytes``.
"""

from typing import Final

from .cards import CARD_BIT, RANK_SLOTS, CardMask, members

UNBEATEN: Final = 52
_NO_COVER: Final = bytes([UNBEATEN])
# PAIR[attack][cover]
PAIR: Final = [[b"%c%c" % (attack, cover) for cover in range(53)] for attack in range(52)]


def _laid_together() -> list[bytes]:
    layouts = [b""] * RANK_SLOTS
    for cards in [suits << rank for rank in range(0, 52, 4) for suits in range(1, 16)]:
        layouts[cards % RANK_SLOTS] = b"".join([PAIR[card][UNBEATEN] for card in members(cards)])
    return layouts


# By rank slot, the pairs that cards of one rank add when they are played together.
LAID_TOGETHER: Final = _laid_together()


def cards_on(layout: bytes) -> bytes:
    return layout.replace(_NO_COVER, b"")


def masks_on(layout: bytes) -> tuple[CardMask, CardMask, CardMask]:
    """The unbeaten attack cards, the beaten ones, and their covers."""
    unbeaten = beaten = covers = 0
    for at in range(0, len(layout), 2):
        if layout[at + 1] == UNBEATEN:
            unbeaten |= CARD_BIT[layout[at]]
        else:
            beaten |= CARD_BIT[layout[at]]
            covers |= CARD_BIT[layout[at + 1]]
    return unbeaten, beaten, covers

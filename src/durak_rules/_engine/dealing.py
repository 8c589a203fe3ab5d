"""The shuffle, the deal and the first lead."""

from typing import Final

from .._values.card_bits import CODES, OF_SUIT, lowest, mask_of, suit_of
from .._values.rules import Rules
from .assembly import assemble, before_the_lead
from .config import Config
from .position import Position

_SUFFIXES: Final = [b":" + code.encode() for code in CODES]


def shuffled(seed: bytes, deck_size: int) -> bytes:
    """Order the cards by the SHA-256 digest of the seed, a colon and the card's code."""
    from hashlib import sha256  # noqa: PLC0415 - slow to load, and only a deal needs it

    deck = range(52 - deck_size, 52)
    seeded, digests = sha256(seed), [b""] * 52
    for card in deck:
        hasher = seeded.copy()  # faster than a new one
        hasher.update(_SUFFIXES[card])
        digests[card] = hasher.digest()
    return bytes(sorted(deck, key=digests.__getitem__))


def deal(rules: Rules, players: int, deck: bytes, leader: int | None) -> Position:
    """Deal one card at a time from seat 0, and turn up the next, which goes under the stock."""
    dealt = players * rules.hand_size
    hands = [mask_of(deck[seat:dealt:players]) for seat in range(players)]
    stock = deck[dealt + 1 :] + deck[dealt : dealt + 1]
    # If the deal uses the whole deck, its last card is shown and stays in its hand.
    turned_up = stock[-1] if stock else deck[-1]
    config = Config(rules, players, suit_of(turned_up), turned_up)
    if leader is None:
        leader = first_leader(hands, config.trump)
    return assemble(before_the_lead(config, leader, ()), hands, 0, stock)


def first_leader(hands: list[int], trump: int) -> int:
    """The lowest trump leads; if nobody holds a trump, the lowest card."""
    held = sum(hands)
    deciding = lowest(held & OF_SUIT[trump] or held)
    return [hand & deciding for hand in hands].index(deciding)

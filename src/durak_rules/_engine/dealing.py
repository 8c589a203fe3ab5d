"""The shuffle, the deal and the first lead."""

from typing import Final

from .._base.mypyc import bit_count
from .._bits.cards import CODES, OF_SUIT, CardMask, lowest, mask_of, suit_of
from .._values.rules import Rules
from .assembly import assemble, before_the_lead
from .config import config_for
from .position import Position

_SUFFIXES: Final = [b":" + code.encode() for code in CODES]


def shuffled(seed: bytes, deck_size: int) -> bytes:
    """Order the cards by the SHA-256 digest of the seed, a colon and the card's code."""
    import hashlib  # noqa: PLC0415 - slow to load, and only a deal needs it

    deck = range(52 - deck_size, 52)
    seeded, digests = hashlib.sha256(seed), [b""] * 52
    for card in deck:
        hasher = seeded.copy()  # faster than a new one
        hasher.update(_SUFFIXES[card])
        digests[card] = hasher.digest()
    return bytes(sorted(deck, key=digests.__getitem__))


def deck_from(seed: bytes, rules: Rules, players: int) -> bytes:
    """Under `redeal`, shuffle again while a hand has five of a suit, for up to 100 attempts."""
    deck = shuffled(seed, rules.deck_size)
    for attempt in range(2, 101) if rules.redeal else range(0):
        hands = _hands(deck, rules, players)
        if all(bit_count(hand & suit) < 5 for hand in hands for suit in OF_SUIT):
            break
        deck = shuffled(seed + b"#%d" % attempt, rules.deck_size)
    return deck


def _hands(deck: bytes, rules: Rules, players: int) -> list[CardMask]:
    """Cards are dealt one at a time, from seat 0."""
    return [mask_of(deck[seat : players * rules.hand_size : players]) for seat in range(players)]


def deal(rules: Rules, players: int, deck: bytes, leader: int | None) -> Position:
    """The card after the hands is turned up, and goes under the stock."""
    hands, rest = _hands(deck, rules, players), deck[players * rules.hand_size :]
    stock = rest[1:] + rest[:1]
    # If the deal uses the whole deck, its last card is shown and stays in its hand.
    turned_up = stock[-1] if stock else deck[-1]
    config = config_for(rules, players, suit_of(turned_up), turned_up)
    shown: CardMask = 0
    if leader is None:
        # The lowest trump leads; if nobody holds a trump, the lowest card.
        dealt: CardMask = sum(hands)
        trumps = dealt & OF_SUIT[config.trump]
        deciding = lowest(trumps or dealt)
        leader = [hand & deciding for hand in hands].index(deciding)
        shown = lowest(trumps) if rules.show_lowest_trump else 0
    return assemble(before_the_lead(config, leader, hands, stock), hands, shown, stock)

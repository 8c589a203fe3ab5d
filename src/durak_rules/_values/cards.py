"""Cards and sets of cards."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from collections.abc import Set as AbstractSet
from enum import IntEnum, StrEnum
from functools import lru_cache
from typing import final

import attrs

from .._base.checks import expect, in_range, items, one_of
from .._base.mypyc import bit_count
from .._base.opaque import opaque
from .._bits.beating import beaters
from .._bits.cards import (
    CARD_BIT,
    CODES,
    RANK_CODES,
    SUIT_CODES,
    CardIndex,
    CardMask,
    mask_of,
    members,
)
from .._spelling.reading import distinct, read_card, read_cards
from .rules import PEREVODNOY, Rules


class Rank(IntEnum):
    """A card's rank. Each member is also an integer, from 2 up to 14 for the ace.

    >>> from durak_rules import Card, Rank
    >>> Card.parse("QH").rank
    <Rank.QUEEN: 12>
    >>> Rank.ACE > Rank.KING
    True
    """

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    @property
    def code(self) -> str:
        """The rank as it is written in a card's code, such as ``"10"`` or ``"Q"``."""
        return RANK_CODES[self - 2]


class Suit(StrEnum):
    """A card's suit. Each member is also a string: the suit's letter in a card's code.

    >>> from durak_rules import Card, Suit
    >>> Card.parse("QH").suit
    <Suit.HEARTS: 'H'>
    >>> Suit.HEARTS == "H"
    True
    """

    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        """The suit's sign, such as ``"♠"``."""
        return "♣♦♥♠"[SUIT_CODES.index(self)]


SUITS = tuple(Suit)
_SUIT_INDEX = {suit: index for index, suit in enumerate(SUITS)}


def _to_rank(rank: Rank | int) -> Rank:
    return Rank(in_range(rank, "a rank", 2, 14))


def _to_suit(suit: Suit | str) -> Suit:
    return suit if type(suit) is Suit else one_of(suit, Suit, "a suit")


@final
@attrs.frozen(order=True, repr=False, unsafe_hash=False)
class Card:
    """A playing card. Cards sort by rank, and then by suit: clubs, diamonds, hearts, spades.

    >>> from durak_rules import Card, Rank, Suit
    >>> card = Card(Rank.TEN, Suit.HEARTS)
    >>> card.code, str(card)
    ('10H', '10♥')

    :param rank: The card's rank.
    :param suit: The card's suit.
    :raises SetupError: If there is no such rank or suit.
    """

    rank: Rank = attrs.field(converter=_to_rank, eq=False)
    suit: Suit = attrs.field(converter=_to_suit, eq=False)
    _index: CardIndex = attrs.field(init=False)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "_index", (self.rank - 2) * 4 + SUIT_CODES.index(self.suit))

    @staticmethod
    def parse(text: str) -> Card:
        """Read one card, written in English or Russian, in :ref:`any usual way <typed-cards>`.

        >>> from durak_rules import Card
        >>> print(Card.parse("10H"), Card.parse("♥t"), Card.parse("ten of hearts"))
        10♥ 10♥ 10♥

        :param text: The card's code or name.
        :returns: The card.
        :raises NotationError: If the text is not exactly one card, is ambiguous, or is over 100
            characters long.
        """
        return CARDS[read_card(text)]

    @property
    def code(self) -> str:
        """The ASCII form that is used in stored data, such as ``10H``."""
        return CODES[self._index]

    def beats(self, other: Card, trump: Suit, *, rules: Rules = PEREVODNOY) -> bool:
        """Return whether this card beats another.

        >>> from durak_rules import Card, Suit
        >>> Card.parse("6S").beats(Card.parse("AH"), trump=Suit.SPADES)
        True
        >>> Card.parse("AD").beats(Card.parse("6H"), trump=Suit.SPADES)
        False

        :param other: The attack card.
        :param trump: The trump suit.
        :param rules: The options of the game. Only :attr:`~Rules.spades_by_spades` matters.
        :returns: ``True`` if a defender may play this card on *other*.
        :raises SetupError: If *trump* is not a suit.
        """
        table = beaters(
            _SUIT_INDEX[_to_suit(trump)], expect(rules, Rules, "rules").spades_by_spades
        )
        return bool(table[expect(other, Card, "other")._index] & CARD_BIT[self._index])

    def sort_key(self, trump: Suit) -> int:
        """Return a key that sorts cards from least to most valuable, with the trumps last.

        >>> from durak_rules import CardSet, Suit
        >>> hand = CardSet.parse("6S 9D AH")
        >>> print(*sorted(hand, key=lambda card: card.sort_key(Suit.SPADES)))
        9♦ A♥ 6♠

        :param trump: The trump suit.
        :returns: A number that is lower for a less valuable card.
        :raises SetupError: If *trump* is not a suit.
        """
        trump = trump if type(trump) is Suit else _to_suit(trump)
        return self._index + 52 if self.suit is trump else self._index

    def __hash__(self) -> int:
        return self._index

    def __str__(self) -> str:
        return self.rank.code + self.suit.symbol

    def __repr__(self) -> str:
        return f"Card.parse({self.code!r})"

    def __reduce__(self) -> tuple[type[Card], tuple[int, str]]:
        return Card, (self.rank.value, self.suit.value)


CARDS = [Card(rank, suit) for rank in Rank for suit in Suit]


@final
@opaque
@attrs.frozen(init=False, eq=False, repr=False)
class CardSet(AbstractSet[Card]):
    """An immutable set of cards, which iterates in sorted order.

    >>> from durak_rules import Card, CardSet
    >>> hand = CardSet.parse("10H 7S")
    >>> Card.parse("7S") in hand
    True
    >>> print(hand | {Card.parse("7D")})
    7♦ 7♠ 10♥

    It is equal to the :class:`frozenset` of the same cards, and has the same hash. The operators
    ``&``, ``|``, ``-`` and ``^`` accept any set of cards, and return a :class:`CardSet`.

    :param cards: The cards. To read them from text, use :meth:`parse`.
    """

    _mask: CardMask

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        object.__setattr__(self, "_mask", _mask_from(cards))

    @staticmethod
    def parse(text: str) -> CardSet:
        """Read any number of cards, each written as :meth:`Card.parse` accepts.

        >>> from durak_rules import CardSet
        >>> print(CardSet.parse("AsKh, 7♦ and the six of clubs"))
        6♣ 7♦ K♥ A♠

        :param text: The cards.
        :returns: The set of those cards.
        :raises NotationError: If a card cannot be read, is ambiguous or is named twice, or the text
            is over 2,000 characters long.
        """
        return card_set(mask_of(distinct(read_cards(text))))

    def __contains__(self, card: object) -> bool:
        return isinstance(card, Card) and bool(self._mask & CARD_BIT[card._index])

    def __iter__(self) -> Iterator[Card]:
        return iter(cards_in_mask(self._mask))

    def __len__(self) -> int:
        return bit_count(self._mask)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CardSet):
            return self._mask == other._mask
        return AbstractSet.__eq__(self, other)

    def __hash__(self) -> int:
        return _hash_of(self._mask)

    def __and__(self, other: AbstractSet[object]) -> CardSet:
        if type(other) is CardSet:
            return card_set(self._mask & other._mask)
        return (
            card_set(self._mask & _cards_among(other))
            if isinstance(other, Iterable)
            else NotImplemented
        )

    def __sub__(self, other: AbstractSet[object]) -> CardSet:
        if type(other) is CardSet:
            return card_set(self._mask & ~other._mask)
        return (
            card_set(self._mask & ~_cards_among(other))
            if isinstance(other, Iterable)
            else NotImplemented
        )

    # Narrower than the base class's: the result can hold nothing but cards.
    def __or__(self, other: AbstractSet[Card]) -> CardSet:  # type: ignore[override]
        return (
            card_set(self._mask | _mask_from(other))
            if isinstance(other, Iterable)
            else NotImplemented
        )

    def __xor__(self, other: AbstractSet[Card]) -> CardSet:  # type: ignore[override]
        return (
            card_set(self._mask ^ _mask_from(other))
            if isinstance(other, Iterable)
            else NotImplemented
        )

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"CardSet.parse({codes(self)!r})" if self._mask else "CardSet()"


_set_mask: Callable[[CardSet, int], None] = vars(CardSet)["_mask"].__set__


def card_set(mask: CardMask) -> CardSet:
    cards = object.__new__(CardSet)
    _set_mask(cards, mask)
    return cards


# These are cached because a search uses the same few sets again and again.
@lru_cache(maxsize=1024)
def cards_in_mask(mask: CardMask) -> tuple[Card, ...]:
    return tuple([CARDS[card] for card in members(mask)])


@lru_cache(maxsize=1024)
def _hash_of(mask: CardMask) -> int:
    return hash(frozenset(cards_in_mask(mask)))


@lru_cache(maxsize=64)
def cards_in_order(cards: bytes) -> tuple[Card, ...]:
    return tuple([CARDS[card] for card in cards])


def codes(cards: Iterable[Card]) -> str:
    return " ".join(card.code for card in cards)


def _mask_from(cards: Iterable[Card]) -> CardMask:
    if type(cards) is CardSet:
        return cards._mask
    if isinstance(cards, str):
        raise TypeError("cards must be Card values, not str: CardSet.parse reads text")
    mask = 0
    for card in items(cards, "cards"):
        mask |= CARD_BIT[expect(card, Card, "a card")._index]
    return mask


def _cards_among(values: AbstractSet[object]) -> CardMask:
    return _mask_from(card for card in items(values, "cards") if isinstance(card, Card))

"""Reading typed text as a partial description of a move, such as "beat it with a trump".

Each word has one or more meanings. Every choice of meanings that makes sense is a `Description`.
A word with no meaning leaves the text with no description at all.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import product
from math import prod
from typing import Literal, NamedTuple, TypeAlias

from .._base.errors import NotationError
from .._bits.cards import SuitIndex, suit_of
from .._spelling.names import ACCUSATIVE, INSTRUMENTAL, PLURALS, RANKS, SUITS
from .._spelling.reading import cards_in, is_article_or_preposition, words_of
from .._values.moves import Defend, Move
from . import vocabulary as known
from .vocabulary import Kinds

_MOST_READINGS = 256
_LONGEST_PHRASE = 3
_CONTRACTION = re.compile(r"(?i)\b(i|that)['’](?:ll|m|s)\b")
_NO_EMOJI = str.maketrans(dict.fromkeys(known.EMOJI, " "))
# A lone T could be the ten, the ace or clubs, and a lone 0 a seat. Only whole cards may use them.
_TOO_UNCLEAR = ("t", "т", "0")

Role: TypeAlias = Literal["own", "target"]


class Cards(NamedTuple):
    """What is said of one card, or of several of one rank. None stands for "not said"."""

    rank: int | None = None
    suit: SuitIndex | None = None
    number: int | Literal["several", "all"] | None = None
    role: Role | None = None  # in a defense

    def joined(self, more: "Cards") -> "Cards | None":
        """Both together, or None if `more` must be about another card."""
        if None not in (self.role, more.role) and self.role != more.role:
            return None
        if None not in (self.rank, more.rank) or None not in (self.suit, more.suit):
            return None
        return Cards(
            more.rank if self.rank is None else self.rank,
            more.suit if self.suit is None else self.suit,
            self.number or more.number,
            self.role or more.role,
        )


class Description(NamedTuple):
    kinds: Kinds | None
    cards: tuple[Cards, ...]
    has_preposition: bool  # "on", which makes it a defense

    def is_only(self, kind: type[Move]) -> bool:
        return self.kinds == frozenset({kind})

    def is_a_defense(self) -> bool:
        return self.is_only(Defend) or self.has_preposition


# A word adds to the present card, starts another (perhaps with a role), or is a verb.
_Meaning: TypeAlias = Sequence[Cards | Role | Literal["next"] | Kinds]
_NOTHING: _Meaning = ()


def descriptions(text: str, seat: int, players: int, trump: SuitIndex) -> set[Description]:
    words = list(_phrases(words_of(_CONTRACTION.sub(r"\1", text).translate(_NO_EMOJI))))
    if words[1:] and words[0] in map(str, range(players)) and words[1] in known.VERBS:
        named, *words = words
        if named != str(seat):
            return set()
    has_other_verb = any(word in known.VERBS and word not in known.EVERYTHING for word in words)
    meanings = [
        list(_meanings(word, following, trump, has_other_verb))
        for word, following in zip(words, [*words[1:], ""], strict=False)
    ]
    if prod(map(len, meanings)) > _MOST_READINGS:
        return set()
    return set(filter(None, map(_description, product(*meanings))))


def _phrases(words: list[str]) -> Iterator[str]:
    """Join the words of each known phrase, such as "no more"."""
    while words:
        joined = ("+".join(words[:size]) for size in range(_LONGEST_PHRASE, 1, -1))
        phrase = next((p for p in joined if p in known.VERBS or p in known.FILLERS), words[0])
        yield phrase.removesuffix(":") or ","
        words = words[phrase.count("+") + 1 :]


def _meanings(word: str, following: str, trump: SuitIndex, has_verb: bool) -> Iterator[_Meaning]:
    names_a_rank = following in RANKS and len(following) > 2
    if word in known.FILLERS or (word in known.EVERYTHING and has_verb and not names_a_rank):
        yield _NOTHING
    if is_article_or_preposition(word, following) or _is_article(word, following):
        yield ("next",)
    if word in known.VERBS:
        yield "next", known.VERBS[word]
    if word in known.AND:
        yield ("next",)
    if word in known.BEFORE_TARGET or word in known.BEFORE_OWN_CARD:
        yield "next", "target" if word in known.BEFORE_TARGET else "own"
    if word in known.PAIRS:
        yield "next", Cards(number=2)
    if word in known.COUNTS and names_a_rank:
        yield "next", Cards(number=known.COUNTS[word])
    if word in known.ALL_OF_A_RANK and (names_a_rank or following in ("my", "the")):
        yield "next", Cards(number="all")
    if word not in _TOO_UNCLEAR and word not in known.FILLERS:
        yield from _card_meanings(word, trump)


def _is_article(word: str, following: str) -> bool:
    if word == "в":
        return following in known.TRUMPS or following in known.AT_A_SUIT
    return word in ("a", "an") and (following in RANKS or following in ("trump", "pair"))


def _card_meanings(word: str, trump: SuitIndex) -> Iterator[_Meaning]:
    """The Russian instrumental case marks the card that beats, and the accusative its target."""
    role: Role | None = None
    if word in INSTRUMENTAL or word in known.WITH_A_SUIT or word in ("козырем", "козырной"):
        role = "own"
    elif word in ACCUSATIVE or word in known.AT_A_SUIT:
        role = "target"
    if word in PLURALS:
        yield (Cards(RANKS[word], number="several"),)
    # «Дамы» is also the singular, as in «хожу с дамы».
    if word in RANKS and (word not in PLURALS or word.endswith(("ки", "амы"))):
        yield (Cards(RANKS[word], role=role),)
    suits = SUITS | known.WITH_A_SUIT | known.AT_A_SUIT | dict.fromkeys(known.TRUMPS, trump)
    if word in suits:
        yield (Cards(suit=suits[word], role=role),)
    elif word not in RANKS and word not in known.VERBS:
        with suppress(NotationError):
            cards = [Cards(card // 4, suit_of(card)) for card in cards_in([word])]
            if cards:
                yield [part for card in cards for part in (card, "next")]


def _description(meanings: Sequence[_Meaning]) -> Description | None:
    kinds: Kinds | None = None
    found: list[Cards] = []
    is_open = has_preposition = False  # whether more words may add to the last of `found`
    for part in [part for meaning in meanings for part in meaning]:
        if isinstance(part, frozenset):
            kinds = part if kinds is None else kinds & part
        elif part == "next":
            # A role or a count waits for its card.
            is_open = is_open and found[-1].rank is None and found[-1].suit is None
        else:
            has_preposition |= part == "target"
            more = part if isinstance(part, Cards) else Cards(role=part)
            if is_open and (joined := found[-1].joined(more)):
                found[-1] = joined
            else:
                found.append(more)
            is_open = True
    if any(each[:3] == (None, None, None) for each in found):
        return None  # "beat with"
    if not found and kinds in (None, known.PUTS_A_CARD_DOWN):
        return None
    return None if kinds == frozenset() else Description(kinds, tuple(found), has_preposition)

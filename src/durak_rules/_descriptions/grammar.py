"""Reading typed text as a partial description of a move, such as "beat it with a trump".

Each word has one or more meanings. Every choice of meanings that makes sense is a `Description`.
A word with no meaning in its place leaves the text with no description at all.

A host plays a single result at once, and the text may be a chat line that is no move. So when in
doubt, refuse: that costs the player a second try, while a wrong reading costs a card.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from typing import Literal, NamedTuple, TypeAlias

from .._base.errors import NotationError
from .._bits.cards import SuitIndex, suit_of
from .._spelling.names import ACCUSATIVE, INSTRUMENTAL, PLURALS, RANKS
from .._spelling.reading import cards_in, is_article_or_preposition, words_of
from .._values.moves import Defend, Move, Pass, ShowTrump
from . import vocabulary
from .vocabulary import Kinds

_MOST_READINGS = 256
_LONGEST_PHRASE = 3
_EMOJI_AS_FILLERS = str.maketrans(dict.fromkeys(vocabulary.EMOJI, " ok "))
_REWORDINGS = (
    (r"\b(i|that)['’](?:ll|m|s)\b", r"\1"),
    # To "pass on it" is to decline.
    (r"\bpass(?:es|ing)?\b(?: the attack)?(.*?) on\b(?! (?:it|them|everything)\b)", r"transfer\1"),
)
_APOSTROPHE = re.compile(r"\w['’]\w")
# A lone T could be the ten, the ace or clubs, a lone 0 a seat, and «а» is a common word.
_ONLY_IN_WHOLE_CARDS = ("t", "т", "0", "а")

Role: TypeAlias = Literal["own", "target"]


class CardPattern(NamedTuple):
    """What the text says about one card, or several of one rank. None matches anything."""

    rank: int | None = None
    suit: SuitIndex | None = None
    number: int | Literal["several", "all"] | None = None
    role: Role | None = None  # in a defense

    def merged(self, more: "CardPattern") -> "CardPattern | None":
        """Combine two facts about one card. Return None if they must be about different cards."""
        if None not in (self.role, more.role) and self.role != more.role:
            return None
        if None not in (self.rank, more.rank) or None not in (self.suit, more.suit):
            return None
        return CardPattern(
            more.rank if self.rank is None else self.rank,
            more.suit if self.suit is None else self.suit,
            self.number or more.number,
            self.role or more.role,
        )


class Description(NamedTuple):
    kinds: Kinds | None
    cards: tuple[CardPattern, ...]
    has_preposition: bool  # "on", which makes it a defense

    def is_only(self, kind: type[Move]) -> bool:
        return self.kinds == frozenset({kind})

    def is_a_defense(self) -> bool:
        return self.is_only(Defend) or self.has_preposition

    def is_vague_show(self) -> bool:
        """A show that names no rank, as in "show trump", may be a request to see something."""
        return self.is_only(ShowTrump) and all(each.rank is None for each in self.cards)


# What a word does, in steps. `CardPattern` and a role add to the card that is being described,
# "next" ends that card, and `Kinds` is a verb.
_Meaning: TypeAlias = Sequence[CardPattern | Role | Literal["next"] | Kinds]
_NOTHING: _Meaning = ()


def with_plurals_spelled_out(text: str) -> str:
    """Turn "7's" into "sevens", since the exact reader would take it for the seven of spades."""

    def plural(match: re.Match[str]) -> str:
        rank = RANKS[match[1].lower()]
        return next(word for word in PLURALS if word.isascii() and PLURALS[word] == rank)

    return re.sub(r"(?ai)\b([2-9jqka]|10)['’]s\b", plural, text)


def is_padded_code(words: list[str]) -> bool:
    """Whether a code that could be a word has a filler beside it, as in "as the" or "and ah"."""
    fillers = {"the", *vocabulary.AND, *vocabulary.BEFORE_A_CARD, "with"}
    return any(map(_is_letters, words)) and not fillers.isdisjoint((words[0], words[-1]))


def read_descriptions(text: str, seat: int, players: int, trump: SuitIndex) -> set[Description]:
    if " ".join(words_of(text)) in vocabulary.WHOLE_LINE_PASSES:
        return {Description(frozenset({Pass}), (), has_preposition=False)}
    text = " ".join(text.translate(_EMOJI_AS_FILLERS).lower().split())
    for pattern, replacement in _REWORDINGS:
        text = re.sub(pattern, replacement, text)
    if _APOSTROPHE.search(text):
        return set()  # the "d" of "I'd" is not diamonds
    words = list(_phrases(words_of(text)))
    if words[1:] and words[0] in map(str, range(players)) and words[1] in vocabulary.VERBS:
        named, *words = words
        if named != str(seat):
            return set()
    meanings = [
        list(_meanings(words[:at], word, words[at + 1 :], trump)) for at, word in enumerate(words)
    ]
    if prod(map(len, meanings)) > _MOST_READINGS:
        return set()
    found = filter(None, map(_description, product(*meanings)))
    return {
        each for each in found if vocabulary.NAME_OF_A_SHOW in words or not each.is_vague_show()
    }


def _phrases(words: list[str]) -> Iterator[str]:
    """Join the words of each known phrase, such as "no more", and split "7s-8s"."""
    while words:
        joined = ("+".join(words[:size]) for size in range(_LONGEST_PHRASE, 1, -1))
        phrase = next((each for each in joined if each in vocabulary.VERBS), words[0])
        first, _, second = parts = phrase.partition("-")
        if first and second and _whole_cards(first) and _whole_cards(second):
            yield from parts
        else:
            yield phrase.removesuffix(":") or ","
        words = words[phrase.count("+") + 1 :]


def _meanings(
    before: list[str], word: str, after: list[str], trump: SuitIndex
) -> Iterator[_Meaning]:
    previous, following = "".join(before[-1:]), "".join(after[:1])
    if _is_filler(before, word, after):
        yield _NOTHING
    if is_article := is_article_or_preposition(word, following) or _is_article(word, following):
        yield ("next",)
    if word == "," or (word in vocabulary.AND and before and after):
        yield ("next",)
    if word in vocabulary.VERBS and not _is_small_talk(word, before + after):
        yield "next", vocabulary.VERBS[word]
    if word in vocabulary.VERBS_BEFORE_A_CARD:
        yield "next", vocabulary.VERBS_BEFORE_A_CARD[word], CardPattern()
    if word in vocabulary.BEFORE_TARGET:
        yield "next", "target"
    if word in vocabulary.BEFORE_OWN_CARD:
        yield "next", "own"
    if number := _number(word, following):
        yield "next", CardPattern(number=number)

    # A letter, or a code such as "as", names a card only after a verb.
    may_be_a_card = not _is_letters(word) or not vocabulary.VERBS.keys().isdisjoint(before)
    if is_article or (word, following) == ("a", "card"):
        may_be_a_card = False
    if word in vocabulary.SHORT_PLURALS:
        is_counted = _number(previous, word) not in (None, 1) and (may_be_a_card or word != "as")
        if is_counted or (may_be_a_card and previous in ("my", "the", "of")):
            yield (CardPattern(vocabulary.SHORT_PLURALS[word], number="several"),)
        may_be_a_card = may_be_a_card and not is_counted
    if may_be_a_card and word not in _ONLY_IN_WHOLE_CARDS:
        yield from _card_meanings(word, trump)


def _has_verb(words: list[str]) -> bool:
    return any(each in vocabulary.VERBS and each not in vocabulary.EVERYDAY_VERBS for each in words)


def _is_small_talk(word: str, others: list[str]) -> bool:
    """Whether an everyday word has a filler and no other verb beside it, as in «всё ок»."""
    has_filler = any(each in vocabulary.ANYWHERE for each in others)
    return word in vocabulary.EVERYDAY_VERBS and has_filler and not _has_verb(others)


def _is_filler(before: list[str], word: str, after: list[str]) -> bool:
    following = "".join(after[:1])
    if word in vocabulary.BEFORE_A_CARD:
        return bool(following) and following not in vocabulary.VERBS
    return (
        word in vocabulary.ANYWHERE
        or (word in vocabulary.BEFORE_A_VERB and _has_verb(after))
        or (word in vocabulary.AFTER_A_VERB and _has_verb(before) and not _number(word, following))
    )


def _number(word: str, following: str) -> int | Literal["all"] | None:
    """How many cards a word asks for. Before a letter, "two" is a rank: "two k" may be 2♣."""
    before_a_rank = following in vocabulary.SHORT_PLURALS or (
        following in RANKS and not _is_letters(following)
    )
    if word in vocabulary.PAIRS:
        return 2
    if word in vocabulary.ALL_OF_A_RANK and (before_a_rank or following in ("my", "the")):
        return "all"
    return vocabulary.COUNTS.get(word) if before_a_rank else None


def _is_letters(word: str) -> bool:
    return len(word) <= 2 and word.isalpha()


def _is_article(word: str, following: str) -> bool:
    if word == "в":
        return following in vocabulary.TRUMPS or following in vocabulary.AT_A_SUIT
    return word in ("a", "an") and (following in RANKS or following in ("trump", "pair"))


def _card_meanings(word: str, trump: SuitIndex) -> Iterator[_Meaning]:
    """The Russian instrumental case marks the card that beats, and the accusative its target."""
    if word == "козырем":  # "with a trump", which implies its verb
        yield vocabulary.PUTS_A_CARD_DOWN, CardPattern(suit=trump, role="own")
        return
    role: Role | None = None
    if word in INSTRUMENTAL or word in vocabulary.WITH_A_SUIT or word == "козырной":
        role = "own"
    elif word in ACCUSATIVE or word in vocabulary.AT_A_SUIT:
        role = "target"
    if word in PLURALS:
        yield (CardPattern(RANKS[word], number="several"),)
    # «Дамы» is also the singular, as in «хожу с дамы».
    if word in RANKS and (word not in PLURALS or word.endswith(("ки", "амы"))):
        yield (CardPattern(RANKS[word], role=role),)
    if word in vocabulary.SUIT_WORDS or word in vocabulary.TRUMPS:
        yield (CardPattern(suit=vocabulary.SUIT_WORDS.get(word, trump), role=role),)
    elif word not in RANKS and word not in vocabulary.VERBS and (cards := _whole_cards(word)):
        yield [part for card in cards for part in (CardPattern(card // 4, suit_of(card)), "next")]


def _whole_cards(word: str) -> list[int]:
    try:
        return cards_in([word])
    except NotationError:
        return []


def _description(meanings: Sequence[_Meaning]) -> Description | None:
    kinds: Kinds | None = None
    found: list[CardPattern] = []
    is_open = has_preposition = False  # whether more words may add to the last of `found`
    for part in [part for meaning in meanings for part in meaning]:
        if isinstance(part, frozenset):
            kinds = part if kinds is None else kinds & part
        elif part == "next":
            # "With" or "two" stays open until a rank or a suit follows.
            is_open = is_open and found[-1].rank is None and found[-1].suit is None
        else:
            has_preposition |= part == "target"
            more = part if isinstance(part, CardPattern) else CardPattern(role=part)
            if is_open and (merged := found[-1].merged(more)):
                found[-1] = merged
            else:
                found.append(more)
            is_open = True
    if any(each[:3] == (None, None, None) for each in found):
        return None  # "beat with"
    if not found and kinds == vocabulary.PUTS_A_CARD_DOWN:
        return None  # "play"
    if kinds is None and all(each.rank is None for each in found):
        return None  # a lone suit, such as a heart emoji
    return None if kinds == frozenset() else Description(kinds, tuple(found), has_preposition)

"""Reading cards as people type them, in English and Russian."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from .._base.checks import short_text
from .._base.details import CardCode, quote
from .._base.errors import NotationError, translatable_error
from .._bits.cards import CODES
from .names import ADJECTIVES, PICTURES, PLURALS, RANKS, SUITS

CARD_LIMIT = 100
CARDS_LIMIT = 2_000


_JOINERS = {"and", "the", "и", ","}

# Remove emoji selectors and soft hyphens. Turn invisible characters, brackets and quotes into
# spaces, separators into commas, and every dash into a hyphen.
_PLAIN = str.maketrans(
    dict.fromkeys("\ufe0e\ufe0f\u00ad", "")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", " ")
    | dict.fromkeys("!()[]{}'\"‘’“”„«»", " ")
    | dict.fromkeys(",;/|+&·•", " , ")
    | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
    | {"ё": "е"}
    | PICTURES
)
# Only a lone period is dropped: "6S ... AS" and "6S-AS" may mean every card between the two.
_PERIOD = re.compile(r"(?<!\.)\.(?!\S)")


def words_of(text: str) -> list[str]:
    """Split text into lowercase words, with its typography evened out."""
    plain = unicodedata.normalize("NFKC", text).lower().translate(_PLAIN)
    return _PERIOD.sub("", plain).split()


def read_card(text: object) -> int:
    cards = cards_in(words_of(short_text(text, CARD_LIMIT, "a card's text")))
    if len(cards) != 1:
        raise translatable_error(
            NotationError, "expected one card, such as 7S or 10H, but got {text}", text=quote(text)
        )
    return cards[0]


def read_cards(text: object) -> list[int]:
    """Read cards in the order written, repeats included."""
    return cards_in(words_of(short_text(text, CARDS_LIMIT, "the text of cards")))


def read_suit(text: object) -> int:
    word = " ".join(words_of(short_text(text, CARD_LIMIT, "a suit's text")))
    if word not in SUITS:
        raise translatable_error(
            NotationError, "{text} is not a suit: write C, D, H or S", text=quote(text)
        )
    return SUITS[word]


def distinct(cards: Iterable[int]) -> bytes:
    found: list[int] = []
    for card in cards:
        if card in found:
            raise translatable_error(
                NotationError, "{card} is named twice", card=CardCode(CODES[card])
            )
        found.append(card)
    return bytes(found)


def cards_in(words: list[str]) -> list[int]:
    return [card for card, _ in cards_and_rank_words(words)]


def cards_and_rank_words(words: list[str]) -> list[tuple[int, str]]:
    """Each card, with the word for its rank."""
    found: list[tuple[int, str]] = []
    for _, run in groupby(words, key=lambda word: word == ","):
        cards = list(_read(list(run), plural=found[-1][1] if found else ""))
        _check_grouping(cards)
        found += [(each.card, each.rank_word) for each in cards]
    return found


class _Read(NamedTuple):
    card: int
    rank_word: str
    apart: tuple[str, ...] = ()  # its two words, if its rank and its suit were written apart


def _read(words: list[str], plural: str) -> Iterator[_Read]:
    """A word is whole cards (``7♠8♥``), or half of one that the next word completes."""
    rest = iter(words)
    for word in rest:
        if word in _JOINERS:
            continue
        if plural in PLURALS and word in SUITS and word not in ADJECTIVES and word not in RANKS:
            yield _Read(*_card(plural, word, word))
            continue
        parts, source, apart = split_cards(word), word, False
        if len(parts) == 1:
            other = next(rest, "")
            other, apart = (next(rest, ""), False) if other == "of" else (other, True)
            parts, source = [word, other], f"{word} {other}".strip()
            if apart and is_article_or_preposition(word, other):
                raise _ambiguous(source)
        elif len(parts) % 2:
            raise _not_a_card(word)
        for first, second in zip(parts[::2], parts[1::2], strict=True):
            yield _Read(*_card(first, second, source), (first, second) if apart else ())
        plural = parts[-2]


def is_article_or_preposition(word: str, following: str) -> bool:
    """Whether a letter that could be a rank may be a word instead: "a spade", «в пики»."""
    if word == "a":
        return following in ("club", "diamond", "heart", "spade")
    return word == "в" and following in SUITS and following.endswith(("и", "ы"))


def _check_grouping(cards: list[_Read]) -> None:
    """Refuse what may be several ranks that share a suit: «Д К Т червей», "♠ 6 9 ♥ 7 10 ♦".

    К and Т are ranks as well as clubs, so such a list can also be read as pairs of words.
    """
    apart = [each for each in cards if each.apart and each.apart[0] not in ADJECTIVES]
    both_orders = len({each.apart[0] == each.rank_word for each in apart}) > 1
    doubtful = [each for each in apart if all(word in RANKS for word in each.apart)]
    if both_orders or 0 < len(doubtful) < len(cards):
        raise _ambiguous(" ".join((doubtful or apart)[0].apart))


def _ambiguous(source: str) -> NotationError:
    return translatable_error(
        NotationError,
        "{text} is ambiguous: write each card as one word, as in 7S or 10H",
        text=quote(source),
    )


def split_cards(word: str) -> list[str]:
    # As image sets name them: "6-S", "6_of_spades". Two ranks may be a range: "6-Т".
    joined = re.fullmatch(r"([^-_]+)[-_](?:of[-_])?([^-_]+)", word)
    if joined and not (joined[1] in RANKS and joined[2] in RANKS):
        return [joined[1], joined[2]]
    # Letters that run together, as in "AsKh", must put each rank first, or "cats" would be cards.
    signs: list[str] = re.findall(r"[0-9]+|.", word)
    if all(sign in (SUITS if at % 2 else RANKS) for at, sign in enumerate(signs)):
        return signs
    parts: list[str] = []
    for run in re.findall(r"[0-9]+|[^\W\d_]+|.", word):
        # No name has two letters, so these are a rank and a suit.
        parts += list(run) if len(run) == 2 and run.isalpha() else [run]
    return parts


def _card(first: str, second: str, source: str) -> tuple[int, str]:
    # The rank comes first where both orders can be read: "кт" is the king of clubs.
    for rank, suit in ((first, second), (second, first)):
        if rank in RANKS and suit in SUITS:
            if rank in ("t", "т") and suit.isalpha() and rank.isascii() != suit.isascii():
                raise translatable_error(
                    NotationError,
                    "{text} is ambiguous: a Latin T is the ten, a Cyrillic one the ace. Write"
                    " 10 or A",
                    text=quote(source),
                )
            return RANKS[rank] * 4 + SUITS[suit], rank
    raise _not_a_card(source)


def _not_a_card(source: str) -> NotationError:
    return translatable_error(
        NotationError,
        "{text} is not a card: write a rank and a suit, as in 7S or 10H",
        text=quote(source),
    )

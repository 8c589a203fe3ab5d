"""Reading cards as people type them, in English and Russian."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from .._base.checks import short_text
from .._base.errors import NotationError, quote, worded
from .._bits.cards import CODES
from .names import ADJECTIVES, PICTURES, PLURALS, RANKS, SUITS

CARD_LIMIT = 100
CARDS_LIMIT = 2_000


_JOINERS = {"and", "the", "и", ","}

# Emoji selectors and soft hyphens vanish, invisible spaces and punctuation that means nothing
# here are spaces, and separators are commas.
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
        raise worded(
            NotationError, "expected one card, such as 7S or 10H, but got {text}", text=quote(text)
        )
    return cards[0]


def read_cards(text: object) -> list[int]:
    """Read cards in the order written, repeats included."""
    return cards_in(words_of(short_text(text, CARDS_LIMIT, "the text of cards")))


def read_suit(text: object) -> int:
    word = " ".join(words_of(short_text(text, CARD_LIMIT, "a suit's text")))
    if word not in SUITS:
        raise worded(NotationError, "{text} is not a suit: write C, D, H or S", text=quote(text))
    return SUITS[word]


def distinct(cards: Iterable[int]) -> bytes:
    found: list[int] = []
    for card in cards:
        if card in found:
            raise worded(NotationError, "{card} is named twice", card=CODES[card])
        found.append(card)
    return bytes(found)


def cards_in(words: list[str]) -> list[int]:
    return [card for card, _ in cards_and_rank_words(words)]


def cards_and_rank_words(words: list[str]) -> Iterator[tuple[int, str]]:
    """A word is whole cards (``7♠8♥``), or half of one that the next word completes."""
    rest, plural = iter(words), ""
    for word in rest:
        if word in _JOINERS:
            continue
        if plural and word in SUITS and word not in ADJECTIVES and word not in RANKS:
            yield _card(plural, word, word)
            continue
        parts, source = split_cards(word), word
        if len(parts) == 1:
            other = next(rest, "")
            other = next(rest, "") if other == "of" else other
            parts, source = [word, other], f"{word} {other}".strip()
        elif len(parts) % 2:
            raise _not_a_card(word)
        for first, second in zip(parts[::2], parts[1::2], strict=True):
            yield _card(first, second, source)
        plural = parts[-2] if parts[-2] in PLURALS else ""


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
                raise worded(
                    NotationError,
                    "{text} is ambiguous: a Latin T is the ten, a Cyrillic one the ace. Write"
                    " 10 or A",
                    text=quote(source),
                )
            return RANKS[rank] * 4 + SUITS[suit], rank
    raise _not_a_card(source)


def _not_a_card(source: str) -> NotationError:
    return worded(
        NotationError,
        "{text} is not a card: write a rank and a suit, as in 7S or 10H",
        text=quote(source),
    )

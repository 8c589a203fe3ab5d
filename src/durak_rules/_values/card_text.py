"""Reading cards as people type them, in English and Russian."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from .card_bits import CODES, RANK_CODES
from .checks import short_text
from .errors import NotationError, quote

CARD_LIMIT = 100
CARDS_LIMIT = 2_000


def _numbered(*rows: str) -> dict[str, int]:
    return {word: number for number, row in enumerate(rows) for word in row.split()}


_RANKS = {code.lower(): rank for rank, code in enumerate(RANK_CODES)} | _numbered(
    "two deuce двойка двойку двойкой два",
    "three тройка тройку тройкой три",
    "four четверка четверку четверкой четыре",
    "five пятерка пятерку пятеркой пять",
    "six шестерка шестерку шестеркой шесть",
    "seven семерка семерку семеркой семь",
    "eight восьмерка восьмерку восьмеркой восемь",
    "nine девятка девятку девяткой девять",
    "t ten десятка десятку десяткой десять",
    "в jack knave валет валета вальта валетом вальтом",
    "д queen дама даму дамой",
    "к king король короля королем",
    "т а ace туз туза тузом",
)
_SUITS = _numbered(
    "c ♣ ♧ club clubs т к треф трефы трефа трефи трефей крести крестей кресты крест"
    " желуди желудей трефовый трефовая крестовый крестовая",
    "d ♦ ♢ diamond diamonds б бубен бубны бубна бубни буби бубей бубней буба бубновый бубновая",
    "h ♥ ♡ ❤ heart hearts ч червей черви червы черва черв чирва червовый червовая"
    " червонный червонная",
    "s ♠ ♤ spade spades п пик пики пика пикей вини виней вины винни пиковый пиковая"
    " виновый виновая",
)
_JOINERS = {"and", "the", "и", ","}

# Emoji selectors and soft hyphens vanish, invisible spaces and punctuation that means nothing
# here are spaces, and separators are commas.
_PLAIN = str.maketrans(
    dict.fromkeys("\ufe0e\ufe0f\u00ad", "")
    | dict.fromkeys("\u200b\u200c\u200d\u200e\u200f\u2060\ufeff", " ")
    | dict.fromkeys("!()[]{}'\"‘’“”„«»", " ")
    | dict.fromkeys(",;/|+&·•", " , ")
    | {"ё": "е"}
)
# Only a lone period goes: "6S ... AS" and "6S-AS" may mean every card between the two.
_PERIOD = re.compile(r"(?<!\.)\.(?!\S)")


def words_of(text: str) -> list[str]:
    """Split text into lowercase words, with its typography evened out."""
    plain = unicodedata.normalize("NFKC", text).lower().translate(_PLAIN)
    return _PERIOD.sub("", plain).split()


def read_card(text: object) -> int:
    cards = list(cards_in(words_of(short_text(text, CARD_LIMIT, "a card's text"))))
    if len(cards) != 1:
        raise NotationError(f"expected one card, such as 7S or 10♥, but got {quote(text)}")
    return cards[0]


def read_cards(text: object) -> list[int]:
    """Read cards in the order written, repeats included."""
    return list(cards_in(words_of(short_text(text, CARDS_LIMIT, "the text of cards"))))


def read_suit(text: object) -> int:
    word = " ".join(words_of(short_text(text, CARD_LIMIT, "a suit's text")))
    if word not in _SUITS:
        raise NotationError(f"{quote(text)} is not a suit: write C, D, H or S")
    return _SUITS[word]


def distinct(cards: Iterable[int]) -> bytes:
    found: list[int] = []
    for card in cards:
        if card in found:
            raise NotationError(f"{CODES[card]} is named twice")
        found.append(card)
    return bytes(found)


def cards_in(words: list[str]) -> Iterator[int]:
    """A word is whole cards (``7♠8♥``), or half of one that the next word completes."""
    rest = iter(words)
    for word in rest:
        if word in _JOINERS:
            continue
        parts = _split(word)
        if len(parts) == 1:
            other = next(rest, "")
            if other == "of":
                other = next(rest, "")
            yield _card(word, other, f"{word} {other}".strip())
        elif len(parts) % 2:
            raise _not_a_card(word)
        else:
            for first, second in zip(parts[::2], parts[1::2], strict=True):
                yield _card(first, second, word)


def _split(word: str) -> list[str]:
    # Letters that run together, as in "AsKh", must put each rank first, or "cats" would be cards.
    signs: list[str] = re.findall(r"[0-9]+|.", word)
    if all(sign in (_SUITS if at % 2 else _RANKS) for at, sign in enumerate(signs)):
        return signs
    parts: list[str] = []
    for run in re.findall(r"[0-9]+|[^\W\d_]+|.", word):
        # No name has two letters, so these are a rank and a suit.
        parts += list(run) if len(run) == 2 and run.isalpha() else [run]
    return parts


def _card(first: str, second: str, source: str) -> int:
    # The rank comes first where both orders can be read: "кт" is the king of clubs.
    for rank, suit in ((first, second), (second, first)):
        if rank in _RANKS and suit in _SUITS:
            if rank in ("t", "т") and suit.isalpha() and rank.isascii() != suit.isascii():
                raise NotationError(
                    f"{quote(source)} is ambiguous: it mixes alphabets, and Latin T is the ten"
                    " but Cyrillic Т is the ace. Write 10 or A"
                )
            return _RANKS[rank] * 4 + _SUITS[suit]
    raise _not_a_card(source)


def _not_a_card(source: str) -> NotationError:
    return NotationError(f"{quote(source)} is not a card: write a rank and a suit, as in 7S or 10♥")

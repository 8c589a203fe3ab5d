"""Choosing a language. Each is a module with the same names in it."""

from collections.abc import Callable, Iterable
from typing import Protocol

from .._values.cards import Card, Rank, Suit
from .._values.checks import expect
from .._values.errors import SetupError, quote
from .._values.events import Event
from .._values.moves import Move
from .._values.reasons import Reason
from . import _english, _russian


class Language(Protocol):
    SEAT: str
    RANKS: dict[Rank, str]
    SUITS: dict[Suit, str]
    REASONS: dict[Reason, str]
    CAPTIONS: dict[str, str]

    def card(self, card: Card) -> str: ...
    def cards(self, cards: Iterable[Card]) -> str: ...
    def label(self, move: Move) -> str: ...
    def event(self, event: Event, name: Callable[[int], str]) -> str: ...


_LANGUAGES: dict[str, Language] = {"en": _english, "ru": _russian}


def language(lang: str) -> Language:
    # Chat platforms and locales give tags such as "ru-RU" and "en_US".
    code = expect(lang, str, "lang")[:3].lower().rstrip("-_")
    if code not in _LANGUAGES:
        raise SetupError(f"lang must be 'en' or 'ru', not {quote(lang)}")
    return _LANGUAGES[code]

"""Choosing a language. Each language is a module that defines the names in `Language`."""

from collections.abc import Iterable
from typing import Protocol

from .._base.checks import expect
from .._base.details import quote
from .._base.errors import DurakError, SetupError, translatable_error
from .._game.view import View
from .._values.cards import Card, CardSet, Rank, Suit
from .._values.events import Event
from .._values.moves import Move
from .._values.reasons import Reason
from . import _english, _russian
from ._names import Names


class Language(Protocol):
    SEAT: str
    RANKS: dict[Rank, str]
    SUITS: dict[Suit, str]
    REASONS: dict[Reason, str]
    # For another player's move: the reasons that say "you", and what goes before the others.
    REASONS_ABOUT_ANOTHER: dict[Reason, str]
    CANNOT: str
    CAPTIONS: dict[str, str]
    OPTIONS: dict[str, str]
    # What a player must do: in the third person, then in the second.
    DUTIES: dict[str, tuple[str, str]]

    def faces(self, cards: Iterable[Card]) -> str: ...
    def card(self, card: Card) -> str: ...
    def cards(self, cards: CardSet) -> str: ...
    def label(self, move: Move, view: View | None) -> str: ...
    def event(self, event: Event, names: Names) -> str: ...
    def error(self, error: DurakError) -> str: ...


_LANGUAGES: dict[str, Language] = {"en": _english, "ru": _russian}


def language(lang: str) -> Language:
    # Chat platforms and locales give tags such as "ru-RU" and "en_US".
    code = expect(lang, str, "lang")[:3].lower().rstrip("-_")
    if code not in _LANGUAGES:
        raise translatable_error(
            SetupError, "lang must be 'en' or 'ru', not {text}", text=quote(lang)
        )
    return _LANGUAGES[code]

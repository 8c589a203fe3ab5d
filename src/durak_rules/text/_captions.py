"""The words of a picture. This is all that `svg` needs from this package."""

from collections.abc import Iterable, Sequence

from .._game.view import View
from .._values.cards import Card, CardSet
from .._values.events import GameEnded
from ._board import board_lines, in_hand_order, role_of
from ._languages import language
from ._names import GivenNames, Names


class Captions:
    """The text for one view in one language. Names come without control characters."""

    def __init__(self, view: View, names: GivenNames, lang: str) -> None:
        self._view, self._words = view, language(lang)
        self.name = Names(names, self._words.SEAT)

    def __getitem__(self, key: str) -> str:
        return self._words.CAPTIONS[key]

    def role(self, seat: int) -> str | None:
        """The key of the caption for a player's role, if they have one now."""
        return role_of(self._view, seat)

    def faces(self, cards: Iterable[Card]) -> str:
        return self._words.faces(cards)

    def in_hand_order(self, cards: CardSet) -> list[Card]:
        return in_hand_order(cards, self._view)

    def headline(self, short_names: Sequence[str]) -> str:
        """The bout's number, or the result."""
        if self._view.outcome is None:
            return self["bout"].format(self._view.bout)
        names = Names(short_names, self._words.SEAT)
        return self._words.event(GameEnded(self._view.outcome), names)

    def board(self) -> list[str]:
        return board_lines(self._view, self._words, self.name)

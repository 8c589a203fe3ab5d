"""The players' names in a text."""

import re
from collections.abc import Mapping, Sequence
from types import EllipsisType
from typing import TypeAlias

from .._base.checks import MAX_PLAYERS, existing_seat, expect, wrong_type
from .._base.details import quote

GivenNames: TypeAlias = Sequence[str] | Mapping[int, str] | None

# Control characters, which could command a terminal or start a line, those that reverse the text's
# direction, and those that XML cannot hold. Joiners and emoji belong in a name, and stay.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


class Names:
    """The names that the caller gave. Any other seat gets `default`, filled with its number.

    `you` is the listener: a seat, None for a spectator, or ``...`` for one who sees every card.
    """

    def __init__(
        self, names: GivenNames, default: str, you: int | EllipsisType | None = ...
    ) -> None:
        if names is None:
            self._given = {}
        elif isinstance(names, Mapping):
            self._given = dict(names)
        elif isinstance(names, Sequence) and not isinstance(names, str):
            self._given = dict(enumerate(names))
        else:
            raise wrong_type(names, "names", "a sequence or a mapping of names")
        for name in self._given.values():
            expect(name, str, "a name")
        self._default = default
        self.you = you if you is None or you is ... else existing_seat(you, MAX_PLAYERS, "you")

    def __call__(self, seat: int) -> str:
        if seat in self._given:
            return _UNSAFE.sub(" ", self._given[seat])
        return self._default.format(quote(seat))

    def may_know_cards_of(self, seat: int | None) -> bool:
        return self.you is ... or self.you == seat

    def all_of(self, seats: Sequence[int], you: str) -> list[str]:
        """The seats' names, with the pronoun first if `you` is among them."""
        return [you] * (self.you in seats) + [self(seat) for seat in seats if seat != self.you]

    def on_one_line(self, seats: int, longest: int) -> "Names":
        """The names shortened and without line breaks, so that none can fake a line of a board."""
        names = [" ".join(self(seat)[: 4 * longest].split()) for seat in range(seats)]
        cut = [name if len(name) <= longest else name[: longest - 2] + ".." for name in names]
        return Names(cut, self._default, self.you)


def listed(items: Sequence[str], last_joiner: str) -> str:
    *first, last = items
    return f"{', '.join(first)} {last_joiner} {last}" if first else last

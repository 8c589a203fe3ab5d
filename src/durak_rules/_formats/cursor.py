"""A cursor over untrusted JSON data that knows its own path.

It goes only as deep as it is asked to and checks sizes first, so nesting and bulk cost nothing.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cached_property
from typing import SupportsFloat, TypeVar

from .._base.checks import MAX_NUMBER, MAX_PLAYERS, in_range
from .._base.details import quote
from .._base.errors import NotationError
from .._spelling.reading import distinct, read_card
from .restore import errors_at

T = TypeVar("T")

_MOST_KEYS = 100


def whole_if_exact(value: object) -> object:
    """Databases may return a whole number as ``1.0``, a ``Decimal`` or a subclass of int."""
    if isinstance(value, int):
        return value if isinstance(value, bool) else int(value)
    if not isinstance(value, SupportsFloat):
        return value
    with suppress(ArithmeticError, TypeError, ValueError):
        # Through float, so that a huge exponent is never expanded.
        whole: object = int(float(value))
        if whole == value:
            return whole
    return value


class JsonCursor:
    def __init__(self, value: object, path: str) -> None:
        self.value = value
        self.path = path
        self._children: dict[str, JsonCursor] = {}

    def error(self, message: str) -> NotationError:
        return NotationError(f"{self.path}: {message}")

    def _expected(self, wanted: str) -> NotationError:
        return self.error(f"expected {wanted}, not {quote(self.value)}")

    def path_to(self, key: str) -> str:
        return f"{self.path}.{key}" if key else self.path

    @cached_property
    def entries(self) -> dict[str, object]:
        if not isinstance(self.value, Mapping):
            raise self._expected("an object")
        if len(self.value) > _MOST_KEYS:
            raise self.error(f"too many keys: the limit is {_MOST_KEYS}")
        for key in self.value:
            if not isinstance(key, str):
                raise self.error(f"expected text as a key, not {quote(key)}")
        return dict(self.value)

    def __getitem__(self, key: str) -> JsonCursor:
        if key not in self._children:
            if key not in self.entries:
                raise NotationError(f"{self.path_to(key)}: this key is missing")
            self._children[key] = JsonCursor(self.entries[key], self.path_to(key))
        return self._children[key]

    def whole(self, read: Callable[[JsonCursor], T]) -> T:
        """Read an object, and refuse any key that the reading left unused."""
        result = read(self)
        for key in self.entries:
            if key not in self._children:
                raise self.error(f"unknown key {quote(key)}")
        return result

    def optional(self, read: Callable[[JsonCursor], T]) -> T | None:
        return None if self.value is None else read(self)

    def items(self, most: int) -> list[JsonCursor]:
        if not isinstance(self.value, list | tuple):
            raise self._expected("a list")
        if len(self.value) > most:
            raise self.error(f"too many items: {len(self.value)}, and the limit is {most}")
        return [JsonCursor(item, f"{self.path}[{at}]") for at, item in enumerate(self.value)]

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            raise self._expected("true or false")
        return self.value

    def number(self, low: int = 0, high: int = MAX_NUMBER) -> int:
        number = whole_if_exact(self.value)
        if type(number) is not int:
            raise self._expected("a whole number")
        with errors_at(self.path):
            return in_range(number, "the number", low, high)

    def seat(self, players: int = MAX_PLAYERS) -> int:
        return self.number(0, players - 1)

    def seats(self, players: int = MAX_PLAYERS) -> tuple[int, ...]:
        seats = tuple([item.seat(players) for item in self.items(players)])
        if len(set(seats)) < len(seats):
            raise self.error("a seat is named twice")
        return seats

    def text(self, read: Callable[[str], T]) -> T:
        if not isinstance(self.value, str):
            raise self._expected("text")
        with errors_at(self.path):
            return read(self.value)

    def card(self) -> int:
        return self.text(read_card)

    def cards(self) -> bytes:
        cards = [item.card() for item in self.items(52)]
        with errors_at(self.path):
            return distinct(cards)

"""Checks of arguments, shared by every public function."""

import operator
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import islice
from typing import TypeVar

from .details import Choices, Term, quote
from .errors import NotationError, SetupError, translatable_error

T = TypeVar("T")
Word = TypeVar("Word", bound=StrEnum)

MIN_PLAYERS = 2
MAX_PLAYERS = 8
# The largest integer that every JSON reader holds exactly.
MAX_NUMBER = 2**53 - 1


def wrong_type(value: object, what: str, wanted: str) -> TypeError:
    return TypeError(f"{what} must be {wanted}, not {type(value).__name__}")


def expect(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind):
        raise wrong_type(value, what, f"of type {kind.__name__}")
    return value


def integer(value: object, what: str) -> int:
    """Accept an int or a NumPy integer, but no bool."""
    if type(value) is int:
        return value
    if isinstance(value, bool) or not hasattr(type(value), "__index__"):
        raise wrong_type(value, what, "of type int")
    return operator.index(value)  # type: ignore[arg-type]


def in_range(value: object, what: str, low: int, high: int = MAX_NUMBER) -> int:
    number = integer(value, what)
    if low <= number <= high:
        return number
    details = {"what": Term(what), "low": low, "high": high, "got": quote(number)}
    if number < low and high == MAX_NUMBER:
        raise translatable_error(SetupError, "{what} must be at least {low}, not {got}", **details)
    raise translatable_error(
        SetupError, "{what} must be from {low} to {high}, not {got}", **details
    )


def player_count(value: object) -> int:
    return in_range(value, "the number of players", MIN_PLAYERS, MAX_PLAYERS)


def existing_seat(value: object, players: int, what: str = "seat") -> int:
    if type(value) is int and 0 <= value < players:
        return value  # a shortcut, since a search checks a seat at every move
    return in_range(value, what, 0, players - 1)


def one_of(value: object, kind: type[Word], what: str) -> Word:
    """Accept a member of a ``StrEnum``, or its plain string."""
    try:
        return kind(expect(value, str, what))
    except ValueError:
        choices = Choices(", ".join(repr(member.value) for member in kind))
        raise translatable_error(
            SetupError,
            "{what} must be one of {choices}, not {got}",
            what=Term(what),
            choices=choices,
            got=quote(value),
        ) from None


def items(values: Iterable[T], what: str) -> Iterator[T]:
    """Iterate over a collection. A string is refused, although Python could iterate over it."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise wrong_type(values, what, "a collection")
    return iter(values)


def at_most(limit: int, values: Iterable[T], what: str) -> tuple[T, ...]:
    """Collect values, and stop early on an endless supply."""
    taken = tuple(islice(items(values, what), limit + 1))
    if len(taken) > limit:
        raise translatable_error(
            SetupError,
            "too many items in {what}: the limit is {limit}",
            what=Term(what),
            limit=limit,
        )
    return taken


def short_text(value: object, limit: int, what: str) -> str:
    text = expect(value, str, what)
    if len(text) > limit:
        raise translatable_error(
            NotationError,
            "{what} is too long: {size} characters, and the limit is {limit}",
            what=Term(what),
            size=len(text),
            limit=limit,
        )
    return text

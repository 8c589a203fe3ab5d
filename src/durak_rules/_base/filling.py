"""Making a frozen object field by field, which is several times faster than its ``__init__``."""

from collections.abc import Callable, Iterator
from itertools import repeat, starmap
from typing import TypeVar

T = TypeVar("T")


def blanks(cls: type[T]) -> Iterator[T]:
    """Yield new objects with no field set. This is quicker than calling ``__new__`` each time."""
    return starmap(object.__new__, repeat((cls,)))


def setter(cls: type[T], field: str) -> Callable[[T, object], None]:
    """Python sets a field quickest through its slot, and compiled code through ``__setattr__``."""

    def set_field(instance: T, value: object) -> None:
        object.__setattr__(instance, field, value)

    return vars(cls)[field].__set__ if __file__.endswith(".py") else set_field

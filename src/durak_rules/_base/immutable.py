"""A base for the values that would be slow to copy."""

from typing import Self


class Immutable:
    """A copy could never differ from the value, so the value itself serves as one."""

    __slots__ = ()

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

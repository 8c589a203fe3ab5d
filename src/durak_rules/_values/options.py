"""The values that an option of `Rules` may take."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from .._base.checks import MAX_NUMBER, expect, in_range, one_of
from .._base.errors import SetupError, worded

Value: TypeAlias = bool | int | str | None


class Option(NamedTuple):
    """The default's type tells a flag, a word and a number apart. The rest is field metadata."""

    name: str
    default: Value
    needs: str | None = None  # a flag without which this option must keep its default
    later: tuple[Value, ...] = ()  # values that release 1.0 did not have
    low: int = 1
    high: int = MAX_NUMBER
    step: int = 1
    or_none: bool = False
    numbers: tuple[int, ...] = ()  # those worth testing

    def checked(self, value: object) -> Value:
        if isinstance(self.default, bool):
            return expect(value, bool, self.name)
        if isinstance(self.default, StrEnum):
            return one_of(value, type(self.default), self.name)
        if value is None and self.or_none:
            return None
        number = in_range(value, self.name, self.low, self.high)
        if number % self.step:
            raise worded(
                SetupError,
                "{what} must be a multiple of {step}, not {got}",
                what=self.name,
                step=self.step,
                got=number,
            )
        return number

    def samples(self) -> list[Value]:
        """The default, then every other flag or word, or the numbers worth testing."""
        values: list[Value] = [*self.numbers, *([None] if self.or_none else [])]
        if isinstance(self.default, bool):
            values = [False, True]
        elif isinstance(self.default, StrEnum):
            values = list(type(self.default))
        return [self.default, *(value for value in values if value != self.default)]

"""The values that an option of `Rules` may take."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from .._base.checks import MAX_NUMBER, expect, in_range, one_of
from .._base.details import Term
from .._base.errors import SetupError, translatable_error

Value: TypeAlias = bool | int | str | None


class Option(NamedTuple):
    """One option. Its default's type says whether it is a flag, a word or a number.

    The other fields come from the metadata of its field in `Rules`.
    """

    name: str
    default: Value
    needs: str | None = None  # a flag without which this option must keep its default
    low: int = 1
    high: int = MAX_NUMBER
    step: int = 1
    or_none: bool = False

    def checked(self, value: object) -> Value:
        if isinstance(self.default, bool):
            return expect(value, bool, self.name)
        if isinstance(self.default, StrEnum):
            return one_of(value, type(self.default), self.name)
        if value is None and self.or_none:
            return None
        number = in_range(value, self.name, self.low, self.high)
        if number % self.step:
            raise translatable_error(
                SetupError,
                "{what} must be a multiple of {step}, not {got}",
                what=Term(self.name),
                step=self.step,
                got=number,
            )
        return number

    def checked_setting(self, value: object) -> Value:
        """As `checked`, for a value that comes as data, where a wrong type is just a bad value."""
        try:
            return self.checked(value)
        except TypeError as error:
            raise SetupError(str(error)) from None

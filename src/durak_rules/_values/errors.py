"""The errors that have no need to know the game, and how they quote bad input."""

from typing import TypeVar

_QUOTE_LIMIT = 40


class DurakError(ValueError):
    """The base of every error that this library raises for a bad value.

    A value of the wrong type is a plain :class:`TypeError`.
    """

    # A traceback should show the name that a program can import.
    __module__ = "durak_rules"
    # The member of a position that is at fault, so that a reader can point at its key or line.
    _member = ""
    # What `worded` made the message from, so that it can be put in another language.
    _template = ""
    _details: dict[str, object]


class NotationError(DurakError):
    """Text or data that cannot be read. The message says where and why."""

    __module__ = "durak_rules"


class SetupError(DurakError):
    """Rules, a deal, a position or a seat that cannot be."""

    __module__ = "durak_rules"


E = TypeVar("E", bound=DurakError)


def worded(kind: type[E], template: str, **details: object) -> E:
    """An error that a player can cause. Each template has a translation in `text`."""
    error = kind(template.format(**details))
    error._template, error._details = template, details
    return error


def quote(value: object) -> str:
    """Show a value in an error message, in bounded time and space."""
    if isinstance(value, str):
        shown = repr(value[:_QUOTE_LIMIT])
        if len(value) > _QUOTE_LIMIT or len(shown) > 2 * _QUOTE_LIMIT:
            return shown[:_QUOTE_LIMIT] + "..."
        return shown
    if isinstance(value, int) and value.bit_length() > 64:
        return "a huge number"
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a value of type {type(value).__name__}"

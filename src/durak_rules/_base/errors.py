"""The error classes that do not depend on the game."""

from typing import TypeVar


class DurakError(ValueError):
    """The base class of every error that the library raises for a bad value.

    It is a :exc:`ValueError`. An argument of the wrong type raises a plain :exc:`TypeError`
    instead. :func:`text.describe` words any of these errors for a player.

    >>> from durak_rules import DurakError, new_game
    >>> try:
    ...     new_game(players=9)
    ... except DurakError as error:
    ...     print(error)
    the number of players must be from 2 to 8, not 9
    """

    # A traceback should show the name that a program can import.
    __module__ = "durak_rules"
    # The member of a position that is at fault, so that a reader can point at its key or line.
    _member = ""
    # What `translatable_error` made the message from, so that it can be put in another language.
    _template = ""
    _details: dict[str, object]


class NotationError(DurakError):
    """Text or JSON data cannot be read. The message says where and why.

    >>> from durak_rules import Card
    >>> Card.parse("7X")
    Traceback (most recent call last):
    durak_rules.NotationError: '7x' is not a card: write a rank and a suit, as in 7S or 10H
    """

    __module__ = "durak_rules"


class SetupError(DurakError):
    """The rules, the deal, the position or the seat that you asked for is impossible.

    >>> from durak_rules import Rules
    >>> Rules(deck_size=30)
    Traceback (most recent call last):
    durak_rules.SetupError: deck_size must be a multiple of 4, not 30
    """

    __module__ = "durak_rules"


E = TypeVar("E", bound=DurakError)


def translatable_error(kind: type[E], template: str, **details: object) -> E:
    """Build an error that a player can cause. Each template has a translation in `text`."""
    error = kind(template.format(**details))
    error._template, error._details = template, details
    return error

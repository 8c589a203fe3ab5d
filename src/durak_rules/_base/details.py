"""The kinds of detail that an error message is filled with.

Each is its English text. Its type tells a language how to translate it, since the same word may
need different translations: "transfer" is both an option and a verb.
"""

_QUOTE_LIMIT = 40


class Term(str):
    """The name of an argument, an option or a part of the input, such as "hand_size"."""


class Verb(str):
    """The word that a player types to make a kind of move."""


class CardCode(str):
    """One card, such as "10H"."""


class CardKind(str):
    """A card of some rank or suit, such as "queen", "spade" or "trump"."""


class Place(str):
    """Where the input is at fault: a path in JSON data, or a line such as "line 3"."""


class Quoted(str):
    """A user's text in quotation marks, as `quote` shows it."""


class Choices(str):
    """Quoted words, separated by commas."""


def quote(value: object) -> str:
    """Show a value in an error message, in bounded time and space."""
    if isinstance(value, str):
        shown = repr(value[:_QUOTE_LIMIT])
        too_long = len(value) > _QUOTE_LIMIT or len(shown) > 2 * _QUOTE_LIMIT
        return Quoted(shown[:_QUOTE_LIMIT] + "..." if too_long else shown)
    if isinstance(value, int) and value.bit_length() > 64:
        return Term("a huge number")
    if value is None or isinstance(value, int | float):
        return repr(value)
    return f"a value of type {type(value).__name__}"

"""Views as vectors."""

from .._base.checks import expect, player_count
from .._game.view import View
from .._values.rules import Rules
from ._buffers import fill
from ._features import as_floats, as_packed_floats, layout_for


def observation_layout(rules: Rules, players: int) -> dict[str, slice]:
    """Return where each part of an :func:`observation` lies.

    >>> from durak_rules import Rules, encoding
    >>> encoding.observation_layout(Rules(), players=2)["hand"]
    slice(0, 36, None)

    :param rules: The options of the game.
    :param players: The number of players.
    :returns: A slice for each :ref:`named part <encoding-layout>`, in order.
    :raises SetupError: If *players* is not from 2 to 8.
    """
    return layout_for(expect(rules, Rules, "rules"), player_count(players))


def observation_size(rules: Rules, players: int) -> int:
    """Return the length of an :func:`observation`.

    >>> from durak_rules import Rules, encoding
    >>> encoding.observation_size(Rules(), players=2)
    369

    :param rules: The options of the game.
    :param players: The number of players.
    :returns: The length.
    :raises SetupError: If *players* is not from 2 to 8.
    """
    return sum(part.stop - part.start for part in observation_layout(rules, players).values())


def observation(view: View) -> list[float]:
    """Convert a view to a vector of numbers from 0 to 1.

    >>> from durak_rules import encoding, new_game, view
    >>> seen = view(new_game(seed=7), 1)
    >>> trump = encoding.observation_layout(seen.rules, seen.players)["trump"]
    >>> encoding.observation(seen)[trump]  # clubs, diamonds, hearts, spades
    [0.0, 0.0, 1.0, 0.0]

    Seats are counted clockwise from the viewer, so one model can play from any seat. For a
    spectator they are counted from seat 0.

    :param view: The player's view.
    :returns: A list of :func:`observation_size` numbers.
    :raises TypeError: If *view* is not a :class:`~durak_rules.View`.
    """
    return as_floats(expect(view, View, "view"))


def write_observation(view: View, out: object) -> None:
    """Write :func:`observation` straight into an array, which is faster than building the list.

    >>> from array import array
    >>> from durak_rules import encoding, new_game, view
    >>> seen = view(new_game(seed=7), 1)
    >>> row = array("f", [0] * encoding.observation_size(seen.rules, seen.players))
    >>> encoding.write_observation(seen, row)
    >>> sum(row[:36])  # the cards in the hand
    6.0

    :param view: The player's view.
    :param out: A one-dimensional buffer of 32-bit floats, such as a row of a NumPy array.
    :raises TypeError: If *out* is not a writable buffer of such items.
    :raises SetupError: If *out* does not have exactly :func:`observation_size` items.
    """
    data = as_packed_floats(expect(view, View, "view"))
    fill(out, data, ("f",), len(data) // 4, "32-bit floats")

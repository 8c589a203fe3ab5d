"""What happens in a game, for a host to announce and a UI to animate."""

from typing import TypeAlias, final

import attrs

from ._cards import CardSet
from ._moves import Move
from ._outcome import Outcome
from ._table import Pair


@final
@attrs.frozen
class Moved:
    """A seat made a move. It is the first event of every step."""

    #: The move.
    move: Move
    #: The move is an :class:`Attack` that joins a bout, and not one that leads it.
    throw_in: bool = False


@final
@attrs.frozen
class BoutEnded:
    """The table was cleared."""

    #: The pairs as they lay at the end.
    table: tuple[Pair, ...]
    #: The seat that picked them up, or ``None`` if they went to the discard pile.
    taken_by: int | None


@final
@attrs.frozen
class Drew:
    """A seat drew from the stock. Whoever empties the stock has drawn the turned-up card."""

    #: The seat that drew.
    seat: int
    #: How many cards it drew.
    count: int
    #: The cards, or ``None`` in the events for anyone else.
    cards: CardSet | None


@final
@attrs.frozen
class WentOut:
    """A seat has no cards, and the stock has none to give it."""

    #: The seat that left the game.
    seat: int


@final
@attrs.frozen
class BoutStarted:
    """The next bout waits for its lead."""

    #: The bout's number.
    bout: int
    #: The seat that leads.
    attacker: int
    #: The seat that defends.
    defender: int


@final
@attrs.frozen
class GameEnded:
    """The game is over. No event follows."""

    #: The result.
    outcome: Outcome


#: Any event.
Event: TypeAlias = Moved | BoutEnded | Drew | WentOut | BoutStarted | GameEnded

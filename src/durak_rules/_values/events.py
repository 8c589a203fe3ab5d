"""What happens in a game, for a host to announce and a UI to animate."""

from collections.abc import Iterable
from typing import TypeAlias, final

import attrs

from .cards import CardSet
from .checks import MAX_PLAYERS, at_most, existing_seat, expect, in_range, integer
from .errors import SetupError
from .moves import Attack, Move, expect_move
from .outcome import Outcome
from .table import Pair


def _seat(seat: int) -> int:
    return existing_seat(seat, MAX_PLAYERS)


def _seat_or_none(seat: int | None) -> int | None:
    return None if seat is None else _seat(seat)


def _pairs(table: Iterable[Pair]) -> tuple[Pair, ...]:
    return tuple([expect(pair, Pair, "a table entry") for pair in at_most(52, table, "table")])


def _count(count: int) -> int:
    return in_range(count, "count", 1, 52)


def _bout(bout: int) -> int:
    return integer(bout, "bout")


@final
@attrs.frozen
class Moved:
    """A seat made a move. It is the first event of every step.

    :raises SetupError: for a throw-in that is not an :class:`Attack`.
    """

    #: The move.
    move: Move
    #: The move is an :class:`Attack` that joins a bout, and not one that leads it.
    throw_in: bool = False

    def __attrs_post_init__(self) -> None:
        expect_move(self.move)
        if expect(self.throw_in, bool, "throw_in") and type(self.move) is not Attack:
            raise SetupError("only an attack can be a throw-in")


@final
@attrs.frozen
class BoutEnded:
    """The table was cleared.

    :raises SetupError: for a seat that no game has.
    """

    #: The pairs as they lay at the end.
    table: tuple[Pair, ...] = attrs.field(converter=_pairs)
    #: The seat that picked them up, or ``None`` if they went to the discard pile.
    taken_by: int | None = attrs.field(converter=_seat_or_none)


@final
@attrs.frozen
class Drew:
    """A seat drew from the stock. Whoever empties the stock has drawn the turned-up card.

    :raises SetupError: for a seat that no game has, or a count that is not that of the cards.
    """

    #: The seat that drew.
    seat: int = attrs.field(converter=_seat)
    #: How many cards it drew.
    count: int = attrs.field(converter=_count)
    #: The cards, or ``None`` in the events for anyone else.
    cards: CardSet | None

    def __attrs_post_init__(self) -> None:
        if self.cards is not None and len(expect(self.cards, CardSet, "cards")) != self.count:
            raise SetupError(f"the count is {self.count}, but cards has {len(self.cards)}")


@final
@attrs.frozen
class WentOut:
    """A seat has no cards, and the stock has none to give it.

    :raises SetupError: for a seat that no game has.
    """

    #: The seat that left the game.
    seat: int = attrs.field(converter=_seat)


@final
@attrs.frozen
class BoutStarted:
    """The next bout waits for its lead.

    :raises SetupError: for a seat that no game has, or that attacks itself.
    """

    #: The bout's number.
    bout: int = attrs.field(converter=_bout)
    #: The seat that leads.
    attacker: int = attrs.field(converter=_seat)
    #: The seat that defends.
    defender: int = attrs.field(converter=_seat)

    def __attrs_post_init__(self) -> None:
        if self.attacker == self.defender:
            raise SetupError("a seat cannot attack itself")


@final
@attrs.frozen
class GameEnded:
    """The game is over. No event follows."""

    #: The result.
    outcome: Outcome

    def __attrs_post_init__(self) -> None:
        expect(self.outcome, Outcome, "outcome")


#: Any event.
Event: TypeAlias = Moved | BoutEnded | Drew | WentOut | BoutStarted | GameEnded

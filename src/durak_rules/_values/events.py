"""What happens in a game, for a host to announce and a UI to animate."""

from collections.abc import Iterable
from typing import TypeAlias, final

import attrs

from .._base.checks import MAX_PLAYERS, at_most, existing_seat, expect, in_range, integer
from .._base.errors import SetupError
from .cards import CardSet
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
    """A player made a move. It is the first event of every :func:`step`.

    >>> from durak_rules import new_game, parse_move, step
    >>> step(new_game(seed=7), parse_move("1 attack 7S")).events[0]
    Moved(move=Attack(seat=1, cards=CardSet.parse('7S')), throw_in=False)

    :param move: The move.
    :param throw_in: Whether the move is an :class:`Attack` that adds to a bout, rather than a lead.
    :raises SetupError: If *throw_in* is true for a move that is not an attack.
    """

    move: Move
    throw_in: bool = False

    def __attrs_post_init__(self) -> None:
        expect_move(self.move)
        if expect(self.throw_in, bool, "throw_in") and type(self.move) is not Attack:
            raise SetupError("only an attack can be a throw-in")


@final
@attrs.frozen
class Returned:
    """A :class:`Challenge` sent cards from the table back to a player's hand.

    >>> from durak_rules import Challenge, Rules, position, step
    >>> rules = Rules(allow_cheating=True)
    >>> state = position(hands=["9C", "8D"], table=[("7H", "6D")], trump="S", rules=rules)
    >>> step(state, Challenge(0)).events[1]
    Returned(seat=1, cards=CardSet.parse('6D'), caught=True)

    A challenge gives one such event for each player who gets cards back, in the order of the seats.
    A player who was out is then in the game again.

    :param seat: The seat that gets the cards.
    :param cards: The cards, which everyone may see.
    :param caught: Whether that player was to blame, and so cannot cheat again.
    :raises SetupError: If the seat is not from 0 to 7, or there are no cards.
    """

    seat: int = attrs.field(converter=_seat)
    cards: CardSet
    caught: bool

    def __attrs_post_init__(self) -> None:
        expect(self.caught, bool, "caught")
        if not expect(self.cards, CardSet, "cards"):
            raise SetupError("at least one card must be returned")


@final
@attrs.frozen
class BoutEnded:
    """A bout ended, and the cards on the table were picked up or discarded.

    >>> from durak_rules import Pass, position, step
    >>> state = position(hands=["9C", "8D"], table=[("7H", "10H")], trump="S")
    >>> ended = step(state, Pass(0)).events[1]
    >>> print(*ended.table, ended.taken_by)
    7♥/10♥ None

    :param table: The cards that were on the table.
    :param taken_by: The seat that picked them up, or ``None`` if they went to the discard pile.
    :raises SetupError: If the seat is not from 0 to 7.
    """

    table: tuple[Pair, ...] = attrs.field(converter=_pairs)
    taken_by: int | None = attrs.field(converter=_seat_or_none)


@final
@attrs.frozen
class Drew:
    """A player drew from the stock. Whoever empties the stock has drawn the turned-up card.

    >>> from durak_rules import Pass, position, step
    >>> state = position(hands=["9C", "8D"], table=[("7H", "10H")], stock="9D 6S", trump="S")
    >>> step(state, Pass(0)).events[2]
    Drew(seat=0, count=2, cards=CardSet.parse('6S 9D'))

    :param seat: The seat that drew.
    :param count: How many cards were drawn.
    :param cards: The cards. In another player's :meth:`Step.events_for`, this is ``None``.
    :raises SetupError: If the seat is not from 0 to 7, or *count* does not match *cards*.
    """

    seat: int = attrs.field(converter=_seat)
    count: int = attrs.field(converter=_count)
    cards: CardSet | None

    def __attrs_post_init__(self) -> None:
        if self.cards is not None and len(expect(self.cards, CardSet, "cards")) != self.count:
            raise SetupError(f"the count is {self.count}, but cards has {len(self.cards)}")


@final
@attrs.frozen
class WentOut:
    """A player has no cards left and cannot draw any, and so has finished.

    >>> from durak_rules import parse_move, position, step
    >>> state = position(hands=["7C", "8C 9C"], trump="S")
    >>> step(state, parse_move("0 attack 7C")).events[1]
    WentOut(seat=0)

    :param seat: The seat that went out.
    :raises SetupError: If the seat is not from 0 to 7.
    """

    seat: int = attrs.field(converter=_seat)


@final
@attrs.frozen
class BoutStarted:
    """A new bout has begun, and the game is waiting for its first attack.

    >>> from durak_rules import Pass, position, step
    >>> state = position(hands=["9C", "8D"], table=[("7H", "10H")], trump="S")
    >>> step(state, Pass(0)).events[-1]
    BoutStarted(bout=3, attacker=1, defender=0)

    The first bout of a game has no such event, because no move starts it. The event is repeated,
    with the same number, if a leave before the lead changes the attacker or the defender.

    :param bout: The bout's number.
    :param attacker: The seat that leads.
    :param defender: The seat that defends.
    :raises SetupError: If a seat is not from 0 to 7, or the two seats are the same.
    """

    bout: int = attrs.field(converter=_bout)
    attacker: int = attrs.field(converter=_seat)
    defender: int = attrs.field(converter=_seat)

    def __attrs_post_init__(self) -> None:
        if self.attacker == self.defender:
            raise SetupError("a seat cannot attack itself")


@final
@attrs.frozen
class GameEnded:
    """The game is over. No event follows this one.

    >>> from durak_rules import parse_move, position, step
    >>> state = position(hands=["", "8C"], table=[("7C", None)], trump="S")
    >>> step(state, parse_move("1 defend 8C on 7C")).events[-1]
    GameEnded(outcome=Outcome(ending='draw', fool=None, finished=(0, 1)))

    :param outcome: The result.
    """

    outcome: Outcome

    def __attrs_post_init__(self) -> None:
        expect(self.outcome, Outcome, "outcome")


Event: TypeAlias = Moved | BoutEnded | Drew | WentOut | BoutStarted | GameEnded | Returned


def event_for(seat: int | None, event: Event) -> Event:
    """An event as one player, or a spectator, may see it."""
    if isinstance(event, Drew) and event.seat != seat:
        return Drew(event.seat, event.count, None)
    return event

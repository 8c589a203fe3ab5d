"""The options of the game."""

from collections.abc import Callable
from enum import StrEnum
from typing import Final, final

import attrs

from .._base.checks import MAX_PLAYERS, MIN_PLAYERS, one_of
from .._base.details import Term
from .._base.errors import SetupError, translatable_error
from .._base.hashing import HashedOnce
from .._base.immutable import Immutable
from .options import Option, Value


class Throwers(StrEnum):
    """Who may throw in. :class:`Rules` accepts a member or its string.

    >>> from durak_rules import Rules
    >>> Rules(throwers="neighbors").throwers
    <Throwers.NEIGHBORS: 'neighbors'>
    """

    #: Every player except the defender.
    ALL = "all"
    #: The nearest player on each side of the defender who is still in the game.
    NEIGHBORS = "neighbors"
    #: Only the main attacker.
    ATTACKER = "attacker"
    #: Nobody. Without transfers, this is simple Durak.
    NOBODY = "nobody"


class ThrowInOrder(StrEnum):
    """When players may throw in. :class:`Rules` accepts a member or its string.

    >>> from durak_rules import Rules
    >>> Rules(throw_in_order="free").throw_in_order
    <ThrowInOrder.FREE: 'free'>
    """

    #: One player at a time, and only while the defender has no card to answer.
    IN_TURN = "in_turn"
    #: Anyone who may throw in, at any time after the lead, as at a live table.
    FREE = "free"
    #: The main attacker until they pass, and then the others in any order. This starts again after
    #: each move by the defender.
    ATTACKER_FIRST = "attacker_first"


class NextLead(StrEnum):
    """Who attacks first in :func:`next_game`. :class:`Rules` accepts a member or its string.

    >>> from durak_rules import Rules, new_game, next_game, resign
    >>> over = resign(new_game(3, Rules(next_lead="at_fool")), 1)
    >>> next_game(over).defender
    1
    """

    #: The player to the loser's left.
    AFTER_FOOL = "after_fool"
    #: The player to the loser's right, so that the loser defends first.
    AT_FOOL = "at_fool"
    #: The player with the lowest trump, as in the first game.
    LOWEST_TRUMP = "lowest_trump"


def _throwers(value: Throwers | str) -> Throwers:
    return one_of(value, Throwers, "throwers")


def _throw_in_order(value: ThrowInOrder | str) -> ThrowInOrder:
    return one_of(value, ThrowInOrder, "throw_in_order")


def _next_lead(value: NextLead | str) -> NextLead:
    return one_of(value, NextLead, "next_lead")


TEAM_TABLES: Final = (4, 6, 8)


# Stored games leave out the options that are at their defaults, so a default never changes.
@final
@attrs.frozen(kw_only=True, repr=False)
class Rules(Immutable, HashedOnce):
    """The options of a game. The defaults give transfer Durak with 36 cards.

    >>> from durak_rules import Rules, new_game
    >>> rules = Rules(transfer=False, deck_size=24)
    >>> len(new_game(2, rules).stock)
    12

    To change rules that you already have, use :func:`attrs.evolve`.

    >>> import attrs
    >>> attrs.evolve(rules, deck_size=52)
    Rules(transfer=False, deck_size=52)

    The manual's page "The rules" has the full rule for each option.

    :param transfer: Whether the defender may pass the attack on to the next player.
    :param trump_show: Whether only showing a trump is enough to transfer.
    :param first_bout_limit: The most attack cards in the first bout, or ``None`` for
        ``bout_limit``.
    :param first_bout_transfer: Whether transfers are allowed in the first bout.
    :param first_bout_until_discard: Whether the first bout's options last until the first discard.
    :param bout_limit: The most attack cards in a bout, or ``None`` for no fixed limit.
    :param throwers: Who may throw in, that is, add cards to an attack.
    :param throw_in_order: Whether players throw in one at a time or whenever they like.
    :param throw_in_after_take: Whether players may throw in after the defender decides to take.
    :param multi_card: Whether one move may play several cards of the same rank.
    :param allow_draw: Whether a game may end in a draw.
    :param next_lead: Who attacks first in the next game.
    :param deck_size: The number of cards, a multiple of 4 from 20 to 52.
    :param hand_size: The number of cards in a full hand.
    :param stall_limit: How many bouts without progress end the game, or ``None`` for no limit.
    :param teams: Whether the even seats play as a team against the odd seats.
    :param partner_stands_in: Whether a partner takes the turns of a player who is out.
    :param trump_swap: Whether the lowest trump may be exchanged for the turned-up card.
    :param show_lowest_trump: Whether the first attacker reveals their lowest trump.
    :param redeal: Whether to deal again if a hand has five or more of one suit.
    :param spades_by_spades: Whether only a spade can beat a spade.
    :param epaulettes: Whether the result records a final attack with the lowest rank.
    :param allow_leaving: Whether a player may leave in mid-game while the others play on.
    :param allow_cheating: Whether players may cheat with a wrong card, and challenge each other.
    :raises SetupError: If a number is out of range, if a word is not one of its option's choices,
        if *trump_show* is on without *transfer*, or if *partner_stands_in* is off without *teams*.
    """

    transfer: bool = True
    trump_show: bool = attrs.field(default=False, metadata={"needs": "transfer"})
    first_bout_limit: int | None = attrs.field(default=None, metadata={"or_none": True})
    first_bout_transfer: bool = True
    first_bout_until_discard: bool = False
    bout_limit: int | None = attrs.field(default=6, metadata={"or_none": True})
    throwers: Throwers = attrs.field(default=Throwers.ALL, converter=_throwers)
    throw_in_order: ThrowInOrder = attrs.field(
        default=ThrowInOrder.IN_TURN, converter=_throw_in_order
    )
    throw_in_after_take: bool = True
    multi_card: bool = True
    allow_draw: bool = True
    next_lead: NextLead = attrs.field(default=NextLead.AFTER_FOOL, converter=_next_lead)
    deck_size: int = attrs.field(default=36, metadata={"low": 20, "high": 52, "step": 4})
    hand_size: int = 6
    stall_limit: int | None = attrs.field(default=100, metadata={"or_none": True})
    teams: bool = False
    partner_stands_in: bool = attrs.field(default=True, metadata={"needs": "teams"})
    trump_swap: bool = False
    show_lowest_trump: bool = False
    redeal: bool = False
    spades_by_spades: bool = False
    epaulettes: bool = False
    allow_leaving: bool = False
    allow_cheating: bool = False

    __hash__ = HashedOnce.__hash__

    def __attrs_post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.checked(getattr(self, name)))
        for name, option in OPTIONS.items():
            value = getattr(self, name)
            if option.needs and value != option.default and not getattr(self, option.needs):
                setting = name if value is True else f"{name}={value}"
                raise translatable_error(
                    SetupError,
                    "{what} needs {other}, which is off",
                    what=Term(setting),
                    other=Term(option.needs),
                )

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in changed_options(self).items())
        return f"Rules({options})"


OPTIONS: Final = {
    field.name: Option(field.name, field.default, **field.metadata) for field in attrs.fields(Rules)
}

PEREVODNOY: Final = Rules()
PODKIDNOY: Final = Rules(transfer=False)


def changed_options(rules: Rules) -> dict[str, Value]:
    """The options that differ from the defaults, as plain values."""
    return {
        name: value.value if isinstance(value, StrEnum) else value
        for name, option in OPTIONS.items()
        if (value := getattr(rules, name)) != option.default
    }


def seat_counts(rules: Rules) -> list[int]:
    """The numbers of players that these rules can be dealt to."""
    most = min(MAX_PLAYERS, rules.deck_size // rules.hand_size)
    return [n for n in range(MIN_PLAYERS, most + 1) if n in TEAM_TABLES or not rules.teams]


def rules_from(options: dict[str, object]) -> Rules:
    """Build rules from options whose types are not yet known to be right."""
    build: Callable[..., Rules] = Rules
    return build(**options)

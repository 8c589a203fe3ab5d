"""The house rules."""

from collections.abc import Callable
from enum import StrEnum
from typing import Final, final

import attrs

from .checks import MAX_PLAYERS, MIN_PLAYERS, one_of
from .errors import SetupError, worded
from .options import Option, Value


class Throwers(StrEnum):
    """Who may throw in."""

    #: Every seat but the defender.
    ALL = "all"
    #: The nearest seat on each side of the defender that is still in the game.
    NEIGHBORS = "neighbors"
    #: The attacker alone.
    ATTACKER = "attacker"
    #: Nobody. Without transfers, this is simple Durak.
    NOBODY = "nobody"


class ThrowInOrder(StrEnum):
    """When a seat may throw in."""

    #: One seat at a time, and not while the defender must answer.
    IN_TURN = "in_turn"
    #: Any seat at any time, as at a live table.
    FREE = "free"
    #: The attacker alone until it passes, and then any seat at any time.
    ATTACKER_FIRST = "attacker_first"


class NextLead(StrEnum):
    """Who leads the next game, when the last one had a fool."""

    #: The seat to the fool's left.
    AFTER_FOOL = "after_fool"
    #: The seat to the fool's right, so that the fool defends.
    AT_FOOL = "at_fool"
    #: The seat with the lowest trump, as in the first game.
    LOWEST_TRUMP = "lowest_trump"


def _throwers(value: Throwers | str) -> Throwers:
    return one_of(value, Throwers, "throwers")


def _throw_in_order(value: ThrowInOrder | str) -> ThrowInOrder:
    return one_of(value, ThrowInOrder, "throw_in_order")


def _next_lead(value: NextLead | str) -> NextLead:
    return one_of(value, NextLead, "next_lead")


def _limit(*worth_testing: int) -> dict[str, object]:
    return {"or_none": True, "numbers": worth_testing}


TEAM_TABLES: Final = (4, 6, 8)
_LATER = {"later": (True,)}


# Stored games leave out the options that are at their defaults, so a default never changes.
@final
@attrs.frozen(kw_only=True, repr=False, cache_hash=True)
class Rules:
    """The house rules. The defaults are transfer Durak with 36 cards.

    Every option is a keyword. To vary a preset, use :func:`attrs.evolve`.

    :raises SetupError: for a value out of range, *trump_show* without *transfer*, or
        ``partner_stands_in=False`` without *teams*.
    """

    #: The defender may pass the attack on with a card of its rank.
    transfer: bool = True
    #: A transfer may also be made by only showing the trump of the attack's rank.
    trump_show: bool = attrs.field(default=False, metadata={"needs": "transfer"})
    #: Most attack cards in the first bout; ``None`` for no limit of its own.
    first_bout_limit: int | None = attrs.field(default=None, metadata=_limit(5, 1, 2, 7))
    #: Transfers and shows are allowed in the first bout.
    first_bout_transfer: bool = True
    #: Every bout counts as the first while the discard pile is empty.
    first_bout_until_discard: bool = False
    #: Most attack cards in a bout; with ``None``, only the defender's hand limits it.
    bout_limit: int | None = attrs.field(default=6, metadata=_limit(8, 4, 3, 2, 1))
    #: Who may throw in.
    throwers: Throwers = attrs.field(
        default=Throwers.ALL, converter=_throwers, metadata={"later": ("nobody",)}
    )
    #: Whether seats throw in one at a time or at will.
    throw_in_order: ThrowInOrder = attrs.field(
        default=ThrowInOrder.IN_TURN,
        converter=_throw_in_order,
        metadata={"later": ("attacker_first",)},
    )
    #: Cards may still be thrown in once the defender has said "take".
    throw_in_after_take: bool = True
    #: An attack or a transfer may lay several cards of one rank.
    multi_card: bool = True
    #: With ``False``, the last defender loses a game that would be drawn.
    allow_draw: bool = True
    #: Who leads the next game.
    next_lead: NextLead = attrs.field(default=NextLead.AFTER_FOOL, converter=_next_lead)
    #: A multiple of 4 from 20 to 52. The highest ranks are kept.
    deck_size: int = attrs.field(
        default=36, metadata={"low": 20, "high": 52, "step": 4, "numbers": tuple(range(20, 53, 4))}
    )
    #: Cards dealt to each seat, and drawn up to after each bout.
    hand_size: int = attrs.field(default=6, metadata={"numbers": (1, 2, 4, 9)})
    #: Idle bouts in a row that end the game as stalled; ``None`` for never.
    stall_limit: int | None = attrs.field(default=100, metadata=_limit(10, 3, 1))
    #: The even seats play against the odd seats. It takes 4, 6 or 8 seats.
    teams: bool = attrs.field(default=False, metadata=_LATER)
    #: A partner plays the turns of a seat that is out. With ``False``, that seat is skipped.
    partner_stands_in: bool = attrs.field(
        default=True, metadata={"needs": "teams", "later": (False,)}
    )
    #: The deck's lowest trump may be exchanged for the turned-up card.
    trump_swap: bool = attrs.field(default=False, metadata=_LATER)
    #: The trump that wins the first lead is shown, and so is :attr:`~State.known`.
    show_lowest_trump: bool = attrs.field(default=False, metadata=_LATER)
    #: A deal that gives a hand five cards of one suit is dealt again.
    redeal: bool = attrs.field(default=False, metadata=_LATER)
    #: Only a higher spade beats a spade.
    spades_by_spades: bool = attrs.field(default=False, metadata=_LATER)
    #: The outcome tells of a finish with the deck's lowest rank: :attr:`Outcome.epaulettes`.
    epaulettes: bool = attrs.field(default=False, metadata=_LATER)

    def __attrs_post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.checked(getattr(self, name)))
        for name, option in OPTIONS.items():
            value = getattr(self, name)
            if option.needs and value != option.default and not getattr(self, option.needs):
                setting = name if value is True else f"{name}={value}"
                raise worded(
                    SetupError,
                    "{what} needs {other}, which is off",
                    what=setting,
                    other=option.needs,
                )

    def __repr__(self) -> str:
        options = ", ".join(f"{name}={value!r}" for name, value in changed_options(self).items())
        return f"Rules({options})"


OPTIONS: Final = {
    field.name: Option(field.name, field.default, **field.metadata) for field in attrs.fields(Rules)
}

#: Transfer Durak, the same as ``Rules()``.
PEREVODNOY: Final = Rules()
#: Throw-in Durak, the same as ``Rules(transfer=False)``.
PODKIDNOY: Final = Rules(transfer=False)


def changed_options(rules: Rules) -> dict[str, Value]:
    """The options that differ from the defaults, as plain values."""
    return {
        name: value.value if isinstance(value, StrEnum) else value
        for name, option in OPTIONS.items()
        if (value := getattr(rules, name)) != option.default
    }


def has_later_options(rules: Rules) -> bool:
    """Whether the rules use anything that release 1.0 did not have."""
    return any(getattr(rules, name) in option.later for name, option in OPTIONS.items())


def seat_counts(rules: Rules) -> list[int]:
    """The tables that these rules can be dealt to."""
    most = min(MAX_PLAYERS, rules.deck_size // rules.hand_size)
    return [n for n in range(MIN_PLAYERS, most + 1) if n in TEAM_TABLES or not rules.teams]


def rules_from(options: dict[str, object]) -> Rules:
    """Build rules from options whose types are not yet known to be right."""
    build: Callable[..., Rules] = Rules
    return build(**options)

"""Turning a view into the numbers of an observation."""

from array import array
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import Final

from .._bits.cards import CARD_BIT, CardIndex, CardMask, suit_of
from .._bits.seats import SEATS_IN
from .._bits.table import masks_on
from .._engine.room import counts_as_first
from .._game.hidden_cards import unseen_cards
from .._game.view import View
from .._values.outcome import Outcome
from .._values.rules import PEREVODNOY, Rules, Throwers, ThrowInOrder

_CARD_PARTS = ("hand", "unbeaten", "beaten", "covers", "discard", "unseen", "trump_card")
_SEAT_PARTS = (
    "hand_sizes",
    "attacker",
    "defender",
    "leader",
    "waiting_for",
    "passed",
    "out",
    "fool",
)
_SINGLE_PARTS = (
    *("stock_size", "discard_size", "room", "taking", "trump_shown", "first_bout"),
    *("idle_bouts", "over", "spectator", "memory"),
)


@cache
def _flags(width: int) -> list[bytes]:
    """For each number of so many bits, those bits as 32-bit floats, lowest first."""
    return [array("f", bits[::-1]).tobytes() for bits in product([0, 1], repeat=width)]


def layout_for(rules: Rules, players: int) -> dict[str, slice]:
    cards = rules.deck_size
    sizes = dict.fromkeys(_CARD_PARTS, cards) | {"known": players * cards, "trump": 4}
    sizes |= dict.fromkeys(_SEAT_PARTS, players) | dict.fromkeys(_SINGLE_PARTS, 1)
    sizes["rules"] = len(_basic_options(rules))
    # A layout never changes, so further options bring their parts only when they are used.
    if _further_options(rules) != _further_options(PEREVODNOY):
        sizes |= {"losers": players, "epaulettes": 4, "swap_open": 1}
        sizes["house_rules"] = len(_further_options(rules))
    if rules.allow_leaving:
        sizes["left"] = players
    ends = accumulate(sizes.values())
    return {name: slice(end - sizes[name], end) for name, end in zip(sizes, ends, strict=True)}


def as_floats(view: View) -> list[float]:
    plan = _plan_for(view)
    values = array("f", _flags_and_options(view, plan)).tolist()
    values[plan.rules_part] = plan.options  # again, with a float's full precision
    _write_counts(view, plan, values)
    return values


def as_packed_floats(view: View) -> bytearray:
    plan = _plan_for(view)
    data = _flags_and_options(view, plan)
    _write_counts(view, plan, memoryview(data).cast("f"))
    return data


class _Plan:
    """What all observations under the same rules and seats have in common."""

    def __init__(self, rules: Rules, players: int) -> None:
        layout = layout_for(rules, players)
        self.players = players
        self.at = {name: part.start for name, part in layout.items()}
        self.rules_part = layout["rules"]
        self.options = [float(value) for value in _basic_options(rules)]
        # A set of cards is read twelve at a time, from the deck's lowest card up.
        self.chunks: list[tuple[CardIndex, list[bytes]]] = [
            (first, _flags(min(52 - first, 12))) for first in range(52 - rules.deck_size, 52, 12)
        ]
        self.options_only = [0.0] * max([part.stop for part in layout.values()])
        self.options_only[self.rules_part] = self.options
        if "house_rules" in layout:
            self.options_only[layout["house_rules"]] = _further_options(rules)


_plans: Final = lru_cache(maxsize=64)(_Plan)


def _plan_for(view: View) -> _Plan:
    config = view._position.config
    return _plans(config.rules, config.players)


def _flags_and_options(view: View, plan: _Plan) -> bytearray:
    """The observation as 32-bit floats, with its counts left at 0."""
    public, knowledge = view._position, view._knowledge
    config, known, viewer = public.config, knowledge.known, knowledge.seat or 0
    planes: list[CardMask] = [
        knowledge.hand,
        *masks_on(public.table),
        knowledge.discard,
        unseen_cards(public, knowledge),
        0 if config.trump_card is None else CARD_BIT[config.trump_card],
        *known[viewer:],
        *known[:viewer],
    ]
    pieces = [flags[plane >> first & 0xFFF] for plane in planes for first, flags in plan.chunks]

    roles = (
        public.attacker,
        public.defender,
        public.leader,
        view._waiting_for,
        public.passed,
        public.out,
        public.left,
    )
    first_bout = counts_as_first(config.rules, public.bout, knowledge.discard_size > 0)
    singles = (
        public.taking,
        public.trump_shown,
        first_bout,
        knowledge.seat is None,
        knowledge.memory,
        public.swap_open,
    )
    pieces.append(_after_the_cards(plan, viewer, config.trump, roles, singles, public.outcome))
    return bytearray().join(pieces)


@lru_cache(maxsize=4096)  # these few facts recur from game to game
def _after_the_cards(
    plan: _Plan,
    viewer: int,
    trump: int,
    roles: tuple[int, int, int, tuple[int, ...], int, tuple[int, ...], tuple[int, ...]],
    singles: tuple[bool, ...],
    outcome: Outcome | None,
) -> bytes:
    attacker, defender, leader, waiting_for, passed, out, left = roles
    seats = {
        "attacker": [attacker],
        "defender": [defender],
        "leader": [leader],
        "waiting_for": waiting_for,
        "passed": SEATS_IN[passed],
        "out": out,
        "left": left,
        "fool": [outcome.fool] if outcome and outcome.fool is not None else [],
        "losers": outcome.losers if outcome else [],
    }
    ones = {
        name: [(seat - viewer) % plan.players for seat in chosen] for name, chosen in seats.items()
    }
    names = ("taking", "trump_shown", "first_bout", "spectator", "memory", "swap_open")
    ones |= {name: [0] for name, on in zip(names, singles, strict=True) if on}
    ones["trump"] = [trump]
    if outcome:
        ones |= {"over": [0], "epaulettes": [suit_of(card._index) for card in outcome.epaulettes]}

    values = plan.options_only.copy()
    for name in ones.keys() & plan.at.keys():
        for index in ones[name]:
            values[plan.at[name] + index] = 1.0
    return array("f", values[plan.at["trump"] :]).tobytes()


def _write_counts(view: View, plan: _Plan, values: "list[float] | memoryview[float]") -> None:
    rules, knowledge, at = view._position.config.rules, view._knowledge, plan.at
    deck, viewer, players = rules.deck_size, knowledge.seat or 0, plan.players
    for seat, size in enumerate(knowledge.hand_sizes):
        values[at["hand_sizes"] + (seat - viewer) % players] = size / deck
    values[at["stock_size"]] = knowledge.stock_size / deck
    values[at["discard_size"]] = knowledge.discard_size / deck
    values[at["room"]] = view._room / deck
    if view._position.idle_bouts and rules.stall_limit:
        values[at["idle_bouts"]] = min(view._position.idle_bouts / rules.stall_limit, 1.0)


def _basic_options(rules: Rules) -> tuple[float, ...]:
    """The options that every observation has. The deck's size is the length of a card part."""

    def of_deck(limit: int | None) -> float:
        return 1 if limit is None else min(limit / rules.deck_size, 1)

    return (
        rules.transfer,
        rules.trump_show,
        of_deck(rules.first_bout_limit),
        rules.first_bout_transfer,
        rules.first_bout_until_discard,
        of_deck(rules.bout_limit),
        *(rules.throwers is who for who in (Throwers.ALL, Throwers.NEIGHBORS, Throwers.ATTACKER)),
        rules.throw_in_order is ThrowInOrder.FREE,
        rules.throw_in_after_take,
        rules.multi_card,
        rules.allow_draw,
        of_deck(rules.hand_size),
        1 / rules.stall_limit if rules.stall_limit else 0,
    )


def _further_options(rules: Rules) -> tuple[bool, ...]:
    """The options that an observation has only if one is used, in its part "house_rules"."""
    return (
        rules.teams,
        rules.partner_stands_in,
        rules.trump_swap,
        rules.show_lowest_trump,
        rules.redeal,
        rules.spades_by_spades,
        rules.epaulettes,
        rules.throwers is Throwers.NOBODY,
        rules.throw_in_order is ThrowInOrder.ATTACKER_FIRST,
    )

"""Views as vectors."""

from collections.abc import Iterable
from functools import cache
from itertools import accumulate

from .._engine.room import is_first_bout
from .._game.sampling import any_position_for
from .._game.view import View, seats_from
from .._values.cards import SUITS, Card, CardSet
from .._values.checks import expect, player_count
from .._values.rules import Rules, Throwers, ThrowInOrder, has_later_options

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
_OPTION_COUNT = 15
# The flags and words that came after release 1.0.
_LATER = (
    "teams",
    "partner_stands_in",
    "trump_swap",
    "show_lowest_trump",
    "redeal",
    "spades_by_spades",
    "epaulettes",
    "nobody",
    "attacker_first",
)


@cache
def _layout(deck_size: int, players: int, later: bool) -> dict[str, slice]:
    sizes = dict.fromkeys(_CARD_PARTS, deck_size) | {"known": players * deck_size, "trump": 4}
    sizes |= dict.fromkeys(_SEAT_PARTS, players) | dict.fromkeys(_SINGLE_PARTS, 1)
    sizes["rules"] = _OPTION_COUNT
    if later:
        sizes |= {"losers": players, "epaulettes": 4, "swap_open": 1, "house_rules": len(_LATER)}
    ends = accumulate(sizes.values())
    return {name: slice(end - sizes[name], end) for name, end in zip(sizes, ends, strict=True)}


def observation_layout(rules: Rules, players: int) -> dict[str, slice]:
    """Where each named part lies in an :func:`observation`, in order.

    :raises SetupError: if *players* is not from 2 to 8.
    """
    later = has_later_options(expect(rules, Rules, "rules"))
    return dict(_layout(rules.deck_size, player_count(players), later))


def observation_size(rules: Rules, players: int) -> int:
    """The length of an :func:`observation`.

    :raises SetupError: if *players* is not from 2 to 8.
    """
    return sum(part.stop - part.start for part in observation_layout(rules, players).values())


def observation(view: View) -> list[float]:
    """A view as numbers from 0 to 1. Seats count clockwise from the view's own (or from 0)."""
    parts = _card_parts(expect(view, View, "view")) | _seat_parts(view)
    parts |= {name: [float(value)] for name, value in _single_parts(view).items()}
    parts["trump"] = [float(suit is view.trump) for suit in SUITS]
    parts["rules"] = [float(value) for value in _options(view.rules)]
    rules, epaulettes = view.rules, view.outcome.epaulettes if view.outcome else CardSet()
    parts["epaulettes"] = [float(any(card.suit is suit for card in epaulettes)) for suit in SUITS]
    words = rules.throwers, rules.throw_in_order
    parts["house_rules"] = [float(getattr(rules, name, name in words)) for name in _LATER]
    return [value for name in observation_layout(rules, view.players) for value in parts[name]]


def _card_parts(view: View) -> dict[str, list[float]]:
    size = view.rules.deck_size

    def plane(cards: Iterable[Card | None]) -> list[float]:
        values = [0.0] * size
        for card in filter(None, cards):
            values[card._index - (52 - size)] = 1.0
        return values

    table, known = view.table, view.known
    return {
        "hand": plane(view.hand),
        "unbeaten": plane(pair.attack for pair in table if pair.defense is None),
        "beaten": plane(pair.attack for pair in table if pair.defense is not None),
        "covers": plane(pair.defense for pair in table),
        "discard": plane(view.discard),
        "unseen": plane(view.unseen),
        "trump_card": plane([view.trump_card]),
        "known": [value for seat in seats_from(view) for value in plane(known[seat])],
    }


def _seat_parts(view: View) -> dict[str, list[float]]:
    seats = seats_from(view)
    roles: dict[str, Iterable[int | None]] = {
        "attacker": [view.attacker],
        "defender": [view.defender],
        "leader": [view.leader],
        "waiting_for": view.waiting_for,
        "passed": view.passed,
        "out": view.out,
        "losers": view.outcome.losers if view.outcome else [],
        "fool": [view.outcome.fool] if view.outcome else [],
    }
    parts = {name: [float(seat in chosen) for seat in seats] for name, chosen in roles.items()}
    return parts | {"hand_sizes": [view.hand_sizes[seat] / view.rules.deck_size for seat in seats]}


def _single_parts(view: View) -> dict[str, float]:
    rules = view.rules
    return {
        "stock_size": view.stock_size / rules.deck_size,
        "discard_size": view.discard_size / rules.deck_size,
        "room": view.room / rules.deck_size,
        "taking": view.taking,
        "trump_shown": view.trump_shown,
        "first_bout": is_first_bout(any_position_for(view)),
        "idle_bouts": min(view.idle_bouts / rules.stall_limit, 1) if rules.stall_limit else 0,
        "over": view.outcome is not None,
        "spectator": view.seat is None,
        "swap_open": view.swap_open,
        "memory": view.memory,
    }


def _options(rules: Rules) -> tuple[float, ...]:
    """Every option that bears on this game. The deck's size is the length of a card part."""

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

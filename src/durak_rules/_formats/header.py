"""A record's header: its first state as ``key: value`` lines, with defaults left out."""

import re
from collections.abc import Callable
from typing import TypeVar

from .._engine.position import Facts, Setting
from .._game.state import State
from .._values.card_bits import LEFT_OF, mask_of, suit_of
from .._values.card_text import read_card, read_cards, read_suit, words_of
from .._values.cards import codes
from .._values.checks import MAX_PLAYERS, existing_seat, in_range, one_of
from .._values.errors import NotationError, quote
from .._values.outcome import Ending, Outcome
from .._values.rules import PEREVODNOY, Rules, changed_options
from .._values.table import PAIR, UNBEATEN
from .restore import blame, restore_rules, restore_state

T = TypeVar("T")

_KEYS = {
    *("rules", "stock", "trump", "attacker", "defender", "leader", "table", "taking"),
    *("trump_shown", "passed", "bout", "ply", "idle_bouts", "out", "outcome"),
    *(f"{key} {seat}" for key in ("hand", "known") for seat in range(MAX_PLAYERS)),
}
_CONSTANTS: dict[str, object] = {"true": True, "false": False, "none": None}


def format_header(state: State) -> list[str]:
    options = [f"{name}={value}".lower() for name, value in changed_options(state.rules).items()]
    always = {
        "rules": " ".join(options) or "default",
        **{f"hand {seat}": codes(hand) for seat, hand in enumerate(state.hands)},
        "stock": codes(state.stock),
        "trump": state.trump_card.code if state.trump_card else state.trump,
        "attacker": state.attacker,
    }
    next_seat = LEFT_OF[state.attacker][state._game.in_game()]
    table = [f"{p.attack.code}/{p.defense.code if p.defense else '-'}" for p in state.table]
    if_set = {
        "defender": state.defender != next_seat and str(state.defender),
        "leader": state.leader != state.attacker and str(state.leader),
        "table": " ".join(table),
        "taking": state.taking and "true",
        "trump_shown": state.trump_shown and "true",
        "passed": " ".join(map(str, state.passed)),
        **{f"known {s}": codes(cards - {state.trump_card}) for s, cards in enumerate(state.known)},
        "bout": state.bout != 1 and state.bout,
        "ply": state.ply,
        "idle_bouts": state.idle_bouts,
        "out": " ".join(map(str, state.out)),
        "outcome": state.outcome and format_result(state.outcome),
    }
    lines = always | {key: value for key, value in if_set.items() if value}
    return [f"{key}: {value}".rstrip() for key, value in lines.items()]


def format_result(outcome: Outcome | None) -> str:
    if outcome is None:
        return "unfinished"
    return outcome.ending.value + ("" if outcome.fool is None else f", fool {outcome.fool}")


def plain_words(text: str) -> list[str]:
    return [word for word in words_of(text) if word != ","]


def read_number(text: str, low: int = 0) -> int:
    if not re.fullmatch(r"[0-9]{1,20}", text):
        raise NotationError(f"expected a whole number, not {quote(text)}")
    return in_range(int(text), "the number", low)


class Header:
    """Collects the header's lines, in any order, and then builds the state."""

    def __init__(self) -> None:
        self._lines: dict[str, tuple[str, str]] = {}
        self._end = ""

    def add(self, key: str, value: str, place: str) -> None:
        if key not in _KEYS:
            raise NotationError(f"{quote(key)} is not a header line")
        if key in self._lines:
            raise NotationError(f"'{key}' was already given on {self._lines[key][1]}")
        self._lines[key] = " ".join(words_of(value)), place

    def state(self, end: str) -> State:
        """`end` is the line after the header, which is blamed for whatever is missing."""
        self._end = end
        seats = [int(key[-1]) for key in self._lines if key.startswith(("hand", "known"))]
        players = max([1, *seats]) + 1
        hands = [self._required(f"hand {seat}", _cards) for seat in range(players)]
        known = [self._read(f"known {seat}", _cards, b"") for seat in range(players)]
        stock = self._required("stock", _cards)
        facts = self._facts(players, hands, stock)
        return restore_state(facts, hands, known, stock, self._place_of)

    def _facts(self, players: int, hands: list[bytes], stock: bytes) -> Facts:
        def seat(text: str) -> int:
            return existing_seat(read_number(text), players)

        def seats(text: str) -> tuple[int, ...]:
            return tuple(map(seat, plain_words(text)))

        setting = Setting(self._rules(), players, *self._required("trump", _trump))
        attacker = self._required("attacker", seat)
        empty = tuple(seat for seat, hand in enumerate(hands) if not hand and not stock)
        out = self._read("out", seats, empty)
        passed: tuple[int, ...] = self._read("passed", seats, ())
        next_seat = LEFT_OF[attacker][setting.everyone ^ mask_of(bytes(empty))]
        return Facts(
            setting,
            attacker,
            defender=self._read("defender", seat, next_seat),
            leader=self._read("leader", seat, attacker),
            table=self._read("table", _layout, b""),
            taking=self._read("taking", _flag, False),
            trump_shown=self._read("trump_shown", _flag, False),
            passed=mask_of(bytes(passed)),
            bout=self._read("bout", lambda text: read_number(text, 1), 1),
            ply=self._read("ply", read_number, 0),
            idle_bouts=self._read("idle_bouts", read_number, 0),
            out=out,
            outcome=self._read("outcome", lambda text: _outcome(text, out), None),
        )

    def _rules(self) -> Rules:
        if "rules" not in self._lines:
            return PEREVODNOY
        return restore_rules(self._required("rules", _options), lambda _: self._place_of("rules"))

    def _place_of(self, member: str) -> str:
        key = re.sub(r"s?\[(\d)\]", r" \1", member).replace("trump_card", "trump")
        return self._lines.get(key, ("", self._end))[1]

    def _required(self, key: str, read: Callable[[str], T]) -> T:
        if key not in self._lines:
            raise NotationError(f"{self._end}: the header has no '{key}' line")
        text, place = self._lines[key]
        with blame(place):
            return read(text)

    def _read(self, key: str, read: Callable[[str], T], default: T) -> T:
        return self._required(key, read) if key in self._lines else default


def _cards(text: str) -> bytes:
    return bytes(read_cards(text))


def _trump(text: str) -> tuple[int, int | None]:
    """The turned-up card, or only a suit if the game never had one."""
    try:
        return read_suit(text), None
    except NotationError:
        card = read_card(text)
        return suit_of(card), card


def _flag(text: str) -> bool:
    if text not in ("true", "false"):
        raise NotationError(f"expected true or false, not {quote(text)}")
    return text == "true"


def _layout(text: str) -> bytes:
    # The slash of each pair has become a comma by now.
    words = plain_words(text)
    if len(words) % 2:
        raise NotationError("write the table as pairs, with a dash for no cover: 7S/9S 7D/-")
    return b"".join(
        PAIR[read_card(attack)][UNBEATEN if cover == "-" else read_card(cover)]
        for attack, cover in zip(words[::2], words[1::2], strict=True)
    )


def _options(text: str) -> dict[str, object]:
    options: dict[str, object] = {}
    for option in plain_words(re.sub(r" ?= ?", "=", "" if text == "default" else text)):
        name, equals, value = option.partition("=")
        if not equals or name in options:
            raise NotationError(f"write each option once, as name=value, not {quote(option)}")
        options[name] = read_number(value) if value.isdigit() else _CONSTANTS.get(value, value)
    return options


def _outcome(text: str, out: tuple[int, ...]) -> Outcome:
    match plain_words(text):
        case [ending]:
            fool = None
        case [ending, "fool", number]:
            fool = read_number(number)
        case _:
            raise NotationError("write an outcome like 'draw' or 'played_out, fool 1'")
    return Outcome(one_of(ending, Ending, "the ending"), fool, [s for s in out if s != fool])

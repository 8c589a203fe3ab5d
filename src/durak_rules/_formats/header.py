"""A record's header: its first state as ``key: value`` lines, with defaults left out."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from .._base.checks import MAX_PLAYERS, existing_seat
from .._base.details import quote
from .._base.errors import NotationError
from .._bits.cards import mask_of, suit_of
from .._engine.assembly import before_the_lead
from .._engine.config import Config
from .._engine.position import PublicPosition
from .._game.state import State
from .._spelling.reading import read_card, read_cards, read_suit, words_of
from .._values.cards import codes
from .._values.rules import PEREVODNOY, Rules
from .codecs import Codec, plain_words, read_number
from .fields import BOUT_FIELDS, FIELDS, GAME_FIELDS
from .restore import errors_at, restore_rules, restore_state, stored_options

T = TypeVar("T")

KEYS = {
    *("rules", "stock", "trump", *FIELDS),
    *(f"{key} {seat}" for key in ("hand", "known") for seat in range(MAX_PLAYERS)),
}
_CONSTANTS: dict[str, object] = {"true": True, "false": False}


def format_header(state: State) -> list[str]:
    public, hands, stock = state._position.public(), state._position.hands, state._position.stock
    # Only fields that differ from `usual` are written. The attacker always is, and so is anyone
    # who is out or has left.
    usual = before_the_lead(public.config, public.attacker, hands, stock, public.left)._replace(
        attacker=-1, out=(), left=()
    )

    def unusual(fields: Mapping[str, Codec[Any]]) -> dict[str, str]:
        return {
            name: codec.to_text(getattr(public, name))
            for name, codec in fields.items()
            if getattr(public, name) != getattr(usual, name)
        }

    options = [f"{name}={value}".lower() for name, value in stored_options(state.rules).items()]
    known = [cards - {state.trump_card} for cards in state.known]
    lines = {
        "rules": " ".join(options) or "default",
        **{f"hand {seat}": codes(hand) for seat, hand in enumerate(state.hands)},
        "stock": codes(state.stock),
        "trump": state.trump_card.code if state.trump_card else state.trump,
        **unusual(BOUT_FIELDS),
        **{f"known {seat}": codes(cards) for seat, cards in enumerate(known) if cards},
        **unusual(GAME_FIELDS),
    }
    return [f"{key}: {value}".rstrip() for key, value in lines.items()]


class Header:
    """Collects the header's lines, in any order, and then builds the state."""

    def __init__(self) -> None:
        self._lines: dict[str, tuple[str, str]] = {}
        self._end = ""

    def add(self, key: str, value: str, place: str) -> None:
        if key not in KEYS:
            raise NotationError(f"{quote(key)} is not a header line")
        if key in self._lines:
            raise NotationError(f"'{key}' was already given on {self._lines[key][1]}")
        self._lines[key] = " ".join(words_of(value)), place

    def state(self, end: str) -> State:
        """Build the state. A missing line is reported at `end`, the line after the header."""
        self._end = end
        seats = [int(key[-1]) for key in self._lines if key.startswith(("hand", "known"))]
        players = max([1, *seats]) + 1
        hands = [self._required(f"hand {seat}", _cards) for seat in range(players)]
        known = [self._read(f"known {seat}", _cards, b"") for seat in range(players)]
        stock = self._required("stock", _cards)
        public = self._public(players, hands, stock)
        return restore_state(public, hands, known, stock, self._place_of)

    def _public(self, players: int, hands: list[bytes], stock: bytes) -> PublicPosition:
        config = Config(self._rules(), players, *self._required("trump", _trump))
        attacker = self._required(
            "attacker", lambda text: existing_seat(read_number(text), players)
        )
        # Who has left affects the defaults for who is out and who defends.
        seated = PublicPosition(config, attacker, attacker, attacker)
        left = self._read("left", partial(_read_field, FIELDS["left"], seated), ())
        public = before_the_lead(config, attacker, [mask_of(hand) for hand in hands], stock, left)
        for name, codec in FIELDS.items():
            if name in self._lines:
                value = self._required(name, partial(_read_field, codec, public))
                public = public._replace(**{name: value})
        return public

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
        with errors_at(place):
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


def _read_field(codec: Codec[T], so_far: PublicPosition, text: str) -> T:
    return codec.from_text(text, so_far)


def _options(text: str) -> dict[str, object]:
    options: dict[str, object] = {}
    for option in plain_words(re.sub(r" ?= ?", "=", "" if text == "default" else text)):
        name, equals, value = option.partition("=")
        if not equals or name in options:
            raise NotationError(f"write each option once, as name=value, not {quote(option)}")
        options[name] = read_number(value) if value.isdigit() else _CONSTANTS.get(value, value)
    return options

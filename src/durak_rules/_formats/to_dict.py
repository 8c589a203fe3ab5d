"""Values as JSON-ready data. `schema.json` describes the same layout for other languages."""

import re
from collections.abc import Iterable
from typing import Any, TypeAlias, assert_never, get_args

from .._base.checks import MAX_PLAYERS, existing_seat, in_range, wrong_type
from .._base.errors import SetupError
from .._game.record import Record
from .._game.state import State
from .._game.view import View
from .._values.cards import Card
from .._values.events import (
    BoutEnded,
    BoutStarted,
    Drew,
    Event,
    GameEnded,
    Moved,
    Returned,
    WentOut,
)
from .._values.moves import Move, cards_named, format_move, move_from
from .._values.outcome import Outcome
from .._values.rules import Rules, changed_options
from .codecs import outcome_to_json, pairs_to_json
from .fields import ONLY_IF_ANY, fields_under
from .restore import FORMAT_VERSION, stored_options

Storable: TypeAlias = Rules | State | View | Outcome | Record | Event
Data: TypeAlias = dict[str, object]

# A type is stored under its class's name in lowercase words: "bout_ended" for BoutEnded.
TYPE_NAMES = {cls: re.sub(r"\B(?=[A-Z])", "_", cls.__name__).lower() for cls in get_args(Storable)}
STORABLE = "Rules, a State, a View, an Outcome, a Record or an event"


def to_dict(value: Rules | State | View | Outcome | Record | Event) -> dict[str, Any]:
    """Convert a value to plain data that :func:`json.dumps` accepts.

    >>> from durak_rules import Rules, to_dict
    >>> to_dict(Rules(transfer=False))
    {'version': 1, 'type': 'rules', 'rules': {'transfer': False}}

    :param value: Rules, a state, a view, an outcome, a record or an event. To store a single move,
        use :func:`format_move`.
    :returns: A dictionary that :func:`from_dict` reads in this and every later release.
    :raises SetupError: If *value* is an event that could not happen in any game.
    """
    if type(value) not in TYPE_NAMES:
        raise wrong_type(value, "value", STORABLE)
    return {"version": FORMAT_VERSION, "type": TYPE_NAMES[type(value)], **_body(value)}


def _body(value: Storable) -> Data:
    match value:
        case Rules():
            return {"rules": stored_options(value)}
        case State():
            hands = [_codes(hand) for hand in value.hands]
            return {**_public(value), "hands": hands, "stock": _codes(value.stock)}
        case View():
            return {**_public(value), **_knowledge(value)}
        case Outcome():
            return outcome_to_json(value)
        case Record(start, moves, resigned):
            texts = [format_move(move) for move in moves]
            return {"start": _body(start), "moves": texts, "resigned": resigned, "tags": value.tags}
        case Moved(move, throw_in):
            return {"move": storable_move(move), "throw_in": throw_in}
        case Returned(seat, cards, caught):
            return {"seat": seat, "cards": _codes(cards), "caught": caught}
        case BoutEnded(table, taken_by):
            laid = [card for pair in table for card in (pair.attack, pair.defense) if card]
            if len(set(laid)) < len(laid):
                raise SetupError("a card is on the table twice")
            return {"table": pairs_to_json(table), "taken_by": taken_by}
        case Drew(seat, count, drawn):
            return {"seat": seat, "count": count, "cards": None if drawn is None else _codes(drawn)}
        case WentOut(seat):
            return {"seat": seat}
        case BoutStarted(bout, attacker, defender):
            return {"bout": in_range(bout, "bout", 1), "attacker": attacker, "defender": defender}
        case GameEnded(outcome):
            return {"outcome": _body(outcome)}
        case _:
            assert_never(value)


def storable_move(move: Move) -> str:
    existing_seat(move.seat, MAX_PLAYERS)
    cards = cards_named(move)
    if len(set(cards)) < len(cards) or move_from(type(move), move.seat, cards) is None:
        raise SetupError(f"'{format_move(move)}' is a move in no game")
    return format_move(move)


def _public(value: State | View) -> Data:
    fields = {
        name: codec.to_json(getattr(value._position, name))
        for name, codec in fields_under(value.rules).items()
        if name not in ONLY_IF_ANY or getattr(value._position, name)
    }
    return {
        # A view can keep its nulls: it always has another, without which it is refused.
        "rules": (changed_options if isinstance(value, View) else stored_options)(value.rules),
        "trump": value.trump.value,
        "trump_card": _code(value.trump_card),
        "table": fields.pop("table"),  # JSON has it before the seats, and the header after
        **fields,
        "known": [_codes(cards) for cards in value.known],
        "discard": _codes(value.discard),
    }


def _knowledge(view: View) -> Data:
    return {
        "players": view.players,
        "seat": view.seat,
        "memory": view.memory,
        "hand": _codes(view.hand),
        "hand_sizes": list(view.hand_sizes),
        "stock_size": view.stock_size,
        "discard_size": view.discard_size,
        "room": view.room,
        "waiting_for": list(view.waiting_for),
        "to_move": view.to_move,
        "legal_moves": [format_move(move) for move in view.legal_moves],
    }


def _code(card: Card | None) -> str | None:
    return None if card is None else card.code


def _codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]

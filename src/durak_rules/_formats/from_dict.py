"""Values from JSON data that cannot be trusted."""

from typing import TypeVar, assert_never, cast, get_args

from .._base.checks import MAX_PLAYERS, player_count, wrong_type
from .._base.details import quote
from .._bits.cards import CODES, mask_of, members
from .._bits.table import cards_on
from .._engine.config import Config
from .._engine.position import PublicPosition
from .._game.hidden_cards import SeatKnowledge, deal_out, stock_bottom, unseen_in_order
from .._game.play import why_illegal
from .._game.record import MOST_MOVES, Record, Replay
from .._game.state import State
from .._game.view import View, view
from .._notation.parsing import parse_move
from .._setup.validate import check_places
from .._spelling.reading import read_suit
from .._values.cards import card_set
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
from .._values.moves import Leave, Move
from .._values.outcome import Outcome
from .._values.rules import Rules
from .._values.table import pairs_of
from .codecs import layout_from_json, outcome_from_json
from .cursor import JsonCursor, whole_if_exact
from .fields import ONLY_IF_ANY, OPTION_FOR, fields_under
from .restore import check_version, errors_at, position_errors_at, restore_rules, restore_state
from .to_dict import STORABLE, TYPE_NAMES, Storable

T = TypeVar("T", bound=Storable)


def from_dict(cls: type[T], data: object) -> T:
    """Read a value that :func:`to_dict` wrote, in this or an earlier release.

    >>> from durak_rules import State, from_dict, new_game, to_dict
    >>> state = new_game(seed=7)
    >>> from_dict(State, to_dict(state)) == state
    True

    The data need not be trusted. States and views are checked against the rules, and records are
    replayed.

    :param cls: The class that you expect: :class:`Rules`, :class:`State`, :class:`View`,
        :class:`Outcome`, :class:`Record`, or one class of event.
    :param data: The data, as :func:`json.loads` returns it.
    :returns: An instance of *cls*.
    :raises NotationError: If the data is not a valid value of that class. The message gives the
        path to the fault, such as ``$.hands[1][0]``.
    """
    if not isinstance(cls, type) or cls not in TYPE_NAMES:
        raise wrong_type(cls, "cls", f"the class of {STORABLE} (or use event_from_dict)")
    return cast(T, _read(data, (cast(type[Storable], cls),)))


def event_from_dict(data: object) -> Event:
    """Read an event that :func:`to_dict` wrote, when you do not know its class.

    >>> from durak_rules import event_from_dict
    >>> event_from_dict({"version": 1, "type": "went_out", "seat": 2})
    WentOut(seat=2)

    :param data: The data, as :func:`json.loads` returns it.
    :returns: The event.
    :raises NotationError: If the data is not a valid event. The message gives the path to the
        fault.
    """
    return cast(Event, _read(data, get_args(Event)))


def _read(data: object, classes: tuple[type[Storable], ...]) -> object:
    root = JsonCursor(data, "$")
    version = root["version"].number()
    with errors_at(root["version"].path):
        check_version(version)
    names = {TYPE_NAMES[cls]: cls for cls in classes}
    name = root["type"].text(str)
    if name not in names:
        raise root["type"].error(f"expected {' or '.join(map(repr, names))}, not {quote(name)}")
    return root.whole(lambda data: _value(names[name], data))


def _rules(data: JsonCursor) -> Rules:
    options = {name: whole_if_exact(value) for name, value in data["rules"].entries.items()}
    return restore_rules(options, data["rules"].path_to)


def stored_move(data: JsonCursor) -> Move:
    move = data.text(parse_move)
    if move.seat >= MAX_PLAYERS:
        raise data.error(f"no game has a seat {quote(move.seat)}")
    return move


def _per_seat(data: JsonCursor) -> list[JsonCursor]:
    items = data.items(MAX_PLAYERS)
    with errors_at(data.path):
        player_count(len(items))
    return items


def _public(data: JsonCursor, players: int) -> PublicPosition:
    trump, trump_card = data["trump"].text(read_suit), data["trump_card"].optional(JsonCursor.card)
    config = Config(_rules(data), players, trump, trump_card)
    for name, option in OPTION_FOR.items():
        if name in data.entries and not getattr(config.rules, option):
            raise data.error(f"unknown key '{name}': it needs the option {option}")
    fields = {
        name: codec.from_json(data[name], players)
        for name, codec in fields_under(config.rules).items()
        if name not in ONLY_IF_ANY or name in data.entries
    }
    return PublicPosition(config, **fields)


def _state(data: JsonCursor) -> State:
    hands = [hand.cards() for hand in _per_seat(data["hands"])]
    known = [cards.cards() for cards in _per_seat(data["known"])]
    state = restore_state(
        _public(data, len(hands)), hands, known, data["stock"].cards(), data.path_to
    )
    if misplaced := members(mask_of(data["discard"].cards()) ^ state._position.discard):
        raise data["discard"].error(
            f"{CODES[misplaced[0]]} is not in exactly one place in this game"
        )
    if state._position.known() != mask_of(b"".join(known)):
        raise data["known"].error("the turned-up card must be known in the hand that holds it")
    return state


def _knowledge(data: JsonCursor) -> SeatKnowledge:
    sizes = tuple([size.number(0, 52) for size in _per_seat(data["hand_sizes"])])
    known = tuple([mask_of(cards.cards()) for cards in _per_seat(data["known"])])
    if len(known) != len(sizes):
        raise data["known"].error(f"expected one list for each of {len(sizes)} seats")
    return SeatKnowledge(
        seat=data["seat"].optional(lambda seat: seat.seat(len(sizes))),
        memory=data["memory"].flag(),
        hand=mask_of(data["hand"].cards()),
        hand_sizes=sizes,
        stock_size=data["stock_size"].number(0, 52),
        discard_size=data["discard_size"].number(0, 52),
        known=known,
        discard=mask_of(data["discard"].cards()),
    )


def _view(data: JsonCursor) -> View:
    """Read a view, and check it by filling in the unseen cards and checking that state."""
    knowledge = _knowledge(data)
    public = _public(data, len(knowledge.hand_sizes))
    masks = {
        f"known[{seat}]": cards
        for seat, cards in enumerate(knowledge.known)
        if seat != knowledge.seat
    }
    masks |= {"hand": knowledge.hand, "discard": knowledge.discard}
    places = {"trump_card": stock_bottom(public, knowledge), "table": cards_on(public.table)}
    places |= {place: bytes(members(mask)) for place, mask in masks.items()}
    with position_errors_at(data.path_to):
        check_places(places, public.config.rules)

    def place_of(member: str) -> str:
        hidden = {"hands": "hand_sizes", "stock": "trump_card"}
        return data.path_to(hidden.get(member.partition("[")[0], member))

    hands, stock = deal_out(public, knowledge, unseen_in_order(public, knowledge))
    held, known = ([bytes(members(mask)) for mask in row] for row in (hands, knowledge.known))
    seen = view(
        restore_state(public, held, known, stock, place_of), knowledge.seat, memory=knowledge.memory
    )

    moves = _listed_moves(data["legal_moves"], seen)
    with errors_at(data["legal_moves"].path):
        seen = seen.restrict(moves.__contains__)
    stated = knowledge._asdict() | {
        "players": data["players"].number(),
        "room": data["room"].number(),
        "waiting_for": data["waiting_for"].seats(),
        "to_move": data["to_move"].optional(JsonCursor.seat),
        "legal_moves": moves,
    }
    for key, value in stated.items():
        if value != getattr(seen._knowledge if key in SeatKnowledge._fields else seen, key):
            raise data[key].error("this does not agree with the rest of the view")
    return seen


def _listed_moves(data: JsonCursor, seen: View) -> tuple[Move, ...]:
    moves = tuple([stored_move(move) for move in data.items(1_000)])
    # Older stored views end the list with the viewer's leave.
    ends_in_a_leave = moves and type(moves[-1]) is Leave and why_illegal(seen, moves[-1]) is None
    return moves[:-1] if ends_in_a_leave else moves


def _record(data: JsonCursor) -> Record:
    items = data["moves"].items(MOST_MOVES)
    replay = Replay(data["start"].whole(_state))
    for item in items:
        move = stored_move(item)
        with errors_at(item.path):
            replay.play(move)
    resigned = data["resigned"].optional(JsonCursor.seat)
    if resigned is not None:
        with errors_at(data["resigned"].path):
            replay.resign(resigned)
    tags = {
        name: JsonCursor(value, f"{data['tags'].path}[{quote(name)}]").text(str)
        for name, value in data["tags"].entries.items()
    }
    with errors_at(data["tags"].path):
        return replay.record(tags)


def _moved(data: JsonCursor) -> Moved:
    move, throw_in = stored_move(data["move"]), data["throw_in"].flag()
    with errors_at(data["throw_in"].path):
        return Moved(move, throw_in)


def _returned(data: JsonCursor) -> Returned:
    seat, cards, caught = data["seat"].seat(), data["cards"].cards(), data["caught"].flag()
    with errors_at(data["cards"].path):
        return Returned(seat, card_set(mask_of(cards)), caught)


def _bout_ended(data: JsonCursor) -> BoutEnded:
    return BoutEnded(
        pairs_of(layout_from_json(data["table"])), data["taken_by"].optional(JsonCursor.seat)
    )


def _drew(data: JsonCursor) -> Drew:
    seat, count = data["seat"].seat(), data["count"].number(1, 52)
    cards = data["cards"].optional(lambda drawn: card_set(mask_of(drawn.cards())))
    with errors_at(data["cards"].path):
        return Drew(seat, count, cards)


def _bout_started(data: JsonCursor) -> BoutStarted:
    bout = data["bout"].number(1)
    attacker, defender = data["attacker"].seat(), data["defender"].seat()
    with errors_at(data["defender"].path):
        return BoutStarted(bout, attacker, defender)


def _value(cls: type[Storable], data: JsonCursor) -> Storable:
    if issubclass(cls, Rules):
        return _rules(data)
    if issubclass(cls, State):
        return _state(data)
    if issubclass(cls, View):
        return _view(data)
    if issubclass(cls, Outcome):
        return outcome_from_json(data)
    if issubclass(cls, Record):
        return _record(data)
    if issubclass(cls, Moved):
        return _moved(data)
    if issubclass(cls, Returned):
        return _returned(data)
    if issubclass(cls, BoutEnded):
        return _bout_ended(data)
    if issubclass(cls, Drew):
        return _drew(data)
    if issubclass(cls, WentOut):
        return WentOut(data["seat"].seat())
    if issubclass(cls, BoutStarted):
        return _bout_started(data)
    if issubclass(cls, GameEnded):
        return GameEnded(data["outcome"].whole(outcome_from_json))
    assert_never(cls)

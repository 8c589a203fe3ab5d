"""Values from JSON data that cannot be trusted."""

from collections.abc import Callable
from typing import TypeVar, cast, get_args

from .._engine.position import Facts, Setting
from .._game.hosting import resign
from .._game.play import apply
from .._game.record import MOST_MOVES, Record
from .._game.sampling import deal_out
from .._game.state import State
from .._game.validate import misplaced_cards
from .._game.view import Sight, View, stock_bottom, unseen_cards, view
from .._values.card_bits import CODES, mask_of, members
from .._values.card_text import distinct, read_suit
from .._values.cards import card_set
from .._values.checks import MAX_PLAYERS, one_of, player_count, wrong_type
from .._values.errors import NotationError, quote
from .._values.events import BoutEnded, BoutStarted, Drew, Event, GameEnded, Moved, WentOut
from .._values.move_text import parse_move
from .._values.moves import Move
from .._values.outcome import Ending, Outcome
from .._values.rules import Rules
from .._values.table import PAIR, UNBEATEN, cards_on, pairs_of
from .cursor import Node
from .restore import blame, check_version, restore_rules, restore_state
from .to_dict import STORABLE, TYPE_NAMES, Storable

T = TypeVar("T", bound=Storable)


def from_dict(cls: type[T], data: object) -> T:
    """Read what :func:`to_dict` wrote for a value of type *cls*, in this or an earlier release.

    States and views are checked as :func:`position` checks, and records are replayed.

    :raises NotationError: naming the path to the fault, such as ``$.hands[1][0]``.
    """
    if not isinstance(cls, type) or cls not in TYPE_NAMES:
        raise wrong_type(cls, "cls", f"the class of {STORABLE} (or use event_from_dict)")
    return cast(T, _read(data, (cls,)))


def event_from_dict(data: object) -> Event:
    """Read an event of any kind.

    :raises NotationError: as :func:`from_dict` does.
    """
    return cast(Event, _read(data, get_args(Event)))


def _read(data: object, classes: tuple[type, ...]) -> object:
    root = Node(data, "$")
    version = root["version"].number()
    with blame(root["version"].path):
        check_version(version)
    names = {TYPE_NAMES[cls]: cls for cls in classes}
    name = root["type"].text(str)
    if name not in names:
        raise root["type"].error(f"expected {' or '.join(map(repr, names))}, not {quote(name)}")
    return root.whole(_READERS[names[name]])


def _rules(node: Node) -> Rules:
    return restore_rules(node["rules"].entries, node["rules"].path_to)


def _outcome(node: Node) -> Outcome:
    ending = node["ending"].text(lambda text: one_of(text, Ending, "the ending"))
    fool, finished = node["fool"].optional(Node.seat), node["finished"].seats()
    with blame(node.path):
        return Outcome(ending, fool, finished)


def _pair(node: Node) -> bytes:
    attack, cover = node["attack"].card(), node["defense"].optional(Node.card)
    return PAIR[attack][UNBEATEN if cover is None else cover]


def _layout(node: Node) -> bytes:
    layout = b"".join([item.whole(_pair) for item in node.items(52)])
    with blame(node.path):
        distinct(cards_on(layout))
    return layout


def _move(node: Node) -> Move:
    move = node.text(parse_move)
    if move.seat >= MAX_PLAYERS:
        raise node.error(f"no game has a seat {quote(move.seat)}")
    return move


def _per_seat(node: Node) -> list[Node]:
    items = node.items(MAX_PLAYERS)
    with blame(node.path):
        player_count(len(items))
    return items


def _facts(node: Node, players: int) -> Facts:
    trump, trump_card = node["trump"].text(read_suit), node["trump_card"].optional(Node.card)
    return Facts(
        Setting(_rules(node), players, trump, trump_card),
        attacker=node["attacker"].seat(players),
        defender=node["defender"].seat(players),
        leader=node["leader"].seat(players),
        table=_layout(node["table"]),
        taking=node["taking"].flag(),
        trump_shown=node["trump_shown"].flag(),
        passed=mask_of(bytes(node["passed"].seats(players))),
        bout=node["bout"].number(1),
        ply=node["ply"].number(),
        idle_bouts=node["idle_bouts"].number(),
        out=node["out"].seats(players),
        outcome=node["outcome"].optional(lambda outcome: outcome.whole(_outcome)),
    )


def _state(node: Node) -> State:
    hands = [hand.cards() for hand in _per_seat(node["hands"])]
    known = [cards.cards() for cards in _per_seat(node["known"])]
    state = restore_state(
        _facts(node, len(hands)), hands, known, node["stock"].cards(), node.path_to
    )
    for card in members(mask_of(node["discard"].cards()) ^ state._game.discard()):
        raise node["discard"].error(f"{CODES[card]} is not in exactly one place in this game")
    if state._game.known() != mask_of(b"".join(known)):
        raise node["known"].error("the turned-up card must be known in the hand that holds it")
    return state


def _sight(node: Node) -> Sight:
    sizes = tuple([size.number(0, 52) for size in _per_seat(node["hand_sizes"])])
    known = tuple([mask_of(cards.cards()) for cards in _per_seat(node["known"])])
    if len(known) != len(sizes):
        raise node["known"].error(f"expected one list for each of {len(sizes)} seats")
    return Sight(
        seat=node["seat"].optional(lambda seat: seat.seat(len(sizes))),
        memory=node["memory"].flag(),
        hand=mask_of(node["hand"].cards()),
        hand_sizes=sizes,
        stock_size=node["stock_size"].number(0, 52),
        discard_size=node["discard_size"].number(0, 52),
        known=known,
        discard=mask_of(node["discard"].cards()),
    )


def _view(node: Node) -> View:
    """A view is sound if a sound state gives it: fill in the unseen cards, and look again."""
    sight = _sight(node)
    facts = _facts(node, len(sight.hand_sizes))
    masks = {
        f"known[{seat}]": cards for seat, cards in enumerate(sight.known) if seat != sight.seat
    }
    masks |= {"hand": sight.hand, "discard": sight.discard}
    places = {"trump_card": stock_bottom(facts, sight), "table": cards_on(facts.table)}
    places |= {place: bytes(members(mask)) for place, mask in masks.items()}
    for place, message in misplaced_cards(places, facts.setting.rules):
        raise NotationError(f"{node.path_to(place)}: {message}")

    def place_of(member: str) -> str:
        hidden = {"hands": "hand_sizes", "stock": "trump_card"}
        return node.path_to(hidden.get(member.partition("[")[0], member))

    hands, stock = deal_out(facts, sight, bytes(members(unseen_cards(facts, sight))))
    held, known = ([bytes(members(mask)) for mask in row] for row in (hands, sight.known))
    seen = view(restore_state(facts, held, known, stock, place_of), sight.seat, memory=sight.memory)

    stated = sight._asdict() | {
        "players": node["players"].number(),
        "room": node["room"].number(),
        "waiting_for": node["waiting_for"].seats(),
        "to_move": node["to_move"].optional(Node.seat),
        "legal_moves": tuple([_move(move) for move in node["legal_moves"].items(1_000)]),
    }
    for key, value in stated.items():
        if value != getattr(seen._sight if key in Sight._fields else seen, key):
            raise node[key].error("this does not agree with the rest of the view")
    return seen


def _record(node: Node) -> Record:
    items = node["moves"].items(MOST_MOVES)
    state = start = node["start"].whole(_state)
    moves = []
    for item in items:
        moves.append(_move(item))
        with blame(item.path):
            state = apply(state, moves[-1])
    resigned = node["resigned"].optional(Node.seat)
    if resigned is not None:
        with blame(node["resigned"].path):
            resign(state, resigned)
    tags = {
        name: Node(value, f"{node['tags'].path}[{quote(name)}]").text(str)
        for name, value in node["tags"].entries.items()
    }
    with blame(node["tags"].path):
        return Record(start, moves, resigned, tags=tags)


def _moved(node: Node) -> Moved:
    move, throw_in = _move(node["move"]), node["throw_in"].flag()
    with blame(node["throw_in"].path):
        return Moved(move, throw_in)


def _bout_ended(node: Node) -> BoutEnded:
    return BoutEnded(pairs_of(_layout(node["table"])), node["taken_by"].optional(Node.seat))


def _drew(node: Node) -> Drew:
    seat, count = node["seat"].seat(), node["count"].number(1, 52)
    cards = node["cards"].optional(lambda drawn: card_set(mask_of(drawn.cards())))
    with blame(node["cards"].path):
        return Drew(seat, count, cards)


def _bout_started(node: Node) -> BoutStarted:
    bout = node["bout"].number(1)
    attacker, defender = node["attacker"].seat(), node["defender"].seat()
    with blame(node["defender"].path):
        return BoutStarted(bout, attacker, defender)


_READERS: dict[type, Callable[[Node], object]] = {
    Rules: _rules,
    State: _state,
    View: _view,
    Outcome: _outcome,
    Record: _record,
    Moved: _moved,
    BoutEnded: _bout_ended,
    Drew: _drew,
    WentOut: lambda node: WentOut(node["seat"].seat()),
    BoutStarted: _bout_started,
    GameEnded: lambda node: GameEnded(node["outcome"].whole(_outcome)),
}

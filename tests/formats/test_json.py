"""to_dict, from_dict and the schema."""

import json
import re
from decimal import Decimal
from functools import cache
from importlib.resources import files
from typing import get_args

import attrs
import pytest
from hypothesis import given, settings
from jsonschema import Draft202012Validator

from durak_rules import (
    Attack,
    BoutEnded,
    BoutStarted,
    Card,
    CardSet,
    Defend,
    Drew,
    Move,
    Moved,
    NotationError,
    Outcome,
    Pair,
    Record,
    Rules,
    SetupError,
    State,
    Take,
    View,
    event_from_dict,
    from_dict,
    new_game,
    position,
    resign,
    step,
    strategies,
    to_dict,
    view,
)
from durak_rules._engine.position import PublicPosition
from durak_rules._formats.fields import FIELDS
from durak_rules._values.rules import OPTIONS
from durak_rules.strategies import _samples
from tests.helpers import changed, play, random_game, storable_values

SCHEMA = json.loads(files("durak_rules").joinpath("schema.json").read_text(encoding="utf-8"))
VALIDATOR = Draft202012Validator(SCHEMA)

DEAL = new_game(seed=7)
STATE = play(DEAL, "1 attack 7S")
SEEN = view(STATE, 0)
OVER = play(position(hands=["7C", "8D"], trump="S"), "0 attack 7C", "1 take")
TEAMS = new_game(4, Rules(teams=True), seed=1, leader=0)
RECORD = Record(DEAL, [step(DEAL, view(DEAL, 1).legal_moves[0]).events[0].move], tags={"a": "b"})


@cache
def validate(text):
    """Validation is slow, and games share many of their events."""
    VALIDATOR.validate(json.loads(text))


def test_the_schema_is_valid_and_has_every_option_with_its_default():
    Draft202012Validator.check_schema(SCHEMA)
    options = SCHEMA["$defs"]["options"]["properties"]
    assert {name: option["default"] for name, option in options.items()} == attrs.asdict(Rules())


@pytest.mark.parametrize("option", OPTIONS.values(), ids=OPTIONS)
def test_the_schema_allows_each_option_the_values_that_the_library_does(option):
    edges = [option.low - 1, option.low, option.low + 1, option.high, option.high + 1]
    for value in (*_samples(option), *edges, None, True, "word"):
        try:
            option.checked(value)
        except (TypeError, SetupError):
            allowed = False
        else:
            allowed = True
        assert VALIDATOR.is_valid(to_dict(Rules()) | {"rules": {option.name: value}}) == allowed


def test_the_schema_has_every_stored_field_and_every_kind_of_move():
    assert list(PublicPosition._fields) == ["config", *FIELDS]
    assert FIELDS.keys() <= SCHEMA["$defs"]["public_fields"]["properties"].keys()
    verbs = re.findall("[a-z]{3,}", SCHEMA["$defs"]["move"]["pattern"])
    assert sorted(verbs) == sorted(kind._verb for kind in get_args(Move))


@settings(max_examples=25)
@given(strategies.records(all_options=True))
def test_real_output_fits_the_schema(record):
    for value in storable_values(record):
        validate(json.dumps(to_dict(value)))


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("hands", []),
        ("hand.0", "7X"),
        ("version", 2),
        ("seat", ...),
        ("rules.x", 1),
        ("legal_moves.0", "take"),
    ],
)
def test_the_schema_is_strict(path, value):
    assert not VALIDATOR.is_valid(changed(to_dict(SEEN), path, value))


def test_only_options_that_differ_are_written():
    assert to_dict(DEAL)["rules"] == {}
    assert to_dict(Rules(bout_limit=None, throwers="attacker"))["rules"] == {
        "bout_limit": "none",
        "throwers": "attacker",
    }


@pytest.mark.parametrize("name", [name for name, option in OPTIONS.items() if option.or_none])
@pytest.mark.parametrize("no_limit", ["none", None])
def test_no_limit_is_read_in_both_spellings(name, no_limit):
    data = to_dict(Rules()) | {"rules": {name: no_limit}}
    VALIDATOR.validate(data)
    assert from_dict(Rules, data) == Rules(**{name: None})


def test_only_a_view_writes_no_limit_as_null():
    state = new_game(rules=Rules(stall_limit=None))
    stored = [to_dict(state), to_dict(Record(state))["start"], to_dict(view(state, 0))]
    assert [data["rules"]["stall_limit"] for data in stored] == ["none", "none", None]
    with pytest.raises(NotationError, match="hand_size must be of type int"):
        from_dict(Rules, to_dict(Rules()) | {"rules": {"hand_size": "none"}})


def test_the_order_of_keys_and_of_a_hand_does_not_matter():
    data = dict(reversed(to_dict(STATE).items()))
    data["hands"][0].reverse()
    assert from_dict(State, data) == STATE


@pytest.mark.parametrize(
    ("value", "path", "new", "message"),
    [
        (STATE, "version", 2, "$.version: format version 2: upgrade"),
        (STATE, "version", 0, "$.version: format version 0: there is none"),
        (STATE, "version", True, "$.version: expected a whole number, not True"),
        (STATE, "version", ..., "$.version: this key is missing"),
        (STATE, "type", "view", "$.type: expected 'state', not 'view'"),
        (STATE, "extra", 1, "$: unknown key 'extra'"),
        (STATE, "table.0.extra", 1, "$.table[0]: unknown key 'extra'"),
        (STATE, "table.0", {1: 2}, "$.table[0]: expected text as a key"),
        (STATE, "table.0.defense", "7S", "$.table: 7S is named twice"),
        (STATE, "rules", [], "$.rules: expected an object, not a value of type list"),
        (STATE, "rules", dict.fromkeys(map(str, range(101))), "$.rules: too many keys"),
        (STATE, "rules.jokers", True, "$.rules: unknown option 'jokers'"),
        (STATE, "rules.teams", True, "$.rules: teams need 4, 6 or 8 players, not 2"),
        (STATE, "rules.trump_swap", True, "$.swap_open: this key is missing"),
        (STATE, "swap_open", False, "$: unknown key 'swap_open'"),
        (TEAMS, "defender", 2, "$.defender: partners cannot attack each other"),
        (resign(TEAMS, 0), "outcome.losers", ..., "$.outcome: the losers must be"),
        (OVER, "outcome.epaulettes", ["6C"], "$.outcome: the outcome does not follow"),
        (STATE, "rules.transfer", 0, "$.rules.transfer: transfer must be of type bool"),
        (STATE, "rules.deck_size", 37, "$.rules.deck_size: deck_size must be a multiple of 4"),
        (STATE, "rules", {"transfer": False, "trump_show": True}, "$.rules: trump_show needs"),
        (STATE, "hands", [[]], "$.hands: the number of players must be"),
        (STATE, "hands", "7S", "$.hands: expected a list"),
        (STATE, "hands.0", ["7S"] * 53, "$.hands[0]: too many items"),
        (STATE, "hands.1.0", "7X", "$.hands[1][0]: '7x' is not a card"),
        (STATE, "hands.1.0", 7, "$.hands[1][0]: expected text"),
        (STATE, "hands.1.0", "6C", "$.hands[1]: 6C appears twice"),
        (STATE, "hands.1.0", ..., "$.discard: 8H is not in exactly one place"),
        (STATE, "discard", ["6C"], "$.discard: 6C is not in exactly one place"),
        (STATE, "known", [[], [], []], "$.known: there are 2 seats"),
        (STATE, "known.0", ["8H"], "$.known[0]: 8H is known to be with seat 0"),
        (new_game(6, seed=1), "known.5", [], "$.known: the turned-up card must be known"),
        (STATE, "trump_card", None, "$.trump_card: the turned-up card must be the last"),
        (OVER, "trump_card", "7C", "$.trump_card: the turned-up card, 7C, is not a trump"),
        (OVER, "trump_card", "2S", "$.trump_card: 2S is not in a deck"),
        (STATE, "defender", 1, "$.defender: the defender must be"),
        (STATE, "attacker", 2, "$.attacker: the number must be from 0 to 1"),
        (STATE, "passed", [1, 1], "$.passed: a seat is named twice"),
        (STATE, "taking", 0, "$.taking: expected true or false"),
        (STATE, "ply", 10**100, "$.ply: the number must be from 0 to 9007199254740991, not a huge"),
        (STATE, "idle_bouts", 1, "$.idle_bouts: idle_bouts must be below"),
        (STATE, "out", [0], "$.out: the seats that are out must be"),
        (STATE, "outcome", to_dict(OVER)["outcome"], "$.outcome: a game cannot end in the middle"),
        (OVER, "outcome", None, "$.attacker: the attacker, seat 0, has no cards"),
        (OVER, "outcome.ending", "draw", "$.outcome: a game with the ending 'draw' has no fool"),
        (OVER, "outcome.finished", [], "$.outcome: the outcome does not follow"),
        (OVER, "attacker", 1, "$.defender: a seat cannot attack itself"),
        (resign(STATE, 0), "outcome.fool", 2, "$.outcome: only a seat that is in the game"),
        (resign(STATE, 0), "outcome.finished", [1], "$.outcome: the seats that finished"),
        (SEEN, "hand.0", "7S", "$.hand: 7S appears twice"),
        (SEEN, "known", [[], [], []], "$.known: expected one list for each of 2"),
        (SEEN, "hand_sizes.1", 30, "$.hand_sizes: this does not agree"),
        (SEEN, "trump", "S", "$.trump_card: the stock must end in a trump"),
        (SEEN, "room", 1, "$.room: this does not agree"),
        (SEEN, "legal_moves", [], "$.legal_moves: the game is waiting for"),
        (RECORD, "moves.0", "0 take", "$.moves[0]: Cannot play '0 take'"),
        (RECORD, "resigned", 5, "$.resigned: Cannot resign"),
        (RECORD, "start.bout", ..., "$.start.bout: this key is missing"),
        (RECORD, "tags.a", 1, "$.tags['a']: expected text"),
        (RECORD, "tags.a", "x" * 1001, "$.tags: the tag 'a' is too long"),
        (Moved(Take(0)), "move", "8 take", "$.move: no game has a seat 8"),
        (Moved(Take(0)), "throw_in", True, "$.throw_in: only an attack"),
        (Drew(0, 1, CardSet.parse("7S")), "count", 2, "$.cards: the count is 2, but cards has 1"),
        (BoutStarted(2, 0, 1), "defender", 0, "$.defender: a seat cannot attack itself"),
        (Outcome("draw", None, ()), "ending", "tie", "$.ending: ending must be one of"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_damaged_data_is_refused_with_the_path_to_the_fault(value, path, new, message):
    with pytest.raises(NotationError) as caught:
        from_dict(type(value), changed(to_dict(value), path, new))
    assert str(caught.value).startswith(message)


def test_an_event_of_any_kind_but_nothing_else():
    assert event_from_dict(to_dict(Moved(Take(1)))) == Moved(Take(1))
    for data in (to_dict(SEEN), None, "{}"):
        with pytest.raises(NotationError):
            event_from_dict(data)


def test_what_has_no_json_form_is_a_type_error():
    for call in (
        lambda: to_dict(Take(0)),
        lambda: from_dict(dict, {}),
        lambda: from_dict({}, View),
    ):
        with pytest.raises(TypeError, match="a State"):
            call()


class Int64(int):
    """As BSON gives numbers back."""


@pytest.mark.parametrize("kind", [float, Decimal, Int64])
def test_whole_numbers_as_stores_give_them_back(kind):
    start = new_game(3, Rules(bout_limit=5), seed=1)
    for value in storable_values(Record(start, [move for _, move in random_game(start)])):
        read = from_dict(type(value), json.loads(json.dumps(to_dict(value)), parse_int=kind))
        assert json.dumps(to_dict(read)) == json.dumps(to_dict(value))


@pytest.mark.parametrize("number", [1.5, float("inf"), float("nan"), Decimal("1e999999"), "1"])
def test_what_is_not_exactly_a_whole_number_is_refused(number):
    with pytest.raises(NotationError, match="expected a whole number"):
        from_dict(State, to_dict(STATE) | {"ply": number})


SEVEN = Card.parse("7S")


@pytest.mark.parametrize(
    "event",
    [
        Moved(Take(99)),
        Moved(Take(-1)),
        Moved(Attack(0, ())),
        Moved(Defend(0, SEVEN, SEVEN)),
        BoutStarted(0, 0, 1),
        BoutEnded([Pair(SEVEN, SEVEN)], None),
    ],
)
def test_an_event_that_could_not_be_read_back_is_not_written(event):
    with pytest.raises(SetupError):
        to_dict(event)


def test_epaulettes_are_stored():
    start = position(hands=["6C", "8D"], trump="S", rules=Rules(epaulettes=True))
    outcome = play(start, "0 attack 6C", "1 take").outcome
    assert to_dict(outcome)["epaulettes"] == ["6C"]
    assert from_dict(type(outcome), to_dict(outcome)) == outcome

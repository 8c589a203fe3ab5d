"""What a release wrote opens in every later release.

The files in ``data/format-1`` are never edited or regenerated. A new format gets a new folder.
"""

import ast
import json
from typing import get_args

import pytest

from durak_rules import (
    Challenge,
    Event,
    Outcome,
    Reason,
    Record,
    Rules,
    State,
    View,
    encoding,
    event_from_dict,
    format_move,
    from_dict,
    new_game,
    parse_move,
    parse_record,
    to_dict,
    why_illegal,
)
from tests.helpers import DATA, codes, hands
from tests.promises.snapshot import with_null_limits

FOLDER = DATA / "format-1"
GAMES = ["teams-swap-epaulettes", "house-rules", "finished-with-epaulettes"]
GAMES += ["default", "every-option", "from-mid-bout", "draw", "already-stalled"]
GAMES += ["leaving", "leaving-from-mid-bout", "leaving-stalled"]
GAMES += ["cheating", "cheating-from-mid-bout"]
GAMES += ["challenges", "challenges-from-mid-bout"]
CLASSES = {cls.__name__.lower(): cls for cls in (Rules, State, View, Outcome, Record)}


def read(name):
    return (FOLDER / name).read_text(encoding="utf-8")


def stored_values(game):
    for data in map(json.loads, read(f"{game}.jsonl").splitlines()):
        cls = CLASSES.get(data["type"])
        yield data, from_dict(cls, data) if cls else event_from_dict(data)


def test_the_fixtures_hold_every_kind_of_value():
    kinds = {type(value) for game in GAMES for _, value in stored_values(game)}
    assert kinds == {*CLASSES.values(), *get_args(Event)}


@pytest.mark.parametrize("game", GAMES)
def test_json_opens_whole(game):
    for data, value in stored_values(game):
        if isinstance(value, View):  # release 1.2 listed the leave
            data["legal_moves"] = [move for move in data["legal_moves"] if "leave" not in move]
        assert json.loads(with_null_limits(json.dumps(to_dict(value)))) == data


@pytest.mark.parametrize("game", GAMES)
def test_a_record_opens_as_the_same_game_and_ends_in_the_same_state(game):
    (_, record), (_, final), *_ = stored_values(game)
    assert parse_record(read(f"{game}.durak")) == record
    replayed = to_dict(record.final)
    if game == "cheating":  # release 2.0 did not store who laid a wrong card
        assert replayed.pop("laid_by") == {"JD": 1}
    assert from_dict(State, replayed) == final


def test_a_cheat_that_was_stored_without_its_player_is_blamed_on_nobody():
    (_, record), (_, state), *_ = stored_values("cheating")
    assert (codes(record.final.wrong_cards), codes(state.wrong_cards)) == ("6C JD", "6C")
    assert why_illegal(record.final, Challenge(0)) is None
    assert why_illegal(state, Challenge(0)) is Reason.NO_OPPONENT_TO_BLAME


def test_a_restricted_view_stays_restricted():
    ((data, seen),) = stored_values("restricted-view")
    assert why_illegal(seen, parse_move("1 transfer 7S")) is Reason.HOUSE_RULE
    assert to_dict(seen) == data


def test_move_text_and_action_numbers():
    for number, text in enumerate(read("actions.txt").splitlines()):
        assert format_move(encoding.from_action(number, 0)) == text
        assert encoding.to_action(parse_move(text)) == number


@pytest.mark.parametrize("name", ["observations.json", "leaving-observations.json"])
def test_observations(name):
    for case in json.loads(read(name)):
        seen = from_dict(View, case["view"])
        assert encoding.observation(seen) == case["observation"]
        assert encoding.action_count(seen.rules) == case["action_count"]


def test_seeds():
    for case in json.loads(read("seeds.json")):
        state = new_game(2, Rules(deck_size=52), seed=ast.literal_eval(case["seed"]))
        assert (hands(state), codes(state.stock)) == (case["hands"], case["stock"])

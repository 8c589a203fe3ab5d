"""No suit and no seat is special, once the cards are dealt."""

import json
import re

import attrs
from hypothesis import given
from hypothesis import strategies as st

from durak_rules import (
    State,
    format_move,
    from_dict,
    legal_moves,
    parse_move,
    strategies,
    to_dict,
    view,
)
from durak_rules.encoding import action_mask, observation
from tests.helpers import replayed

SEAT_LISTS = ("passed", "out", "left", "caught")


def check_mirror(record, map_state, map_move):
    def unordered(state):
        data = to_dict(state)
        return data | {"table": sorted(data["table"], key=str)}

    mirror = map_state(record.start)
    for state, move, after in zip(record.states(), record.moves, record.states()[1:], strict=False):
        assert set(legal_moves(mirror)) == set(map(map_move, legal_moves(state)))
        mirror = replayed(mirror, map_move(move)).state
        if not after.table or after.ply == len(record.moves):
            assert unordered(mirror) == unordered(map_state(after))


@given(strategies.records(all_options=True), st.permutations("CDHS"))
def test_renaming_the_suits_renames_the_game(record, suits):
    if record.start.rules.spades_by_spades:
        suits = [*(suit for suit in suits if suit != "S"), "S"]

    def rename(text):
        return re.sub("[CDHS]", lambda letter: suits["CDHS".index(letter[0])], text)

    check_mirror(
        record,
        lambda state: from_dict(State, json.loads(rename(json.dumps(to_dict(state))))),
        lambda move: parse_move(rename(format_move(move))),
    )


def turned(state, by):
    def turn(seat):
        return None if seat is None else (seat + by) % state.players

    data = to_dict(state)
    data |= {key: turn(data[key]) for key in ("attacker", "defender", "leader")}
    data |= {key: list(map(turn, data[key])) for key in SEAT_LISTS if key in data}
    if "laid_by" in data:
        data["laid_by"] = {card: turn(seat) for card, seat in data["laid_by"].items()}
    data |= {key: data[key][-by:] + data[key][:-by] for key in ("hands", "known")}
    if outcome := data["outcome"]:
        outcome["fool"] = turn(outcome["fool"])
        for key in outcome.keys() & {"finished", "losers", "left"}:
            outcome[key] = list(map(turn, outcome[key]))
    return from_dict(State, data)


@given(strategies.records(all_options=True), st.data())
def test_turning_the_table_turns_the_game_and_keeps_each_observation(record, data):
    check_turning(record, data.draw(st.integers(1, record.start.players - 1)))


def check_turning(record, by):
    players = record.start.players
    check_mirror(
        record,
        lambda state: turned(state, by),
        lambda move: attrs.evolve(move, seat=(move.seat + by) % players),
    )
    before, after = view(record.final, 0), view(turned(record.final, by), by)
    assert (observation(before), action_mask(before)) == (observation(after), action_mask(after))

"""Deals, node counts and games on which two other implementations of the rules agree."""

import json

import pytest

from durak_rules import (
    Rules,
    apply,
    format_move,
    legal_moves,
    new_game,
    next_game,
    parse_move,
    position,
)
from tests.helpers import DATA, codes

CASES = json.loads((DATA / "conformance.json").read_text(encoding="utf-8"))


def start_of(case):
    rules = Rules(**case["rules"])
    if "position" in case:
        return position(**case["position"], rules=rules)
    return new_game(case["players"], rules, seed=case["seed"])


@pytest.mark.parametrize("case", CASES["deals"])
def test_deal(case):
    state = start_of(case)
    assert [codes(hand) for hand in state.hands] == case["hands"]
    assert codes(state.stock) == case["stock"]
    assert state.trump_card.code == case["trump_card"]
    assert state.attacker == case["attacker"]


@pytest.mark.parametrize("case", CASES["perft"])
def test_node_counts(case):
    layer = [start_of(case)]
    for nodes in case["nodes"]:
        layer = [apply(state, move) for state in layer for move in legal_moves(state)]
        assert len(layer) == nodes


@pytest.mark.parametrize("case", CASES["games"])
def test_game(case):
    state = start_of(case)
    for text, legal, known in zip(case["moves"], case["legal"], case["known"], strict=True):
        assert len(legal_moves(state)) == legal
        assert sum(map(len, state.known)) == known
        assert format_move(parse_move(text)) == text
        state = apply(state, parse_move(text))
    assert state.outcome.ending == case["ending"]
    assert state.outcome.fool == case["fool"]
    assert list(state.outcome.finished) == case["finished"]
    assert next_game(state, seed=1).attacker == case["next_attacker"]

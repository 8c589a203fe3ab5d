"""Deals, node counts and games that separate implementations, also our own, gave.

The counts include the leaves, which `legal_moves` does not list.
"""

import json

import pytest

from durak_rules import (
    Record,
    Rules,
    apply,
    format_move,
    new_game,
    next_game,
    parse_move,
    position,
)
from tests.helpers import DATA, accepted_moves, codes

FILES = [
    json.loads((DATA / name).read_text(encoding="utf-8"))
    for name in ("conformance.json", "conformance-house.json", "conformance-leaving.json")
]
CASES = {kind: [case for file in FILES for case in file.get(kind, [])] for kind in FILES[0]}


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
    if "known" in case:
        assert codes(sorted(card for cards in state.known for card in cards)) == case["known"]


@pytest.mark.untraced
@pytest.mark.parametrize("case", CASES["perft"])
def test_node_counts(case):
    layer = [start_of(case)]
    for nodes in case["nodes"]:
        layer = [apply(state, move) for state in layer for move in accepted_moves(state)]
        assert len(layer) == nodes


@pytest.mark.untraced
@pytest.mark.parametrize("case", CASES["games"])
def test_game(case):
    record = Record(start_of(case))
    state = record.final
    for text, legal, known in zip(case["moves"], case["legal"], case["known"], strict=True):
        assert len(accepted_moves(state)) == legal
        assert sum(map(len, state.known)) == known
        assert format_move(parse_move(text)) == text
        record = record.after(parse_move(text))
        state = record.final
    assert state.outcome.ending == case["ending"]
    assert state.outcome.fool == case["fool"]
    assert list(state.outcome.finished) == case["finished"]
    if "losers" in case:
        assert list(state.outcome.losers) == case["losers"]
        assert codes(state.outcome.epaulettes) == case["epaulettes"]
    if "left" in case:
        assert list(state.left) == list(state.outcome.left) == case["left"]
        assert list(map(list, record.places)) == case["places"]
    assert next_game(state, seed=1).attacker == case["next_attacker"]

"""Keys for transposition tables."""

import pytest

from durak_rules import Rules, State, from_dict, position, position_key, to_dict, view
from tests.helpers import changed, play

BASE = {
    "hands": ["7S 6C 6D", "8C 8D 9C", "9D 9H 9S"],
    "table": [("7C", None), ("7D", None)],
    "trump": "S",
}


def test_the_key_ignores_what_cannot_matter():
    state = position(**BASE)
    twins = [
        position(**BASE | changes)
        for changes in ({"table": BASE["table"][::-1]}, {"bout": 1}, {"leader": 2}, {"passed": [0]})
    ]
    twins += [
        from_dict(State, changed(to_dict(state), *change))
        for change in (("ply", 9), ("idle_bouts", 1), ("known.0", ["7S"]), ("trump_card", "AS"))
    ]
    assert {position_key(twin) for twin in twins} == {position_key(state)}
    one, other = "1 defend 8C on 7C", "1 defend 8D on 7D"
    assert position_key(play(state, one, other)) == position_key(play(state, other, one))


def test_the_key_tells_apart_what_can_matter():
    show, first, free = (
        Rules(trump_show=True),
        Rules(first_bout_limit=2),
        Rules(throw_in_order="free"),
    )
    variants = [
        {},
        {"trump": "H"},
        {"taking": True},
        {"taking": True, "passed": [0]},
        {"attacker": 1},
        {"stock": "AC AS"},
        {"stock": "AD AS"},
        {"stock": "AD AS", "leader": 2},
        {"rules": show},
        {"rules": show, "trump_shown": True},
        {"rules": first, "bout": 1},
        {"rules": first, "bout": 2},
        {"rules": free},
        {"rules": free, "passed": [0]},
        {"table": [("7C", "AC"), ("7D", None)]},
        {"table": [("7C", None), ("7D", "AD")]},
    ]
    assert len({position_key(position(**BASE | changes)) for changes in variants}) == len(variants)


@pytest.mark.parametrize("changes", [{"taking": True}, {"table": [("7C", "AC"), ("7D", None)]}])
def test_a_shown_trump_stops_mattering_once_no_transfer_can_follow(changes):
    arguments = BASE | changes | {"rules": Rules(trump_show=True)}
    plain, shown = (position(**arguments, trump_shown=each) for each in (False, True))
    assert position_key(plain) == position_key(shown)


@pytest.mark.parametrize(("epaulettes", "keys"), [(False, 1), (True, 2)])
def test_which_beaten_cards_were_the_attack_matters_only_for_epaulettes(epaulettes, keys):
    tables = [
        [("7C", "8C"), ("7D", "8D"), ("7S", "8S"), ("7H", None)],
        [("7C", "7S"), ("7D", "8D"), ("8C", "8S"), ("7H", None)],
    ]
    arguments = {"hands": ["6C", "8H"], "trump": "S", "rules": Rules(epaulettes=epaulettes)}
    assert len({position_key(position(**arguments, table=table)) for table in tables}) == keys


def test_a_views_key_ignores_what_a_states_key_ignores():
    changes = [{}, {"table": BASE["table"][::-1]}, {"bout": 1}, {"leader": 2}, {"passed": [0]}]
    assert len({position_key(view(position(**BASE | each), 1)) for each in changes}) == 1


def test_a_views_key_keeps_all_that_the_player_knows_about_the_cards():
    base = {"hands": ["7C 8C", "9C 10C", "JC"], "stock": "6D 7D AS", "trump": "S"}
    changes = [
        {},
        {"hands": ["7C JC", "9C 10C", "8C"]},
        {"hands": ["7C 8C", "9C", "10C JC"]},
        {"hands": ["7C 8C", "9C 10C", "QC"]},  # the discard pile differs
        {"stock": "6D AS 7D KS"},
        {"stock": "6D 7D KS"},
        {"known": ["", "9C", ""]},
        {"known": ["", "10C", ""]},
        {"attacker": 1},
    ]
    assert len({position_key(view(position(**base | each), 0)) for each in changes}) == len(changes)
    hidden = {"hands": ["7C 8C", "6D JC", "9C"], "stock": "10C 7D AS"}
    assert position_key(view(position(**base | hidden), 0)) == position_key(
        view(position(**base), 0)
    )

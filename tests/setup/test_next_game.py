"""Choosing who starts the next game."""

import pytest

from durak_rules import (
    Rules,
    SetupError,
    new_game,
    next_game,
    resign,
)


@pytest.mark.parametrize("next_lead", ["after_fool", "at_fool", "lowest_trump"])
@pytest.mark.parametrize("leader", range(3))
def test_a_given_leader_starts_the_next_game_whatever_the_rules_say(next_lead, leader):
    rules = Rules(next_lead=next_lead, show_lowest_trump=True)
    over = resign(new_game(3, rules), 1)
    assert next_game(over, seed=1, leader=leader) == new_game(3, rules, seed=1, leader=leader)


def test_the_given_leader_is_a_seat_of_the_new_game():
    over = resign(new_game(3), 0)
    assert next_game(over, seats=[0, 1, 2, None], leader=3).attacker == 3
    with pytest.raises(SetupError, match="leader must be from 0 to 1"):
        next_game(over, seats=[0, 2], leader=2)
    with pytest.raises(TypeError, match="leader must be"):
        next_game(over, leader=True)

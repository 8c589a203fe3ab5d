"""The PettingZoo environment."""

import pytest
from pettingzoo.test import api_test, seed_test

import environment
from durak_rules import Rules


# PettingZoo excuses its own card games from these two remarks by name, and no others.
@pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent"
)
@pytest.mark.parametrize(
    ("players", "rules"),
    [(2, Rules()), (4, Rules(trump_show=True, throw_in_order="free", deck_size=24))],
)
def test_pettingzoos_own_checks(players, rules):
    api_test(environment.DurakEnv(players, rules), num_cycles=500)
    seed_test(lambda: environment.DurakEnv(players, rules))


def test_the_rewards_of_a_game_sum_to_zero(capsys):
    environment.main()
    rewards = sorted(float(line.split()[-1]) for line in capsys.readouterr().out.splitlines())
    assert rewards in ([-1, 0.5, 0.5], [0, 0, 0])

"""The PettingZoo environment."""

import io
from functools import partial
from random import Random

import pytest
from gymnasium import spaces
from pettingzoo.test import api_test, seed_test

import environment
from durak_rules import Rules, encoding, legal_moves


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


def test_the_rewards_of_a_game_sum_to_zero(capsys, monkeypatch):
    monkeypatch.setattr(environment, "Random", lambda: Random(0))
    monkeypatch.setattr(spaces, "Discrete", partial(spaces.Discrete, seed=0))
    environment.main()
    rewards = sorted(float(line.split()[-1]) for line in capsys.readouterr().out.splitlines())
    assert rewards in ([-1, 0.5, 0.5], [0, 0, 0])


def played_to_the_end(env):
    env.reset(seed=1)
    results = []
    for _ in env.agent_iter():
        observation, reward, over, cut_off, _ = env.last()
        results += [(reward, over, cut_off)] if over or cut_off else []
        env.step(None if over or cut_off else observation["action_mask"].argmax())
    return results


def test_a_team_wins_or_loses_together():
    env = environment.DurakEnv(4, Rules(teams=True, stall_limit=None, throwers="nobody"))
    env.reset(seed=1)
    while env.game.outcome is None:
        env.step(encoding.to_action(legal_moves(env.game)[0]))
    assert list(env.rewards.values()) in ([1, -1, 1, -1], [-1, 1, -1, 1])


def test_the_mask_offers_every_legal_move_but_leaving():
    env = environment.DurakEnv(3, Rules(allow_leaving=True))
    env.reset(seed=1)
    for seat, agent in enumerate(env.agents):
        (allowed,) = env.observe(agent)["action_mask"].nonzero()
        offered = {encoding.from_action(int(action), seat) for action in allowed}
        assert offered == set(legal_moves(env.game, seat))


def test_a_stall_is_a_truncation():
    assert (
        played_to_the_end(environment.DurakEnv(6, Rules(stall_limit=1))) == [(0, False, True)] * 6
    )


def test_an_agent_that_a_wrapper_truncated_steps_with_none():
    env = environment.DurakEnv()
    env.reset()
    env.truncations = dict.fromkeys(env.agents, True)
    env.step(None)
    env.step(None)
    assert env.agents == []


def test_each_render_mode(capsys):
    assert environment.DurakEnv.metadata["render_modes"] == ["ansi", "human"]
    ansi, human, silent = (environment.DurakEnv(render_mode=m) for m in ("ansi", "human", None))
    for env in (ansi, human, silent):
        env.reset(seed=1)
    assert capsys.readouterr().out == ansi.render() + "\n\n"
    with pytest.warns(UserWarning, match="render_mode"):
        assert silent.render() is None
    with pytest.raises(ValueError, match="render_mode"):
        environment.DurakEnv(render_mode="rgb_array")


def test_the_human_mode_writes_utf8_to_an_output_that_has_no_suit_signs(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr("sys.stdout", output)
    environment.DurakEnv(render_mode="human").reset(seed=1)
    assert "♠" in output.buffer.getvalue().decode()

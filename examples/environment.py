"""Durak as a PettingZoo environment. Run this file to see random agents play in it."""

from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from durak_rules import PEREVODNOY, Rules, apply, encoding, new_game, view

Observation = dict[str, NDArray[Any]]


class DurakEnv(AECEnv[str, Any, Any]):
    """Each loser gets -1, and the other seats share the balance. With no fool, all get 0."""

    def __init__(
        self, players: int = 2, rules: Rules = PEREVODNOY, render_mode: str | None = None
    ) -> None:
        self.metadata = {"name": "durak_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        self.game = new_game(players, rules)
        self.rng = Random()
        self.possible_agents = [f"seat_{seat}" for seat in range(players)]
        actions, size = encoding.action_count(rules), encoding.observation_size(rules, players)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self.rng.seed(int(seed))
        self.game = new_game(self.game.players, self.game.rules, seed=self.rng.randbytes(16))
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.attacker]

    def observe(self, agent: str) -> Observation:
        seen = view(self.game, self.possible_agents.index(agent))
        return {
            "observation": np.array(encoding.observation(seen), np.float32),
            "action_mask": np.array(encoding.action_mask(seen), np.int8),
        }

    def step(self, action: int | None) -> None:
        seat = self.game.to_move
        if seat is None:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is still playing, and needs an action")
        self.game = apply(self.game, encoding.from_action(action, seat))
        if self.game.to_move is not None:
            self.agent_selection = self.agents[self.game.to_move]
            return
        self.terminations = dict.fromkeys(self.agents, True)
        if self.game.outcome and (losers := self.game.outcome.losers):
            win = len(losers) / (len(self.agents) - len(losers))
            self.rewards = {a: -1.0 if s in losers else win for s, a in enumerate(self.agents)}
            self._accumulate_rewards()

    def render(self) -> str:
        return repr(self.game)

    def close(self) -> None:
        """There is nothing to release."""


def main() -> None:
    env = DurakEnv(players=3)
    env.reset()
    for agent in env.agent_iter():
        observation, reward, over, _, _ = env.last()
        if over or observation is None:
            print(f"{agent}: reward {reward}")
            env.step(None)
        else:
            env.step(env.action_space(agent).sample(observation["action_mask"]))


if __name__ == "__main__":
    main()

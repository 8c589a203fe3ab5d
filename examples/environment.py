"""Durak as a PettingZoo environment. Run this file to see random agents play in it.

It needs pettingzoo 1.25 or later.
"""

import io
import sys
from random import Random
from typing import Any

import numpy as np
from gymnasium import logger, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from durak_rules import PEREVODNOY, Ending, Outcome, Rules, apply, encoding, new_game, view
from durak_rules.text import board

Observation = dict[str, NDArray[Any]]


class DurakEnv(AECEnv[str, Any, Any]):
    """Each loser gets -1, and the others share an equal gain. If nobody loses, all get 0.

    A stall is a truncation, since the game was cut off and not played out.
    """

    metadata: dict[str, Any] = {  # noqa: RUF012 - PettingZoo declares it so
        "name": "durak_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int = 2, rules: Rules = PEREVODNOY, render_mode: str | None = None
    ) -> None:
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.game = new_game(players, rules)
        self.rng = Random()
        self.possible_agents = [f"seat_{seat}" for seat in range(players)]
        actions, size = encoding.action_count(rules), encoding.observation_size(rules, players)
        self.actions, self.size = actions, size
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
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        seen = view(self.game, self.possible_agents.index(agent))
        observation, mask = np.empty(self.size, np.float32), np.empty(self.actions, np.int8)
        encoding.write_observation(seen, observation)
        encoding.write_action_mask(seen, mask)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{agent} is still playing, and needs an action")
        self.game = apply(
            self.game, encoding.from_action(action, self.possible_agents.index(agent))
        )
        if self.game.outcome:
            self.finish(self.game.outcome)
        else:
            self.agent_selection = self.possible_agents[self.game.waiting_for[0]]
        if self.render_mode == "human":
            self.render()

    def finish(self, outcome: Outcome) -> None:
        stalled = outcome.ending is Ending.STALLED
        self.truncations = dict.fromkeys(self.agents, stalled)
        self.terminations = dict.fromkeys(self.agents, not stalled)
        if losers := outcome.losers:
            win = len(losers) / (len(self.agents) - len(losers))
            self.rewards = {
                a: -1.0 if seat in losers else win for seat, a in enumerate(self.agents)
            }
            self._accumulate_rewards()

    def render(self) -> str | None:
        """Show the table as the seat to move sees it: print for "human", return for "ansi"."""
        if self.render_mode is None:
            logger.warn("render() needs a render_mode")
            return None
        table = board(view(self.game, self.game.to_move))
        if self.render_mode == "ansi":
            return table
        if isinstance(sys.stdout, io.TextIOWrapper):  # many default encodings have no suit signs
            sys.stdout.reconfigure(encoding="utf-8")
        print(table, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""


def main() -> None:
    env = DurakEnv(players=3)
    env.reset()
    for agent in env.agent_iter():
        observation, reward, over, cut_off, _ = env.last()
        if over or cut_off or observation is None:
            print(f"{agent}: reward {reward}")
            env.step(None)
        else:
            env.step(env.action_space(agent).sample(observation["action_mask"]))


if __name__ == "__main__":
    main()

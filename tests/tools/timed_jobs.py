"""For ``compare``: do each job named on standard input, and print its CPU time.

It uses only the public interface, so that it runs on any commit.
"""

import random
import sys
import time

import numpy as np

from durak_rules import Rules, apply, bots, encoding, legal_moves, new_game, position, view
from environment import DurakEnv


def play(players, games, kept=None):
    rng = random.Random(1)
    for seed in range(games):
        state = new_game(players, seed=seed)
        while moves := legal_moves(state):
            if kept is not None:
                kept.append(state)
            state = apply(state, rng.choice(moves))
    return kept


TURNS = [(state, state.to_move) for state in play(2, 10, [])]


def encode():
    row = np.empty(encoding.observation_size(Rules(), 2), np.float32)
    mask = np.empty(encoding.action_count(Rules()), np.int8)
    for state, seat in TURNS:
        seen = view(state, seat)
        encoding.write_observation(seen, row)
        encoding.write_action_mask(seen, mask)


def episode(env, rng):
    """Play a game in a PettingZoo environment, with NumPy's integers as actions."""
    env.reset(seed=rng.getrandbits(31))
    steps = 0
    for _ in env.agent_iter():
        observation, _, over, cut_off, _ = env.last()
        env.step(None if over or cut_off else rng.choice(observation["action_mask"].nonzero()[0]))
        steps += 1
    return steps


def solve():
    deal = new_game(2, Rules(hand_size=9), seed=1)
    ending = position(hands=deal.hands, trump=deal.trump)
    assert len(bots.solve(ending, budget=3000)) < len(legal_moves(ending))  # so all is used


ENV, ACTIONS = DurakEnv(), list(np.arange(1000))
JOBS = {
    "2 seats": lambda: play(2, 100),
    "6 seats": lambda: play(6, 100),
    "a view, an observation and a mask": encode,
    "from_action": lambda: [encoding.from_action(action, 0) for action in ACTIONS * 5],
    "the environment": lambda: [episode(ENV, random.Random(seed)) for seed in range(15)],
    "the solver": solve,
}

if __name__ == "__main__":
    for line in sys.stdin:
        start = time.process_time()
        JOBS[line.strip()]()
        print(time.process_time() - start, flush=True)

"""Compare two builds in one interleaved run: ``python -m tests.tools.compare OLD NEW [PAIRS]``.

Each argument is a folder that holds a ``durak_rules`` package, such as an unpacked wheel. Both
play the same games, in a process each, in short alternating rounds of CPU time.
"""

import os
import statistics
import subprocess
import sys

PAIRS = 5
ROUNDS = 9
JOBS = ["2 seats", "6 seats", "a view, an observation and a mask", "playouts", "the solver"]
WORKER = """
import sys, time
start = time.process_time()
import durak_rules
print(time.process_time() - start, flush=True)
import random, tracemalloc
import numpy as np
from durak_rules import Rules, apply, bots, encoding, legal_moves, new_game, position, view
from durak_rules.bots import _playout

def play(players, games, kept):
    rng = random.Random(1)
    for seed in range(games):
        state = new_game(players, seed=seed)
        while moves := legal_moves(state):
            if kept is not None:
                kept.append(state)
            state = apply(state, rng.choice(moves))

def turns():
    play(2, 10, kept := [])
    return [(state, state.to_move) for state in kept]

def encode(turns=turns()):
    rules = turns[0][0].rules
    row = np.empty(encoding.observation_size(rules, 2), np.float32)
    mask = np.empty(encoding.action_count(rules), np.int8)
    for state, seat in turns:
        seen = view(state, seat)
        encoding.write_observation(seen, row)
        encoding.write_action_mask(seen, mask)

def play_out(deals=[new_game(seed=seed) for seed in range(100)]):
    if hasattr(_playout, "play_out"):  # release 1.1
        for deal in deals:
            _playout.play_out(deal, 0, None, 0)
    else:
        for deal in deals:
            _playout.Playout(deal).play_on(deal)

def solve(deal=new_game(2, Rules(hand_size=9), seed=1)):
    ending = position(hands=deal.hands, trump=deal.trump)
    assert len(bots.solve(ending, budget=3000)) < len(legal_moves(ending))  # so all is used

JOBS = {
    "2 seats": lambda: play(2, 100, None),
    "6 seats": lambda: play(6, 100, None),
    "a view, an observation and a mask": encode,
    "playouts": play_out,
    "the solver": solve,
}
for line in sys.stdin:
    if line.strip() == "size":
        tracemalloc.start()
        play(2, 50, kept := [])
        held, count = tracemalloc.get_traced_memory()[0] - sys.getsizeof(kept), len(kept)
        del kept
        print((held - tracemalloc.get_traced_memory()[0]) / count, flush=True)
    else:
        start = time.process_time()
        JOBS[line.strip()]()
        print(time.process_time() - start, flush=True)
"""


def start(folder):
    return subprocess.Popen(
        [sys.executable, "-c", WORKER],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": folder, "PYTHONDONTWRITEBYTECODE": ""},
        encoding="ascii",
    )


def ask(worker, question):
    print(question, file=worker.stdin, flush=True)
    return float(worker.stdout.readline())


def import_time(folder):
    with start(folder) as worker:
        seconds = float(worker.stdout.readline())
        worker.kill()
        return seconds


def ratios_of_one_pair(old, new):
    with start(old) as before, start(new) as after:
        for worker in (before, after):
            worker.stdout.readline()
            for job in JOBS:
                ask(worker, job)  # fills the tables of moves
        ratios = {
            f"time for {job}": [ask(after, job) / ask(before, job) for _ in range(ROUNDS)]
            for job in JOBS
        }
        return ratios | {"a state's size": [ask(after, "size") / ask(before, "size")]}


def main(old, new, pairs=PAIRS):
    # A process has a luck of its own, from its memory layout, so take several pairs.
    results = [ratios_of_one_pair(old, new) for _ in range(int(pairs))]
    ratios = {what: [ratio for result in results for ratio in result[what]] for what in results[0]}
    ratios["import time"] = [import_time(new) / import_time(old) for _ in range(3 * int(pairs))]
    for what, values in ratios.items():
        print(f"{what}: {statistics.median(values):.3f} of the old")


if __name__ == "__main__":
    main(*sys.argv[1:])

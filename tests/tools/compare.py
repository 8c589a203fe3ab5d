"""Compare two builds in one interleaved run: ``python -m tests.tools.compare OLD NEW``.

Each argument is a folder that holds a ``durak_rules`` package, such as an unpacked wheel. Both
play the same games, in a process each, in short alternating rounds of CPU time.
"""

import os
import statistics
import subprocess
import sys

PAIRS = 9
ROUNDS = 7
WORKER = """
import sys, time
start = time.process_time()
import durak_rules
print(time.process_time() - start, flush=True)
import random, tracemalloc
from durak_rules import apply, legal_moves, new_game

def play(players, games, kept):
    rng = random.Random(1)
    for seed in range(games):
        state = new_game(players, seed=seed)
        while moves := legal_moves(state):
            if kept is not None:
                kept.append(state)
            state = apply(state, rng.choice(moves))

for line in sys.stdin:
    if line.strip() == "size":
        tracemalloc.start()
        play(2, 200, kept := [])
        held, count = tracemalloc.get_traced_memory()[0] - sys.getsizeof(kept), len(kept)
        del kept
        print((held - tracemalloc.get_traced_memory()[0]) / count, flush=True)
    else:
        start = time.process_time()
        play(int(line), 100, None)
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
        return float(worker.stdout.readline())


def ratios_of_one_pair(old, new, question, rounds):
    with start(old) as before, start(new) as after:
        for worker in (before, after):
            worker.stdout.readline()
            ask(worker, 2)  # fills the tables of moves
        return [ask(after, question) / ask(before, question) for _ in range(rounds)]


def main(old, new):
    ratios = {"import time": [import_time(new) / import_time(old) for _ in range(PAIRS * ROUNDS)]}
    for players in (2, 6):
        # A process has a luck of its own, from its memory layout, so take several pairs.
        pairs = [ratios_of_one_pair(old, new, players, ROUNDS) for _ in range(PAIRS)]
        ratios[f"time at {players} seats"] = [ratio for pair in pairs for ratio in pair]
    ratios["a state's size"] = ratios_of_one_pair(old, new, "size", 1)
    for what, values in ratios.items():
        print(f"{what}: {statistics.median(values):.3f} of the old")


if __name__ == "__main__":
    main(*sys.argv[1:])

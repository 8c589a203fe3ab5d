"""Compare two builds in one interleaved run: ``python -m tests.tools.compare OLD NEW``.

Each argument is a folder that holds a ``durak_rules`` package, such as an unpacked wheel. Both
play the same games, in a process each, in short alternating rounds of CPU time.
"""

import os
import statistics
import subprocess
import sys
from contextlib import ExitStack

ROUNDS = 61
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


def report(what, measure, old, new, rounds=ROUNDS):
    ratios = [measure(new) / measure(old) for _ in range(rounds)]
    print(f"{what}: {statistics.median(ratios):.3f} of the old")


def main(old, new):
    report("import time", import_time, old, new)
    with ExitStack() as stack:
        workers = [stack.enter_context(start(folder)) for folder in (old, new)]
        for worker in workers:
            worker.stdout.readline()
        report("time at 2 seats", lambda worker: ask(worker, 2), *workers)
        report("time at 6 seats", lambda worker: ask(worker, 6), *workers)
        report("a state's size", lambda worker: ask(worker, "size"), *workers, rounds=1)


if __name__ == "__main__":
    main(*sys.argv[1:])

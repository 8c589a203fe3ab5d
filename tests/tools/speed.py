"""Measure the engine against python-chess and attrs. Run it with ``nox -s bench``.

Both engines play uniformly random whole games in short alternating rounds, timed in CPU time,
so that a busy machine slows both alike. A figure is the median over the rounds.
"""

import argparse
import gc
import os
import platform
import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from functools import partial
from importlib.metadata import version

import chess

import durak_rules
from durak_rules import (
    PEREVODNOY,
    Rules,
    apply,
    legal_moves,
    new_game,
    position_key,
    sample_state,
    step,
    view,
)

ROUND_SECONDS = 0.15


def durak_game(rng, players, rules=PEREVODNOY):
    state = new_game(players, rules, seed=rng.getrandbits(64))
    while moves := legal_moves(state):
        state = apply(state, rng.choice(moves))
    return state.ply


def chess_game(rng):
    """Stop as the rules of chess do, with the checks that cost next to nothing."""
    board = chess.Board()
    while board.halfmove_clock < 150 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return len(board.move_stack)


def moves_a_second(game, rng):
    moves, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < ROUND_SECONDS:
        moves += game(rng)
    return moves / elapsed


def report_speed(rounds):
    rng = random.Random(1)
    for players in (2, 6):
        game = partial(durak_game, players=players)
        pairs = [
            (moves_a_second(game, rng), moves_a_second(chess_game, rng)) for _ in range(rounds)
        ]
        ours, theirs = map(statistics.median, zip(*pairs, strict=True))
        low, ratio, high = statistics.quantiles([a / b for a, b in pairs], n=4)
        print(
            f"{players} seats: {ratio:.1f} x python-chess (quartiles {low:.1f} to {high:.1f};"
            f" {ours:,.0f} and {theirs:,.0f} moves a second)"
        )


def report_teams(rounds):
    rng = random.Random(1)
    teams, singles = (partial(durak_game, players=4, rules=Rules(teams=on)) for on in (True, False))
    ratios = [moves_a_second(teams, rng) / moves_a_second(singles, rng) for _ in range(rounds)]
    print(f"two against two: {statistics.median(ratios):.2f} x four single seats")


def turns(players, games, first_seed=0):
    rng = random.Random(first_seed)
    for seed in range(first_seed, first_seed + games):
        state = new_game(players, seed=seed)
        while moves := legal_moves(state):
            move = rng.choice(moves)
            yield state, move
            state = apply(state, move)


def report_calls():
    played = list(turns(2, 200))
    rng = random.Random(2)
    calls = {
        view: [(state, move.seat) for state, move in played],
        step: played,
        sample_state: [(view(state, move.seat), rng) for state, move in played],
        position_key: [(state,) for state, _ in played],
    }
    for function, arguments in calls.items():
        times = []
        for _ in range(5):
            start = time.process_time()
            for each in arguments:
                function(*each)
            times.append((time.process_time() - start) / len(arguments))
        print(f"{function.__name__}: {statistics.median(times) * 1e6:.1f} microseconds a call")


def traced():
    gc.collect()
    return tracemalloc.get_traced_memory()[0]


def report_memory():
    tracemalloc.start()
    for players in (2, 6):
        kept = [state for state, _ in turns(players, 200)]
        count, held = len(kept), traced() - sys.getsizeof(kept)
        del kept
        print(f"a retained state, {players} seats: {(held - traced()) / count:.0f} bytes")
    base = traced()
    for games in (300, 3000):
        sum(1 for _ in turns(2, games, first_seed=games))
        print(f"memory gained after {games} more games: {traced() - base:,} bytes")
    tracemalloc.stop()


def import_time(module):
    code = f"import time; t = time.process_time(); import {module}; print(time.process_time() - t)"
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    return float(subprocess.check_output([sys.executable, "-c", code], env=environment))


def report_import(rounds):
    pairs = [(import_time("durak_rules"), import_time("attrs")) for _ in range(rounds)]
    ratio = statistics.median(ours / theirs for ours, theirs in pairs)
    ours = statistics.median(ours for ours, _ in pairs)
    print(f"import: {ratio:.2f} x attrs ({ours * 1000:.0f} ms, attrs included)")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=31)
    rounds = parser.parse_args().rounds
    build = "pure" if durak_rules._engine.effects.__file__.endswith(".py") else "compiled"
    print(f"{build} build, Python {platform.python_version()}, python-chess {version('chess')}")
    report_speed(rounds)
    report_teams(rounds)
    report_calls()
    report_memory()
    report_import(rounds)


if __name__ == "__main__":
    main()

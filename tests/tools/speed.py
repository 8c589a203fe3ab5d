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
from itertools import cycle, islice

import chess
import numpy as np
from pettingzoo.classic.rlcard_envs import leduc_holdem

import durak_rules
from durak_rules import (
    PEREVODNOY,
    Pass,
    Rules,
    apply,
    bots,
    encoding,
    legal_moves,
    new_game,
    position,
    position_key,
    sample_state,
    step,
    view,
)
from durak_rules.bots._facts import cards_in_play
from durak_rules.bots._prices import prices
from durak_rules.bots._search import MOST_CARDS_TO_SOLVE, Search, can_be_solved
from environment import DurakEnv
from parts.baselines.players import cheapest
from tests.tools.timed_jobs import episode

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


def cheapest_playout(rng):
    """As the examples' card counter plays a deal out, through the public interface."""
    state = new_game(seed=rng.getrandbits(64))
    trump = state.trump
    while moves := legal_moves(state, state.to_move):
        state = apply(state, cheapest(moves, trump, bool(state.stock) and bool(state.table)))
    return state.ply


def priced_playout(rng):
    """As the bots play a deal out: each move's price is kept in a dict."""
    state = new_game(seed=rng.getrandbits(64))
    saving, spending = (prices(state.trump, save).__getitem__ for save in (True, False))
    while moves := legal_moves(state):
        price = saving if type(moves[-1]) is Pass and state.stock else spending
        state = apply(state, min(moves, key=price) if len(moves) > 1 else moves[0])
    return state.ply


def encoder():
    """Views to encode, and a function that takes the next hundred into NumPy."""
    seats = cycle([(state, move.seat) for state, move in turns(2, 30)])
    row = np.empty(encoding.observation_size(PEREVODNOY, 2), np.float32)
    mask = np.empty(encoding.action_count(PEREVODNOY), np.int8)

    def encode(rng):
        for state, seat in islice(seats, 100):
            seen = view(state, seat)
            encoding.write_observation(seen, row)
            encoding.write_action_mask(seen, mask)
        return 100

    return encode


def report_costs(rounds):
    rng, plain = random.Random(1), partial(durak_game, players=2)
    for name, work in (
        ("a cheapest-card move", cheapest_playout),
        ("the same, with a table of prices", priced_playout),
        ("a view, an observation and a mask", encoder()),
    ):
        ratios = [moves_a_second(plain, rng) / moves_a_second(work, rng) for _ in range(rounds)]
        print(f"{name}: {statistics.median(ratios):.1f} x a random move")


def report_environment(rounds):
    rng, games = (
        random.Random(1),
        [partial(episode, env) for env in (DurakEnv(), leduc_holdem.raw_env())],
    )
    pairs = [[moves_a_second(game, rng) for game in games] for _ in range(rounds)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    print(f"environment: {ours:,.0f} steps a second; PettingZoo's Leduc Hold'em: {theirs:,.0f}")


def report_bots():
    tables = [(2, Rules())] * 6 + [(4, Rules(teams=True)), (6, Rules())]
    tables += [(2, Rules(deck_size=52, hand_size=26, bout_limit=None)), (8, Rules(deck_size=52))]
    times, rng = [], random.Random(1)
    for seed, (players, rules) in enumerate(tables):
        state = new_game(players, rules, seed=seed)
        while (seat := state.to_move) is not None:
            start = time.process_time()
            move = (bots.medium if seat else bots.hard)(view(state, seat), rng)
            times += [] if seat else [time.process_time() - start]
            state = apply(state, move)
    print(f"hard: {statistics.mean(times):.3f} s a move, and {max(times):.2f} s at most")
    deals = [new_game(seed=f"endgame/{number}") for number in range(40)]
    endgames = [position(hands=deal.hands, trump=deal.trump) for deal in deals]
    settled = sum(len(bots.solve(s, budget=150_000)) == len(legal_moves(s)) for s in endgames)
    print(
        f"solve: every lead in {settled} of 40 six-against-six endgames, within 150,000 positions"
    )


def endgames_from_play(count):
    """From games between medium bots, the first choice that `hard` would give to its solver."""
    for number in range(count * 100):
        state = new_game(seed=f"from play/{number}")
        while count and (seat := state.to_move) is not None:
            seen = view(state, seat)
            is_small = cards_in_play(seen) <= MOST_CARDS_TO_SOLVE
            if is_small and can_be_solved(seen) and len(seen.legal_moves) > 1:
                count -= 1
                yield state
                break
            state = apply(state, bots.medium(seen, random.Random(0)))


def report_endgames():
    solved, times, rng = 0, [], random.Random(1)
    for start in endgames_from_play(100):
        state, seat = start, start.to_move
        seen = view(state, seat)
        search = Search(seen, rng, 1, *bots._ranked(seen, list(seen.legal_moves)))
        proven = search.prove(stop_at_a_win=True)
        solved += 1 in proven.values() or len(proven) == len(seen.legal_moves)
        while (mover := state.to_move) is not None:
            began = time.process_time()
            move = (bots.hard if mover == seat else bots.medium)(view(state, mover), rng)
            times += [time.process_time() - began] if mover == seat else []
            state = apply(state, move)
    print(
        f"hard solves {solved} of 100 endgames at once; in them it takes"
        f" {statistics.mean(times):.3f} s a move, and {max(times):.2f} s at most"
    )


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
    report_costs(rounds)
    report_environment(rounds)
    report_bots()
    report_endgames()
    report_calls()
    report_memory()
    report_import(rounds)


if __name__ == "__main__":
    main()

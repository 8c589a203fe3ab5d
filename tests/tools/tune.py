"""Tune the weights of the `medium` bot, and write them into the source: ``nox -s tune``.

A learner picks moves at random, by the softmax of their merits. After each batch of games, the
weights move toward the choices made in those that it did not lose (REINFORCE, with Adam's steps).
Its opponents are the cheapest-card player and its own best choice. The deals are seeded "tune/N",
which the tournament never uses.
"""

import argparse
import math
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from random import Random

from durak_rules import Rules, apply, new_game, view
from durak_rules.bots._craft import Turn, column, merits
from durak_rules.bots._playout import score_of
from durak_rules.bots._weights import WEIGHTS
from parts.yardsticks.players import cheapest_card
from tests.helpers import ROOT

TARGET = ROOT / "src/durak_rules/bots/_weights.py"
TABLES = [(2, Rules())] * 5 + [(3, Rules()), (4, Rules()), (4, Rules(teams=True))]
FIXED = {"show": (12.0,) * 4, "swap": (99.0,) * 4}
HEADING = '''"""What each trait of a move is worth to `medium`. ``nox -s tune`` writes this file.

The columns are two seats with a stock, two with none, more seats with a stock, and more with none.
"""

WEIGHTS: dict[str, tuple[float, ...]] = {
'''


def no_weight():
    return [0.0] * 4


def explore(seen, weights, rng, gradient):
    """Choose a move, and add the gradient of the logarithm of its chance."""
    turn, at = Turn(seen), column(seen)
    traits = [turn.traits(move) for move in seen.legal_moves]
    sums = [sum([weights[name][at] * amount for name, amount in t.items()]) for t in traits]
    odds = [math.exp(merit - max(sums)) for merit in sums]
    (chosen,) = rng.choices(range(len(odds)), odds)
    for index, each in enumerate(traits):
        pull = (index == chosen) - odds[index] / sum(odds)
        for name, amount in each.items():
            gradient[name, at] += pull * amount
    return seen.legal_moves[chosen]


def play(number, table, weights, rng):
    players, rules = table
    state, gradient = new_game(players, rules, seed=f"tune/{number}"), defaultdict(float)
    against_itself = number % 7 < 2
    while (seat := state.to_move) is not None:
        seen = view(state, seat)
        if len(seen.legal_moves) == 1:
            move = seen.legal_moves[0]
        elif seat == 0 or (rules.teams and seat == 2):
            move = explore(seen, weights, rng, gradient)
        elif against_itself:
            merit = merits(seen, weights)
            move = max(merit, key=merit.get)
        else:
            move = cheapest_card(seen, rng)
        state = apply(state, move)
    return (players, rules.teams, against_itself), score_of(state.outcome, 0), gradient


def batch(numbers, tables, weights):
    """Each deal is played twice, so that its luck cancels in the difference of the scores."""
    total, scores = defaultdict(float), []
    for number in numbers:
        table = tables[number % len(tables)]
        games = [play(number, table, weights, Random(f"{number}/{again}")) for again in range(2)]
        (_, one, _), (_, other, _) = games
        for (kind, score, gradient), advantage in zip(
            games, (one - other, other - one), strict=True
        ):
            scores += [score] if kind == (2, False, False) else []
            for key, pull in gradient.items() if advantage else ():
                total[key] += advantage * pull
    return total, scores


def write(weights):
    rows = [
        f'    "{name}": {tuple(round(w, 2) + 0.0 for w in weights[name])},\n'
        for name in sorted(weights)
    ]
    TARGET.write_text(HEADING + "".join(rows) + "}\n", encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=500, help="batches of 320 games")
    parser.add_argument("--rate", type=float, default=0.12, help="the first step's size")
    parser.add_argument("--first-deal", type=int, default=0)
    parser.add_argument("--seats", type=int, help="play only at tables of this size")
    args = parser.parse_args()
    tables = [table for table in TABLES if args.seats in (None, table[0])]
    weights = defaultdict(no_weight, {name: list(row) for name, row in (WEIGHTS | FIXED).items()})
    mean, square, recent = defaultdict(float), defaultdict(float), []
    with ProcessPoolExecutor() as pool:
        for step in range(1, args.steps + 1):
            first = args.first_deal + 160 * step
            halves = [range(first, first + 80), range(first + 80, first + 160)]
            gradient = defaultdict(float)
            for total, scores in pool.map(batch, halves, [tables] * 2, [weights] * 2):
                recent += scores
                for key, pull in total.items():
                    gradient[key] += pull
            rate = args.rate * (1.05 - step / args.steps)
            for (name, at), pull in gradient.items():
                mean[name, at] += 0.1 * (pull - mean[name, at])
                square[name, at] += max(0.01, 1 / step) * (pull**2 - square[name, at])
                weights[name][at] += rate * mean[name, at] / (math.sqrt(square[name, at]) + 0.1)
            if step % 50 == 0:
                print(f"{step}: scores {sum(recent) / len(recent):.3f} at two seats", flush=True)
                recent = []
                write(weights)


if __name__ == "__main__":
    main()

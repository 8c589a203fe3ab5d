"""Tune the bots' weights, and write them into the source: ``nox -s tune``.

The hands' weights are fitted first, by ``tune_strength``. The moves' weights are then fitted, from
their present values, to choose the best moves. In each round, `medium` plays against a mix of
opponents that includes itself. Each sensible move is tried in the real deal, and played on to the
end of the bout, where the hands are evaluated. With no stock, it is played to the end of the game.

The deals are seeded "tune/N", which the tournament never uses.
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import numpy as np

from durak_rules import PODKIDNOY, Rules, apply, bots, new_game, view
from durak_rules.bots import _move_score
from durak_rules.bots._facts import Turn
from durak_rules.bots._hand_score import win_chances
from durak_rules.bots._move_filter import sensible_moves
from durak_rules.bots._playout import score_of
from durak_rules.bots._weights import HAND_WEIGHTS, MOVE_WEIGHTS
from parts.baselines.players import LEVELS
from tests.helpers import ROOT
from tests.tools.tune_strength import learner, tuned_strength, varied

TARGET = ROOT / "src/durak_rules/bots/_weights.py"
TABLES = [(2, Rules())] * 8 + [(2, PODKIDNOY), (3, Rules()), (3, PODKIDNOY), (4, Rules())]
TABLES += [(4, Rules(teams=True))]
OPPONENTS = [learner, learner, varied, *[LEVELS["cheapest"]] * 4, bots.easy]
LONGEST_GAME = 400
FILE = '''"""The weights of the features of moves and hands. ``nox -s tune`` writes this file."""

# The columns are for two players with a stock, two with none, more players with a stock, and more
# with none.
MOVE_WEIGHTS: dict[str, tuple[float, ...]] = {{
{}}}

# The columns are for a stock of 0, 1, 2, 3 to 4, 5 to 7, 8 to 11, 12 to 16, and more cards.
HAND_WEIGHTS: dict[str, dict[str, tuple[float, ...]]] = {{
{}}}
'''


def worth(state, move, players, rng):
    bout = state.bout if state.stock else None
    state = apply(state, move)
    while (seat := state.to_move) is not None and state.ply < LONGEST_GAME:
        if bout and state.bout != bout:
            return win_chances(state)[move.seat]
        state = apply(state, players[seat](view(state, seat), rng))
    # A stall is nobody's aim, so it counts as a loss.
    return score_of(state.outcome, move.seat) if state.outcome else 0


def play(number, share):
    """Play one game, and return some of its choices with each move judged."""
    rng = Random(number)
    (seats, rules), opponent = rng.choice(TABLES), rng.choice(OPPONENTS)
    state = new_game(seats, rules, seed=f"tune/{number}")
    players = [learner if seat in state.team_of(0) else opponent for seat in range(seats)]
    choices = []
    while (seat := state.to_move) is not None and state.ply < LONGEST_GAME:
        seen = view(state, seat)
        if (
            players[seat] is learner
            and len(seen.legal_moves) > 1
            and rng.random() < share[not state.stock]
        ):
            turn = Turn(seen)
            if len(moves := sensible_moves(turn, seen.legal_moves)) > 1:
                tried = [
                    (_move_score.features(turn, m), worth(state, m, players, rng)) for m in moves
                ]
                choices.append((_move_score.weight_column(seen), tried))
        state = apply(state, players[seat](seen, rng))
    return choices


def fit(groups, start, caution):
    """Adam's steps over groups of rivals, each a row of features with a value.

    `caution` pulls toward the starting weights, which matters for features that seldom arise.
    """
    rows = np.array([row for group in groups for row, _ in group], float)
    values = np.array([value for group in groups for _, value in group], float)
    owner = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    weights, mean, square = start.copy(), 0, 0
    for step in range(1, 401):
        odds = np.exp(np.clip(rows @ weights, -60, 60))
        chances = odds / np.bincount(owner, odds)[owner]
        advantages = values - np.bincount(owner, chances * values)[owner]
        gradient = rows.T @ (chances * advantages) - caution * (weights - start)
        mean, square = 0.9 * mean + 0.1 * gradient, 0.99 * square + 0.01 * gradient**2
        weights += 0.1 * (1 - step / 401) * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-9)
    return weights


def fit_weights(column, groups):
    names = sorted({name for group in groups for features, _ in group for name in features})
    start = np.array([MOVE_WEIGHTS.setdefault(name, (0.0,) * 4)[column] for name in names])
    groups = [[([t.get(name, 0) for name in names], value) for t, value in g] for g in groups]
    caution = 0.3 if column % 2 else 0.02  # a game's result is far noisier than a judgment
    for name, weight in zip(names, fit(groups, start, caution), strict=True):
        MOVE_WEIGHTS[name] = replaced(MOVE_WEIGHTS[name], column, weight)


def replaced(row, column, weight):
    return (*row[:column], round(float(weight), 2) + 0.0, *row[column + 1 :])


def lines_of(table, indent):
    return "".join(f'{" " * indent}"{feature}": {table[feature]},\n' for feature in sorted(table))


def write_weights():
    hands = [
        f'    "{name}": {{\n{lines_of(rows, 8)}    }},\n' for name, rows in HAND_WEIGHTS.items()
    ]
    TARGET.write_text(FILE.format(lines_of(MOVE_WEIGHTS, 4), "".join(hands)), encoding="utf-8")


def adopt(weights, strength):
    MOVE_WEIGHTS.update(weights)
    HAND_WEIGHTS.update(strength)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--strength-games", type=int, default=12_000, help="for each of its tables")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=3_000, help="in each round")
    parser.add_argument("--first-deal", type=int, default=0)
    parser.add_argument(
        "--share",
        type=float,
        nargs=2,
        default=[1, 0.3],
        help="of the choices to judge, with a stock and without",
    )
    args = parser.parse_args()
    HAND_WEIGHTS.update(tuned_strength(range(args.strength_games)))
    write_weights()
    for done in range(args.rounds):
        deals = range(first := args.first_deal + done * args.games, first + args.games)
        by_column = defaultdict(list)
        with ProcessPoolExecutor(initializer=adopt, initargs=(MOVE_WEIGHTS, HAND_WEIGHTS)) as pool:
            for choices in pool.map(partial(play, share=args.share), deals, chunksize=20):
                for column, tried in choices:
                    by_column[column].append(tried)
        for column, groups in by_column.items():
            fit_weights(column, groups)
        write_weights()
        print(f"Round {done + 1} of {args.rounds} is written.", flush=True)


if __name__ == "__main__":
    main()

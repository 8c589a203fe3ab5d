"""Tune the bots' weights, and write them into the source: ``nox -s tune``.

In each round, the `medium` bot plays against a mix of opponents that includes itself. Then:

- STRENGTH is fitted to predict who lost, from the hands at the start of each bout.
- WEIGHTS is fitted to choose the best moves. Each sensible move is tried in the real deal, and
  played on to the end of the bout, where STRENGTH judges it. With no stock, it is played on to the
  end of the game.

The deals are seeded "tune/N", which the tournament never uses.
"""

import argparse
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

import numpy as np

from durak_rules import PODKIDNOY, Rules, apply, bots, new_game, view
from durak_rules.bots import _craft, _prospects
from durak_rules.bots._habits import sensible_moves
from durak_rules.bots._playout import score_of
from durak_rules.bots._turn import Turn
from durak_rules.bots._weights import STRENGTH, WEIGHTS
from parts.yardsticks.players import LEVELS
from tests.helpers import ROOT

TARGET = ROOT / "src/durak_rules/bots/_weights.py"
TABLES = [(2, Rules())] * 8 + [(2, PODKIDNOY), (3, Rules()), (3, PODKIDNOY), (4, Rules())]
TABLES += [(4, Rules(teams=True))]
LONGEST_GAME = 400
HINDSIGHT = 0.6  # how far a hand is judged by later bouts, rather than by the next alone
HEADING = '''"""The bots' tuned weights. ``nox -s tune`` writes this file."""

# What each trait of a move is worth. The columns are for two players with a stock, two with none,
# more players with a stock, and more with none.
'''
BETWEEN = """
# What each trait of a hand is worth. The columns are for two sides with a stock of 0, 1 to 4, 5 to
# 12 and more cards, and then for more sides likewise.
"""


def learner(seen, rng):
    """`medium`, without the solver."""
    if len(seen.legal_moves) == 1:
        return seen.legal_moves[0]
    turn = Turn(seen)
    moves = sensible_moves(turn, seen.legal_moves)
    return next(iter(_craft.merits(turn, moves))) if len(moves) > 1 else moves[0]


EQUALS = [learner, learner, LEVELS["medium-1.1"]]
OPPONENTS = [*EQUALS, *[LEVELS["cheapest"]] * 4, bots.easy]


def worth(state, move, players, rng):
    bout = state.bout if state.stock else None
    state = apply(state, move)
    while (seat := state.to_move) is not None and state.ply < LONGEST_GAME:
        if bout and state.bout != bout:
            return _prospects.prospects(state, move.seat)
        state = apply(state, players[seat](view(state, seat), rng))
    # A stall is nobody's aim, so it counts as a loss.
    return score_of(state.outcome, move.seat) if state.outcome else 0


def play(number, share):
    """One game's lessons: the hands at each lead, who lost, and some judged choices."""
    rng = Random(number)
    (seats, rules), opponent = rng.choice(TABLES), rng.choice(OPPONENTS)
    state = new_game(seats, rules, seed=f"tune/{number}")
    players = [learner if seat in state.team_of(0) else opponent for seat in range(seats)]
    leads, choices = [], []
    while (seat := state.to_move) is not None and state.ply < LONGEST_GAME:
        seen = view(state, seat)
        if not state.table and opponent in EQUALS:
            leads.append((_prospects.column(state), _prospects.traits(state)))
        if (
            players[seat] is learner
            and len(seen.legal_moves) > 1
            and rng.random() < share[not state.stock]
        ):
            turn = Turn(seen)
            if len(moves := sensible_moves(turn, seen.legal_moves)) > 1:
                tried = [(_craft.traits(turn, m), worth(state, m, players, rng)) for m in moves]
                choices.append((_craft.column(seen), tried))
        state = apply(state, players[seat](seen, rng))
    return leads, state.outcome.losers if state.outcome else (), choices


def judged_leads(games):
    """Label each side's hand with its risk, as the rest of the game showed it to be.

    Blending in the estimates for the following bouts removes most of the luck (TD learning).
    """
    for leads, losers, _ in games:
        later = {losers: 1} if losers else {}
        for column, traits in reversed(leads):
            if later:
                yield column, [(row, later.get(side, 0)) for side, row in traits.items()]
            now = _prospects.risks(column, traits)
            share = HINDSIGHT if later else 0
            later = {s: share * later.get(s, 0) + (1 - share) * risk for s, risk in now.items()}


def for_each_column(lessons, learn):
    by_column = defaultdict(list)
    for column, group in lessons:
        by_column[column].append(group)
    for column, groups in by_column.items():
        learn(column, groups)


def fit(groups, start, gradient_of, caution):
    """Adam's steps over groups of rivals, each a row of traits with a value.

    `caution` pulls toward the starting weights, which matters for traits that seldom arise.
    """
    rows = np.array([row for group in groups for row, _ in group], float)
    values = np.array([value for group in groups for _, value in group], float)
    owner = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    weights, mean, square = start.copy(), 0, 0
    for step in range(1, 401):
        odds = np.exp(np.clip(rows @ weights, -60, 60))
        chances = odds / np.bincount(owner, odds)[owner]
        gradient = rows.T @ gradient_of(chances, values, owner) - caution * (weights - start)
        mean, square = 0.9 * mean + 0.1 * gradient, 0.99 * square + 0.01 * gradient**2
        weights += 0.1 * (1 - step / 401) * mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-9)
    return weights


def likelihood(chances, lost, owner):
    return lost - chances


def expected_worth(chances, worths, owner):
    return chances * (worths - np.bincount(owner, chances * worths)[owner])


def fit_strength(column, groups):
    start = -np.array([STRENGTH[name][column] for name in _prospects.TRAITS])
    for name, weight in zip(_prospects.TRAITS, fit(groups, start, likelihood, 1), strict=True):
        STRENGTH[name] = replaced(STRENGTH[name], column, -weight)


def fit_weights(column, groups):
    names = sorted({name for group in groups for traits, _ in group for name in traits})
    start = np.array([WEIGHTS.setdefault(name, (0.0,) * 4)[column] for name in names])
    groups = [[([t.get(name, 0) for name in names], value) for t, value in g] for g in groups]
    caution = 0.3 if column % 2 else 0.02  # a game's result is far noisier than a judgment
    for name, weight in zip(names, fit(groups, start, expected_worth, caution), strict=True):
        WEIGHTS[name] = replaced(WEIGHTS[name], column, weight)


def replaced(row, column, weight):
    return (*row[:column], round(float(weight), 2) + 0.0, *row[column + 1 :])


def written(name, table):
    rows = "".join(f'    "{trait}": {table[trait]},\n' for trait in sorted(table))
    return f"{name}: dict[str, tuple[float, ...]] = {{\n{rows}}}\n"


def adopt(weights, strength):
    WEIGHTS.update(weights)
    STRENGTH.update(strength)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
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
    played = []
    for done in range(args.rounds):
        deals = range(first := args.first_deal + done * args.games, first + args.games)
        with ProcessPoolExecutor(initializer=adopt, initargs=(WEIGHTS, STRENGTH)) as pool:
            games = list(pool.map(partial(play, share=args.share), deals, chunksize=20))
        for_each_column((choice for *_, choices in games for choice in choices), fit_weights)
        played += games
        for _ in range(5):
            for_each_column(judged_leads(played), fit_strength)
        text = HEADING + written("WEIGHTS", WEIGHTS) + BETWEEN + written("STRENGTH", STRENGTH)
        TARGET.write_text(text, encoding="utf-8")
        print(f"Round {done + 1} of {args.rounds} is written.", flush=True)


if __name__ == "__main__":
    main()

"""Fit HAND_WEIGHTS to predict who loses, from the hands at the start of each bout.

The games are played by `medium`'s heuristics, with and without some variety. Between two players,
the solver decides the game as soon as it can, because `hard` plays endgames exactly.
"""

from concurrent.futures import ProcessPoolExecutor
from random import Random
from typing import NamedTuple

import numpy as np

from durak_rules import PODKIDNOY, Rules, apply, bots, legal_moves, new_game, view
from durak_rules.bots._facts import Turn
from durak_rules.bots._hand_score import STOCK_SIZES, features, holdings
from durak_rules.bots._move_filter import sensible_moves
from durak_rules.bots._move_score import merits

TEAMS = Rules(teams=True)
TABLES = {
    "two players": [(2, Rules())],
    "more players": [(3, Rules()), (3, PODKIDNOY), (4, Rules()), (5, Rules()), (6, Rules())],
    "teams": [(4, TEAMS), (4, TEAMS), (6, TEAMS), (4, Rules(teams=True, deck_size=52))],
}
LONGEST_GAME = 500
SOLVER_BUDGET = 9_000
HINDSIGHT = 0.7  # how far a hand is judged by later bouts, rather than by the next alone
NAMES = list(features(next(holdings(new_game()))[1]))


def learner(seen, rng):
    """`medium`, without the solver."""
    if len(seen.legal_moves) == 1:
        return seen.legal_moves[0]
    turn = Turn(seen)
    moves = sensible_moves(turn, seen.legal_moves)
    return next(iter(merits(turn, moves))) if len(moves) > 1 else moves[0]


def varied(seen, rng):
    """`learner`, which sometimes plays as `easy` does, so that more kinds of position arise."""
    return (bots.easy if rng.random() < 0.2 else learner)(seen, rng)


class Lead(NamedTuple):
    table: str
    column: int
    sides: dict[int, np.ndarray]  # the features of each side, summed over its hands


def lead_in(state):
    sides = {}
    for side, holding in holdings(state):
        sides[side] = sides.get(side, 0) + np.array(list(features(holding).values()), float)
    return Lead(holding.table, holding.column, sides)


def proven_losers(state):
    """The losers under best play, or None if the solver cannot tell."""
    verdicts = bots.solve(state, budget=SOLVER_BUDGET)
    best = max(verdicts.values(), default=None)
    if best is bots.Verdict.WIN:
        return (state.defender,)
    if len(verdicts) == len(legal_moves(state)):
        return (state.attacker,) if best is bots.Verdict.LOSS else ()
    return None


def play(table, number):
    """The hands at each lead of one game, and who lost."""
    rng, leads = Random(number), []
    state = new_game(*rng.choice(TABLES[table]), seed=f"tune/{number}")
    players = rng.choices([learner, varied], k=state.players)
    while (seat := state.to_move) is not None and state.ply < LONGEST_GAME:
        if not state.table:
            leads.append(lead_in(state))
            solvable = state.players == 2 and not state.stock
            if solvable and (losers := proven_losers(state)) is not None:
                return leads, losers
        state = apply(state, (players[seat] if state.stock else learner)(view(state, seat), rng))
    return leads, state.outcome.losers if state.outcome else ()


class Lessons:
    """One row for each side at each lead. The rows of one lead make a group."""

    def __init__(self, games):
        rows = []
        for leads, losers in games:
            later = {}
            for lead in reversed(leads):
                group, now = len(rows), {}
                for side, amounts in lead.sides.items():
                    lost = (side in losers) if losers else (not later) / len(lead.sides)
                    now[side] = len(rows)
                    rows.append(
                        (amounts, lead.table, lead.column, group, later.get(side, -1), lost)
                    )
                later = now
        columns = map(np.array, zip(*rows, strict=True))
        self.features, self.table, self.column, self.group, self.next_row, self.lost = columns

    def with_hindsight(self, risks):
        """Blend the result with the estimates at later leads, to remove luck (TD learning)."""
        labels = self.lost.astype(float)
        for _ in range(30):
            blend = HINDSIGHT * labels + (1 - HINDSIGHT) * risks
            labels = np.where(self.next_row < 0, self.lost, blend[self.next_row])
        return labels


def fit(rows, groups, labels):
    """Newton's method for a choice of loser in each group. Returns the weights and the risks."""
    _, groups = np.unique(groups, return_inverse=True)
    weights, share = np.zeros(rows.shape[1]), np.bincount(groups, labels)[groups]
    for _ in range(8):
        odds = np.exp(-rows @ weights)
        risks = odds / np.bincount(groups, odds)[groups]
        means = np.stack([np.bincount(groups, risks * feature) for feature in rows.T], axis=1)
        spread = rows - means[groups]
        curvature = (spread.T * risks * share) @ spread + np.eye(len(weights))
        weights -= np.linalg.solve(curvature, spread.T @ labels + weights)
    return weights, risks


def fitted(table, games):
    """Return one table of HAND_WEIGHTS."""
    lessons = Lessons(games)
    labels, found = lessons.lost.astype(float), {}
    for _ in range(4):
        risks = labels.copy()
        for column in range(len(STOCK_SIZES) + 1):
            chosen = (lessons.table == table) & (lessons.column == column)
            found[column], risks[chosen] = fit(
                lessons.features[chosen], lessons.group[chosen], labels[chosen]
            )
        labels = lessons.with_hindsight(risks)
    return {
        name: tuple(round(float(weights[at]), 2) + 0.0 for weights in found.values())
        for at, name in enumerate(NAMES)
    }


def tuned_strength(deals):
    strength = {}
    with ProcessPoolExecutor() as pool:
        for table in TABLES:
            games = pool.map(play, [table] * len(deals), deals, chunksize=20)
            strength[table] = fitted(table, games)
    return strength

"""Scoring moves: exactly where the solver can, and otherwise by playing sampled deals on."""

from collections.abc import Mapping
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from .. import Challenge, Move, State, SwapTrump, View, sample_state, why_illegal
from ._determinize import SAMPLES, likely_deal, nothing_is_hidden
from ._facts import cards_in_play, has_two_sides, players_in_game
from ._mcts import Tree
from ._move_filter import is_search_candidate
from ._solver import Solver
from ._verdict import Verdict

SOLVER_WORK = 675_000  # positions; divided by the cards in play, since larger hands are slower
MOST_CARDS_TO_SOLVE = 20
AFTER_SOLVING = 0.3  # the share of its work that is left for sampling once the solver has run out
MOST_DEALS = 1_000  # more would not change the choice, whatever the effort
SHORT_STOCK = 6  # from here on, the search looks past the end of the bout
SHORT_STOCK_IN_TEAMS = 12
CANDIDATES = 12  # the most moves that a search compares
FEWEST_TO_OVERRULE = 10  # deals; with fewer, a move that was not chosen never scores higher
MOST_OTHERS = 24  # how many more moves a hint plays out; a huge hand has too many for all


class Plan(NamedTuple):
    """How to search in one kind of position."""

    bouts: int | None  # how many to play before the hands are judged; None for the whole game
    work: int  # in moves
    exploration: float  # the UCB constant; longer simulations have noisier scores, and need more
    careless: float  # the share of deals in which the others just play their cheapest cards
    merit: float  # what a point of merit is worth as a score
    pruned: float = 0.01  # how much better a pruned move must score to be preferred


ONE_BOUT = Plan(bouts=1, work=13_000, exploration=0.08, careless=0.5, merit=0.001)
TWO_BOUTS = Plan(bouts=2, work=13_000, exploration=0.1, careless=0.5, merit=0.001)
WHOLE_GAME = Plan(bouts=None, work=13_000, exploration=0.4, careless=0.8, merit=0.02, pruned=0.04)
# Teams lose less with many whole games than with hands judged after a bout.
TEAM_GAME = WHOLE_GAME._replace(work=32_000)
# Once the result of best play is known, only an opponent's mistake can change it.
HOPE_FOR_A_MISTAKE = Plan(bouts=None, work=8_000, exploration=0.4, careless=1, merit=0.001)
MOST_PENALTY = 10  # the most points of merit that can count against a move


def plan_for(view: View) -> Plan:
    if view.rules.teams and view.stock_size <= SHORT_STOCK_IN_TEAMS and players_in_game(view) > 2:
        return TEAM_GAME
    if view.stock_size > SHORT_STOCK:
        return ONE_BOUT
    return TWO_BOUTS if players_in_game(view) == 2 else WHOLE_GAME


def can_be_solved(view: View) -> bool:
    return nothing_is_hidden(view) and has_two_sides(view)


def proven_scores(
    view: View, moves: list[Move], rng: Random, budget: float, *, stop_at_a_win: bool
) -> dict[Move, float]:
    """The scores that the solver can prove within the budget."""
    proven: dict[Move, float] = {}
    if can_be_solved(view):
        solver = Solver(sample_state(view, rng), moves[0].seat, int(budget))
        for move, verdict in solver.verdicts(moves):
            proven[move] = (verdict + 1) / 2
            if stop_at_a_win and verdict is Verdict.WIN:
                break
    return proven


class Search:
    """One decision. `merit` has the sensible moves, best first, and `others` the rest."""

    def __init__(
        self,
        view: View,
        rng: Random,
        effort: float,
        merit: Mapping[Move, float],
        others: list[Move],
    ) -> None:
        self.view, self.effort, self.merit = view, effort, merit
        self.rng = Random(rng.getrandbits(64))
        self.moves = [*merit, *others]
        self.deals: list[State] = []
        self.results: dict[Move, list[float]] = {}  # each move's score in each deal

    def best_move(self) -> Move:
        proven = self.prove(stop_at_a_win=True)
        if win := _first_win(proven):
            return win
        moves = self.candidates(proven)
        return moves[0] if len(moves) == 1 else self.successive_halving(moves, proven)

    def scores(self) -> dict[Move, float]:
        """Every move, best first. A pruned move may come before `best_move`."""
        proven = self.prove(stop_at_a_win=False)
        plan, leader = plan_for(self.view), self.successive_halving(self.candidates(proven), proven)
        scores = {_first_win(proven) or leader: 0.0} | proven
        if leader not in proven:
            scores[leader] = self.estimate(leader, plan)
        untried = [move for move in self.moves if move not in self.results and move not in scores]
        self.simulate(untried[:MOST_OTHERS], self.tree_for(plan), plan, plan.work / 2)
        for move in self.moves:
            if move not in scores:
                scores[move] = self.paired_estimate(leader, move, plan)
        ranked = sorted(scores.items(), key=lambda item: -item[1])
        doubtful = _open_to_a_challenge(self.view)
        return {move: _clamped(score) if score in doubtful else score for move, score in ranked}

    def prove(self, *, stop_at_a_win: bool) -> dict[Move, float]:
        if (cards := cards_in_play(self.view)) > MOST_CARDS_TO_SOLVE:
            return {}
        budget = self.effort * SOLVER_WORK / max(cards, 12)
        proven = proven_scores(
            self.view, self.moves, Random(0), budget, stop_at_a_win=stop_at_a_win
        )
        if can_be_solved(self.view) and len(proven) < len(self.moves):
            self.effort *= AFTER_SOLVING
        return proven

    def candidates(self, proven: Mapping[Move, float]) -> list[Move]:
        """The sensible moves that are not known to lose, or else any other move that is not.

        If every move loses, the sensible ones compete for the best chance of a mistake in reply.
        """
        usual = [m for m in self.moves if m in self.merit or is_search_candidate(self.view, m)]
        alive = [move for move in self.moves if proven.get(move) != 0]
        best_usual = max(proven.get(move, 0) for move in usual)
        sensible = [move for move in alive if move in usual or proven.get(move, 0) > best_usual]
        sensible.sort(key=lambda move: -proven.get(move, 0))
        return (sensible or alive or usual)[:CANDIDATES]

    def successive_halving(self, moves: list[Move], proven: Mapping[Move, float]) -> Move:
        """Play the moves on the same deals, and drop the worse half after each round."""
        plan = HOPE_FOR_A_MISTAKE if set(moves) <= set(proven) else plan_for(self.view)
        tree, rounds = self.tree_for(plan), max((len(moves) - 1).bit_length(), 1)

        def standing(move: Move) -> tuple[float, float]:
            estimate = self.estimate(move, plan)
            return proven.get(move, estimate), estimate

        for _ in range(rounds):
            self.simulate(moves, tree, plan, plan.work / rounds)
            moves = sorted(moves, key=standing, reverse=True)[: (len(moves) + 1) // 2]
        return moves[0]

    def tree_for(self, plan: Plan) -> Tree:
        return Tree(self.view, plan.bouts and self.view.bout + plan.bouts - 1, plan.exploration)

    def simulate(self, moves: list[Move], tree: Tree, plan: Plan, work: float) -> None:
        """Give the moves one more deal after another, until the work is used up."""
        if not moves:
            return
        results = [self.results.setdefault(move, []) for move in moves]
        enough, first = tree.work + self.effort * work, len(results[0])
        for number in range(first, first + MOST_DEALS):
            if number == len(self.deals):
                self.deals.append(likely_deal(self.view, self.rng))
                tree.work += 5 * SAMPLES
            careless = self.rng.random() < plan.careless
            scores = tree.try_deal(self.deals[number], moves, careless=careless)
            for result, score in zip(results, scores, strict=True):
                result.append(score)
            if tree.work >= enough:
                return

    def estimate(self, move: Move, plan: Plan) -> float:
        return _clamped(fmean(self.results[move]) - self.merit_penalty(move, plan))

    def paired_estimate(self, rival: Move, move: Move, plan: Plan) -> float:
        """Estimate a move that had few deals, from its difference to a rival on the same deals.

        Of many moves, one may do well by luck, so a gain counts only beyond two standard errors.
        """
        pairs = zip(self.results.get(move, [0]), self.results[rival], strict=False)
        differences = [own - other for own, other in pairs]
        gain = fmean(differences) + self.merit_penalty(rival, plan) - self.merit_penalty(move, plan)
        is_free = isinstance(rival, SwapTrump)  # the other moves can still follow it
        if gain > 0 and len(differences) >= FEWEST_TO_OVERRULE and not is_free:
            gain = max(gain - 2 * stdev(differences) / sqrt(len(differences)), 0)
        else:
            gain = min(gain, 0)
        return _clamped(self.estimate(rival, plan) + gain)

    def merit_penalty(self, move: Move, plan: Plan) -> float:
        """The search is crude, so a move with less merit than the best is marked down a little."""
        if move not in self.merit:
            return plan.pruned
        return plan.merit * min(max(self.merit.values()) - self.merit[move], MOST_PENALTY)


def _open_to_a_challenge(view: View) -> set[int]:
    """The scores that a challenge could overturn, since the solver never makes one."""
    state = sample_state(view, Random(0))
    challengers = [s for s in range(view.players) if why_illegal(state, Challenge(s)) is None]
    return {0 if view.seat in view.team_of(seat) else 1 for seat in challengers}


def _first_win(proven: Mapping[Move, float]) -> Move | None:
    return next((move for move, score in proven.items() if score == 1), None)


def _clamped(score: float) -> float:
    """Only a proof may give exactly 0 or 1."""
    return min(max(score, 0.001), 0.999)

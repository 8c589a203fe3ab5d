"""Scoring moves: exactly where the solver can, and otherwise by playing sampled deals on."""

from collections.abc import Mapping
from math import inf
from random import Random
from statistics import fmean

from .. import Move, State, View, sample_state
from ._deals import likely_deal, nothing_is_hidden
from ._playout import after, play_on, score_of
from ._prospects import prospects
from ._solver import Solver, Verdict
from ._table import cards_in_play, has_two_sides

# The work for one decision. A playout's unit is a move, and the solver's a position.
BOUT_WORK = 4_000  # for playouts that stop at the end of the bout
GAME_WORK = 24_000  # for playouts to the end of the game; half as much after the solver
SOLVER_WORK = 150_000  # divided by the cards in play, since larger hands make a position slower
MOST_DEALS = 1_000  # more would not change the choice, whatever the effort

SHORT_STOCK = 4  # from here on, playouts go to the end of the game
MOST_CARDS_TO_SOLVE = 20
CANDIDATES = 6  # how many sensible moves get the full work
MOST_OTHERS = 24  # how many more moves a hint plays out; a huge hand has too many for all
# What a point of merit is worth as a score, and the most that a lack of it can cost. Merit counts
# for more beside playouts to the end of the game, because those have more luck in them.
BOUT_DOUBT, GAME_DOUBT = (0.01, 0.06), (0.02, 0.2)
SLIPS = 0.1  # with only one deal to play out, random moves make the playouts differ


def proven_scores(
    view: View, moves: list[Move], rng: Random, budget: float, *, stop_at_a_win: bool
) -> dict[Move, float]:
    """The scores that the solver can prove. It needs two sides, and no hidden card."""
    proven: dict[Move, float] = {}
    if nothing_is_hidden(view) and has_two_sides(view):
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
        self.bout = view.bout if view.stock_size > SHORT_STOCK else None
        self.work = effort * (BOUT_WORK if self.bout else GAME_WORK)
        only_one_deal = nothing_is_hidden(view)
        self.slips = SLIPS if only_one_deal else 0
        if only_one_deal and has_two_sides(view):
            self.work /= 2
        self.deals: list[State] = []
        self.results: dict[Move, list[float]] = {}

    def best_move(self) -> Move:
        proven = self.prove(stop_at_a_win=True)
        return _first_win(proven) or next(iter(self.race(self.candidates(proven), proven)))

    def scores(self) -> dict[Move, float]:
        """Every move, best first. The first is `best_move`."""
        proven = self.prove(stop_at_a_win=False)
        win, candidates = _first_win(proven), self.candidates(proven)
        scores = self.race(candidates, proven, even_one=True)
        scores = ({win: 1.0} if win else {}) | scores
        ceiling = max(scores.values())
        rest = [move for move in self.moves if move not in scores and move not in proven]
        self.play(rest[:MOST_OTHERS], self.work / 2)
        for move in self.moves:
            if move not in scores:
                scores[move] = proven.get(move, min(self.beside(candidates[0], move), ceiling))
        return dict(sorted(scores.items(), key=lambda item: -item[1]))

    def prove(self, *, stop_at_a_win: bool) -> dict[Move, float]:
        cards = cards_in_play(self.view)
        budget = self.effort * SOLVER_WORK / max(cards, 12) if cards <= MOST_CARDS_TO_SOLVE else 0
        return proven_scores(self.view, self.moves, Random(0), budget, stop_at_a_win=stop_at_a_win)

    def candidates(self, proven: Mapping[Move, float]) -> list[Move]:
        """The sensible moves that are not known to lose, or else any other move that is not.

        If every move loses, the sensible ones compete for the best chance of a mistake in reply.
        """
        alive = [move for move in self.moves if proven.get(move) != 0]
        sensible = [move for move in alive if move in self.merit or move in proven]
        sensible.sort(key=lambda move: -proven.get(move, 0))
        return (sensible or alive or list(self.merit))[:CANDIDATES]

    def race(
        self, moves: list[Move], proven: Mapping[Move, float], *, even_one: bool = False
    ) -> dict[Move, float]:
        """Score the moves on the same deals. Playouts also rank moves that are proven equal."""
        if len(moves) == 1 and not even_one:
            return {moves[0]: 0}
        self.play(moves, self.work)
        estimates = {move: self.estimate(move) for move in moves}
        ranked = sorted(
            moves, key=lambda m: (proven.get(m, estimates[m]), estimates[m]), reverse=True
        )
        return {move: proven.get(move, estimates[move]) for move in ranked}

    def play(self, moves: list[Move], work: float) -> None:
        """Play each move on, deal after deal, until the work is used up."""
        for number in range(MOST_DEALS if moves else 0):
            if number == len(self.deals):
                self.deals.append(likely_deal(self.view, self.rng))
            for move in moves:
                score, spent = self.try_move(self.deals[number], move)
                self.results.setdefault(move, []).append(score)
                work -= spent
            if work <= 0:
                return

    def try_move(self, deal: State, move: Move) -> tuple[float, int]:
        """One playout's score, and the work that it took."""
        end, spent = play_on(after(deal, move), self.rng, self.slips, self.bout)
        if self.bout and not end.outcome:
            return prospects(end, move.seat), spent + 15
        return score_of(end.outcome, move.seat), spent + 3

    def estimate(self, move: Move) -> float:
        return _unproven(fmean(self.results[move]) - self.doubt(move))

    def beside(self, rival: Move, move: Move) -> float:
        """Estimate a move that had fewer playouts, by how it compared with a rival's."""
        pairs = zip(self.results.get(move, [0]), self.results[rival], strict=False)
        difference = fmean([own - other for own, other in pairs])
        return _unproven(fmean(self.results[rival]) + difference - self.doubt(move))

    def doubt(self, move: Move) -> float:
        """Playouts are crude, so a move with less merit than the best is marked down a little."""
        shortfall = max(self.merit.values()) - self.merit.get(move, -inf)
        rate, most = BOUT_DOUBT if self.bout else GAME_DOUBT
        return min(rate * shortfall, most)


def _first_win(proven: Mapping[Move, float]) -> Move | None:
    return next((move for move, score in proven.items() if score == 1), None)


def _unproven(score: float) -> float:
    return min(max(score, 0.001), 0.999)

"""Information-set Monte Carlo tree search.

All deals share one tree, so a player's choice can depend on the
moves made so far, but not on the cards in other hands or in the stock.
"""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

from .. import Defend, Move, State, Take, View, apply
from ._hand_score import win_chances
from ._playout import Playout, after, score_of

_OTHER_MOVES = 0.4  # any move but the cheapest is explored less, by this factor
_EVALUATION_WORK = 5  # the work of evaluating one hand, in moves


class Node:
    """The statistics of one move, after the moves that lead to it."""

    __slots__ = ("advantage", "availability", "children", "visits")

    def __init__(self) -> None:
        self.availability = self.visits = 0  # how often it was legal, and how often it was chosen
        self.advantage = 0.0  # the sum of its scores, each minus the mean score in that deal
        self.children: dict[Move, Node] = {}

    def child(self, move: Move) -> "Node":
        node = self.children.get(move)
        if node is None:
            node = self.children[move] = Node()
        return node


class Simulation(NamedTuple):
    path: list[tuple[int, Node]]  # each move in the tree, with the seat that made it
    scores: list[float]  # by seat


class Tree:
    """A simulation ends when bout number `last_bout` does, or with the game if that is None."""

    def __init__(self, view: View, last_bout: int | None, exploration: float) -> None:
        self.playout, self.exploration = Playout(view, last_bout), exploration
        self.root = Node()
        self.work = 0  # in moves

    def try_deal(self, deal: State, moves: Sequence[Move], *, careless: bool) -> list[float]:
        """Score one player's moves in one deal. If `careless`, the others play their cheapest."""
        runs = [self.simulate(deal, move, careless) for move in moves]
        # Comparing within the deal takes the luck of the cards out of the result.
        by_seat = zip(*[run.scores for run in runs], strict=True)
        mean = [sum(scores) / len(runs) for scores in by_seat]
        for run in runs:
            for seat, node in run.path:
                node.advantage += run.scores[seat] - mean[seat]
                node.visits += 1
        return [run.scores[moves[0].seat] for run in runs]

    def simulate(self, deal: State, first: Move, careless: bool) -> Simulation:
        """Go down the tree until a move is new, and then play on with the cheapest moves."""
        state, node, playout = after(deal, first), self.root.child(first), self.playout
        path: list[tuple[int, Node]] = []
        move = first
        while (not path or node.visits) and not playout.is_past_the_end(state):
            moves = playout.moves_in(state)
            if not moves:
                break
            if type(move) is Defend and type(moves[-1]) is Take:
                moves = moves[:-1] or moves  # a defender who means to take does so at once
            self.work += 2 + len(moves) // 3
            move = playout.cheapest(state, moves)
            if len(moves) > 1 and not (careless and move.seat != first.seat):
                move = self.select(node, moves, move)
            state, node = apply(state, move), node.child(move)
            path.append((move.seat, node))

        state, work = playout.play_on(state)
        if playout.is_past_the_end(state) and not state.outcome:
            self.work += work + _EVALUATION_WORK * state.players
            return Simulation(path, win_chances(state))
        self.work += work + state.players
        return Simulation(path, [score_of(state.outcome, seat) for seat in range(state.players)])

    def select(self, node: Node, moves: Sequence[Move], favorite: Move) -> Move:
        """Choose the move with the highest upper confidence bound."""
        best, best_ucb = favorite, -inf
        for move in moves:
            child = node.child(move)
            child.availability += 1
            exploration = self.exploration if move is favorite else self.exploration * _OTHER_MOVES
            ucb = (child.advantage + exploration * sqrt(child.availability)) / (child.visits + 1)
            if ucb > best_ucb:
                best, best_ucb = move, ucb
        return best

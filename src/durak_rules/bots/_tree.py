"""Playing moves on in sampled deals, with replies that improve from one deal to the next.

This is a Monte Carlo tree search. All deals share one tree, so a player's choice can depend on the
moves made so far, but not on the cards in other hands or in the stock.
"""

from collections.abc import Sequence
from math import inf, sqrt
from typing import NamedTuple

from .. import Defend, Move, State, Take, View, apply
from ._playout import Playout, after, score_of
from ._prospects import prospects

_OTHER_MOVES = 0.4  # the curiosity about any move but the cheapest, as a share
_JUDGING = 5  # the work of judging one hand, in moves


class Node:
    """How a move has fared, after the moves that lead to it."""

    __slots__ = ("gain", "offers", "replies", "tries")

    def __init__(self) -> None:
        self.offers = self.tries = 0  # how often it was legal, and how often it was chosen
        self.gain = 0.0  # the sum of its scores, each less the usual score in that deal
        self.replies: dict[Move, Node] = {}

    def reply(self, move: Move) -> "Node":
        node = self.replies.get(move)
        if node is None:
            node = self.replies[move] = Node()
        return node


class Line(NamedTuple):
    path: list[tuple[int, Node]]  # each move in the tree, with the seat that made it
    scores: list[float]  # by seat


class Tree:
    """A line ends when bout number `last_bout` does, or with the game if that is None."""

    def __init__(self, view: View, last_bout: int | None, curiosity: float) -> None:
        self.playout, self.curiosity = Playout(view, last_bout), curiosity
        self.root = Node()
        self.work = 0  # in moves

    def try_deal(self, deal: State, moves: Sequence[Move], *, careless: bool) -> list[float]:
        """Score one player's moves in one deal. If `careless`, the others play their cheapest."""
        lines = [self.follow(deal, move, careless) for move in moves]
        # Comparing within the deal takes the luck of the cards out of the result.
        by_seat = zip(*[line.scores for line in lines], strict=True)
        usual = [sum(scores) / len(lines) for scores in by_seat]
        for line in lines:
            for seat, node in line.path:
                node.gain += line.scores[seat] - usual[seat]
                node.tries += 1
        return [line.scores[moves[0].seat] for line in lines]

    def follow(self, deal: State, first: Move, careless: bool) -> Line:
        """Go down the tree until a move is new, and then play on with the cheapest moves."""
        state, node, playout = after(deal, first), self.root.reply(first), self.playout
        path: list[tuple[int, Node]] = []
        move = first
        while (not path or node.tries) and not playout.is_past_the_end(state):
            moves = playout.moves_in(state)
            if not moves:
                break
            if type(move) is Defend and type(moves[-1]) is Take:
                moves = moves[:-1] or moves  # a defender who means to take does so at once
            self.work += 2 + len(moves) // 3
            move = playout.cheapest(state, moves)
            if len(moves) > 1 and not (careless and move.seat != first.seat):
                move = self.most_promising(node, moves, move)
            state, node = apply(state, move), node.reply(move)
            path.append((move.seat, node))

        state, work = playout.play_on(state)
        if playout.is_past_the_end(state) and not state.outcome:
            self.work += work + _JUDGING * state.players
            return Line(path, prospects(state))
        self.work += work + state.players
        return Line(path, [score_of(state.outcome, seat) for seat in range(state.players)])

    def most_promising(self, node: Node, moves: Sequence[Move], favorite: Move) -> Move:
        """Weigh how well each move has done against how seldom it has been tried."""
        best, best_promise = favorite, -inf
        for move in moves:
            reply = node.reply(move)
            reply.offers += 1
            curiosity = self.curiosity if move is favorite else self.curiosity * _OTHER_MOVES
            promise = (reply.gain + curiosity * sqrt(reply.offers)) / (reply.tries + 1)
            if promise > best_promise:
                best, best_promise = move, promise
        return best

"""Exact verdicts, with every card face up."""

from collections.abc import Hashable, Iterable, Iterator
from typing import cast

from .. import (
    Attack,
    Move,
    Outcome,
    State,
    apply,
    position_key,
)
from ._facts import move_lister
from ._playout import after
from ._prices import search_orders
from ._verdict import Verdict

_FIRST_SHARE = 300  # positions for each move in the first round; later rounds give more


class _Goal:
    """What is known of whether one side can force the other's loss.

    A higher count of idle bouts brings a stall nearer, which can only prevent a win. So each win is
    stored with the highest count at which it holds, and each failure with the lowest. Until the
    search has met a stall, the count is irrelevant, and failures are stored with 0.
    """

    def __init__(self, mine: bool) -> None:
        self.mine = mine
        self.wins: dict[int, int] = {}
        self.fails: dict[int, int] = {}
        self.failed: list[int] = []  # in order, so that the latest can be forgotten
        self.stalls_matter = False

    def forget_failures(self, mark: int) -> None:
        for key in self.failed[mark:]:
            self.fails.pop(key, None)
        del self.failed[mark:]


class _Node:
    """A position on the path of the search.

    A win must come before the idle count reaches the stall limit, but keys leave that count out.
    So a win is stored with the highest count at which it still holds: the node's own count plus
    its *slack*. The slack starts as the number of further idle bouts that the limit allows, and
    falls to the smallest slack among the won positions that the proof relies on. This is on the
    safe side, since a discard on the way would reset the count.
    """

    __slots__ = (
        "chooses",
        "idle",
        "key",
        "mark",
        "move",
        "moves",
        "repeated",
        "slack",
        "state",
    )

    def __init__(
        self, state: State, key: int, idle: int, moves: list[Move], chooses: bool, mark: int
    ) -> None:
        self.state, self.key, self.idle = state, key, idle
        self.moves, self.move = moves, moves[-1]  # those left to try, the best last
        self.chooses = chooses  # the goal's side moves here, so one good move is enough
        self.mark = mark  # how many failures were known before
        self.repeated = False
        self.slack = 0


class Solver:
    """A depth-first search on a stack of its own, since lines can be thousands of moves long."""

    def __init__(self, state: State, seat: int, budget: int) -> None:
        self.state, self.seat, self.budget = state, seat, budget
        self.my_seats = state.team_of(seat)
        self.moves_in = move_lister(state)
        self.numbers: dict[Hashable, int] = {}  # a small number is cheaper to look up than a key
        self.mine, self.theirs = _Goal(mine=True), _Goal(mine=False)
        self.prices, self.other_prices = search_orders(state.trump)
        self.stall_limit = state.rules.stall_limit
        self.best: dict[int, Move] = {}

    def verdicts(self, moves: Iterable[Move]) -> Iterator[tuple[Move, Verdict]]:
        """Settle the moves in rounds, so that a hard one cannot use up the whole budget."""
        unsettled, share, last = list(moves), _FIRST_SHARE, Verdict.WIN
        # Each order of trying moves gets lost in some positions, so the rounds alternate.
        while True:
            for move in unsettled.copy():
                verdict = self.verdict(after(self.state, move), share, last)
                if verdict is not None:
                    unsettled.remove(move)
                    last = verdict
                    yield move, verdict
            if not unsettled or not self.budget:
                return
            share *= 3
            self.prices, self.other_prices = self.other_prices, self.prices

    def verdict(self, state: State, share: int, likely: Verdict) -> Verdict | None:
        goals = [(self.mine, Verdict.WIN), (self.theirs, Verdict.LOSS)]
        for goal, verdict in reversed(goals) if likely is Verdict.LOSS else goals:
            forced = self.can_force(goal, state, floor=max(self.budget - share, 0))
            if forced is not False:
                return verdict if forced else None
        return Verdict.DRAW

    def can_force(self, goal: _Goal, state: State, floor: int) -> bool | None:
        """Whether the goal's side can force a win; None if the budget came down to `floor`."""
        path: dict[int, _Node] = {}
        stack: list[_Node] = []
        while True:
            state, legal = self.past_forced_answers(state)
            key = self.numbers.setdefault(position_key(state), len(self.numbers))
            idle = state.idle_bouts if self.stall_limit else 0
            won = self.known(goal, key, idle, path) if legal else self.has_won(goal, state)
            if won is None:
                if self.budget == floor:
                    goal.forget_failures(
                        next((n.mark for n in stack if n.repeated), len(goal.failed))
                    )
                    return None
                self.budget -= 1
                moves = self.ordered(legal, key)
                chooses = (moves[0].seat in self.my_seats) == goal.mine
                path[key] = node = _Node(state, key, idle, moves, chooses, len(goal.failed))
                node.slack = (self.stall_limit or 1) - 1 - idle
                stack.append(node)
            else:
                slack = goal.wins.get(key, self.stall_limit or 0) - idle
                while stack:
                    node = stack[-1]
                    node.slack = slack = min(slack, node.slack) if won else node.slack
                    if won != node.chooses and node.moves:
                        break
                    self.settle(goal, path.pop(stack.pop().key), won)
                else:
                    return won
            node = stack[-1]
            node.move = node.moves.pop()
            state = apply(node.state, node.move)

    def past_forced_answers(self, state: State) -> tuple[State, tuple[Move, ...]]:
        """Skip to the next choice. A lead counts as one, so that every cycle is noticed."""
        while True:
            legal = self.moves_in(state)
            if len(legal) != 1 or type(legal[0]) is Attack:
                return state, legal
            state = apply(state, legal[0])

    def has_won(self, goal: _Goal, finished: State) -> bool:
        outcome = cast(Outcome, finished.outcome)
        if outcome.ending == "stalled" and not goal.stalls_matter:
            goal.stalls_matter = True
            goal.fails.clear()
        return outcome.fool is not None and (self.seat not in outcome.losers) == goal.mine

    def known(self, goal: _Goal, key: int, idle: int, path: dict[int, _Node]) -> bool | None:
        if goal.wins.get(key, -1) >= idle:
            return True
        other = self.theirs if goal.mine else self.mine
        if goal.fails.get(key, idle + 1) <= idle or key in other.wins:
            return False
        if key in path:
            path[key].repeated = True  # a forced win never needs to go round in a circle
            return False
        return None

    def settle(self, goal: _Goal, node: _Node, won: bool) -> None:
        if won:
            goal.wins[node.key] = node.idle + node.slack
            if node.repeated:
                # The failures below this node assumed that returning to it could not win.
                goal.forget_failures(node.mark)
        else:
            goal.fails[node.key] = node.idle if goal.stalls_matter else 0
            goal.failed.append(node.key)
        if won == node.chooses:
            self.best[node.key] = node.move

    def ordered(self, legal: tuple[Move, ...], key: int) -> list[Move]:
        """The moves, with the most promising last."""
        moves = list(legal)
        if len(moves) > 1:
            moves.sort(key=self.prices.__getitem__, reverse=True)
            if (best := self.best.get(key)) is not None:
                # The library lists the same objects each time, and `is` is much faster than `==`.
                moves = [move for move in moves if move is not best]
                moves.append(best)
        return moves

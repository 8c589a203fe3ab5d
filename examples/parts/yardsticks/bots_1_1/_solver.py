"""Exact verdicts, with every card face up."""

from collections.abc import Hashable, Iterator, Mapping
from enum import IntEnum

from durak_rules import Move, SetupError, State, apply, legal_moves, position_key

from ._playout import prices

_FIRST_SHARE = 300  # positions for each move in the first round; later rounds give more


class Verdict(IntEnum):
    """How a move ends for its seat, with best play on both sides."""

    #: The other side can force this seat's loss.
    LOSS = -1
    #: Neither side can force the other's loss: play ends in a draw, stalls, or never ends.
    DRAW = 0
    #: This seat can force the other side's loss.
    WIN = 1


def solve(state: State, *, budget: int = 200_000) -> Mapping[Move, Verdict]:
    """The exact verdict, for that seat, on each move of :attr:`~durak_rules.State.to_move`.

    Every card counts as face up, those of the stock too, and one seat moves at a time.

    :param budget: How many positions the moves may search between them. A forced answer is
        not counted. A move that is not settled within the budget is left out.
    :raises SetupError: if the game is over, more than two sides are left, or *budget* is negative.
    """
    if not isinstance(state, State):
        raise TypeError(f"state must be of type State, not {type(state).__name__}")
    if isinstance(budget, bool) or not isinstance(budget, int):
        raise TypeError(f"budget must be of type int, not {type(budget).__name__}")
    if budget < 0:
        raise SetupError("budget must be at least 0")
    if state.outcome is not None:
        raise SetupError("the game is over")
    if not has_two_sides(state):
        raise SetupError("a verdict needs two sides, but more are still in the game")
    moves = legal_moves(state, state.to_move)
    found = dict(Solver(state, budget).verdicts(moves))
    return {move: found[move] for move in moves if move in found}


def has_two_sides(state: State) -> bool:
    return state.rules.teams or state.players - len(state.out) <= 2


class _Goal:
    """What is known of whether one side can force the other's loss.

    Idle bouts only ever help the other side. So a win holds up to some idle count, and a failure
    from some count on: from 0, until a stall plays a part.
    """

    def __init__(self, mine: bool) -> None:
        self.mine = mine
        self.wins: dict[Hashable, int] = {}
        self.fails: dict[Hashable, int] = {}
        self.failed: list[Hashable] = []  # in order, so that the latest can be taken back
        self.stalls_matter = False

    def take_back(self, mark: int) -> None:
        for key in self.failed[mark:]:
            self.fails.pop(key, None)
        del self.failed[mark:]


class _Node:
    """A position on the path of the search."""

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
        self, state: State, key: Hashable, idle: int, moves: list[Move], chooses: bool, mark: int
    ) -> None:
        self.state, self.key, self.idle = state, key, idle
        self.moves, self.move = moves, moves[-1]  # those left to try, the best last
        self.chooses = chooses  # the goal's side moves here, so one good move is enough
        self.mark = mark  # how many failures were known before
        self.repeated = False
        self.slack = 0  # how much higher the idle count could be, for the wins found so far


class Solver:
    """A depth-first search on a stack of its own, since lines can be thousands of moves long."""

    def __init__(self, state: State, budget: int) -> None:
        self.state, self.budget, self.seat = state, budget, state.waiting_for[0]
        step = 2 if state.rules.teams else state.players
        self.my_seats = range(self.seat % step, state.players, step)
        self.mine, self.theirs = _Goal(mine=True), _Goal(mine=False)
        self.prices = prices(state.trump, False)
        self.stall_limit = state.rules.stall_limit
        self.best: dict[Hashable, Move] = {}

    def verdicts(self, moves: tuple[Move, ...]) -> Iterator[tuple[Move, Verdict]]:
        """Settle the moves in rounds, so that a hard one cannot use up the whole budget."""
        unsettled, share, last = list(moves), _FIRST_SHARE, Verdict.WIN
        while True:
            for move in unsettled.copy():
                verdict = self.verdict(apply(self.state, move), share, last)
                if verdict is not None:
                    unsettled.remove(move)
                    last = verdict
                    yield move, verdict
            if not unsettled or not self.budget:
                return
            share *= 4

    def verdict(self, state: State, share: int, likely: Verdict) -> Verdict | None:
        goals = [(self.mine, Verdict.WIN), (self.theirs, Verdict.LOSS)]
        for goal, verdict in reversed(goals) if likely is Verdict.LOSS else goals:
            forced = self.can_force(goal, state, floor=max(self.budget - share, 0))
            if forced is not False:
                return verdict if forced else None
        return Verdict.DRAW

    def can_force(self, goal: _Goal, state: State, floor: int) -> bool | None:
        """Whether the goal's side can force a win; None if the budget came down to `floor`."""
        path: dict[Hashable, _Node] = {}
        stack: list[_Node] = []
        while True:
            legal = legal_moves(state, state.to_move)
            while len(legal) == 1 and state.table:  # a forced answer needs no search
                state = apply(state, legal[0])
                legal = legal_moves(state, state.to_move)
            key, idle = position_key(state), state.idle_bouts if self.stall_limit else 0
            won = self.known(goal, state, key, idle, path)
            if won is None:
                if self.budget == floor:
                    goal.take_back(next((n.mark for n in stack if n.repeated), len(goal.failed)))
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

    def known(
        self, goal: _Goal, state: State, key: Hashable, idle: int, path: dict[Hashable, _Node]
    ) -> bool | None:
        if outcome := state.outcome:
            if outcome.ending == "stalled" and not goal.stalls_matter:
                goal.stalls_matter = True
                goal.fails.clear()
            return bool(outcome.losers) and (self.seat not in outcome.losers) == goal.mine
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
                goal.take_back(node.mark)  # they took this position for a failure
        else:
            goal.fails[node.key] = node.idle if goal.stalls_matter else 0
            goal.failed.append(node.key)
        if won == node.chooses:
            self.best[node.key] = node.move

    def ordered(self, legal: tuple[Move, ...], key: Hashable) -> list[Move]:
        """The moves, with the most promising last."""
        moves = list(legal)
        if len(moves) > 1:
            moves.sort(key=self.prices.__getitem__, reverse=True)
            if (best := self.best.get(key)) is not None:
                moves.remove(best)
                moves.append(best)
        return moves

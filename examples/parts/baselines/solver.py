"""The card counter's solver, kept as part of that baseline. For a strong one, see bots.solve."""

from collections.abc import Hashable, Sequence

from durak_rules import Move, State, apply, legal_moves, position_key

DEEPEST = 300  # well inside Python's recursion limit


class OutOfBudgetError(Exception):
    """The search stopped before it had a proof."""


class Solver:
    """Proves whether one seat can be made the fool, whatever it does."""

    def __init__(self, budget: int) -> None:
        self.budget = budget
        self.proved: dict[Hashable, bool] = {}
        self.path: set[Hashable] = set()
        self.cycles = 0

    def must_lose(self, state: State, loser: int) -> bool:
        if state.outcome is not None:
            return loser in state.outcome.losers
        position = position_key(state)
        # The key leaves the idle count out, but a stall can save a seat at the last moment.
        entry = (position, state.idle_bouts, loser)
        if entry in self.proved:
            return self.proved[entry]
        if position in self.path:
            self.cycles += 1
            return False  # going round in a circle makes nobody the fool
        self.budget -= 1
        if self.budget < 0 or len(self.path) > DEEPEST:
            raise OutOfBudgetError

        cycles = self.cycles
        self.path.add(position)
        moves = legal_moves(state, state.to_move)
        verdicts = (self.must_lose(apply(state, move), loser) for move in moves)
        lost = all(verdicts) if state.to_move == loser else any(verdicts)
        self.path.remove(position)
        # An escape through a cycle holds only for the path that led here, so it is not kept.
        if lost or cycles == self.cycles:
            self.proved[entry] = lost
        return lost


def solve(state: State, moves: Sequence[Move], budget: int) -> Move | None:
    """The first of the moves that forces a win, or else the first that cannot be made to lose.

    None means that every move loses against best play, or that the budget ran out.
    """
    solver = Solver(budget)
    me = moves[0].seat
    (opponent,) = set(range(state.players)) - {me, *state.out, *state.left}
    try:
        for move in moves:
            if solver.must_lose(apply(state, move), opponent):
                return move
        return next((move for move in moves if not solver.must_lose(apply(state, move), me)), None)
    except OutOfBudgetError:
        return None

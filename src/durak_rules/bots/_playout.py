"""Playing a game out quickly, with every player choosing the cheapest move."""

from .. import Move, Outcome, Pass, State, View, apply
from ._prices import prices
from ._table import move_lister

_LONGEST = 400  # moves; players who never change their minds can go round for ever


def score_of(outcome: Outcome | None, seat: int) -> float:
    return float(seat not in outcome.losers) if outcome and outcome.fool is not None else 0.5


def after(state: State, move: Move) -> State:
    """As `apply`, but a pass by a player who is not being asked stands for holding back."""
    holds_back = type(move) is Pass and move.seat not in state.waiting_for
    return state if holds_back else apply(state, move)


class Playout:
    """It plays to the end of bout number `last_bout`, or of the game if that is None."""

    def __init__(self, game: State | View, last_bout: int | None = None) -> None:
        self.last_bout = last_bout
        self.moves_in = move_lister(game)
        self.saving_trumps = prices(game.trump, True).__getitem__
        self.spending_trumps = prices(game.trump, False).__getitem__

    def is_past_the_end(self, state: State) -> bool:
        return self.last_bout is not None and state.bout > self.last_bout

    def cheapest(self, state: State, moves: tuple[Move, ...]) -> Move:
        """No trump is thrown in while the stock lasts. A turn to throw in ends with the pass."""
        if len(moves) == 1:
            return moves[0]
        saving = type(moves[-1]) is Pass and bool(state.stock)
        return min(moves, key=self.saving_trumps if saving else self.spending_trumps)

    def play_on(self, state: State) -> tuple[State, int]:
        """Also return the work that it took. A unit of work is one move made, or eight listed."""
        work, moves_in = 0, self.moves_in
        for _ in range(_LONGEST):
            if self.is_past_the_end(state) or not (moves := moves_in(state)):
                break
            work += 8 + len(moves)
            state = apply(state, self.cheapest(state, moves))
        return state, work // 8

"""Playing a game out quickly, with every player choosing by a fixed price for each move."""

from functools import cache
from typing import assert_never

from .. import (
    Attack,
    Defend,
    Leave,
    Move,
    Outcome,
    Pass,
    ShowTrump,
    State,
    Suit,
    SwapTrump,
    Take,
    Transfer,
    apply,
)
from ._table import move_lister

_LONGEST = 400  # moves; players who never change their minds can go round for ever
_GIVING_UP, _NEVER = 200, 300  # prices above any card's


class Prices(dict[Move, int]):
    """The price of each move in one kind of turn, worked out when it is first asked for."""

    def __init__(self, trump: Suit, save_trumps: bool) -> None:
        self.trump, self.save_trumps = trump, save_trumps

    def __missing__(self, move: Move) -> int:
        self[move] = price = self.price(move)
        return price

    def price(self, move: Move) -> int:
        match move:
            case SwapTrump() | ShowTrump():
                return -10
            case Defend():
                return move.card.sort_key(self.trump)
            case Attack() | Transfer():
                dearest = max(move.cards, key=lambda card: card.sort_key(self.trump))
                if dearest.suit is not self.trump:
                    # The more cards of a low rank, the better.
                    return 4 * (dearest.rank - 2) - len(move.cards)
                wasteful = self.save_trumps and isinstance(move, Attack)
                return _NEVER if wasteful else dearest.sort_key(self.trump) + len(move.cards)
            case Take() | Pass() | Leave():
                return _GIVING_UP
            case _:
                assert_never(move)


prices = cache(Prices)


def prices_for(trump: Suit, stock_left: bool, last_move: Move) -> Prices:
    """No trump is thrown in while the stock lasts. A turn to throw in ends with the pass."""
    return prices(trump, stock_left and type(last_move) is Pass)


def score_of(outcome: Outcome | None, seat: int) -> float:
    return float(seat not in outcome.losers) if outcome and outcome.fool is not None else 0.5


def after(state: State, move: Move) -> State:
    """As `apply`, but a pass by a player who is not being asked stands for holding back."""
    holds_back = type(move) is Pass and move.seat not in state.waiting_for
    return state if holds_back else apply(state, move)


def cheapest(state: State, moves: tuple[Move, ...]) -> Move:
    if len(moves) == 1:
        return moves[0]
    save_trumps = type(moves[-1]) is Pass and bool(state.stock)
    return min(moves, key=prices(state.trump, save_trumps).__getitem__)


def play_on(state: State, last_bout: int | None = None) -> tuple[State, int]:
    """Play the cheapest moves to the end of the game, or of `last_bout`. Also return the work.

    A unit of work is one move made, or eight listed.
    """
    moves_in, work = move_lister(state), 0
    for _ in range(_LONGEST):
        if last_bout is not None and state.bout > last_bout:
            break
        moves = moves_in(state)
        if not moves:
            break
        work += 8 + len(moves)
        state = apply(state, cheapest(state, moves))
    return state, work // 8

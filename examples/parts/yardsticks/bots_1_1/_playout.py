"""Playing a game out quickly, each seat choosing by a fixed price for each move."""

from functools import cache
from random import Random
from typing import assert_never

from durak_rules import (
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
    legal_moves,
)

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
            case Take() | Pass():
                return _GIVING_UP
            case Leave():
                raise AssertionError("the bots of 1.1 cannot play with allow_leaving")
            case _:
                assert_never(move)


prices = cache(Prices)


def prices_for(trump: Suit, stock_left: bool, last_move: Move) -> Prices:
    """No trump is thrown in while the stock lasts. A turn to throw in ends with the pass."""
    return prices(trump, stock_left and type(last_move) is Pass)


def score_of(outcome: Outcome | None, seat: int) -> float:
    return float(seat not in outcome.losers) if outcome and outcome.losers else 0.5


def play_out(state: State, seat: int, rng: Random, slips: float) -> tuple[float, int]:
    """The seat's score at the end, and the work that it took: a unit for a move or eight listed."""
    one_at_a_time = state.rules.throw_in_order == "in_turn"
    saving, spending = (prices(state.trump, save).__getitem__ for save in (True, False))
    work = 0
    for _ in range(_LONGEST):
        moves = legal_moves(state) if one_at_a_time else legal_moves(state, state.to_move)
        work += 8 + len(moves)
        if len(moves) > 1:
            if slips and rng.random() < slips:
                move = rng.choice(moves)
            else:
                move = min(
                    moves, key=saving if type(moves[-1]) is Pass and state.stock else spending
                )
        elif moves:
            move = moves[0]
        else:
            break
        state = apply(state, move)
    return score_of(state.outcome, seat), work // 8

"""Playing a game out quickly, with every player choosing the cheapest move."""

from functools import cache
from typing import Final

from .. import Move, Outcome, Pass, State, Suit, View, apply
from ._facts import move_lister
from ._prices import prices

_LONGEST: Final = 400  # moves; players who never change their minds can play forever
_PRICELESS: Final = 1000


def score_of(outcome: Outcome | None, seat: int) -> float:
    return float(seat not in outcome.losers) if outcome and outcome.fool is not None else 0.5


def after(state: State, move: Move) -> State:
    """As `apply`, but a pass by a player who is not being asked stands for holding back."""
    holds_back = type(move) is Pass and move.seat not in state.waiting_for
    return state if holds_back else apply(state, move)


class PriceList:
    """Prices by a move's identity, because hashing a move runs Python code, which is slow.

    `legal_moves` always lists the same objects, so the list stays short.
    """

    def __init__(self, trump: Suit, save_trumps: bool) -> None:
        self.prices = prices(trump, save_trumps)
        self.by_identity: dict[int, int] = {}
        self.kept_alive: list[Move] = []  # so that no other object can get the same id

    def cheapest(self, moves: tuple[Move, ...]) -> Move:
        best, lowest = moves[0], _PRICELESS
        for move in moves:
            price = self.by_identity.get(id(move))
            if price is None:
                self.kept_alive.append(move)
                price = self.by_identity[id(move)] = self.prices[move]
            if price < lowest:
                best, lowest = move, price
        return best


_price_list: Final = cache(PriceList)


class Playout:
    """It plays to the end of bout number `last_bout`, or of the game if that is None."""

    def __init__(self, game: State | View, last_bout: int | None = None) -> None:
        self.last_bout = last_bout
        self.moves_in = move_lister(game)
        self.saving_trumps = _price_list(game.trump, True)
        self.spending_trumps = _price_list(game.trump, False)

    def is_past_the_end(self, state: State) -> bool:
        return self.last_bout is not None and state.bout > self.last_bout

    def cheapest(self, state: State, moves: tuple[Move, ...]) -> Move:
        """No trump is thrown in while the stock lasts. A turn to throw in ends with the pass."""
        if len(moves) == 1:
            return moves[0]
        cheapest = self.spending_trumps.cheapest(moves)
        if type(moves[-1]) is not Pass:
            return cheapest
        thrifty = self.saving_trumps.cheapest(moves)
        return thrifty if thrifty is cheapest or state.stock else cheapest

    def play_on(self, state: State) -> tuple[State, int]:
        """Also return the work that it took. A unit of work is one move made, or eight listed."""
        work, moves_in = 0, self.moves_in
        for _ in range(_LONGEST):
            if self.is_past_the_end(state) or not (moves := moves_in(state)):
                break
            work += 8 + len(moves)
            state = apply(state, self.cheapest(state, moves))
        return state, work // 8

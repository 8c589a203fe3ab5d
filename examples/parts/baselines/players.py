"""Three plain players, kept unchanged as baselines for the library's bots and your own."""

from collections.abc import Sequence
from random import Random

from durak_rules import (
    Attack,
    Defend,
    Move,
    ShowTrump,
    State,
    Suit,
    SwapTrump,
    Transfer,
    View,
    apply,
    bots,
    legal_moves,
    sample_state,
)
from parts.baselines.solver import solve

PLAYOUTS = 150  # for one decision, shared among its moves
PLAYOUT_LENGTH = 400
SOLVER_NODES = 10_000
GIVING_UP, NEVER = 1_000, 2_000  # prices above any card's


def random_player(view: View, rng: Random) -> Move:
    """Any legal move."""
    return rng.choice(view.legal_moves)


def cheapest_card(view: View, rng: Random) -> Move:
    """The cheapest card that will do, but no trump thrown in while the stock lasts."""
    save_trumps = bool(view.stock_size and view.table)
    return cheapest(view.legal_moves, view.trump, save_trumps)


def cheapest(moves: Sequence[Move], trump: Suit, save_trumps: bool) -> Move:
    def price(move: Move) -> int:
        match move:
            case Defend():
                return move.card.sort_key(trump)
            case Attack() | Transfer():
                card, *more = move.cards
                wasteful = save_trumps and card.suit is trump and isinstance(move, Attack)
                return NEVER if more or wasteful else card.sort_key(trump)
            case ShowTrump() | SwapTrump():
                return -1
            case _:
                return GIVING_UP

    return min(moves, key=price) if len(moves) > 1 else moves[0]


def card_counter(view: View, rng: Random) -> Move:
    """Deal the unseen cards at random, play each move out, and pick the one that loses least."""
    moves: Sequence[Move] = view.legal_moves
    if len(moves) == 1:
        return moves[0]
    # Ties go to the cheapest card, and the solver tries it first.
    favorite = cheapest_card(view, rng)
    moves = [favorite, *(move for move in moves if move != favorite)]

    # With two players and no stock, counting reveals the other hand, if nobody left the game.
    holders = set(range(view.players)) - set(view.out)
    open_hands = view.memory and not view.stock_size and not view.left and len(holders) == 2
    partners = holders <= set(view.team_of(favorite.seat))
    if (
        open_hands
        and not partners
        and (best := solve(sample_state(view, rng), moves, SOLVER_NODES))
    ):
        return best

    samples = 1 if open_hands else max(PLAYOUTS // len(moves), 2)
    deals = [sample_state(view, rng) for _ in range(samples)]
    return min(moves, key=lambda move: sum(loss(apply(deal, move), move.seat) for deal in deals))


def loss(state: State, seat: int) -> float:
    """Play on with cheapest cards: 1 if the seat loses, 0.5 if nobody does."""
    trump, stock_left = state.trump, True
    for _ in range(PLAYOUT_LENGTH):
        moves = legal_moves(state, state.to_move)
        if not moves:
            break
        stock_left = stock_left and bool(state.stock)
        state = apply(state, cheapest(moves, trump, stock_left and bool(state.table)))
    losers = state.outcome.losers if state.outcome else ()
    return float(seat in losers) if losers else 0.5


BASELINES = {"random": random_player, "cheapest": cheapest_card, "counter": card_counter}
LEVELS: dict[str, bots.Player] = {**bots.LEVELS, **BASELINES}

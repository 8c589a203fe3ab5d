"""Scoring moves: exactly where nothing is hidden, and otherwise by playing sampled deals out."""

from random import Random
from statistics import fmean

from durak_rules import Move, State, View, apply, sample_state

from ._craft import merits
from ._playout import play_out
from ._solver import Solver, Verdict, has_two_sides

PLAYOUT_WORK = 32_000  # about this many moves for one decision
SOLVER_WORK = 150_000  # divided by the cards in play, since larger hands make a position slower
LONGEST_STOCK = 8  # with more left to draw, playouts tell less than the craft does
CANDIDATES = 6  # of the moves with the most merit
MERIT = 0.02  # what a point of merit is worth as a score
SLIPS = 0.1  # with only one deal to play out, random moves make the playouts differ


def worth_searching(view: View) -> bool:
    return view.stock_size <= LONGEST_STOCK


def nothing_is_hidden(view: View) -> bool:
    """Whether counting cards leaves only one way to place the unseen ones."""
    others = [
        size - len(known)
        for seat, (size, known) in enumerate(zip(view.hand_sizes, view.known, strict=True))
        if seat != view.seat
    ]
    return len(view.unseen) <= 1 or len(view.unseen) == max(others)


def scores(view: View, rng: Random, effort: float, *, stop_at_a_win: bool) -> dict[Move, float]:
    merit = merits(view)
    moves = tuple(sorted(merit, key=merit.__getitem__, reverse=True))
    exact: dict[Move, float] = {}
    if state := _solvable(view, rng):
        budget = int(SOLVER_WORK * effort / max(sum(view.hand_sizes), 12))
        for move, verdict in Solver(state, budget).verdicts(moves):
            exact[move] = (verdict + 1) / 2
            if stop_at_a_win and verdict is Verdict.WIN:
                return {move: 1}
        effort /= 2
    open_moves = [move for move in moves if move not in exact]
    estimates = _estimates(view, rng, effort, open_moves, merit) if open_moves else {}
    # Only a proof is sure. Among equals, a win found first and then the craft's choice come first.
    scored = exact | {move: min(max(score, 0.001), 0.999) for move, score in estimates.items()}
    order = sorted(scored, key=lambda move: (-scored[move], scored[move] < 1 and -merit[move]))
    return {move: scored[move] for move in order}


def _solvable(view: View, rng: Random) -> State | None:
    """The whole state, if the view settles it and the solver can speak for the view's seat."""
    if not worth_searching(view) or not nothing_is_hidden(view):
        return None
    state = sample_state(view, rng)
    return state if has_two_sides(state) and state.to_move == view.seat else None


def _estimates(
    view: View, rng: Random, effort: float, moves: list[Move], merit: dict[Move, float]
) -> dict[Move, float]:
    """Play the likely moves out on the same deals, and drop the worse half as the work goes on."""
    racing = moves[: CANDIDATES if worth_searching(view) else 1]
    results: dict[Move, list[float]] = {move: [] for move in racing}
    rounds, slips = max((len(racing) - 1).bit_length(), 1), SLIPS * nothing_is_hidden(view)

    def standing(move: Move) -> float:
        return fmean(results[move]) + MERIT * (merit[move] - merit[moves[0]])

    ranked: list[Move] = []
    for _ in range(rounds):
        work = PLAYOUT_WORK * effort / rounds
        while work > 0:
            deal = _likely_deal(view, rng)
            for move in racing:
                score, spent = play_out(apply(deal, move), move.seat, rng, slips)
                results[move].append(score)
                work -= spent + 3
        racing.sort(key=standing, reverse=True)
        keep = (len(racing) + 1) // 2
        racing, ranked = racing[:keep], racing[keep:] + ranked

    # A move that dropped out, or never ran, scores no higher than those that it lost to.
    estimates, ceiling, base = {}, 1.0, fmean(results[moves[0]])
    for move in (*racing, *ranked, *(move for move in moves if move not in results)):
        score = (
            standing(move) if move in results else base + MERIT * (merit[move] - merit[moves[0]])
        )
        estimates[move] = score = min(score, ceiling)
        ceiling = score - 1e-6
    return estimates


def _likely_deal(view: View, rng: Random) -> State:
    """Of a few samples, the one that best explains who has taken or passed in this bout."""
    tries = 3 if view.taking or view.passed else 1
    return min(
        (sample_state(view, rng) for _ in range(tries)),
        key=lambda deal: _surprises(deal, view.seat),
    )


def _surprises(deal: State, viewer: int | None) -> int:
    """A seat seldom passes with a low card to throw in, or takes what it could beat in suit."""
    if not deal.taking and not deal.passed:
        return 0
    hands, trump = deal.hands, deal.trump
    ranks = {pair.attack.rank for pair in deal.table}
    count = sum(
        any(card.rank in ranks and card.suit is not trump for card in hands[seat])
        for seat in deal.passed
        if seat != viewer
    )
    if deal.taking:
        count += all(
            any(card.suit is target.suit and card > target for card in hands[deal.defender])
            for target in deal.unbeaten
        )
    return count

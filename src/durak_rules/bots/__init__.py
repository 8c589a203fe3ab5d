"""Computer players, hints and an exact solver.

A bot sees only a :class:`~durak_rules.View`, so it knows no hidden card. It plays under any
rules, and for its team if it has one. It always returns one of the view's legal moves, so it never
leaves, cheats or challenges. The same view and the same state of *rng* give the same move, but a
later release may choose a different one.
"""

import math
from collections.abc import Callable, Mapping
from numbers import Real
from operator import index
from random import Random
from types import MappingProxyType
from typing import Final, SupportsIndex, TypeAlias

from .. import Defend, Move, Pass, SetupError, State, Take, View
from ._facts import Turn, cards_in_play, has_two_sides, move_lister
from ._move_filter import may_have_begun_to_cover, sensible_moves, without_futile_covers
from ._move_score import merits
from ._prices import prices
from ._search import Search, proven_scores
from ._solver import Solver
from ._verdict import Verdict

__all__ = ["LEVELS", "Player", "Verdict", "easy", "hard", "medium", "score_moves", "solve"]

Player: TypeAlias = Callable[[View, Random], Move]

_CARELESS = 0.25  # how often `easy` picks at random among its three cheapest moves
_SMALL_ENDGAME = 12  # the most cards in play with which `medium` asks the solver
_SMALL_BUDGET = 800
_WORTH_FINISHING = 6  # the merit that a defender gives up rather than drop a defense halfway
_MOST_EFFORT = 10**9  # more could never be used up


def easy(view: View, rng: Random) -> Move:
    """Choose a move as a beginner would: play low cards, count nothing, and sometimes slip.

    >>> from random import Random
    >>> from durak_rules import bots, new_game, view
    >>> seen = view(new_game(seed=7), 1)
    >>> bots.easy(seen, Random()) in seen.legal_moves
    True

    :param view: The view of a player whom the game is waiting for.
    :param rng: The source of random numbers.
    :returns: A legal move.
    :raises SetupError: If the game is not waiting for that player.
    """
    moves = _own_moves(view, rng)
    save_trumps = bool(view.stock_size and view.table) and view.seat != view.defender
    cheapest = sorted(moves, key=prices(view.trump, save_trumps).__getitem__)
    return rng.choice(cheapest[:3]) if rng.random() < _CARELESS else cheapest[0]


def medium(view: View, rng: Random) -> Move:
    """Choose a move quickly, by weighted heuristics. The last few cards are played exactly.

    >>> from random import Random
    >>> from durak_rules import bots, position, view
    >>> state = position(hands=["9C", "8H AS"], table=[("7H", None)], stock="9D 6S", trump="S")
    >>> bots.medium(view(state, 1), Random())
    Defend(seat=1, card=Card.parse('8H'), target=Card.parse('7H'))

    :param view: The view of a player whom the game is waiting for.
    :param rng: The source of random numbers.
    :returns: A legal move.
    :raises SetupError: If the game is not waiting for that player.
    """
    if len(moves := _own_moves(view, rng)) == 1:
        return moves[0]
    merit, others = _ranked(view, moves)
    moves = [*merit, *others]
    if cards_in_play(view) > _SMALL_ENDGAME:
        return moves[0]
    proven = proven_scores(view, moves, rng, _SMALL_BUDGET, stop_at_a_win=True)
    return max(moves, key=lambda move: proven.get(move, 0.25))  # unproven is better than lost


def hard(view: View, rng: Random, *, effort: float = 1.0) -> Move:
    """Choose a move by counting cards and searching ahead. Small endgames are played exactly.

    >>> from random import Random
    >>> from durak_rules import bots, position, view
    >>> bots.hard(view(position(hands=["6H AS", "7H"], trump="S"), 0), Random())
    Attack(seat=0, cards=CardSet.parse('AS'))

    :param view: The view of a player whom the game is waiting for.
    :param rng: The source of random numbers.
    :param effort: A factor for the amount of search. Work is counted in positions, not in seconds,
        so the choice does not depend on the machine.
    :returns: A legal move.
    :raises SetupError: If the game is not waiting for that player, or *effort* is not a finite
        number above 0.
    """
    effort = _checked_effort(effort)
    if len(moves := _own_moves(view, rng)) == 1:
        return moves[0]
    return Search(view, rng, effort, *_ranked(view, moves)).best_move()


def score_moves(
    view: View, rng: Random, *, effort: float = 1.0, out_of_turn: bool = False
) -> Mapping[Move, float]:
    """Estimate how good each legal move is, for a hint.

    >>> from random import Random
    >>> from durak_rules import bots, format_move, position, view
    >>> seen = view(position(hands=["6H AS", "7H"], trump="S"), 0)
    >>> for move, score in bots.score_moves(seen, Random()).items():
    ...     print(format_move(move), score)
    0 attack AS 1.0
    0 attack 6H 0.0

    :param view: The player's view.
    :param rng: The source of random numbers.
    :param effort: A factor for the amount of search, as for :func:`hard`.
    :param out_of_turn: Whether to accept a player whom the game is not waiting for. The moves are
        then that player's legal throw-ins, if any, and a :class:`~durak_rules.Pass`. The pass
        stands for holding back, and is not itself a legal move.
    :returns: Each legal move with its score, best first. A score runs from 0 for a
        certain loss to 1 for a certain win, in which somebody else loses. A game with no loser
        counts as 0.5. Only a proof gives exactly 0 or 1. Like :func:`solve`, a proof tries listed
        moves only. So no move scores 0 if the player's side can challenge now, and none scores 1 if
        an opponent can. A proof also ignores what :meth:`~durak_rules.View.restrict` will forbid
        later.
    :raises SetupError: If the game is not waiting for that player and *out_of_turn* is false, if
        the player is not in the game, or if *effort* is not a finite number above 0.
    """
    effort = _checked_effort(effort)
    _check_types(view, rng)
    _check_type("out_of_turn", out_of_turn, bool)
    if not out_of_turn:
        _own_moves(view, rng)
    elif view.seat is None or view.seat in view.out + view.left or view.outcome:
        raise SetupError("moves are scored only for a seat that is in the game")
    moves = list(view.legal_moves)
    if view.seat is not None and view.seat not in view.waiting_for:
        moves.append(Pass(view.seat))
    return Search(view, rng, effort, *_ranked(view, moves)).scores()


def solve(state: State, *, budget: int = 200_000) -> Mapping[Move, Verdict]:
    """Work out exactly which moves win, draw and lose, with every card face up.

    >>> from durak_rules import bots, format_move, position
    >>> for move, verdict in bots.solve(position(hands=["6H AS", "7H"], trump="S")).items():
    ...     print(format_move(move), verdict.name)
    0 attack 6H LOSS
    0 attack AS WIN

    Both sides are assumed to see all cards, including the order of the stock. Where several players
    could move at once, the one in :attr:`~durak_rules.State.to_move` moves first. The solver
    plays only the moves that :func:`~durak_rules.legal_moves` lists, so nobody leaves, cheats or
    challenges. With a wrong card on the table, a challenge may therefore overturn a verdict. The
    cards of anyone who has left are out of play.

    :param state: A game in which only two players, or two teams, are left.
    :param budget: The most positions to search in all. Positions with one forced answer are not
        counted. Memory grows with it, to about 150 MB at the default and 1.1 GB at ten times
        that.
    :returns: A verdict for each move of :attr:`~durak_rules.State.to_move`. A move that could not
        be settled within the budget is left out.
    :raises SetupError: If the game is over, more than two sides are left, or *budget* is negative.
    """
    _check_type("state", state, State)
    if isinstance(budget, bool) or not isinstance(budget, SupportsIndex):
        raise TypeError(f"budget must be of type int, not {type(budget).__name__}")
    if (budget := index(budget)) < 0:
        raise SetupError("budget must be at least 0")
    if state.outcome is not None:
        raise SetupError("the game is over")
    if not has_two_sides(state):
        raise SetupError("a verdict needs two sides, but more are still in the game")
    moves = move_lister(state)(state)
    found = dict(Solver(state, moves[0].seat, budget).verdicts(moves))
    return {move: found[move] for move in moves if move in found}


LEVELS: Final[Mapping[str, Player]] = MappingProxyType(
    {"easy": easy, "medium": medium, "hard": hard}
)


def _ranked(view: View, moves: list[Move]) -> tuple[dict[Move, float], list[Move]]:
    """The sensible moves with their merits, best first, and then the other moves."""
    turn = Turn(view)
    merit = merits(turn, sensible_moves(turn, moves))
    covers = [points for move, points in merit.items() if isinstance(move, Defend)]
    if covers and covers[0] > -_WORTH_FINISHING and may_have_begun_to_cover(view):
        merit.pop(Take(view.defender), None)
    return merit, [move for move in moves if move not in merit]


def _own_moves(view: View, rng: Random) -> list[Move]:
    _check_types(view, rng)
    if view.seat not in view.waiting_for:
        raise SetupError("a bot moves only for a seat that the game is waiting for")
    return without_futile_covers(view)


def _check_types(view: View, rng: Random) -> None:
    _check_type("view", view, View)
    _check_type("rng", rng, Random)


def _check_type(name: str, value: object, kind: type) -> None:
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")


def _checked_effort(effort: float) -> float:
    if isinstance(effort, bool) or not isinstance(effort, Real):
        raise TypeError(f"effort must be a number, not {type(effort).__name__}")
    if not 0 < effort < math.inf:
        raise SetupError("effort must be a finite number above 0")
    return float(effort) if effort < _MOST_EFFORT else _MOST_EFFORT

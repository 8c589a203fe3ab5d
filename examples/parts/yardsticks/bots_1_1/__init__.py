"""The bots of release 1.1, frozen as a yardstick. Never improve this copy.

A player sees only a :class:`~durak_rules.View`, so it cannot cheat. It plays under any rules, and
for its team if it has one. The same view and the same state of *rng* give the same move, but a
later release may choose another.
"""

import math
from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import Final, TypeAlias

from durak_rules import Move, SetupError, View

from ._craft import merits
from ._playout import prices_for
from ._search import scores, worth_searching
from ._solver import Verdict, solve

__all__ = ["LEVELS", "Player", "Verdict", "easy", "hard", "medium", "score_moves", "solve"]

#: A function from a seat's view, and a source of chance, to that seat's move.
Player: TypeAlias = Callable[[View, Random], Move]

_CARELESS = 0.25  # how often it plays any of its three cheapest moves


def easy(view: View, rng: Random) -> Move:
    """A careless person, who plays low cards, counts nothing, and slips now and then.

    :raises SetupError: if the game is not waiting for the view's seat.
    """
    moves = _own_moves(view, rng)
    cheapest = sorted(moves, key=prices_for(view.trump, view.stock_size > 0, moves[-1]).__getitem__)
    return rng.choice(cheapest[:3]) if rng.random() < _CARELESS else cheapest[0]


def medium(view: View, rng: Random) -> Move:
    """A player who knows the craft, and answers at once, with no search.

    :raises SetupError: if the game is not waiting for the view's seat.
    """
    moves = _own_moves(view, rng)
    if len(moves) == 1:
        return moves[0]
    merit = merits(view)
    return max(merit, key=merit.__getitem__)


def hard(view: View, rng: Random, *, effort: float = 1.0) -> Move:
    """A player who counts cards, searches, and plays endgames exactly.

    :param effort: Scales the work, which is counted in positions and never in time.
    :raises SetupError: if the game is not waiting for the view's seat, or *effort* is not positive.
    """
    _check_effort(effort)
    if len(_own_moves(view, rng)) == 1 or not worth_searching(view):
        return medium(view, rng)
    return next(iter(scores(view, rng, effort, stop_at_a_win=True)))


def score_moves(view: View, rng: Random, *, effort: float = 1.0) -> Mapping[Move, float]:
    """What :func:`hard` thinks: each legal move, best first, with its estimated score.

    A score runs from 0, a sure loss, to 1; a draw counts a half.

    :raises SetupError: as :func:`hard` does.
    """
    _check_effort(effort)
    _own_moves(view, rng)
    return scores(view, rng, effort, stop_at_a_win=False)


#: The three players by name.
LEVELS: Final[Mapping[str, Player]] = MappingProxyType(
    {"easy": easy, "medium": medium, "hard": hard}
)


def _own_moves(view: View, rng: Random) -> tuple[Move, ...]:
    for name, value, kind in (("view", view, View), ("rng", rng, Random)):
        if not isinstance(value, kind):
            raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")
    if view.seat not in view.waiting_for:
        raise SetupError("a bot moves only for a seat that the game is waiting for")
    return view.legal_moves


def _check_effort(effort: float) -> None:
    if isinstance(effort, bool) or not isinstance(effort, int | float):
        raise TypeError(f"effort must be a number, not {type(effort).__name__}")
    if not 0 < effort < math.inf:
        raise SetupError("effort must be a finite number above 0")

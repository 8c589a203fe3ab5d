"""Computer players, hints and an exact solver.

A bot sees only a :class:`~durak_rules.View`, so it cannot cheat. It plays under any rules, and for
its team if it has one. The same view and the same state of *rng* give the same move, but a later
release may choose a different one.

.. versionadded:: 1.1
"""

import math
from collections.abc import Callable, Mapping
from random import Random
from types import MappingProxyType
from typing import Final, TypeAlias

from .. import Move, SetupError, View
from ._craft import merits
from ._playout import prices_for
from ._search import scores, worth_searching
from ._solver import Verdict, solve

__all__ = ["LEVELS", "Player", "Verdict", "easy", "hard", "medium", "score_moves", "solve"]

Player: TypeAlias = Callable[[View, Random], Move]

_CARELESS = 0.25  # how often it plays any of its three cheapest moves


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

    .. versionadded:: 1.1
    """
    moves = _own_moves(view, rng)
    cheapest = sorted(moves, key=prices_for(view.trump, view.stock_size > 0, moves[-1]).__getitem__)
    return rng.choice(cheapest[:3]) if rng.random() < _CARELESS else cheapest[0]


def medium(view: View, rng: Random) -> Move:
    """Choose a move quickly, by weighted heuristics.

    >>> from random import Random
    >>> from durak_rules import bots, position, view
    >>> state = position(hands=["9C", "8H AS"], table=[("7H", None)], stock="9D 6S", trump="S")
    >>> bots.medium(view(state, 1), Random())
    Defend(seat=1, card=Card.parse('8H'), target=Card.parse('7H'))

    :param view: The view of a player whom the game is waiting for.
    :param rng: The source of random numbers.
    :returns: A legal move.
    :raises SetupError: If the game is not waiting for that player.

    .. versionadded:: 1.1
    """
    moves = _own_moves(view, rng)
    if len(moves) == 1:
        return moves[0]
    merit = merits(view)
    return max(merit, key=merit.__getitem__)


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

    .. versionadded:: 1.1
    """
    _check_effort(effort)
    if len(_own_moves(view, rng)) == 1 or not worth_searching(view):
        return medium(view, rng)
    return next(iter(scores(view, rng, effort, stop_at_a_win=True)))


def score_moves(view: View, rng: Random, *, effort: float = 1.0) -> Mapping[Move, float]:
    """Estimate how good each legal move is, for a hint.

    >>> from random import Random
    >>> from durak_rules import bots, format_move, position, view
    >>> seen = view(position(hands=["6H AS", "7H"], trump="S"), 0)
    >>> for move, score in bots.score_moves(seen, Random()).items():
    ...     print(format_move(move), score)
    0 attack AS 1.0
    0 attack 6H 0.0

    :param view: The view of a player whom the game is waiting for.
    :param rng: The source of random numbers.
    :param effort: A factor for the amount of search, as for :func:`hard`.
    :returns: Each legal move with its score, best first. A score runs from 0 for a certain loss to
        1 for a certain win, in which somebody else loses. A game with no loser counts as 0.5.
        Only a proof gives exactly 0 or 1.
    :raises SetupError: If the game is not waiting for that player, or *effort* is not a finite
        number above 0.

    .. versionadded:: 1.1
    """
    _check_effort(effort)
    _own_moves(view, rng)
    return scores(view, rng, effort, stop_at_a_win=False)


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

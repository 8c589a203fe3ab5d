"""The end of the game: the fool, draws, stalls and resignations."""

from functools import lru_cache
from typing import Final

from .._values.outcome import Ending, Outcome
from .._values.seat_bits import RISING
from .position import Position

# Playouts end in the same few ways, and an outcome checks itself when it is built.
_outcome: Final = lru_cache(maxsize=64)(Outcome)


def result(position: Position, seats: int) -> Outcome | None:
    """The outcome at the end of a bout that leaves `seats` in the game, if it ends there."""
    rules = position.config.rules
    left = RISING[seats]
    if len(left) > 1:
        if rules.stall_limit is None or position.idle_bouts < rules.stall_limit:
            return None
        return _outcome(Ending.STALLED, None, position.out)
    if not left and rules.allow_draw:
        return _outcome(Ending.DRAW, None, position.out)
    fool = left[0] if left else position.defender
    return _outcome(Ending.PLAYED_OUT, fool, tuple([s for s in position.out if s != fool]))


def resigned(before: Position, seat: int) -> Position:
    """The game ends at once, with the cards where they are."""
    position = before.copy()
    end_game(position, Outcome(Ending.RESIGNED, seat, position.out))
    return position


def end_game(position: Position, outcome: Outcome) -> None:
    position.outcome = outcome
    position.must_answer = False
    position.may_attack = ()

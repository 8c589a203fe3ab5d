"""How a game ended."""

from collections.abc import Iterable
from enum import StrEnum
from typing import final

import attrs

from .checks import MAX_PLAYERS, at_most, existing_seat, one_of
from .errors import SetupError


class Ending(StrEnum):
    """The way in which a game ended."""

    #: The cards were played out, and one seat is the fool.
    PLAYED_OUT = "played_out"
    #: The last seats went out in the same bout.
    DRAW = "draw"
    #: Too many idle bouts came in a row. There is no fool.
    STALLED = "stalled"
    #: A seat resigned, and is the fool.
    RESIGNED = "resigned"


def _ending(ending: Ending | str) -> Ending:
    return one_of(ending, Ending, "ending")


def _fool(seat: int | None) -> int | None:
    return None if seat is None else existing_seat(seat, MAX_PLAYERS, "fool")


def _finished(seats: Iterable[int]) -> tuple[int, ...]:
    listed = at_most(MAX_PLAYERS, seats, "finished")
    return tuple([existing_seat(seat, MAX_PLAYERS, "a finished seat") for seat in listed])


@final
@attrs.frozen
class Outcome:
    """The result of a game. Tell a draw by :attr:`ending`: a stalled game has no fool either.

    :raises SetupError: if the three parts contradict each other.
    """

    #: The way in which the game ended.
    ending: Ending = attrs.field(converter=_ending)
    #: The seat that lost, or ``None`` after a draw or a stall.
    fool: int | None = attrs.field(converter=_fool)
    #: The seats that went out, first to last. The fool is never among them.
    finished: tuple[int, ...] = attrs.field(converter=_finished)

    def __attrs_post_init__(self) -> None:
        if (self.fool is None) != (self.ending in (Ending.DRAW, Ending.STALLED)):
            has = "a" if self.fool is None else "no"
            raise SetupError(f"a game with the ending '{self.ending}' has {has} fool")
        if len({self.fool, *self.finished}) <= len(self.finished):
            raise SetupError("a seat is named twice among the fool and those who finished")

    def __repr__(self) -> str:
        return f"Outcome(ending={self.ending.value!r}, fool={self.fool}, finished={self.finished})"

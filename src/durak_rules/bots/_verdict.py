"""The result of a move under perfect play."""

from enum import IntEnum


class Verdict(IntEnum):
    """How the game ends for the player who makes a move, if both sides then play perfectly.

    Each member is also an integer, so a better verdict compares higher.

    >>> from durak_rules.bots import Verdict
    >>> max(Verdict.LOSS, Verdict.DRAW)
    <Verdict.DRAW: 0>
    """

    #: The other side can force this player to lose.
    LOSS = -1
    #: Neither side can force the other to lose: the game is drawn, stalls or never ends.
    DRAW = 0
    #: This player can force the other side to lose.
    WIN = 1

"""The time that people have for a move."""

import time
from collections.abc import Iterable

from durak_rules import Pass, State, is_stale


class Clock:
    """Each seat has its own time, which restarts only when there is something new to decide."""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.banked: dict[int, float] = {}
        self.since: float | None = None  # None while it is paused
        self.last: tuple[int, State] | None = None

    def left(self) -> dict[int, float]:
        """The seconds that remain for each seat whose time is running."""
        if self.since is None:
            return {}
        spent = time.monotonic() - self.since
        return {seat: seconds - spent for seat, seconds in self.banked.items()}

    def set(self, game: int, state: State, seats: Iterable[int], *, paused: bool = False) -> None:
        """Time these seats, in this state of the game with this number."""
        kept = self.banked | self.left()
        if not self.last or self.last[0] != game or is_stale(Pass(0), seen=self.last[1], now=state):
            kept = {}
        self.banked = {seat: kept.get(seat, self.seconds) for seat in seats}
        self.last, self.since = (game, state), None if paused else time.monotonic()

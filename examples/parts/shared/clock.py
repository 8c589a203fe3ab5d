"""The time that people have for a move."""

import time


class Clock:
    """One clock serves everyone who must move now. It can be paused."""

    def __init__(self, seconds: float) -> None:
        self.seconds = self.banked = seconds
        self.since: float | None = None  # None while it is paused
        self.turn: object = None
        self.seats: list[int] = []

    def left(self) -> float:
        return self.banked - (0 if self.since is None else time.monotonic() - self.since)

    def running_for(self) -> list[int]:
        return [] if self.since is None else self.seats

    def set(self, turn: object, seats: list[int], *, paused: bool) -> None:
        """Time these seats. A new turn, or a new seat, starts with the full time."""
        self.banked = self.left() if (turn, seats) == (self.turn, self.seats) else self.seconds
        self.turn, self.seats = turn, seats
        self.since = time.monotonic() if seats and not paused else None

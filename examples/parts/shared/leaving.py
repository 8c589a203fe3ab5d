"""Leaving is a legal move under `allow_leaving`, but players reach it only by resigning."""

from collections.abc import Iterable

from durak_rules import Leave, Move, Record, resign


def ordinary(moves: Iterable[Move]) -> list[Move]:
    """Return the moves that are safe to offer in a menu, where a slip must not forfeit the game."""
    return [move for move in moves if not isinstance(move, Leave)]


def give_up(record: Record, seat: int) -> Record:
    """Leave if the rules allow it, so that the others can play on. Otherwise, resign."""
    return record.after(Leave(seat)) if record.start.rules.allow_leaving else resign(record, seat)

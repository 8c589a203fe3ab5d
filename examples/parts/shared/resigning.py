"""What a program does when a player resigns."""

from durak_rules import Leave, Record, resign


def give_up(record: Record, seat: int) -> Record:
    """Leave if the rules allow it, so that the others can play on. Otherwise, resign."""
    return record.after(Leave(seat)) if record.start.rules.allow_leaving else resign(record, seat)

"""How many more attack cards a bout can hold."""

from .._base.mypyc import bit_count, i64
from .._values.rules import Rules
from .config import NO_LIMIT
from .position import Position


def counts_as_first(rules: Rules, bout: int, any_discarded: bool) -> bool:
    return bout == 1 or (rules.first_bout_until_discard and not any_discarded)


def is_first_bout(position: Position) -> bool:
    return counts_as_first(position.config.rules, position.bout, position.discard != 0)


def slots_left(position: Position) -> i64:
    """How many more attack cards the bout's limit allows."""
    config = position.config
    limit = config.bout_limit
    if config.first_bout_differs and is_first_bout(position):
        limit = min(limit, config.rules.first_bout_limit or NO_LIMIT)
    return limit - len(position.table) // 2


def room_against(position: Position, seat: i64) -> i64:
    """How many more attack cards fit if `seat` defends: within the limit, and answerable."""
    slots = slots_left(position)
    answerable = bit_count(position.hands[seat]) - bit_count(position.unbeaten)
    return slots if slots < answerable else answerable

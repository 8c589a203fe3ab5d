"""A key for transposition tables."""

from collections.abc import Hashable

from .._engine.room import is_first_bout
from .._values.card_bits import mask_of
from .state import State, position_of


def position_key(state: State) -> Hashable:
    """A cheap key. States with equal keys have the same moves and outcomes from here on.

    It ignores what cannot matter, such as :attr:`~State.ply`, the known cards and the order of
    the table. It also ignores :attr:`~State.idle_bouts`, so a search must watch for cycles
    itself. Keys are for one process: do not store them.
    """
    position = position_of(state)
    config = position.config
    can_transfer = position.must_answer and not position.beaten
    passes_will_be_cleared = position.must_answer and config.in_turn
    return (
        *position.hands,
        position.stock,
        position.beaten,
        position.unbeaten,
        position.attacker,
        position.defender,
        position.leader if position.stock else None,  # it only sets the order of the refill
        position.taking,
        position.trump_shown and can_transfer,
        0 if passes_will_be_cleared else position.passed,
        config.first_bout_differs and is_first_bout(position),
        position.swap_open,
        config.rules.epaulettes and mask_of(position.table[::2]),  # which cards are the attack
        position.out,
        position.outcome,
        config.trump,
        config.rules,
    )

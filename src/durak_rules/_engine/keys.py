"""What can affect the play from here on, as a key for a search. No rule is decided here."""

from collections.abc import Hashable

from .._bits.cards import mask_of
from .position import Position
from .room import is_first_bout


def full_key(position: Position) -> Hashable:
    return public_key(position), position.stock, tuple(position.hands)


def public_key(position: Position) -> Hashable:
    config = position.config
    can_transfer = position.must_answer and not position.beaten
    passes_will_be_cleared = position.must_answer and config.in_turn
    passes_matter = position.outcome is None and not passes_will_be_cleared
    return (
        position.beaten,
        position.unbeaten,
        position.attacker,
        position.defender,
        position.leader if position.stock else None,  # it only sets the order of the refill
        position.taking,
        position.trump_shown and can_transfer,
        position.passed if passes_matter else 0,
        config.first_bout_differs and is_first_bout(position),
        position.swap_open,
        config.epaulettes and mask_of(position.table[::2]),  # which cards are the attack
        position.out,
        position.left,
        position.outcome,
        config.trump,
        config.rules,
    )

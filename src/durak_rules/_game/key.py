"""A key for transposition tables."""

from collections.abc import Hashable

from .state import State, game_of


def position_key(state: State) -> Hashable:
    """A cheap key. States with equal keys have the same moves and outcomes from here on.

    It ignores what cannot matter, such as :attr:`~State.ply`, the known cards and the order of
    the table. It also ignores :attr:`~State.idle_bouts`, so a search must watch for cycles
    itself. Keys are for one process: do not store them.
    """
    game = game_of(state)
    setting = game.setting
    can_transfer = game.must_answer and game.laid == game.unbeaten
    passes_will_be_cleared = game.must_answer and not setting.free_order
    return (
        *game.hands,
        game.stock,
        game.laid,
        game.unbeaten,
        game.attacker,
        game.defender,
        game.leader if game.stock else None,  # it only sets the order of the refill
        game.taking,
        game.trump_shown and can_transfer,
        0 if passes_will_be_cleared else game.passed,
        setting.first_bout_differs and game.is_first_bout(),
        game.out,
        game.outcome,
        setting.trump,
        setting.rules,
    )

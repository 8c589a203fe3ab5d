"""Who and what is still in play. The bots never leave, and assume that nobody else will."""

from collections.abc import Callable

from .. import Move, State, View, legal_moves


def players_in_game(game: State | View) -> int:
    return game.players - len(game.out) - len(game.left)


def has_two_sides(game: State | View) -> bool:
    return game.rules.teams or players_in_game(game) <= 2


def is_final_duel(view: View) -> bool:
    return not view.stock_size and players_in_game(view) == 2


def cards_in_play(view: View) -> int:
    with_leavers = sum(view.hand_sizes[seat] for seat in view.left)
    return view.rules.deck_size - view.discard_size - with_leavers


def move_lister(game: State | View) -> Callable[[State], tuple[Move, ...]]:
    """The quickest function that lists the moves of the one player who moves next in a search."""
    if game.rules.throw_in_order == "in_turn":
        return legal_moves
    return lambda state: legal_moves(state, state.to_move)

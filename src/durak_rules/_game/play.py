"""The heart of the library. It is never compiled, so that it keeps its docstrings and hints."""

from types import EllipsisType

from .._engine.effects import play
from .._engine.legality import all_moves, moves_of
from .._values.checks import existing_seat, wrong_type
from .._values.moves import Move
from .state import State, new_object, set_position


def legal_moves(state: State, seat: int | EllipsisType | None = ...) -> tuple[Move, ...]:
    """Every move that :func:`apply` accepts, each once. It is empty only when the game is over.

    With *seat*, only that seat's moves; ``None`` is a spectator, who has none.

    The order is fixed. The defender's moves come first: defenses (by target, then by card),
    transfers, the show, the take. Then come each thrower's, in the order of the queue: attacks,
    then the pass. Attacks and transfers go by rank, then by number of cards, then by suit.

    :raises SetupError: if the game has no such seat.
    """
    try:
        position = state._position  # the cheapest check of the type
    except AttributeError:
        raise wrong_type(state, "state", "of type State") from None
    if seat is ...:
        return all_moves(position)
    if seat is None:
        return ()
    position.verified_moves = moves = moves_of(
        position, existing_seat(seat, position.config.players)
    )
    return moves


def apply(state: State, move: Move) -> State:
    """The state after a move. The move is always checked, and *state* never changes.

    :raises IllegalMoveError: if the rules refuse the move.
    """
    try:
        position = state._position  # the cheapest check of the type
    except AttributeError:
        raise wrong_type(state, "state", "of type State") from None
    after = new_object(State)
    set_position(after, play(position, move, None))
    return after

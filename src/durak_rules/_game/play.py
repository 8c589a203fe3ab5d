"""The public face of the engine.

This module is compiled in the mypyc build, which checks a value typed ``int`` before our code
sees it. Seats therefore reach our own checks as plain objects.
"""

from types import EllipsisType

from .._engine.effects import play
from .._engine.legality import answers, attacks_of, moves_of, refusal
from .._engine.position import Game
from .._values.checks import existing_seat, wrong_type
from .._values.moves import Move
from .._values.reasons import IllegalMoveError
from .state import State, new_object, set_game


def legal_moves(state: State, seat: int | EllipsisType | None = ...) -> tuple[Move, ...]:
    """Every move that :func:`apply` accepts, each once. It is empty only when the game is over.

    With *seat*, only that seat's moves; ``None`` is a spectator, who has none.

    The order is fixed. The defender's moves come first: defenses (by target, then by card),
    transfers, the show, the take. Then come each thrower's, in the order of the queue: attacks,
    then the pass. Attacks and transfers go by rank, then by number of cards, then by suit.

    :raises SetupError: if the game has no such seat.
    """
    if type(state) is not State:
        raise wrong_type(state, "state", "of type State")
    game = state._game
    unchecked: object = seat
    if unchecked is ...:
        moves = answers(game) if game.must_answer else ()
        for thrower in game.may_attack:
            moves += attacks_of(game, thrower)
    else:
        moves = _moves_for(game, unchecked)
    game.listed = moves
    return moves


def _moves_for(game: Game, seat: object) -> tuple[Move, ...]:
    return () if seat is None else moves_of(game, existing_seat(seat, game.setting.players))


def apply(state: State, move: Move) -> State:
    """The state after a move. The move is always checked, and *state* never changes.

    :raises IllegalMoveError: if the rules refuse the move.
    """
    if type(state) is not State:
        raise wrong_type(state, "state", "of type State")
    game = state._game
    # A move object that `legal_moves` has just given for this very state needs no second check.
    # The list is then dropped, so that states kept for later stay small.
    for listed in game.listed:
        if listed is move:
            game.listed = ()
            break
    else:
        reason = refusal(game, move)
        if reason is not None:
            raise IllegalMoveError(reason, move)
    after = new_object(State)
    set_game(after, play(game, move, None))
    return after

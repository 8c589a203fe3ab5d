"""Playing a cheat, in a state or a record."""

from typing import overload

from .._base.checks import wrong_type
from .._base.errors import SetupError
from .._engine.legality import refusal
from .._values.moves import Move, format_move
from .record import Record, Replay
from .state import State
from .step import play_step


@overload
def cheat(state: State, move: Move) -> State: ...
@overload
def cheat(state: Record, move: Move) -> Record: ...
def cheat(state: State | Record, move: Move) -> State | Record:
    """Let a wrong card through, under :attr:`Rules.allow_cheating`.

    >>> from durak_rules import Rules, cheat, parse_move, position
    >>> rules = Rules(allow_cheating=True)
    >>> state = position(hands=["9C", "6D 8D"], table=[("7H", None)], trump="S", rules=rules)
    >>> print(*cheat(state, parse_move("1 defend 6D on 7H")).table)
    7♥/6♦

    A cheat is a throw-in whose rank is not on the table, or a defense with a card that does not
    beat its target. :ref:`The rule <rule-allow_cheating>` gives the details, and
    :attr:`View.possible_cheats` lists a player's cheats. A cheat has the same effects and events as
    an honest move, until somebody catches it with a :class:`Challenge`. :func:`apply`,
    :func:`step` and :meth:`Record.after` refuse it. A :class:`Record` that is built from a list of
    moves accepts it, so that a stored game can be loaded.

    :param state: The game, or its record.
    :param move: The wrong move.
    :returns: The game after the move, as a value of the same class as *state*. A record has the
        events in its :attr:`~Record.last_step`.
    :raises IllegalMoveError: If the move is illegal and is not a cheat, if the player has been
        caught, or if the option is off.
    :raises SetupError: If the move is legal. So a legal move that you have removed with
        :meth:`View.restrict` cannot pass as a cheat.
    """
    if not isinstance(state, State | Record):
        raise wrong_type(state, "state", "a State or a Record")
    position = (state if isinstance(state, State) else state.final)._position
    if refusal(position, move) is None:
        raise SetupError(f"'{format_move(move)}' is a legal move, so it is not a cheat")
    if isinstance(state, State):
        return play_step(position, move, cheats_pass=True).state
    replay = Replay.after(state)
    replay.play_and_report(move, cheats_pass=True)
    return replay.record(state.tags)

"""A key for transposition tables."""

from collections.abc import Hashable

from .._engine.keys import full_key, public_key
from .sampling import position_behind
from .state import State
from .view import View, state_or_view


def position_key(state: State | View) -> Hashable:
    """Return a key under which a search can store what it has learned about a position.

    Two states with equal keys have the same legal moves and the same outcomes from there on.

    >>> from durak_rules import position, position_key
    >>> one = position(hands=["9H", "8C 8D"], table=[("7C", None), ("7D", None)], trump="S")
    >>> other = position(hands=["9H", "8C 8D"], table=[("7D", None), ("7C", None)], trump="S")
    >>> one == other, position_key(one) == position_key(other)
    (False, True)

    The key ignores what cannot affect the listed moves, such as :attr:`~State.ply`, the known
    cards, the order of the cards on the table, and who has cheated. It also ignores
    :attr:`~State.idle_bouts`, so a search must watch for repeated positions itself.

    Given a view, it returns a key for what that player knows, which game theory calls an
    *information set*. That key includes the known cards and the discard pile, and no hidden card.

    :param state: The game, or one player's view of it.
    :returns: A hashable value. It is valid only within one process, so do not store it.
    :raises TypeError: If *state* is neither a state nor a view.
    """
    if isinstance(state, State):
        return full_key(state._position)
    position = position_behind(state_or_view(state, "state"))
    knowledge = state._knowledge
    return (
        knowledge.seat,
        knowledge.hand,
        knowledge.hand_sizes,
        knowledge.known,
        knowledge.discard,
        knowledge.stock_size,
        position.stock[-1:],
        public_key(position),
    )

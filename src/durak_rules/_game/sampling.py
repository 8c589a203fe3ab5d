"""Completing a view to a whole state that it could have come from."""

from random import Random

from .._base.checks import expect
from .._bits.cards import members
from .._engine.position import Position
from .._engine.turn import queue
from .hidden_cards import complete_position, keep_swap_open, unseen_cards
from .state import State, state_of
from .view import View, any_position_for


def sample_state(view: View, rng: Random) -> State:
    """Guess a whole state from a view, by dealing the cards that the player cannot see at random.

    >>> from random import Random
    >>> from durak_rules import new_game, sample_state, view
    >>> seen = view(new_game(seed=7), 0)
    >>> guess = sample_state(seen, Random(1))
    >>> view(guess, 0) == seen
    True

    Every placement of the unseen cards is equally likely. Nothing is inferred from how the others
    have played, or from who led first.

    :param view: What the player knows.
    :param rng: The source of random numbers.
    :returns: A state that gives the same view, apart from any :meth:`View.restrict`.
    :raises TypeError: If *view* is not a :class:`View`, or *rng* is not a :class:`random.Random`.
    """
    expect(view, View, "view")
    unseen = members(unseen_cards(view._position, view._knowledge))
    expect(rng, Random, "rng").shuffle(unseen)
    keep_swap_open(view._position, view._knowledge, unseen, rng.randrange)
    return state_of(complete_position(view._position, view._knowledge, bytes(unseen)))


def pass_ends_the_bout(view: View, seat: int) -> bool:
    """Whether every card is beaten, and this seat is the last one left to be asked."""
    return bool(view.table) and not view.unbeaten and queue(any_position_for(view)) == (seat,)


def position_behind(value: State | View) -> Position:
    return value._position if isinstance(value, State) else any_position_for(value)

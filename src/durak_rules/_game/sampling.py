"""Completing a view to a whole state that it could have come from."""

from collections.abc import Callable
from random import Random

from .._base.checks import expect
from .._bits.cards import mask_of, members
from .._engine.assembly import assemble
from .._engine.position import Position, PublicPosition
from .state import State, state_of
from .view import SeatKnowledge, View, stock_bottom, unseen_cards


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
    :returns: A state that gives the same view.
    :raises TypeError: If *view* is not a :class:`View`, or *rng* is not a :class:`random.Random`.
    """
    expect(view, View, "view")
    unseen = members(unseen_cards(view._position, view._knowledge))
    expect(rng, Random, "rng").shuffle(unseen)
    _keep_swap_open(view._position, view._knowledge, unseen, rng.randrange)
    return state_of(completed(view, bytes(unseen)))


def any_position_for(view: View) -> Position:
    """Any position that gives this view: enough for questions that hidden cards cannot affect."""
    return completed(view, unseen_in_order(view._position, view._knowledge))


def unseen_in_order(public: PublicPosition, knowledge: SeatKnowledge) -> bytes:
    unseen = members(unseen_cards(public, knowledge))
    _keep_swap_open(public, knowledge, unseen, lambda _: 0)
    return bytes(unseen)


def _keep_swap_open(
    public: PublicPosition,
    knowledge: SeatKnowledge,
    unseen: list[int],
    choose: Callable[[int], int],
) -> None:
    """While the swap is open, keep the lowest trump out of the last cards, which are discarded."""
    if public.swap_open and not knowledge.memory:
        card, in_play = public.config.lowest_trump, len(unseen) - knowledge.discard_size
        if in_play > 0 and card in unseen[in_play:]:
            here, there = unseen.index(card), choose(in_play)
            unseen[here], unseen[there] = unseen[there], card


def completed(view: View, unseen: bytes) -> Position:
    hands, stock = deal_out(view._position, view._knowledge, unseen)
    return assemble(view._position, hands, sum(view._knowledge.known), stock)


def hidden_counts(knowledge: SeatKnowledge) -> list[int]:
    """How many cards of each hand the viewer cannot name."""
    return [
        size - (knowledge.hand if seat == knowledge.seat else knowledge.known[seat]).bit_count()
        for seat, size in enumerate(knowledge.hand_sizes)
    ]


def deal_out(
    public: PublicPosition, knowledge: SeatKnowledge, unseen: bytes
) -> tuple[list[int], bytes]:
    """Fill the hands, then the stock. Without memory, what is left is the discard pile."""
    hands = []
    for seat, missing in enumerate(hidden_counts(knowledge)):
        hand = knowledge.hand if seat == knowledge.seat else knowledge.known[seat]
        hands.append(hand | mask_of(unseen[:missing]))
        unseen = unseen[missing:]
    bottom = stock_bottom(public, knowledge)
    return hands, unseen[: knowledge.stock_size - len(bottom)] + bottom


def position_behind(value: State | View) -> Position:
    return value._position if isinstance(value, State) else any_position_for(value)

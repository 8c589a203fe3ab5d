"""From a view back to whole states that it could have come from."""

from random import Random

from .._engine.assembly import assemble
from .._engine.position import Position, PublicPosition
from .._values.card_bits import (
    mask_of,
    members,
)
from .._values.checks import expect
from .state import State, state_of
from .view import SeatKnowledge, View, stock_bottom, unseen_cards


def sample_state(view: View, rng: Random) -> State:
    """A state that gives this view, with the unseen cards placed uniformly at random.

    Only the view is used. Nothing is inferred from how the seats have played, nor from who
    led first.
    """
    expect(view, View, "view")
    unseen = members(unseen_cards(view._public, view._knowledge))
    expect(rng, Random, "rng").shuffle(unseen)
    return state_of(_completed(view, bytes(unseen)))


def any_position_for(view: View) -> Position:
    """Any game that gives this view: enough for questions that hidden cards cannot affect."""
    return _completed(view, bytes(members(unseen_cards(view._public, view._knowledge))))


def _completed(view: View, unseen: bytes) -> Position:
    hands, stock = deal_out(view._public, view._knowledge, unseen)
    return assemble(view._public, hands, sum(view._knowledge.known), stock)


def deal_out(
    public: PublicPosition, knowledge: SeatKnowledge, unseen: bytes
) -> tuple[list[int], bytes]:
    """Fill the hands, then the stock. Without memory, what is left is the discard pile."""
    hands = []
    for seat, size in enumerate(knowledge.hand_sizes):
        hand = knowledge.hand if seat == knowledge.seat else knowledge.known[seat]
        missing = size - hand.bit_count()
        hands.append(hand | mask_of(unseen[:missing]))
        unseen = unseen[missing:]
    bottom = stock_bottom(public, knowledge)
    return hands, unseen[: knowledge.stock_size - len(bottom)] + bottom

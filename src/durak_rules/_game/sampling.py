"""From a view back to whole states that it could have come from."""

from random import Random

from .._engine.position import Facts, Game, assemble
from .._values.card_bits import mask_of, members
from .._values.checks import expect
from .state import State, state_of
from .view import Sight, View, stock_bottom, unseen_cards


def sample_state(view: View, rng: Random) -> State:
    """A state that gives this view, with the unseen cards placed uniformly at random.

    Only the view is used. Nothing is inferred from how the seats have played, nor from who
    led first.
    """
    expect(view, View, "view")
    unseen = members(unseen_cards(view._game, view._sight))
    expect(rng, Random, "rng").shuffle(unseen)
    return state_of(_completed(view, bytes(unseen)))


def stand_in(view: View) -> Game:
    """Any game that gives this view: enough for questions that hidden cards cannot affect."""
    return _completed(view, bytes(members(unseen_cards(view._game, view._sight))))


def _completed(view: View, unseen: bytes) -> Game:
    hands, stock = deal_out(view._game, view._sight, unseen)
    return assemble(view._game, hands, sum(view._sight.known), stock)


def deal_out(facts: Facts, sight: Sight, unseen: bytes) -> tuple[list[int], bytes]:
    """Fill the hands, then the stock. Without memory, what is left is the discard pile."""
    hands = []
    for seat, size in enumerate(sight.hand_sizes):
        hand = sight.hand if seat == sight.seat else sight.known[seat]
        missing = size - hand.bit_count()
        hands.append(hand | mask_of(unseen[:missing]))
        unseen = unseen[missing:]
    bottom = stock_bottom(facts, sight)
    return hands, unseen[: sight.stock_size - len(bottom)] + bottom

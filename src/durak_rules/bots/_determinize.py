"""Determinization: guessing the hidden cards, so that a search has a whole state to play."""

from random import Random

from .. import Rank, State, View, sample_state

SAMPLES = 3  # the most from which one deal is picked


def nothing_is_hidden(view: View) -> bool:
    """Whether counting cards leaves only one way to place the unseen ones that are in play."""
    hidden = {
        seat: size - len(known)
        for seat, (size, known) in enumerate(zip(view.hand_sizes, view.known, strict=True))
        if seat != view.seat
    }
    with_leavers = sum(hidden[seat] for seat in view.left)
    return len(view.unseen) in (1, max(hidden.values()), with_leavers)


def likely_deal(view: View, rng: Random) -> State:
    """Draw a few samples, and return the one that best fits how people play.

    The first bouts get fewer samples, because the hands are still close to a random deal.
    """
    tries = min(view.bout, SAMPLES) if view.stock_size > 1 or view.taking or view.passed else 1
    return min(
        [sample_state(view, rng) for _ in range(tries)],
        key=lambda deal: _unlikely_choices(deal, view.seat) + _good_cards_in_stock(deal),
    )


def _good_cards_in_stock(deal: State) -> float:
    """Players keep their trumps and aces, so an unseen one is more likely to be in a hand."""
    trump, ace = deal.trump, Rank.ACE
    return sum([1 if card.suit is trump else 0.3 * (card.rank is ace) for card in deal.stock])


def _unlikely_choices(deal: State, viewer: int | None) -> int:
    """A player seldom passes with a low card to throw in, or takes what they could beat in suit."""
    if not deal.taking and not deal.passed:
        return 0
    hands, trump = deal.hands, deal.trump
    ranks = {pair.attack.rank for pair in deal.table}
    count = sum(
        any(card.rank in ranks and card.suit is not trump for card in hands[seat])
        for seat in deal.passed
        if seat != viewer
    )
    if deal.taking:
        count += all(
            any(card.suit is target.suit and card > target for card in hands[deal.defender])
            for target in deal.unbeaten
        )
    return count

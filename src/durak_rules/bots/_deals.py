"""Guessing the hidden cards."""

from random import Random

from .. import State, View, sample_state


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
    """Of a few samples, the one that best explains who has taken or passed in this bout."""
    tries = 3 if view.taking or view.passed else 1
    return min(
        (sample_state(view, rng) for _ in range(tries)),
        key=lambda deal: _surprises(deal, view.seat),
    )


def _surprises(deal: State, viewer: int | None) -> int:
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

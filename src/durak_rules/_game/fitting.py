"""Which moves fit a description of a move."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, permutations

from .._notation.describing import Cards, Description
from .._values.cards import SUITS, Card, CardSet
from .._values.moves import (
    Attack,
    Defend,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    cards_of,
)
from .view import View


def conceivable_moves(view: View, seat: int) -> Iterator[Move]:
    """Every move that the player could try with their own cards, legal or not."""
    for _, same_rank in groupby(view.hand, key=lambda card: card.rank):
        held = list(same_rank)
        for cards in [cards for size in range(1, 5) for cards in combinations(held, size)]:
            yield from (Attack(seat, cards), Transfer(seat, cards))
    for card in view.hand:
        # With nothing to beat, any target gives the reason why not.
        yield from (Defend(seat, card, target) for target in view.unbeaten or [card])
        yield from (ShowTrump(seat, card), SwapTrump(seat, card))
    yield from (Take(seat), Pass(seat))


def fits(move: Move, said: Description, hand: CardSet) -> bool:
    kinds = said.kinds
    if said.is_only(Transfer) and not said.cards:
        kinds = frozenset({Transfer, ShowTrump})  # showing is one of the ways to transfer
    if kinds is not None and type(move) not in kinds:
        return False
    if isinstance(move, Defend) and said.is_a_defense():
        return _fits_defense(move, said)
    # The other cards that are named are the player's own, and never one on the table.
    return not said.has_preposition and (not said.cards or _are(cards_of(move), said.cards, hand))


def _fits_defense(move: Defend, said: Description) -> bool:
    """The text may name the card, its target, both or neither. "On" needs both, or a verb."""
    if not said.is_only(Defend) and len(said.cards) < 2:
        return False
    roles = ("own", move.card), ("target", move.target)
    return any(
        all(
            is_like(card, each) and each.role in (None, role) and each.number in (None, 1)
            for each, (role, card) in zip(said.cards, order, strict=True)
        )
        for order in permutations(roles, len(said.cards))
    )


def _are(cards: CardSet, said: Sequence[Cards], hand: CardSet) -> bool:
    if len(said) > 1 or said[0].suit is not None:
        return len(cards) == len(said) and any(
            all(
                is_like(card, each) and each.number in (None, 1, "several")
                for card, each in zip(order, said, strict=True)
            )
            for order in permutations(cards)
        )
    (each,) = said
    if not all(is_like(card, each) for card in cards):
        return False
    if each.number == "several":
        return len(cards) > 1
    held = sum(is_like(card, each) for card in hand)
    return len(cards) == (held if each.number == "all" else each.number or 1) > 0


def is_like(card: Card, said: Cards) -> bool:
    return said.rank in (None, card.rank - 2) and said.suit in (None, SUITS.index(card.suit))

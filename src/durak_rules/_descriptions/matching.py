"""Which moves fit a description of a move."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, permutations

from .._game.view import View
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
from .grammar import CardPattern, Description


def conceivable_moves(view: View, seat: int) -> Iterator[Move]:
    """Every move that the player could try with their own cards, legal or not."""
    for _, same_rank in groupby(view.hand, key=lambda card: card.rank):
        held = list(same_rank)
        for cards in [cards for size in range(1, 5) for cards in combinations(held, size)]:
            yield from (Attack(seat, cards), Transfer(seat, cards))
    for card in view.hand:
        yield from defenses_with(view, seat, card)
        yield from (ShowTrump(seat, card), SwapTrump(seat, card))
    yield from (Take(seat), Pass(seat))


def defenses_with(view: View, seat: int, card: Card) -> list[Move]:
    """With nothing to beat, one impossible defense is returned, so that its refusal says why."""
    return [Defend(seat, card, target) for target in view.unbeaten or [card]]


def fits(move: Move, description: Description, hand: CardSet) -> bool:
    kinds = description.kinds
    if description.is_only(Transfer) and not description.cards:
        kinds = frozenset({Transfer, ShowTrump})  # showing is one of the ways to transfer
    if kinds is not None and type(move) not in kinds:
        return False
    if isinstance(move, Defend) and description.is_a_defense():
        return _fits_defense(move, description)
    # Outside a defense, every card that the text names is the player's own.
    return not description.has_preposition and (
        not description.cards or _cards_match(cards_of(move), description.cards, hand)
    )


def _fits_defense(move: Defend, description: Description) -> bool:
    """The text may name the card, its target, both or neither. "On" needs both, or a verb."""
    if not description.is_only(Defend) and len(description.cards) < 2:
        return False
    roles = ("own", move.card), ("target", move.target)
    return any(
        all(
            card_matches(card, each) and each.role in (None, role) and each.number in (None, 1)
            for each, (role, card) in zip(description.cards, order, strict=True)
        )
        for order in permutations(roles, len(description.cards))
    )


def _cards_match(cards: CardSet, patterns: Sequence[CardPattern], hand: CardSet) -> bool:
    if len(patterns) > 1 or patterns[0].suit is not None:
        return len(cards) == len(patterns) and any(
            all(
                card_matches(card, each) and each.number in (None, 1, "several")
                for card, each in zip(order, patterns, strict=True)
            )
            for order in permutations(cards)
        )
    (each,) = patterns
    if not all(card_matches(card, each) for card in cards):
        return False
    if each.number == "several":
        return len(cards) > 1
    held = sum(card_matches(card, each) for card in hand)
    return len(cards) == (held if each.number == "all" else each.number or 1) > 0


def card_matches(card: Card, pattern: CardPattern) -> bool:
    return pattern.rank in (None, card.rank - 2) and pattern.suit in (None, SUITS.index(card.suit))

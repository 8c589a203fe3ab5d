"""Facts about a position that the bots reason with."""

from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property

from .. import Card, CardSet, Defend, Move, Rank, Rules, State, Suit, View, legal_moves

DECK = [Card(rank, suit) for rank in Rank for suit in Suit]
OF_RANK = {rank: CardSet(card for card in DECK if card.rank is rank) for rank in Rank}
OF_SUIT = {suit: CardSet(card for card in DECK if card.suit is suit) for suit in Suit}


def players_in_game(game: State | View) -> int:
    return game.players - len(game.out) - len(game.left)


def has_two_sides(game: State | View) -> bool:
    return game.rules.teams or players_in_game(game) <= 2


def is_final_duel(view: View) -> bool:
    return not view.stock_size and players_in_game(view) == 2


def is_endgame_of_two_sides(view: View) -> bool:
    return not view.stock_size and has_two_sides(view)


def cards_in_play(view: View) -> int:
    with_leavers = sum(view.hand_sizes[seat] for seat in view.left)
    return view.rules.deck_size - view.discard_size - with_leavers


def move_lister(game: State | View) -> Callable[[State], tuple[Move, ...]]:
    """The quickest function that lists the moves of the one player who moves next in a search."""
    if game.rules.throw_in_order == "in_turn":
        return legal_moves
    return lambda state: legal_moves(state, state.to_move)


@cache
def _beaters(trump: Suit, spades_by_spades: bool) -> dict[Card, CardSet]:
    rules = Rules(spades_by_spades=spades_by_spades)
    return {
        card: CardSet(other for other in DECK if other.beats(card, trump, rules=rules))
        for card in DECK
    }


@cache
def heights(deck_size: int) -> dict[Rank, float]:
    """From 0 for the deck's lowest rank to 1 for the ace."""
    return {rank: 1 - (Rank.ACE - rank) / (deck_size // 4 - 1) for rank in Rank}


class Turn:
    """Facts that every move of one turn is judged by, worked out once."""

    def __init__(self, view: View) -> None:
        self.view, self.rules, self.trump, self.hand = view, view.rules, view.trump, view.hand
        self.unseen, self.known, self.unbeaten = view.unseen, view.known, view.unbeaten
        self.beaters = _beaters(self.trump, self.rules.spades_by_spades)
        self.height = heights(self.rules.deck_size)
        self.ranks_held = Counter(card.rank for card in self.hand if card.suit is not self.trump)
        self.suits_held = Counter(card.suit for card in self.hand)
        self.table = [card for pair in view.table for card in (pair.attack, pair.defense) if card]
        # The cards that others hold or may draw. Knowing where one is does not take it out of play.
        self.elsewhere = self.unseen
        for seat, known in enumerate(self.known):
            if seat != view.seat and seat not in view.left:
                self.elsewhere |= known
        self.covers = self.cheapest_covers(self.hand, self.unbeaten)

    @cached_property
    def next_target(self) -> Card | None:
        """The newest card with which a whole defense can begin. A host may forbid some orders."""
        defenses = [move for move in self.view.legal_moves if isinstance(move, Defend)]
        for pair in reversed(self.view.table):
            if any(move.target == pair.attack and self.defense_plan(move) for move in defenses):
                return pair.attack
        return None

    def cost(self, card: Card) -> int:
        return card.sort_key(self.trump)

    def chance(self, seat: int, cards: CardSet) -> float:
        """About how likely another player is to hold any of these cards."""
        if self.known[seat] & cards:
            return 1
        hidden, unseen = self.view.hand_sizes[seat] - len(self.known[seat]), len(self.unseen)
        none = 1.0
        for drawn in range(len(self.unseen & cards)):
            none *= max(1 - hidden / (unseen - drawn), 0)
        return 1 - none

    def defense_plan(self, move: Defend) -> dict[Card, Card] | None:
        """This cover and the cheapest ones for all other cards, or None if the hand lacks them."""
        rest = self.cheapest_covers(self.hand - {move.card}, self.unbeaten - {move.target})
        return None if rest is None else {move.target: move.card} | rest

    def same_defenses(self, move: Defend) -> list[Defend]:
        """This cover, and each cover of the newest card whose plan includes it."""
        newest = [pair.attack for pair in self.view.table if pair.defense is None][-1]
        cards = () if move.target == newest else self.hand & self.beaters[newest]
        others = [Defend(move.seat, card, newest) for card in cards]
        return [move] + [
            other
            for other in others
            if (self.defense_plan(other) or {}).get(move.target) == move.card
        ]

    def cheapest_covers(self, hand: CardSet, targets: CardSet) -> dict[Card, Card] | None:
        """A different card of the hand to beat each target, or None if the hand lacks them."""
        covers: dict[Card, Card] = {}
        for target in sorted(targets, key=self.cost, reverse=True):
            spare = [card for card in hand & self.beaters[target] if card not in covers.values()]
            if not spare:
                return None
            covers[target] = min(spare, key=self.cost)
        return covers

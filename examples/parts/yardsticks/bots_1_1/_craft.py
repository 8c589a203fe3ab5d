"""The craft of the game: what speaks for and against each move, without looking ahead.

A move's merit is the sum of its traits, each times its weight. Taking and passing have none, so
any other move must beat a merit of 0.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import assert_never

from durak_rules import (
    Attack,
    Card,
    CardSet,
    Defend,
    Leave,
    Move,
    Pass,
    Rank,
    Rules,
    ShowTrump,
    Suit,
    SwapTrump,
    Take,
    Transfer,
    View,
    cards_of,
)

from ._weights import WEIGHTS

Traits = dict[str, float]

_UNTUNED = (0.0,) * 4  # for a trait that arises only under rules that the tuner does not play
_DECK = [Card(rank, suit) for rank in Rank for suit in Suit]
_OF_RANK = {rank: CardSet(card for card in _DECK if card.rank is rank) for rank in Rank}


@cache
def _beaters(card: Card, trump: Suit, spades_by_spades: bool) -> CardSet:
    rules = Rules(spades_by_spades=spades_by_spades)
    return CardSet(other for other in _DECK if other.beats(card, trump, rules=rules))


def column(view: View) -> int:
    """Which weights apply: at two seats or more, and with a stock or without."""
    return 2 * (view.players - len(view.out) > 2) + (not view.stock_size)


def merits(view: View, weights: Mapping[str, tuple[float, ...]] = WEIGHTS) -> dict[Move, float]:
    turn, at = Turn(view), column(view)
    return {
        move: sum(
            [weights.get(name, _UNTUNED)[at] * amount for name, amount in turn.traits(move).items()]
        )
        for move in view.legal_moves
    }


class Turn:
    """What one seat knows on its turn."""

    def __init__(self, view: View) -> None:
        self.view, self.trump, self.hand = view, view.trump, view.hand
        self.unseen, self.known, self.unbeaten = view.unseen, view.known, view.unbeaten
        self.ranks_held = Counter(card.rank for card in self.hand if card.suit is not self.trump)
        self.suits_held = Counter(card.suit for card in self.hand)
        self.table = [card for pair in view.table for card in (pair.attack, pair.defense) if card]
        self.early = min(view.stock_size / 20, 1)
        self.covers = self.cheapest_covers() if view.seat == view.defender else None

    def height(self, card: Card) -> float:
        """From 0 for the deck's lowest rank to 1 for the ace."""
        return 1 - (Rank.ACE - card.rank) / (self.view.rules.deck_size // 4 - 1)

    def beaters(self, card: Card) -> CardSet:
        return _beaters(card, self.trump, self.view.rules.spades_by_spades)

    def chance(self, seat: int, cards: CardSet) -> float:
        """About how likely another seat is to hold any of these cards."""
        if self.known[seat] & cards:
            return 1
        hidden, unseen = self.view.hand_sizes[seat] - len(self.known[seat]), len(self.unseen)
        none = 1.0
        for drawn in range(len(self.unseen & cards)):
            none *= max(1 - hidden / (unseen - drawn), 0)
        return 1 - none

    def cheapest_covers(self) -> dict[Card, Card] | None:
        """A cover for every unbeaten card, if the hand has them."""
        covers: dict[Card, Card] = {}
        for target in sorted(self.unbeaten, key=lambda card: -card.sort_key(self.trump)):
            spare = [
                card for card in self.hand & self.beaters(target) if card not in covers.values()
            ]
            if not spare:
                return None
            covers[target] = min(spare, key=lambda card: card.sort_key(self.trump))
        return covers

    def traits(self, move: Move) -> Traits:
        match move:
            case Attack() if self.view.taking:
                return _named("unload", self.spending(move.cards))
            case Attack():
                traits = self.spending(move.cards) | self.threat(move.cards, self.view.defender)
                return _named("throw in" if self.table else "lead", traits)
            case Defend():
                return _named(
                    "beat", self.spending(cards_of(move)) | self.answer() | self.cover(move)
                )
            case Transfer():
                traits = self.spending(move.cards) | self.threat(move.cards, self.next_opponent())
                return _named("transfer", traits | self.answer())
            case ShowTrump():
                return {"show": 1}
            case SwapTrump():
                return {"swap": 1}
            case Take() | Pass():
                return {}
            case Leave():
                raise AssertionError("the bots of 1.1 cannot play with allow_leaving")
            case _:
                assert_never(move)

    def spending(self, cards: CardSet) -> Traits:
        """What it means to part with cards of one rank."""
        card, *more = cards
        height, trump = self.height(card), any(each.suit is self.trump for each in cards)
        left, stock = len(self.hand) - len(cards), self.view.stock_size
        short = self.view.rules.hand_size - left
        return {
            "at all": 1,
            "high": height,
            "high, early": height * self.early,
            "very high": height**3,
            "trump": trump,
            "trump, early": trump * self.early,
            "high trump": trump * height,
            "last trump": trump and self.suits_held[self.trump] == 1,
            "long suit": not trump and min(self.suits_held[card.suit] / 3, 2),
            "easily beaten": len(self.beaters(card) & self.unseen) / max(len(self.unseen), 1),
            "early": self.early,
            "reaches the turned-up card": short - len(cards) < stock <= short,
            "more cards": len(more),
            "splits a pair": self.ranks_held[card.rank] > len(cards) - trump,
            "last cards": not left,
            "one card left": left == 1,
            "long hand": min(left / self.view.rules.hand_size, 2),
        }

    def threat(self, cards: CardSet, target: int) -> Traits:
        """How the seat that faces these cards can answer."""
        card = max(cards, key=lambda card: card.sort_key(self.trump))
        beaters, view = self.beaters(card), self.view
        beatable = min(self.chance(target, self.beaters(each)) for each in cards)
        open_to_transfer = view.rules.transfer and len(self.table) == len(self.unbeaten)
        return {
            "beatable": beatable,
            "beatable in suit": self.chance(
                target, beaters - _beaters(Card(Rank.ACE, card.suit), self.trump, False)
            ),
            "can be passed on": open_to_transfer and self.chance(target, _OF_RANK[card.rank]),
            "lets it out": beatable * (view.hand_sizes[target] == len(self.unbeaten) + len(cards)),
            "unbeatable, long table": (1 - beatable) * min(len(self.table) / 4, 2),
            "lowest left": all(
                card.sort_key(self.trump) <= kept.sort_key(self.trump) for kept in self.hand - cards
            ),
        }

    def answer(self) -> Traits:
        """What taking would bring instead."""
        return {
            "can beat all": self.covers is not None,
            "cards to take": min(len(self.table) / 4, 2),
            "trumps to take": sum(card.suit is self.trump for card in self.table),
            "high cards to take": sum(map(self.height, self.table)) / len(self.table),
        }

    def cover(self, move: Defend) -> Traits:
        covers, view = self.covers or {}, self.view
        rank_is_new = all(card.rank is not move.card.rank for card in self.table)
        others = [card for target, card in covers.items() if target != move.target]
        return {
            "cheapest cover": covers.get(move.target) == move.card,
            "trumps still to spend": sum(card.suit is self.trump for card in others),
            "new rank": rank_is_new,
            "invites a throw-in": rank_is_new
            and view.room > 0
            and self.chance(view.attacker, _OF_RANK[move.card.rank]),
        }

    def next_opponent(self) -> int:
        """Most likely, the seat that a transfer goes to."""
        view = self.view
        steps = range(1, view.players, 2 if view.rules.teams else 1)
        seats = [(view.defender + step) % view.players for step in steps]
        return next(seat for seat in seats if seat not in view.out)


def _named(kind: str, traits: Traits) -> Traits:
    return {f"{kind}: {name}": amount for name, amount in traits.items() if amount}

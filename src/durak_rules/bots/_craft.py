"""What speaks for and against each move, without looking ahead.

A move's merit is the sum of its traits, each times its weight. Taking and passing have no traits,
so any other move must beat a merit of 0.
"""

from collections.abc import Iterable, Mapping
from typing import assert_never, cast

from .. import (
    Attack,
    CardSet,
    Defend,
    Leave,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    View,
    cards_of,
)
from ._table import players_in_game
from ._turn import OF_RANK, OF_SUIT, Turn
from ._weights import WEIGHTS

Traits = dict[str, float]

_UNTUNED = (0.0,) * 4  # for a trait that arises only under rules that the tuner does not play


def column(view: View) -> int:
    """Which weights apply: with two players or more, and with a stock or without."""
    return 2 * (players_in_game(view) > 2) + (not view.stock_size)


def merits(
    turn: Turn, moves: Iterable[Move], weights: Mapping[str, tuple[float, ...]] = WEIGHTS
) -> dict[Move, float]:
    """The moves with their merits, best first."""
    at = column(turn.view)
    merit = {
        move: sum(
            [weights.get(name, _UNTUNED)[at] * size for name, size in traits(turn, move).items()]
        )
        for move in moves
    }
    return dict(sorted(merit.items(), key=lambda item: -item[1]))


def traits(turn: Turn, move: Move) -> Traits:
    match move:
        case Attack() if turn.view.taking:
            return _named("unload", _spending(turn, move.cards))
        case Attack():
            traits = _spending(turn, move.cards) | _threat(turn, move.cards, turn.view.defender)
            return _named("throw in" if turn.table else "lead", traits)
        case Defend():
            return _named(
                "beat", _spending(turn, cards_of(move)) | _answer(turn) | _cover(turn, move)
            )
        case Transfer():
            traits = _spending(turn, move.cards) | _threat(
                turn, move.cards, cast(int, turn.view.transfer_target)
            )
            return _named("transfer", traits | _answer(turn))
        case ShowTrump():
            return {"show": 1}
        case SwapTrump():
            return {"swap": 1}
        case Take() | Pass() | Leave():
            return {}
        case _:
            assert_never(move)


def _spending(turn: Turn, cards: CardSet) -> Traits:
    """What it means to part with cards of one rank."""
    card, *more = cards
    high, trump = turn.height[card.rank], any(each.suit is turn.trump for each in cards)
    early = min(turn.view.stock_size / 20, 1)
    left, stock = len(turn.hand) - len(cards), turn.view.stock_size
    short = turn.rules.hand_size - left
    return {
        "at all": 1,
        "high": high,
        "high, early": high * early,
        "very high": high**3,
        "trump": trump,
        "trump, early": trump * early,
        "high trump": trump * high,
        "last trump": trump and turn.suits_held[turn.trump] == 1,
        "long suit": not trump and min(turn.suits_held[card.suit] / 3, 2),
        "easily beaten": len(turn.beaters[card] & turn.elsewhere) / max(len(turn.elsewhere), 1),
        "early": early,
        "reaches the turned-up card": short - len(cards) < stock <= short,
        "more cards": len(more),
        "splits a pair": turn.ranks_held[card.rank] > len(cards) - trump,
        "last cards": not left,
        "one card left": left == 1,
        "long hand": min(left / turn.rules.hand_size, 2),
    }


def _threat(turn: Turn, cards: CardSet, target: int) -> Traits:
    """How well the player who faces these cards can answer them."""
    card = max(cards, key=turn.cost)
    beaters, view = turn.beaters[card], turn.view
    beatable = min(turn.chance(target, turn.beaters[each]) for each in cards)
    open_to_transfer = view.rules.transfer and len(turn.table) == len(turn.unbeaten)
    return {
        "beatable": beatable,
        "beatable in suit": turn.chance(target, beaters & OF_SUIT[card.suit]),
        "can be passed on": open_to_transfer and turn.chance(target, OF_RANK[card.rank]),
        "lets it out": beatable * (view.hand_sizes[target] == len(turn.unbeaten) + len(cards)),
        "unbeatable, long table": (1 - beatable) * min(len(turn.table) / 4, 2),
        "lowest left": all(turn.cost(card) <= turn.cost(kept) for kept in turn.hand - cards),
    }


def _answer(turn: Turn) -> Traits:
    """What taking would bring instead."""
    return {
        "can beat all": turn.covers is not None,
        "cards to take": min(len(turn.table) / 4, 2),
        "trumps to take": sum(card.suit is turn.trump for card in turn.table),
        "high cards to take": sum(turn.height[card.rank] for card in turn.table) / len(turn.table),
    }


def _cover(turn: Turn, move: Defend) -> Traits:
    covers, view = turn.covers or {}, turn.view
    rank_is_new = all(card.rank is not move.card.rank for card in turn.table)
    others = [card for target, card in covers.items() if target != move.target]
    return {
        "cheapest cover": covers.get(move.target) == move.card,
        "trumps still to spend": sum(card.suit is turn.trump for card in others),
        "new rank": rank_is_new,
        "invites a throw-in": rank_is_new
        and view.room > 0
        and turn.chance(view.attacker, OF_RANK[move.card.rank]),
    }


def _named(kind: str, traits: Traits) -> Traits:
    return {f"{kind}: {name}": amount for name, amount in traits.items() if amount}

"""A linear evaluation of moves, with no look-ahead.

A move's *merit* is the weighted sum of its features. Taking and passing have no features, so any
other move must beat a merit of 0.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import assert_never, cast

from .. import (
    Attack,
    CardSet,
    Challenge,
    Defend,
    Leave,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    View,
)
from ._facts import OF_RANK, OF_SUIT, Turn, players_in_game
from ._weights import MOVE_WEIGHTS

Features = dict[str, float]

_UNTUNED = (0.0,) * 4  # for a feature that arises only under rules that the tuner does not play


def weight_column(view: View) -> int:
    """Which weights apply: with two players or more, and with a stock or without."""
    return 2 * (players_in_game(view) > 2) + (not view.stock_size)


def merits(
    turn: Turn, moves: Iterable[Move], weights: Mapping[str, tuple[float, ...]] = MOVE_WEIGHTS
) -> dict[Move, float]:
    """The moves with their merits, best first."""
    at = weight_column(turn.view)

    def weighted_sum(move: Move) -> float:
        found = features(turn, move).items()
        return sum([weights.get(name, _UNTUNED)[at] * size for name, size in found])

    # A defense is worth as much in whatever order a host makes the bot play it.
    merit = {
        move: max(map(weighted_sum, turn.same_defenses(move) if type(move) is Defend else [move]))
        for move in moves
    }
    return dict(sorted(merit.items(), key=lambda item: -item[1]))


def features(turn: Turn, move: Move) -> Features:
    match move:
        case Attack() if turn.view.taking:
            return _named("unload", _card_features(turn, move.cards))
        case Attack():
            features = _card_features(turn, move.cards) | _attack_features(
                turn, move.cards, turn.view.defender
            )
            return _named("throw in" if turn.table else "lead", features)
        case Defend():
            return _named("beat", _defense_features(turn, move) | _table_features(turn))
        case Transfer():
            features = _card_features(turn, move.cards) | _attack_features(
                turn, move.cards, cast(int, turn.view.transfer_target)
            )
            return _named("transfer", features | _table_features(turn))
        case ShowTrump():
            return {"show": 1}
        case SwapTrump():
            return {"swap": 1}
        case Take() | Pass() | Leave() | Challenge():
            return {}
        case _:
            assert_never(move)


def _card_features(turn: Turn, cards: CardSet) -> Features:
    """The cost of playing these cards, which are of one rank."""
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


def _attack_features(turn: Turn, cards: CardSet, target: int) -> Features:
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


def _table_features(turn: Turn) -> Features:
    """What the defender would pick up by taking instead."""
    return {
        "can beat all": turn.covers is not None,
        "cards to take": min(len(turn.table) / 4, 2),
        "trumps to take": sum(card.suit is turn.trump for card in turn.table),
        "high cards to take": sum(turn.height[card.rank] for card in turn.table) / len(turn.table),
    }


def _defense_features(turn: Turn, move: Defend) -> Features:
    """The cost of covering the whole table, starting with this move."""
    view, total = turn.view, defaultdict[str, float](float)
    ranks = {card.rank for card in turn.table}
    for card in (turn.defense_plan(move) or {move.target: move.card}).values():
        for name, amount in _card_features(turn, CardSet([card])).items():
            total[name] += amount
        if card.rank not in ranks:
            ranks.add(card.rank)
            total["new rank"] += 1
            total["invites a throw-in"] += view.room and turn.chance(
                view.attacker, OF_RANK[card.rank]
            )
    return total | {"cheapest cover": (turn.covers or {}).get(move.target) == move.card}


def _named(kind: str, features: Features) -> Features:
    return {f"{kind}: {name}": amount for name, amount in features.items() if amount}

"""The game in English."""

from collections.abc import Callable, Iterable
from typing import assert_never

from .._values.cards import Card, Rank, Suit
from .._values.events import BoutEnded, BoutStarted, Drew, Event, GameEnded, Moved, WentOut
from .._values.moves import Attack, Defend, Move, Pass, ShowTrump, SwapTrump, Take, Transfer
from .._values.outcome import Ending, Outcome
from .._values.reasons import EXPLANATIONS
from .._values.table import cards_in_pairs

SEAT = "Seat {}"
REASONS = EXPLANATIONS
RANKS = {rank: rank.name.lower() for rank in Rank}
SUITS = {suit: suit.name.lower() for suit in Suit}
CAPTIONS = {
    "attacks": "attacks",
    "defends": "defends",
    "takes": "takes",
    "passed": "passed",
    "out": "out",
    "fool": "fool",
    "teams": "AB",
    "bout": "Bout {}",
    "stock": "Stock: {}",
    "discard": "Discard: {}",
}


def card(card: Card) -> str:
    return f"{RANKS[card.rank]} of {SUITS[card.suit]}"


def cards(cards: Iterable[Card]) -> str:
    return _listed([f"the {card(each)}" for each in cards] or ["no cards"])


def _listed(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def _count(number: int) -> str:
    return "1 card" if number == 1 else f"{number} cards"


def label(move: Move) -> str:
    match move:
        case Attack():
            return f"Play {move.cards}"
        case Defend():
            return f"Beat {move.target} with {move.card}"
        case Transfer():
            return f"Transfer with {move.cards}"
        case ShowTrump():
            return f"Show {move.card}"
        case SwapTrump():
            return f"Swap {move.card}"
        case Take():
            return "Take"
        case Pass():
            return "Pass"
        case _:
            assert_never(move)


def _action(move: Move, throw_in: bool) -> str:
    match move:
        case Attack():
            return f"{'throws in' if throw_in else 'attacks with'} {cards(move.cards)}"
        case Defend():
            return f"beats the {card(move.target)} with the {card(move.card)}"
        case Transfer():
            return f"transfers with {cards(move.cards)}"
        case ShowTrump():
            return f"transfers by showing the {card(move.card)}"
        case SwapTrump():
            return f"swaps the {card(move.card)} for the turned-up card"
        case Take():
            return "takes"
        case Pass():
            return "passes"
        case _:
            assert_never(move)


def event(event: Event, name: Callable[[int], str]) -> str:
    match event:
        case Moved(move, throw_in):
            return f"{name(move.seat)} {_action(move, throw_in)}."
        case BoutEnded(table, taken_by):
            count = _count(cards_in_pairs(table))
            if taken_by is None:
                return f"The attack is beaten off: {count} go to the discard pile."
            return f"{name(taken_by)} picks up {count}."
        case Drew(seat, number, drawn):
            return f"{name(seat)} draws {_count(number) if drawn is None else cards(drawn)}."
        case WentOut(seat):
            return f"{name(seat)} has no cards left and is out."
        case BoutStarted(bout, attacker, defender):
            return f"Bout {bout}: {name(attacker)} attacks {name(defender)}."
        case GameEnded(outcome):
            return _outcome(outcome, name)
        case _:
            assert_never(event)


def _outcome(outcome: Outcome, name: Callable[[int], str]) -> str:
    sentence = {
        Ending.PLAYED_OUT: "{} is the fool.",
        Ending.DRAW: "The game is a draw.",
        Ending.STALLED: "The game has stalled, and nobody is the fool.",
        Ending.RESIGNED: "{} resigns and is the fool.",
    }[outcome.ending]
    if outcome.fool is None:
        return sentence
    sentences = [sentence.format(name(outcome.fool))]
    if len(outcome.losers) > 1:
        sentences.append(f"{_listed(map(name, outcome.losers))} lose together.")
    if outcome.epaulettes:
        sentences.append(f"Epaulettes: {cards(outcome.epaulettes)}.")
    return " ".join(sentences)

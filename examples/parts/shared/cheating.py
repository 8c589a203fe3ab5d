"""Cheating in a game against bots: bots that cheat and challenge, and a person's typed cheat."""

from contextlib import suppress
from random import Random

from durak_rules import (
    Card,
    Challenge,
    Defend,
    Move,
    NotationError,
    Pass,
    Take,
    View,
    cards_of,
    parse_move,
    why_illegal,
)
from durak_rules.bots import LEVELS, Player

# The chance that a bot notices a cheat, each time that it is asked to move.
ALERTNESS = {"easy": 0.2, "medium": 0.5, "hard": 0.9}
DARING = 0.2  # the chance that a bot cheats instead of taking or passing


def sly_bot(level: str) -> Player:
    """A bot that also cheats and challenges, if the rules allow it."""

    def choose(seen: View, rng: Random) -> Move:
        move = LEVELS[level](seen, rng)
        challenge = Challenge(move.seat)
        if why_illegal(seen, challenge) is None and rng.random() < ALERTNESS[level]:
            return challenge
        if isinstance(move, Take | Pass) and seen.possible_cheats and rng.random() < DARING:
            return min(seen.possible_cheats, key=lambda each: cost(each, seen))
        return move

    return choose


def cost(move: Move, seen: View) -> int:
    return max(card.sort_key(seen.trump) for card in cards_of(move))


def read_cheat(seen: View, cards: str) -> Move:
    """Read the cards of a throw-in, or a cover and its target. A lone target may be left out."""
    if seen.seat != seen.defender:
        return parse_move(f"attack {cards}", seen.seat)
    if len(seen.unbeaten) == 1:
        with suppress(NotationError):
            return Defend(seen.defender, Card.parse(cards), *seen.unbeaten)
    return parse_move(f"defend {cards}", seen.seat)


def read_challenge(seen: View, line: str) -> Challenge | None:
    """Return the challenge that a line makes, whether it is true or false."""
    try:
        move = parse_move(line, seen.seat, rules=seen.rules)
    except NotationError:
        return None
    return move if isinstance(move, Challenge) else None

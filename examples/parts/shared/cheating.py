"""Cheating in a game against bots: bots that cheat and challenge, and a person who does too."""

from contextlib import suppress
from random import Random

from durak_rules import (
    Attack,
    Card,
    Challenge,
    Defend,
    IllegalMoveError,
    Move,
    NotationError,
    Pass,
    Record,
    Take,
    Transfer,
    View,
    cards_of,
    find_moves,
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


def read_moves(seen: View, line: str) -> tuple[Move, ...]:
    """Like `find_moves`, but it also returns a false challenge, which has a penalty."""
    try:
        return find_moves(seen, line)
    except IllegalMoveError as error:
        if isinstance(error.move, Challenge):
            return (error.move,)
        raise


def needs_a_last_look(before: Record, after: Record, seat: int) -> bool:
    """Whether a move ends a bout in which cards have been laid since this seat's last move.

    It never asks whether a card is wrong, or the pause itself would give a cheat away.
    """
    state = before.final
    if not state.rules.allow_cheating or seat in state.out + state.left:
        return False
    if after.final.bout == state.bout and not after.final.outcome:
        return False
    for move in reversed(before.moves):
        if move.seat == seat or isinstance(move, Attack | Defend | Transfer):
            return move.seat != seat
    return True

"""Moves as text."""

from types import EllipsisType

from .checks import expect
from .errors import NotationError, quote, worded
from .moves import (
    Defend,
    Move,
    SwapTrump,
    cards_named,
    expect_move,
    move_from,
)
from .phrases import Phrase, defenses_meant, read_phrase, unclear_defense
from .rules import PEREVODNOY, Rules


def format_move(move: Move) -> str:
    """Write a move as text, such as ``0 attack 7D 7S`` or ``1 defend 9S on 7S``.

    The text is ASCII with no colon, and is at most 24 bytes for a legal move.
    """
    move = expect_move(move)
    cards = (" on " if type(move) is Defend else " ").join([c.code for c in cards_named(move)])
    return f"{quote(move.seat)} {move._verb} {cards}".rstrip()


def parse_move(
    text: str, seat: int | EllipsisType | None = ..., *, rules: Rules = PEREVODNOY
) -> Move:
    """Read a move, with its cards spelled in any way that :meth:`Card.parse` accepts.

    With *seat*, the text may leave its seat out and may not name another. A server passes the
    seat that it has authenticated; ``None`` is a spectator, and is refused.

    A swap is read only if the *rules* have ``trump_swap``, so a host meets none unless it asks.

    >>> parse_move("Defend 9♠ on 7♠", seat=1)
    Defend(seat=1, card=Card.parse('9S'), target=Card.parse('7S'))

    :raises NotationError: if the text is not a move for that seat, or is too long.
    :raises SetupError: if no game has such a *seat*.
    """
    phrase = read_phrase(text, seat, needs_verb=True)
    check_swaps_are_on(phrase, expect(rules, Rules, "rules"))
    return move_meant(phrase, text)


def read_move(text: str) -> Move:
    """Read a stored move, of any kind."""
    return move_meant(read_phrase(text, ..., needs_verb=True), text)


def check_swaps_are_on(phrase: Phrase, rules: Rules) -> None:
    if phrase.kind is SwapTrump and not rules.trump_swap:
        raise worded(NotationError, "a swap is a move only under the option trump_swap")


def move_meant(phrase: Phrase, text: str) -> Move:
    """The one move that a phrase with a verb names."""
    if phrase.seat is None or phrase.kind is None:
        raise worded(
            NotationError,
            "{text} does not say whose move it is: start with the seat",
            text=quote(text),
        )
    if phrase.kind is Defend:
        # If nothing tells the cards apart, it would be a guess which covers which.
        defenses = defenses_meant(phrase, phrase.seat)
        if len(defenses) != 1:
            raise unclear_defense()
        return defenses[0]
    move, verb = move_from(phrase.kind, phrase.seat, phrase.cards), phrase.kind._verb
    if move is not None:
        return move
    if phrase.cards:
        raise worded(NotationError, "'{verb}' needs exactly one card, as in '{verb} 7S'", verb=verb)
    raise worded(NotationError, "'{verb}' needs a card, as in '{verb} 7S'", verb=verb)

"""Reading one exact move from text, without a position."""

from collections.abc import Collection
from types import EllipsisType

from .._base.checks import expect
from .._base.details import Verb, quote
from .._base.errors import NotationError, translatable_error
from .._values.moves import (
    Challenge,
    Defend,
    Leave,
    Move,
    SwapTrump,
    move_from,
)
from .._values.rules import Rules
from .phrases import Phrase, possible_defenses, read_phrase, unclear_defense


def parse_move(
    text: str, seat: int | EllipsisType | None = ..., *, rules: Rules | None = None
) -> Move:
    """Read a move from text. This does not check that the move is legal.

    >>> from durak_rules import parse_move
    >>> parse_move("1 defend 9S on 7S")
    Defend(seat=1, card=Card.parse('9S'), target=Card.parse('7S'))
    >>> parse_move("take", seat=1)
    Take(seat=1)

    Cards may be spelled in any way that :meth:`Card.parse` accepts. It reads no partial
    descriptions, because stored games use the same form. For text that a player has typed, use
    :func:`find_moves`.

    .. note::

       Leaving *seat* out is not the same as passing ``None``. If you leave it out, the text may
       name any seat. ``None`` stands for a spectator, whose moves are refused, so a server can
       safely pass ``seats.get(user)``.

    :param text: A seat, a verb and the cards.
    :param seat: The seat of the player who sent the text. The text may then omit its seat, and must
        not name another.
    :param rules: The options of the game. If you give them, a swap, a leave or a challenge is
        read only if they have it.
    :returns: The move.
    :raises NotationError: If the text is not a move for that seat, or is over 200 characters long.
    :raises SetupError: If *seat* is not from 0 to 7.
    """
    phrase = read_phrase(text, seat, needs_verb=True)
    if rules is not None:
        check_option_is_on([phrase.kind], expect(rules, Rules, "rules"))
    return move_of_phrase(phrase, text)


def check_option_is_on(kinds: Collection[type[Move] | None], rules: Rules) -> None:
    if SwapTrump in kinds and not rules.trump_swap:
        raise translatable_error(NotationError, "a swap is a move only under the option trump_swap")
    if Leave in kinds and not rules.allow_leaving:
        raise translatable_error(
            NotationError, "leaving is a move only under the option allow_leaving"
        )
    if Challenge in kinds and not rules.allow_cheating:
        raise translatable_error(
            NotationError, "a challenge is a move only under the option allow_cheating"
        )


def move_of_phrase(phrase: Phrase, text: str) -> Move:
    """The one move that a phrase with a verb names."""
    if phrase.seat is None or phrase.kind is None:
        raise translatable_error(
            NotationError,
            "{text} does not say whose move it is: start with the seat",
            text=quote(text),
        )
    if phrase.kind is Defend:
        # If nothing tells the cards apart, it would be a guess which covers which.
        defenses = possible_defenses(phrase, phrase.seat)
        if len(defenses) != 1:
            raise unclear_defense()
        return defenses[0]
    move, verb = move_from(phrase.kind, phrase.seat, phrase.cards), Verb(phrase.kind._verb)
    if move is not None:
        return move
    if phrase.cards:
        raise translatable_error(
            NotationError, "'{verb}' needs exactly one card, as in '{verb} 7S'", verb=verb
        )
    raise translatable_error(NotationError, "'{verb}' needs a card, as in '{verb} 7S'", verb=verb)

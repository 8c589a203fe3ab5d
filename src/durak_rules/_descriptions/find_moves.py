"""What typed text may mean in a position."""

from types import EllipsisType
from typing import cast

from .._base.checks import existing_seat, expect, short_text
from .._base.details import quote
from .._base.errors import NotationError, translatable_error
from .._game.view import View
from .._hosting.following import why_impossible
from .._notation.parsing import check_option_is_on, move_of_phrase
from .._notation.phrases import MOVE_LIMIT, Phrase, is_exact_word, possible_defenses, read_phrase
from .._spelling.reading import words_of
from .._values.cards import SUITS
from .._values.moves import KINDS, UNLISTED, Challenge, Defend, Move, SwapTrump, move_from
from .explaining import likeliest_refusal, why_nothing_fits
from .grammar import (
    Description,
    is_padded_code,
    read_descriptions,
    with_plurals_spelled_out,
)
from .matching import conceivable_moves, defenses_with, fits
from .vocabulary import WHOLE_LINE_CHALLENGES


def find_moves(view: View, text: str, *, seat: int | EllipsisType | None = ...) -> tuple[Move, ...]:
    """Return the legal moves that a player's typed text may mean.

    >>> from durak_rules import find_moves, format_move, position, view
    >>> state = position(hands=["9C 9D", "7S 8H"], trump="S", table=[("7H", None)])
    >>> [format_move(move) for move in find_moves(view(state, 1), "7s")]
    ['1 defend 7S on 7H', '1 transfer 7S']

    The text may describe the move in part: by its kind, rank, suit, number of cards or target, in
    any :ref:`combination <descriptions>`. The result is every legal move that fits.

    >>> [format_move(move) for move in find_moves(view(state, 1), "beat it with a trump")]
    ['1 defend 7S on 7H']

    Text that could be conversation is refused. A legal :class:`Leave` or :class:`Challenge` is
    found too, although :func:`legal_moves` does not list it.

    :param view: The view of the player who typed.
    :param text: What the player typed, in English or Russian.
    :param seat: Another seat whose move this is, when you :func:`follow` a game. That seat's move
        counts as legal if it could hold the cards. The text must then name whole cards. ``None``
        is a spectator, whose moves are refused.
    :returns: One or more moves, in the order of :func:`legal_moves`. If there are several, ask the
        player which was meant.
    :raises IllegalMoveError: If the text means only illegal moves. :func:`text.describe` says why.
    :raises NotationError: If the text is not a move, names another seat, or comes from a spectator.
    :raises SetupError: If the game has no such seat.
    """
    expect(view, View, "view")
    if seat is ...:
        seat = view.seat
    mover = None if seat is None else existing_seat(seat, view.players)
    text = short_text(text, MOVE_LIMIT, "a move's text")
    is_a_challenge = " ".join(words_of(text)) in WHOLE_LINE_CHALLENGES
    spelled_out = Challenge._verb if is_a_challenge else with_plurals_spelled_out(text)
    descriptions: set[Description] = set()
    if mover is not None and mover == view.seat:
        descriptions = read_descriptions(spelled_out, mover, view.players, SUITS.index(view.trump))
    for each in descriptions:
        check_option_is_on(each.kinds or (), view.rules)
    try:
        candidates = _exact_candidates(view, spelled_out, mover)
    except NotationError as error:
        # The exact reader would blame the first word that it does not know, even a filler.
        can_say_why = mover is None or all(map(is_exact_word, words_of(spelled_out)))
        candidates, unreadable = [], error if can_say_why else _not_understood(text)
    if descriptions:
        tried = conceivable_moves(view, cast(int, mover))
        candidates += [
            move for move in tried if any(fits(move, each, view.hand) for each in descriptions)
        ]
    if not candidates:
        raise why_nothing_fits(view, descriptions) or unreadable

    if mover == view.seat and type(candidates[0]) not in UNLISTED:
        found = [move for move in view.legal_moves if move in candidates]
    else:  # the view does not list these moves
        found = [move for move in candidates if why_impossible(view, move) is None]
    if not found:
        raise likeliest_refusal(view, candidates, descriptions)
    return tuple(found)


def _not_understood(text: str) -> NotationError:
    return translatable_error(
        NotationError,
        "{text} is not a move, or was not understood as one: write, for example, 'play 7S',"
        " 'beat 7S with 9S', 'take' or 'pass'",
        text=quote(text),
    )


def _exact_candidates(view: View, text: str, mover: int | None) -> list[Move]:
    """The moves that the text means, if it names whole cards as a stored move does."""
    phrase = read_phrase(text, mover, needs_verb=False)
    check_option_is_on([phrase.kind], view.rules)
    seat = cast(int, phrase.seat)
    if phrase.kind is Defend and 1 <= len(phrase.cards) <= 2:
        return _defenses(view, phrase, seat)
    if phrase.kind is not None:
        return [move_of_phrase(phrase, text)]
    if not phrase.cards:
        raise translatable_error(
            NotationError, "expected one card, such as 7S or 10H, but got {text}", text=quote(text)
        )
    if is_padded_code(words_of(text)):
        raise _not_understood(text)
    # Bare cards may be a move of any kind. As in `legal_moves`, a swap comes first.
    moves: list[Move] = []
    for kind in sorted(KINDS, key=lambda kind: kind is not SwapTrump):
        if kind is Defend:
            moves += _defenses(view, phrase, seat)
        elif move := move_from(kind, seat, phrase.cards):
            moves.append(move)
    return moves


def _defenses(view: View, phrase: Phrase, seat: int) -> list[Move]:
    card, *others = phrase.cards
    if others:
        return [*possible_defenses(phrase, seat)]
    return defenses_with(view, seat, card)

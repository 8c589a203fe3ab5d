"""What typed text may mean in a position."""

from types import EllipsisType
from typing import NamedTuple, cast

from .._base.checks import existing_seat, expect
from .._base.errors import NotationError, quote, worded
from .._notation.parsing import check_option_is_on, move_meant
from .._notation.phrases import Phrase, defenses_meant, read_phrase
from .._values.moves import KINDS, Attack, Defend, Move, SwapTrump, Transfer, cards_of, move_from
from .._values.reasons import IllegalMoveError, Reason
from .following import why_impossible
from .view import View


def find_moves(view: View, text: str, *, seat: int | EllipsisType = ...) -> tuple[Move, ...]:
    """Return the legal moves that a player's typed text may mean.

    >>> from durak_rules import find_moves, format_move, position, view
    >>> state = position(hands=["9C 9D", "7S 8H"], trump="S", table=[("7H", None)])
    >>> [format_move(move) for move in find_moves(view(state, 1), "7s")]
    ['1 defend 7S on 7H', '1 transfer 7S']

    It reads everything that :func:`parse_move` does. Because it knows the position, it also reads
    cards with no verb, and a defense that does not say which card it beats.

    :param view: The view of the player who typed.
    :param text: What the player typed, in English or Russian.
    :param seat: Another seat whose move this is, when you :func:`follow` a game. That seat's move
        counts as legal if it could hold the cards.
    :returns: One or more moves, in the order of :func:`legal_moves`. If there are several, ask the
        player which was meant.
    :raises IllegalMoveError: If the text means only illegal moves.
    :raises NotationError: If the text is not a move, names another seat, or comes from a spectator.
    :raises SetupError: If the game has no such seat.

    .. versionadded:: 1.1
    """
    expect(view, View, "view")
    mover = view.seat if seat is ... else existing_seat(seat, view.players)
    phrase = read_phrase(text, mover, needs_verb=False)
    check_option_is_on(phrase, view.rules)
    meant = _meanings(view, phrase, cast(int, phrase.seat), text)
    reasons = {move: why_impossible(view, move) for move in meant}
    refusals = [IllegalMoveError(reason, move) for move, reason in reasons.items() if reason]
    if len(refusals) == len(reasons):
        raise max(refusals, key=lambda refusal: _likelihood(view, refusal))
    in_order = view.legal_moves if mover == view.seat else meant
    return tuple([move for move in in_order if move in reasons and reasons[move] is None])


def _meanings(view: View, phrase: Phrase, seat: int, text: str) -> list[Move]:
    if phrase.kind is Defend and 1 <= len(phrase.cards) <= 2:
        return _defenses(view, phrase, seat)
    if phrase.kind is not None:
        return [move_meant(phrase, text)]
    if not phrase.cards:
        raise worded(
            NotationError, "expected one card, such as 7S or 10H, but got {text}", text=quote(text)
        )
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
        return [*defenses_meant(phrase, seat)]
    if phrase.target in view.unbeaten and seat == view.seat:
        return [Defend(seat, cover, card) for cover in view.hand]  # "бью семёрку пик"
    # With nothing to beat, any target gives the reason why not.
    return [Defend(seat, card, target) for target in view.unbeaten or [card]]


class _Likelihood(NamedTuple):
    """How likely it is that a refused move is the one that was meant. Earlier fields count more."""

    suits_role: bool  # the defender defends or transfers, and the others attack
    cards_are_held: bool
    reason_fits: bool  # it says "not held" exactly if the cards are not held
    kind_fits_ranks: bool  # it is a transfer exactly if the cards have the attack's rank


def _likelihood(view: View, refusal: IllegalMoveError) -> _Likelihood:
    move = cast(Move, refusal.move)
    cards = cards_of(move)
    if move.seat != view.defender:
        suits_role = isinstance(move, Attack)
    else:
        suits_role = isinstance(move, Defend | Transfer)
    ranks = {card.rank for card in cards} | {pair.attack.rank for pair in view.table}
    held = cards <= (view.hand if move.seat == view.seat else view.unseen | view.known[move.seat])
    return _Likelihood(
        suits_role=suits_role,
        cards_are_held=held,
        reason_fits=(refusal.reason is Reason.CARD_NOT_HELD) != held,
        kind_fits_ranks=isinstance(move, Transfer) == (len(ranks) == 1),
    )

"""Telling a player why typed text means no legal move."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, cast

from .._base.details import CardKind
from .._base.errors import DurakError, NotationError, worded
from .._notation.describing import Cards, Description
from .._values.cards import CARDS, SUITS, Rank
from .._values.moves import Attack, Defend, Move, ShowTrump, SwapTrump, Transfer, cards_of
from .._values.reasons import IllegalMoveError, Reason
from .fitting import is_like
from .following import why_impossible
from .view import View

_KINDS_WITH_CARDS = {Attack, Defend, Transfer, ShowTrump, SwapTrump}


def likeliest_refusal(
    view: View, meant: Iterable[Move], said: Collection[Description]
) -> IllegalMoveError:
    refusals = [IllegalMoveError(cast(Reason, why_impossible(view, move)), move) for move in meant]
    refusal = max(refusals, key=lambda refusal: _likelihood(view, refusal))
    # If several cards were tried, a reason that speaks of "your card" would puzzle the player.
    cards_tried = {cards_of(each.move) for each in refusals if each.move}
    wrong_card = refusal.reason in (Reason.DOES_NOT_BEAT, Reason.RANK_NOT_ON_TABLE)
    if wrong_card and said and len(cards_tried) > 1:
        refusal._cause = worded(NotationError, "you hold no card that can be played in that way")
    return refusal


def why_nothing_fits(view: View, said: Collection[Description]) -> IllegalMoveError | None:
    """The player lacks a card that was described, or else the table does."""
    seat = cast(int, view.seat)
    for description in sorted(said, key=_plainest_first):
        if description.kinds and not description.kinds & _KINDS_WITH_CARDS:
            continue
        defending = description.is_a_defense()
        for each in description.cards:
            example = next(card for card in CARDS if is_like(card, each))
            on_table = any(is_like(card, each) for card in view.unbeaten)
            if defending and each.role == "target":
                if not on_table:
                    return IllegalMoveError(Reason.TARGET_NOT_OPEN, Defend(seat, example, example))
            elif not (defending and on_table and each.role is None) and (lack := _lack(view, each)):
                refusal = IllegalMoveError(Reason.CARD_NOT_HELD, Attack(seat, example))
                refusal._cause = lack
                return refusal
    return None


def _plainest_first(said: Description) -> tuple[int, int, str]:
    """Prefer the reading in which "a" is no ace, and "three" no rank."""
    return len(said.cards), sum(each.rank is not None for each in said.cards), repr(said.cards)


def _lack(view: View, said: Cards) -> DurakError | None:
    held = sum(is_like(card, said) for card in view.hand)
    needed = said.number if isinstance(said.number, int) else 1 + (said.number == "several")
    if held >= needed:
        return None
    if held or (said.rank is None and said.suit is None):
        return worded(NotationError, "you do not hold that many")
    if said.rank is None:
        suit = SUITS[cast(int, said.suit)]
        name = "trump" if suit is view.trump else suit.name.lower().removesuffix("s")
    elif said.suit is None:
        name = Rank(said.rank + 2).name.lower()
    else:
        return worded(NotationError, "you do not hold that card")
    return worded(NotationError, "you hold no {card_name}", card_name=CardKind(name))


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

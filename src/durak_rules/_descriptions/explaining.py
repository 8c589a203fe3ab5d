"""Telling a player why typed text means no legal move."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, cast

from .._base.details import CardKind
from .._base.errors import DurakError, NotationError, translatable_error
from .._game.view import View
from .._hosting.following import why_impossible
from .._values.cards import CARDS, SUITS, Rank
from .._values.moves import Attack, Defend, Move, ShowTrump, SwapTrump, Transfer, cards_of
from .._values.reasons import IllegalMoveError, Reason
from .grammar import CardPattern, Description
from .matching import card_matches

_KINDS_WITH_CARDS = {Attack, Defend, Transfer, ShowTrump, SwapTrump}


def likeliest_refusal(
    view: View, candidates: Iterable[Move], descriptions: Collection[Description]
) -> IllegalMoveError:
    refusals = [
        IllegalMoveError(why_impossible(view, move) or Reason.HOUSE_RULE, move)
        for move in candidates
    ]
    refusal = max(refusals, key=lambda refusal: _likelihood(view, refusal))
    # If several cards were tried, a reason that speaks of "your card" would puzzle the player.
    cards_tried = {cards_of(each.move) for each in refusals if each.move}
    wrong_card = refusal.reason in (Reason.DOES_NOT_BEAT, Reason.RANK_NOT_ON_TABLE)
    if wrong_card and descriptions and len(cards_tried) > 1:
        refusal._cause = translatable_error(
            NotationError, "you hold no card that can be played in that way"
        )
    return refusal


def why_nothing_fits(view: View, descriptions: Collection[Description]) -> IllegalMoveError | None:
    """Name a described card that is missing from the hand, or a target missing from the table."""
    seat = cast(int, view.seat)
    for description in sorted(descriptions, key=_plainest_first):
        if description.kinds and not description.kinds & _KINDS_WITH_CARDS:
            continue
        defending = description.is_a_defense()
        for each in description.cards:
            example = next(card for card in CARDS if card_matches(card, each))
            on_table = any(card_matches(card, each) for card in view.unbeaten)
            if defending and each.role == "target":
                if not on_table:
                    return IllegalMoveError(Reason.TARGET_NOT_OPEN, Defend(seat, example, example))
            elif not (defending and on_table and each.role is None) and (
                missing := _missing_from_hand(view, each)
            ):
                refusal = IllegalMoveError(Reason.CARD_NOT_HELD, Attack(seat, example))
                refusal._cause = missing
                return refusal
    return None


def _plainest_first(description: Description) -> tuple[int, int, str]:
    """Prefer the reading in which "a" is no ace, and "three" no rank."""
    return (
        len(description.cards),
        sum(each.rank is not None for each in description.cards),
        repr(description.cards),
    )


def _missing_from_hand(view: View, pattern: CardPattern) -> DurakError | None:
    held = sum(card_matches(card, pattern) for card in view.hand)
    needed = (
        pattern.number if isinstance(pattern.number, int) else 1 + (pattern.number == "several")
    )
    if held >= needed:
        return None
    if held or (pattern.rank is None and pattern.suit is None):
        return translatable_error(NotationError, "you do not hold that many")
    if pattern.rank is None:
        suit = SUITS[cast(int, pattern.suit)]
        name = "trump" if suit is view.trump else suit.name.lower().removesuffix("s")
    elif pattern.suit is None:
        name = Rank(pattern.rank + 2).name.lower()
    else:
        return translatable_error(NotationError, "you do not hold that card")
    return translatable_error(NotationError, "you hold no {card_name}", card_name=CardKind(name))


class _Likelihood(NamedTuple):
    """How likely it is that a refused move is the one that was meant. Earlier fields count more."""

    only_a_house_rule: bool  # the move would otherwise be legal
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
        only_a_house_rule=refusal.reason is Reason.HOUSE_RULE,
        suits_role=suits_role,
        cards_are_held=held,
        reason_fits=(refusal.reason is Reason.CARD_NOT_HELD) != held,
        kind_fits_ranks=isinstance(move, Transfer) == (len(ranks) == 1),
    )

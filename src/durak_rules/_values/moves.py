"""The six kinds of move. A move is a plain value: only a state says whether it is legal."""

from collections.abc import Iterable
from typing import TypeAlias, final, get_args

import attrs

from .cards import Card, CardSet
from .checks import expect, integer, wrong_type


def _seat(seat: int) -> int:
    return integer(seat, "a seat")


def _card(card: Card) -> Card:
    return expect(card, Card, "a card")


def _cards(cards: Card | Iterable[Card]) -> CardSet:
    return CardSet((cards,) if isinstance(cards, Card) else cards)


@final
@attrs.frozen
class Attack:
    """Lead a bout, or throw in. *cards* is a card, or several of one rank."""

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)
    #: The cards laid.
    cards: CardSet = attrs.field(converter=_cards)


@final
@attrs.frozen
class Defend:
    """Beat one unbeaten card on the table."""

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)
    #: The card from the hand.
    card: Card = attrs.field(converter=_card)
    #: The attack card that it covers.
    target: Card = attrs.field(converter=_card)


@final
@attrs.frozen
class Transfer:
    """Pass the attack on to the next seat by adding a card, or several, of its rank."""

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)
    #: The cards laid.
    cards: CardSet = attrs.field(converter=_cards)


@final
@attrs.frozen
class ShowTrump:
    """Pass the attack on by showing the trump of its rank, which stays in the hand."""

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)
    #: The trump shown.
    card: Card = attrs.field(converter=_card)


@final
@attrs.frozen
class Take:
    """Give up the defense. The table is picked up once nobody has more to throw in."""

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)


@final
@attrs.frozen
class Pass:
    """Decline to throw in, until the defender next moves."""

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)


#: Any move.
Move: TypeAlias = Attack | Defend | Transfer | ShowTrump | Take | Pass
_KINDS = get_args(Move)


def expect_move(value: object) -> Move:
    # The engine goes by a move's exact class, so a subclass is no move.
    if not isinstance(value, Move) or type(value) not in _KINDS:
        raise wrong_type(value, "move", "a Move")
    return value

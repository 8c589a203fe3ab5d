"""The kinds of move. A move is a plain value: only a state says whether it is legal."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final, TypeAlias, assert_never, final, get_args

import attrs

from .card_bits import CARD_BIT
from .cards import Card, CardSet, card_set, cards_in_mask
from .checks import expect, integer, wrong_type


def _seat(seat: int) -> int:
    return integer(seat, "a seat")


def _card(card: Card) -> Card:
    return expect(card, Card, "a card")


def one_or_more(cards: Card | Iterable[Card]) -> CardSet:
    return CardSet((cards,) if isinstance(cards, Card) else cards)


@final
@attrs.frozen(cache_hash=True)
class Attack:
    """Lead a bout, or throw in. *cards* is a card, or several of one rank."""

    _verb: ClassVar[str] = "attack"

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)
    #: The cards laid.
    cards: CardSet = attrs.field(converter=one_or_more)


@final
@attrs.frozen(cache_hash=True)
class Defend:
    """Beat one unbeaten card on the table."""

    _verb: ClassVar[str] = "defend"

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)
    #: The card from the hand.
    card: Card = attrs.field(converter=_card)
    #: The attack card that it covers.
    target: Card = attrs.field(converter=_card)


@final
@attrs.frozen(cache_hash=True)
class Transfer:
    """Pass the attack on to the next seat by adding a card, or several, of its rank."""

    _verb: ClassVar[str] = "transfer"

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)
    #: The cards laid.
    cards: CardSet = attrs.field(converter=one_or_more)


@final
@attrs.frozen(cache_hash=True)
class ShowTrump:
    """Pass the attack on by showing the trump of its rank, which stays in the hand."""

    _verb: ClassVar[str] = "show"

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)
    #: The trump shown.
    card: Card = attrs.field(converter=_card)


@final
@attrs.frozen(cache_hash=True)
class Take:
    """Give up the defense. The table is picked up once nobody has more to throw in."""

    _verb: ClassVar[str] = "take"

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)


@final
@attrs.frozen(cache_hash=True)
class Pass:
    """Decline to throw in, until the defender next moves."""

    _verb: ClassVar[str] = "pass"

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)


@final
@attrs.frozen(cache_hash=True)
class SwapTrump:
    """Exchange the deck's lowest trump for the turned-up card. The turn stays where it is."""

    _verb: ClassVar[str] = "swap"

    #: The seat that moves.
    seat: int = attrs.field(converter=_seat)
    #: The lowest trump, which leaves the hand and becomes the turned-up card.
    card: Card = attrs.field(converter=_card)


#: Any move.
Move: TypeAlias = Attack | Defend | Transfer | ShowTrump | Take | Pass | SwapTrump
KINDS: Final[tuple[type[Move], ...]] = get_args(Move)


def expect_move(value: object) -> Move:
    # The engine goes by a move's exact class, so a subclass is no move.
    if not isinstance(value, Move) or type(value) not in KINDS:
        raise wrong_type(value, "move", "a Move")
    return value


def cards_named(move: Move) -> Sequence[Card]:
    """A move's cards in the order written. Move text and action numbers follow from this."""
    match move:
        case Attack() | Transfer():
            return cards_in_mask(move.cards._mask)
        case Defend():
            return move.card, move.target
        case ShowTrump() | SwapTrump():
            return (move.card,)
        case Take() | Pass():
            return ()
        case _:
            assert_never(move)


def cards_of(move: Move) -> CardSet:
    """The cards that a move lays, shows or swaps from the hand; none for a take or a pass."""
    match move := expect_move(move):
        case Attack() | Transfer():
            return move.cards
        case Defend() | ShowTrump() | SwapTrump():
            return card_set(CARD_BIT[move.card._index])
        case Take() | Pass():
            return card_set(0)
        case _:
            assert_never(move)


def move_from(kind: type[Move], seat: int, cards: Sequence[Card]) -> Move | None:
    """The reverse of `cards_named`; None if that kind takes another number of cards."""
    if issubclass(kind, Attack | Transfer):
        return kind(seat, cards) if cards else None
    if issubclass(kind, Defend):
        return kind(seat, cards[0], cards[1]) if len(cards) == 2 else None
    if issubclass(kind, ShowTrump | SwapTrump):
        return kind(seat, cards[0]) if len(cards) == 1 else None
    if issubclass(kind, Take | Pass):
        return None if cards else kind(seat)
    assert_never(kind)

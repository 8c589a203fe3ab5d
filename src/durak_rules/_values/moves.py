"""The kinds of move. A move is a plain value, and whether it is legal depends on the state."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final, Literal, TypeAlias, assert_never, final, get_args

import attrs

from .._base.checks import expect, integer, wrong_type
from .._base.details import quote
from .._base.hashing import HashedOnce
from .._bits.cards import CARD_BIT
from .cards import Card, CardSet, card_set, cards_in_mask


def _seat(seat: int) -> int:
    return integer(seat, "a seat")


def _card(card: Card) -> Card:
    return expect(card, Card, "a card")


def one_or_more(cards: Card | Iterable[Card]) -> CardSet:
    return CardSet((cards,) if isinstance(cards, Card) else cards)


@final
@attrs.frozen
class Attack(HashedOnce):
    """Play attack cards: either the first of a bout (a lead), or more of them (a throw-in).

    >>> from durak_rules import Attack, CardSet, format_move
    >>> format_move(Attack(0, CardSet.parse("7S 7D")))
    '0 attack 7D 7S'

    :param seat: The seat that moves.
    :param cards: The cards to play, which must be of one rank. You may pass a single :class:`Card`.
    """

    _verb: ClassVar[Literal["attack"]] = "attack"
    __hash__ = HashedOnce.__hash__

    seat: int = attrs.field(converter=_seat)
    cards: CardSet = attrs.field(converter=one_or_more)


@final
@attrs.frozen
class Defend(HashedOnce):
    """Beat one attack card with a card from the hand.

    >>> from durak_rules import Card, Defend, format_move
    >>> format_move(Defend(1, Card.parse("9S"), target=Card.parse("7S")))
    '1 defend 9S on 7S'

    :param seat: The seat that moves.
    :param card: The card from the hand.
    :param target: The attack card that it beats.
    """

    _verb: ClassVar[Literal["defend"]] = "defend"
    __hash__ = HashedOnce.__hash__

    seat: int = attrs.field(converter=_seat)
    card: Card = attrs.field(converter=_card)
    target: Card = attrs.field(converter=_card)


@final
@attrs.frozen
class Transfer(HashedOnce):
    """Pass the attack on to the next player, by adding one or more cards of the same rank.

    >>> from durak_rules import Card, Transfer, apply, position
    >>> state = position(hands=["9C", "7D 8D", "9H 10H"], table=[("7S", None)], trump="S")
    >>> apply(state, Transfer(1, Card.parse("7D"))).defender
    2

    :param seat: The seat that moves.
    :param cards: The cards to add. You may pass a single :class:`Card`.
    """

    _verb: ClassVar[Literal["transfer"]] = "transfer"
    __hash__ = HashedOnce.__hash__

    seat: int = attrs.field(converter=_seat)
    cards: CardSet = attrs.field(converter=one_or_more)


@final
@attrs.frozen
class ShowTrump(HashedOnce):
    """Pass the attack on by only showing the trump of the same rank, which stays in the hand.

    This move is legal only under :attr:`Rules.trump_show`.

    >>> from durak_rules import Card, Rules, ShowTrump, apply, position
    >>> rules = Rules(trump_show=True)
    >>> state = position(hands=["9C", "7S 8D"], table=[("7H", None)], trump="S", rules=rules)
    >>> state = apply(state, ShowTrump(1, Card.parse("7S")))
    >>> print(state.defender, state.hands[1])
    0 7♠ 8♦

    :param seat: The seat that moves.
    :param card: The trump to show.
    """

    _verb: ClassVar[Literal["show"]] = "show"
    __hash__ = HashedOnce.__hash__

    seat: int = attrs.field(converter=_seat)
    card: Card = attrs.field(converter=_card)


@final
@attrs.frozen
class Take(HashedOnce):
    """Give up the defense. The defender picks up the table once nobody has more to throw in.

    >>> from durak_rules import Pass, Take, apply, position
    >>> state = position(hands=["9C", "8D 9D"], table=[("7H", None)], trump="S")
    >>> state = apply(apply(state, Take(1)), Pass(0))
    >>> print(state.hands[1])
    7♥ 8♦ 9♦

    :param seat: The seat that moves.
    """

    _verb: ClassVar[Literal["take"]] = "take"
    __hash__ = HashedOnce.__hash__

    seat: int = attrs.field(converter=_seat)


@final
@attrs.frozen
class Pass(HashedOnce):
    """Decline to throw in. The player is asked again if the defender makes another move.

    >>> from durak_rules import Pass, apply, position
    >>> state = position(hands=["9C", "8D"], table=[("7H", "10H")], trump="S")
    >>> apply(state, Pass(0)).table  # nobody else can throw in, so the bout ends
    ()

    :param seat: The seat that moves.
    """

    _verb: ClassVar[Literal["pass"]] = "pass"
    __hash__ = HashedOnce.__hash__

    seat: int = attrs.field(converter=_seat)


@final
@attrs.frozen
class SwapTrump(HashedOnce):
    """Exchange the lowest trump of the deck for the turned-up card. It does not use up the turn.

    This move is legal only under :attr:`Rules.trump_swap`.

    >>> from durak_rules import Card, Rules, SwapTrump, apply, position
    >>> state = position(hands=["6S", "8C"], stock="9D AS", trump="S", rules=Rules(trump_swap=True))
    >>> state = apply(state, SwapTrump(0, Card.parse("6S")))
    >>> print(state.hands[0], state.trump_card)
    A♠ 6♠

    :param seat: The seat that moves.
    :param card: The lowest trump, which becomes the turned-up card.
    """

    _verb: ClassVar[Literal["swap"]] = "swap"
    __hash__ = HashedOnce.__hash__

    seat: int = attrs.field(converter=_seat)
    card: Card = attrs.field(converter=_card)


@final
@attrs.frozen
class Leave(HashedOnce):
    """Leave the game and lose, while the other players go on.

    This move is legal only under :attr:`Rules.allow_leaving`. Any player who is still in the game
    may make it at any time. In a team game, or with only two players in the game, it ends the game
    just as :func:`resign` does. :func:`legal_moves` never lists it, so build it yourself.

    >>> from durak_rules import Leave, Rules, apply, new_game
    >>> state = apply(new_game(4, Rules(allow_leaving=True)), Leave(2))
    >>> state.left, state.outcome
    ((2,), None)

    :param seat: The seat that leaves.
    """

    _verb: ClassVar[Literal["leave"]] = "leave"
    __hash__ = HashedOnce.__hash__

    seat: int = attrs.field(converter=_seat)


@final
@attrs.frozen
class Challenge(HashedOnce):
    """Catch a :func:`cheat`, which sends every wrong card on the table back to its player.

    This move is legal only under :attr:`Rules.allow_cheating`. Any player who is still in the game
    may make it at any time, if an opponent is :ref:`to blame <challenges>` for a wrong card.
    :func:`legal_moves` never lists it, so build it yourself.

    >>> from durak_rules import Challenge, Rules, apply, position
    >>> rules = Rules(allow_cheating=True)
    >>> state = position(hands=["9C", "8D"], table=[("7H", "6D")], trump="S", rules=rules)
    >>> state = apply(state, Challenge(0))
    >>> print(*state.table, state.caught)
    7♥/- (1,)

    :param seat: The seat that challenges.
    """

    _verb: ClassVar[Literal["challenge"]] = "challenge"
    __hash__ = HashedOnce.__hash__

    seat: int = attrs.field(converter=_seat)


Move: TypeAlias = (
    Attack | Defend | Transfer | ShowTrump | Take | Pass | SwapTrump | Leave | Challenge
)
KINDS: Final[tuple[type[Move], ...]] = get_args(Move)
# These are accepted, but no list of moves holds them.
UNLISTED: Final = (Leave, Challenge)


def expect_move(value: object) -> Move:
    # The engine goes by a move's exact class, so a subclass is refused.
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
        case Take() | Pass() | Leave() | Challenge():
            return ()
        case _:
            assert_never(move)


def cards_of(move: Move) -> CardSet:
    """Return the cards from the player's hand that a move plays, shows or swaps.

    >>> from durak_rules import cards_of, parse_move
    >>> print(cards_of(parse_move("1 defend 9S on 7S")))
    9♠

    :param move: Any move.
    :returns: The cards. The set is empty for a move that uses none, such as a pass.
    :raises TypeError: If *move* is not a :type:`Move`.
    """
    match move := expect_move(move):
        case Attack() | Transfer():
            return move.cards
        case Defend() | ShowTrump() | SwapTrump():
            return card_set(CARD_BIT[move.card._index])
        case Take() | Pass() | Leave() | Challenge():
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
    if issubclass(kind, Take | Pass | Leave | Challenge):
        return None if cards else kind(seat)
    assert_never(kind)


def format_move(move: Move) -> str:
    """Write a move as text that :func:`parse_move` reads back.

    >>> from durak_rules import Card, Defend, format_move
    >>> format_move(Defend(1, Card.parse("9S"), target=Card.parse("7S")))
    '1 defend 9S on 7S'

    This is the form to store or send. For words to show a player, use :func:`text.label`.

    :param move: The move.
    :returns: The seat, a verb and the cards. The text is ASCII with no colon, and at most 24 bytes
        for a legal move, so it fits in a chat button's data.
    :raises TypeError: If *move* is not a :type:`Move`.
    """
    move = expect_move(move)
    cards = (" on " if type(move) is Defend else " ").join([c.code for c in cards_named(move)])
    return f"{quote(move.seat)} {move._verb} {cards}".rstrip()

"""The state of a game, hidden cards included."""

from collections.abc import Callable
from typing import Final, final

import attrs

from .._base.checks import expect
from .._base.opaque import opaque
from .._engine.assembly import assemble
from .._engine.position import Position, PublicPosition
from .._engine.turn import waiting_for
from .._values.cards import Card, CardSet, card_set, cards_in_order, codes
from .public_members import PublicMembers


@final
@opaque
@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False, getstate_setstate=False)
class State(PublicMembers):
    """A game at one moment, including every hidden card.

    Get a state from :func:`new_game`, :func:`position`, :func:`apply` or :func:`from_dict`. Keep it
    on your server, and show each player a :class:`View` instead.

    >>> from durak_rules import new_game
    >>> state = new_game(seed=7)
    >>> print(state.hands[1])
    7♠ 8♥ J♦ J♠ K♦ A♣
    >>> state.attacker, state.defender, len(state.stock)
    (1, 0, 24)

    A state never changes and holds no history. To undo a move, keep the earlier state. Two states
    are equal when all their attributes are. To store one, use :func:`to_dict`.
    """

    _position: Position

    def __init__(self) -> None:
        raise TypeError("a State comes from new_game(), position() or from_dict()")

    @property
    def hands(self) -> tuple[CardSet, ...]:
        """Each seat's cards."""
        return tuple(map(card_set, self._position.hands))

    @property
    def known(self) -> tuple[CardSet, ...]:
        """For each seat, the cards in its hand that everyone has seen, such as those picked up."""
        return tuple([card_set(hand & self._position.revealed) for hand in self._position.hands])

    @property
    def stock(self) -> tuple[Card, ...]:
        """The cards left to draw. The next one is first, and the turned-up card is last."""
        return cards_in_order(self._position.stock)

    @property
    def discard(self) -> CardSet:
        """The discard pile: the cards that have been beaten off and are out of play."""
        return card_set(self._position.discard)

    @property
    def room(self) -> int:
        """How many more attack cards fit in this bout, given its limit and the defender's hand."""
        return self._position.room

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that must move before the game can go on. It is empty once the game is over.

        If :attr:`~Rules.throw_in_order` is not ``"in_turn"``, other players may also throw in while
        the game is waiting for the defender.
        """
        return waiting_for(self._position)

    @property
    def to_move(self) -> int | None:
        """The first seat of :attr:`waiting_for`, or ``None`` once the game is over."""
        waiting = waiting_for(self._position)
        return waiting[0] if waiting else None

    def _parts(self) -> tuple[PublicPosition, tuple[int, ...], int, bytes]:
        position = self._position
        return position.public(), tuple(position.hands), position.known(), position.stock

    def __eq__(self, other: object) -> bool:
        return self._parts() == other._parts() if isinstance(other, State) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._parts())

    def __reduce__(self) -> tuple[object, ...]:
        return _from_parts, self._parts()

    def __repr__(self) -> str:
        hands = " | ".join(map(codes, self.hands))
        return f"<State {self._summary()} hands=[{hands}] stock={len(self._position.stock)}>"


# Writing straight to the slot is several times faster than an attrs ``__init__``.
new_object: Final = object.__new__
set_position: Callable[[State, Position], None] = vars(State)["_position"].__set__


def state_of(position: Position) -> State:
    state = new_object(State)
    set_position(state, position)
    return state


def position_of(state: object) -> Position:
    return expect(state, State, "state")._position


def _from_parts(public: PublicPosition, hands: tuple[int, ...], known: int, stock: bytes) -> State:
    return state_of(assemble(public, list(hands), known, stock))

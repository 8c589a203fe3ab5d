"""The whole truth about a game at one moment."""

from collections.abc import Callable
from typing import final

import attrs

from .._engine.assembly import assemble
from .._engine.position import Position, PublicPosition
from .._engine.turn import waiting_for
from .._values.cards import Card, CardSet, card_set, cards_in_order, codes
from .._values.checks import expect
from .members import PublicMembers


@final
@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False, getstate_setstate=False)
class State(PublicMembers):
    """A game at one moment, with every hidden card. Show players a :class:`View` instead.

    States come from :func:`new_game`, :func:`position`, :func:`apply` and their like. Two are
    equal when all their members are. A state holds no history: to undo, keep the old one.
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
        """For each seat, the cards in its hand that everyone has seen."""
        return tuple([card_set(hand & self._position.revealed) for hand in self._position.hands])

    @property
    def stock(self) -> tuple[Card, ...]:
        """The cards still to be drawn: the next one first, the turned-up card last."""
        return cards_in_order(self._position.stock)

    @property
    def discard(self) -> CardSet:
        """The discard pile."""
        return card_set(self._position.discard)

    @property
    def room(self) -> int:
        """How many more attack cards the bout's limit and the defender's hand allow."""
        return self._position.room

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that the game cannot go on without; empty once it is over.

        In free order, other seats may throw in while it waits for the defender.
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


# The members that it shares with a view read the same slot, at no cost, under their name for it.
type.__setattr__(State, "_public", vars(State)["_position"])

# Filling the slot directly is twice as fast as a frozen class's __init__.
new_object = object.__new__
set_position: Callable[[State, Position], None] = vars(State)["_position"].__set__


def state_of(position: Position) -> State:
    state = new_object(State)
    set_position(state, position)
    return state


def position_of(state: object) -> Position:
    return expect(state, State, "state")._position


def _from_parts(public: PublicPosition, hands: tuple[int, ...], known: int, stock: bytes) -> State:
    return state_of(assemble(public, list(hands), known, stock))

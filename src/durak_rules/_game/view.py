"""What one seat, or a spectator, may know."""

from collections.abc import Callable, Iterable
from typing import final

import attrs

from .._base.checks import existing_seat, expect, wrong_type
from .._base.errors import SetupError
from .._base.opaque import opaque
from .._bits.seats import CLOCKWISE
from .._engine.cheating import cheats_of
from .._engine.legality import moves_of
from .._engine.position import Position, PublicPosition
from .._engine.turn import waiting_for
from .._values.cards import Card, CardSet, card_set, codes
from .._values.moves import Move, SwapTrump, cards_of, one_or_more
from .hidden_cards import (
    SeatKnowledge,
    complete_position,
    knowledge_of,
    unseen_cards,
    unseen_in_order,
)
from .public_members import PublicMembers
from .state import State, position_of


@final
@opaque
@attrs.frozen(init=False, repr=False)
class View(PublicMembers):
    """The game as one player, or a spectator, may know it. Get one from :func:`view`.

    >>> from durak_rules import new_game, view
    >>> seen = view(new_game(seed=7), 0)
    >>> print(seen.hand)
    6♣ 9♣ 9♦ 10♦ 10♥ K♠
    >>> seen.hand_sizes, seen.stock_size
    ((6, 6), 24)

    A view holds no hidden card in any form, so it is safe to give to that player or to a bot. To
    send it as JSON, use :func:`to_dict`.
    """

    _position: PublicPosition
    _knowledge: SeatKnowledge
    # These follow from the two above.
    _room: int = attrs.field(eq=False)
    _waiting_for: tuple[int, ...] = attrs.field(eq=False)
    _legal_moves: tuple[Move, ...]  # as do these, unless `restrict` has removed some

    def __init__(self) -> None:
        raise TypeError("a View comes from view() or from_dict()")

    @property
    def seat(self) -> int | None:
        """The viewer's seat, or ``None`` for a spectator."""
        return self._knowledge.seat

    @property
    def memory(self) -> bool:
        """Whether the view remembers the discard pile and the known cards."""
        return self._knowledge.memory

    @property
    def hand(self) -> CardSet:
        """The viewer's own cards. It is empty for a spectator."""
        return card_set(self._knowledge.hand)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._knowledge.hand_sizes

    @property
    def stock_size(self) -> int:
        """How many cards are left to draw, the turned-up card included."""
        return self._knowledge.stock_size

    @property
    def discard_size(self) -> int:
        """How many cards are in the discard pile."""
        return self._knowledge.discard_size

    @property
    def known(self) -> tuple[CardSet, ...]:
        """For each seat, the cards in its hand that everyone has seen.

        Each set is empty if :attr:`memory` is false.
        """
        return tuple(map(card_set, self._knowledge.known))

    @property
    def discard(self) -> CardSet:
        """The cards in the discard pile. It is empty if :attr:`memory` is false."""
        return card_set(self._knowledge.discard)

    @property
    def unseen(self) -> CardSet:
        """The cards whose place the viewer does not know."""
        return card_set(unseen_cards(self._position, self._knowledge))

    @property
    def room(self) -> int:
        """How many more attack cards fit in this bout, given its limit and the defender's hand."""
        return self._room

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that must move before the game can go on, as in :attr:`State.waiting_for`."""
        return self._waiting_for

    @property
    def to_move(self) -> int | None:
        """The first seat of :attr:`waiting_for`, or ``None`` once the game is over."""
        return self._waiting_for[0] if self._waiting_for else None

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        """The viewer's legal moves, in the order of :func:`~durak_rules.legal_moves`.

        It lacks any that :meth:`restrict` has removed.
        """
        return self._legal_moves

    @property
    def possible_cheats(self) -> tuple[Move, ...]:
        """The moves that :func:`cheat` would accept from the viewer now.

        They are sorted as legal moves are. :meth:`restrict` does not remove any of them.
        """
        if self.seat is None or not self.rules.allow_cheating:
            return ()
        return cheats_of(any_position_for(self), self.seat)

    @property
    def playable(self) -> CardSet:
        """The viewer's cards that are part of some legal move, for a UI to highlight."""
        return CardSet(card for move in self._legal_moves for card in cards_of(move))

    def moves_with(self, cards: Card | Iterable[Card]) -> tuple[Move, ...]:
        """Return the legal moves that play exactly these cards, such as those a player has tapped.

        >>> from durak_rules import Card, format_move, position, view
        >>> state = position(hands=["9C 9D", "7S 8H"], trump="S", table=[("7H", None)])
        >>> [format_move(move) for move in view(state, 1).moves_with(Card.parse("7S"))]
        ['1 defend 7S on 7H', '1 transfer 7S']

        :param cards: A card, or several cards.
        :returns: The viewer's legal moves for which :func:`cards_of` returns exactly these cards.
        :raises TypeError: If *cards* is text. Read it with :meth:`CardSet.parse` first.
        """
        chosen = one_or_more(cards)
        return tuple([move for move in self._legal_moves if cards_of(move) == chosen])

    def restrict(self, allowed: Callable[[Move], object]) -> "View":
        """Return this view with fewer legal moves, to apply a rule of your own.

        >>> from durak_rules import Transfer, format_move, position, view
        >>> state = position(hands=["9C 9D", "7S 8H"], trump="S", table=[("7H", None)])
        >>> seen = view(state, 1).restrict(lambda move: not isinstance(move, Transfer))
        >>> [format_move(move) for move in seen.legal_moves]
        ['1 defend 7S on 7H', '1 defend 8H on 7H', '1 take']

        Whatever reads a view's moves then offers only those that are left: :attr:`playable`,
        :meth:`moves_with`, :func:`find_moves`, :func:`default_move`, the bots and the action masks.
        For a removed move, :func:`why_illegal` returns :attr:`Reason.HOUSE_RULE`. A :class:`State`
        knows nothing of the restriction, so ask that of the view before you call :func:`apply`.

        The restriction covers this one turn. :func:`follow`, :func:`sample_state`,
        :func:`position_key` and a bot's look-ahead ignore it, and it does not apply to a
        :class:`Leave`, a :class:`Challenge` or a :func:`cheat`.

        :param allowed: A function that is given each legal move, and returns whether to keep it.
        :returns: The restricted view. Restricting it again applies both rules.
        :raises SetupError: If the game is waiting for the viewer, and no move but a trump swap
            would be left. The game could not go on.
        """
        if not callable(allowed):
            raise wrong_type(allowed, "allowed", "a function")
        moves = tuple(filter(allowed, self._legal_moves))
        if self.seat in self._waiting_for and all(type(move) is SwapTrump for move in moves):
            raise SetupError(
                f"the game is waiting for seat {self.seat}, but no move that would let it go on is"
                " allowed"
            )
        seen = object.__new__(View)
        seen.__attrs_init__(self._position, self._knowledge, self._room, self._waiting_for, moves)
        return seen

    def __repr__(self) -> str:
        return (
            f"<View seat={self.seat} {self._summary()} hand=[{codes(self.hand)}]"
            f" hand_sizes={self.hand_sizes} stock={self.stock_size}>"
        )


def view(state: State, seat: int | None, *, memory: bool = True) -> View:
    """Return what one player may know about a game.

    >>> from durak_rules import new_game, view
    >>> state = new_game(seed=7)
    >>> print(view(state, 1).hand)
    7♠ 8♥ J♦ J♠ K♦ A♣
    >>> len(view(state, None).hand)  # a spectator
    0

    :param state: The game.
    :param seat: The player's seat, or ``None`` for a spectator.
    :param memory: Whether the view remembers past play: the cards in the discard pile, and the
        cards that everyone saw go into a hand. Keep the default for bots. Pass ``False`` for
        people, who should have to remember for themselves.
    :returns: The view.
    :raises SetupError: If the game has no such seat.
    """
    position = position_of(state)
    if seat is not None:
        seat = existing_seat(seat, position.config.players)
    return view_of(position, seat, expect(memory, bool, "memory"))


def view_of(position: Position, seat: int | None, memory: bool) -> View:
    seen = object.__new__(View)
    seen.__attrs_init__(
        position.public(),
        knowledge_of(position, seat, memory),
        position.room,
        waiting_for(position),
        () if seat is None else moves_of(position, seat),
    )
    return seen


def any_position_for(view: View) -> Position:
    """Any position that gives this view: enough for questions that hidden cards cannot affect."""
    public, knowledge = view._position, view._knowledge
    return complete_position(public, knowledge, unseen_in_order(public, knowledge))


def state_or_view(value: object, what: str) -> State | View:
    if not isinstance(value, State | View):
        raise wrong_type(value, what, "a State or a View")
    return value


def seats_from(view: View) -> tuple[int, ...]:
    """Every seat, clockwise from the view's own; from seat 0 for a spectator."""
    return CLOCKWISE[view.seat or 0][view._position.config.everyone]

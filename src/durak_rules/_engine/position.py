"""The engine's data about a game. No rule is decided here.

A `Position` is edited only between being copied and being wrapped in a `State`. After that, only
`verified_moves` changes. No result depends on it, so states and threads may share a position.
"""

from __future__ import annotations

from operator import attrgetter
from typing import Final, NamedTuple, TypeAlias

from .._base.mypyc import i64
from .._bits.cards import CardMask
from .._bits.seats import SeatMask
from .._values.moves import Move
from .._values.outcome import Outcome
from .config import Config

# Each wrong attack card, in rising order, with the seat that laid it.
LaidBy: TypeAlias = tuple[tuple[int, int], ...]


class PublicPosition(NamedTuple):
    """What everyone at the table can see, apart from the sizes of the hands and piles."""

    config: Config
    attacker: int
    defender: int
    leader: int
    table: bytes = b""
    laid_by: LaidBy = ()
    taking: bool = False
    trump_shown: bool = False
    passed: SeatMask = 0
    bout: int = 1
    ply: int = 0
    idle_bouts: int = 0
    swap_open: bool = False
    out: tuple[int, ...] = ()
    left: tuple[int, ...] = ()
    caught: SeatMask = 0
    outcome: Outcome | None = None


_public_fields: Final = attrgetter(*PublicPosition._fields)
new_tuple: Final = tuple.__new__  # a named tuple's own constructor is Python code, and slower


class Position:
    """The fields of `PublicPosition`, the cards, and what follows from them."""

    config: Config
    attacker: i64
    defender: i64
    leader: i64
    table: bytes
    laid_by: LaidBy
    taking: bool
    trump_shown: bool
    passed: SeatMask
    bout: i64
    ply: i64
    idle_bouts: i64
    swap_open: bool
    out: tuple[int, ...]
    left: tuple[int, ...]
    caught: SeatMask
    outcome: Outcome | None

    hands: list[CardMask]
    stock: bytes
    discard: CardMask
    revealed: CardMask  # cards that everyone knows when they are in a hand

    # These follow from the above, and are carried from move to move for speed.
    seats_with_cards: SeatMask  # not counting those that have left
    unbeaten: CardMask
    beaten: CardMask  # both cards of each beaten pair
    playable_ranks: CardMask  # every card before the lead, then those of the ranks on the table
    room: i64
    must_answer: bool
    may_attack: tuple[int, ...]
    verified_moves: tuple[Move, ...]  # the moves last listed, which `play` need not check

    __slots__ = tuple(__annotations__)

    def copy(self) -> Position:
        """Copy an unfinished game. The caller edits it, and then works out whose turn it is."""
        copy = Position()
        copy.config = self.config
        copy.attacker = self.attacker
        copy.defender = self.defender
        copy.leader = self.leader
        copy.table = self.table
        copy.taking = self.taking
        copy.trump_shown = self.trump_shown
        copy.passed = self.passed
        copy.bout = self.bout
        copy.ply = self.ply
        copy.idle_bouts = self.idle_bouts
        copy.swap_open = self.swap_open
        copy.out = self.out
        copy.left = self.left
        copy.laid_by = self.laid_by
        copy.caught = self.caught
        copy.hands = self.hands.copy()
        copy.stock = self.stock
        copy.revealed = self.revealed
        copy.discard = self.discard
        copy.seats_with_cards = self.seats_with_cards
        copy.unbeaten = self.unbeaten
        copy.beaten = self.beaten
        copy.playable_ranks = self.playable_ranks
        copy.room = self.room
        copy.outcome = None
        copy.verified_moves = ()
        return copy

    def public(self) -> PublicPosition:
        return new_tuple(PublicPosition, _public_fields(self))

    def known(self) -> CardMask:
        """The cards in hands that everyone has seen."""
        return sum(self.hands) & self.revealed

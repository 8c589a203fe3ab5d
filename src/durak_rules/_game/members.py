"""The members that a state and a view have in common."""

from typing import TYPE_CHECKING, cast

from .._engine.position import Position, PublicPosition
from .._values.cards import CARDS, SUITS, Card, CardSet, Suit, card_set
from .._values.outcome import Outcome
from .._values.rules import Rules
from .._values.seat_bits import RISING
from .._values.table import Pair, pair_codes, pairs_of
from .._values.table_bits import masks_on

if TYPE_CHECKING:
    from .state import State
    from .view import View


class PublicMembers:
    __slots__ = ()

    if TYPE_CHECKING:
        # Each subclass supplies these two.
        @property
        def _public(self) -> Position | PublicPosition: ...
        @property
        def to_move(self) -> int | None: ...

    @property
    def rules(self) -> Rules:
        """The house rules."""
        return self._public.config.rules

    @property
    def players(self) -> int:
        """The number of seats."""
        return self._public.config.players

    @property
    def trump(self) -> Suit:
        """The trump suit."""
        return SUITS[self._public.config.trump]

    @property
    def trump_card(self) -> Card | None:
        """The card turned up at the deal, or swapped for it, wherever it is now.

        It is ``None`` only in a game begun from a :func:`position` with no stock.
        """
        card = self._public.config.trump_card
        return None if card is None else CARDS[card]

    @property
    def table(self) -> tuple[Pair, ...]:
        """The attack cards with their covers, in the order laid."""
        return pairs_of(self._public.table)

    @property
    def unbeaten(self) -> CardSet:
        """The attack cards that have no cover."""
        return card_set(masks_on(self._public.table)[0])

    @property
    def attacker(self) -> int:
        """The seat that leads or has led, or that last transferred."""
        return self._public.attacker

    @property
    def defender(self) -> int:
        """The seat under attack."""
        return self._public.defender

    @property
    def leader(self) -> int:
        """The seat that leads or has led this bout, whatever the transfers since."""
        return self._public.leader

    @property
    def taking(self) -> bool:
        """Whether the defender has said "take"."""
        return self._public.taking

    @property
    def trump_shown(self) -> bool:
        """Whether a trump has been shown in this bout."""
        return self._public.trump_shown

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats that have passed since the defender last moved, in rising order."""
        return RISING[self._public.passed]

    @property
    def bout(self) -> int:
        """The bout's number, from 1."""
        return self._public.bout

    @property
    def ply(self) -> int:
        """The number of moves made since the deal."""
        return self._public.ply

    @property
    def idle_bouts(self) -> int:
        """How many bouts in a row have ended in a take after which nobody drew."""
        return self._public.idle_bouts

    @property
    def swap_open(self) -> bool:
        """Whether the right to swap the lowest trump still stands, whoever holds that card."""
        return self._public.swap_open

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that have gone out, first to last."""
        return self._public.out

    @property
    def outcome(self) -> Outcome | None:
        """The result, or ``None`` while the game goes on."""
        return self._public.outcome

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from ..svg import render  # noqa: PLC0415 - loaded only if a picture is wanted

        return render(cast("State | View", self))

    def _summary(self) -> str:
        """In ASCII, so that a ``repr`` prints on any console."""
        status = self.outcome.ending.value if self.outcome else f"to_move={self.to_move}"
        table = pair_codes(self.table)
        return f"bout={self.bout} ply={self.ply} trump={self.trump} table=[{table}] {status}"

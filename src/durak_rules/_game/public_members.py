"""The members that a state and a view have in common."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import TYPE_CHECKING, cast

from .._base.checks import existing_seat
from .._base.immutable import Immutable
from .._bits.seats import SEATS_IN, seat_mask
from .._bits.table import masks_on
from .._engine.position import Position, PublicPosition
from .._engine.seating import next_defender, team_of
from .._engine.wrong_cards import judge
from .._values.cards import CARDS, SUITS, Card, CardSet, Suit, card_set
from .._values.outcome import Outcome
from .._values.rules import Rules
from .._values.table import Pair, pair_codes, pairs_of

if TYPE_CHECKING:
    from .state import State
    from .view import View


class PublicMembers(Immutable):
    __slots__ = ()

    if TYPE_CHECKING:
        # Each subclass supplies these two.
        @property
        def _position(self) -> Position | PublicPosition: ...
        @property
        def to_move(self) -> int | None: ...

    @property
    def rules(self) -> Rules:
        """The options of the game."""
        return self._position.config.rules

    @property
    def players(self) -> int:
        """The number of players at the table, including those who are out or have left."""
        return self._position.config.players

    @property
    def trump(self) -> Suit:
        """The trump suit."""
        return SUITS[self._position.config.trump]

    @property
    def trump_card(self) -> Card | None:
        """The card that was turned up at the deal, even after somebody has drawn it.

        After a trump swap, it is the card that replaced it. It is ``None`` only in a game that
        started from a :func:`position` with no stock.
        """
        card = self._position.config.trump_card
        return None if card is None else CARDS[card]

    @property
    def table(self) -> tuple[Pair, ...]:
        """The attack cards of this bout in the order played, each with the card that beat it."""
        return pairs_of(self._position.table)

    @property
    def unbeaten(self) -> CardSet:
        """The attack cards on the table that have not been beaten."""
        return card_set(masks_on(self._position.table)[0])

    @property
    def wrong_cards(self) -> CardSet:
        """The :ref:`wrong cards <challenges>` on the table, which only a :func:`cheat` can cause.

        They include a player's own, so ask :func:`why_illegal` whether that player may challenge.
        """
        now = self._position
        return card_set(judge(now.config, now.table, now.defender, now.laid_by).wrong)

    @property
    def laid_by(self) -> Mapping[Card, int]:
        """Each wrong attack card, with the seat that laid it. Any cover is the defender's."""
        return MappingProxyType({CARDS[card]: seat for card, seat in self._position.laid_by})

    @property
    def attacker(self) -> int:
        """The main attacker's seat: the player who leads this bout, or who transferred last."""
        return self._position.attacker

    @property
    def defender(self) -> int:
        """The seat under attack."""
        return self._position.defender

    @property
    def transfer_target(self) -> int | None:
        """The seat that a transfer would go to, whether or not a transfer is legal now.

        It is ``None`` if nobody is left to receive one, or if the game is over.
        """
        config = self._position.config
        seats = config.everyone ^ seat_mask(self.out + self.left)
        target = next_defender(config, self.attacker, self.defender, seats)
        return None if target == self.defender or self.outcome else target

    @property
    def leader(self) -> int:
        """The seat that leads this bout. Unlike :attr:`attacker`, a transfer does not change it."""
        return self._position.leader

    @property
    def taking(self) -> bool:
        """Whether the defender has decided to take, and is waiting for any last throw-ins."""
        return self._position.taking

    @property
    def trump_shown(self) -> bool:
        """Whether a player has transferred in this bout by showing a trump."""
        return self._position.trump_shown

    @property
    def passed(self) -> tuple[int, ...]:
        """The seats that have passed since the defender last moved, in rising order."""
        return SEATS_IN[self._position.passed]

    @property
    def bout(self) -> int:
        """The number of the current bout. The first is 1."""
        return self._position.bout

    @property
    def ply(self) -> int:
        """The number of moves made since the deal."""
        return self._position.ply

    @property
    def idle_bouts(self) -> int:
        """How many bouts in a row have ended in a take after which nobody drew."""
        return self._position.idle_bouts

    @property
    def swap_open(self) -> bool:
        """Whether the lowest trump, whoever holds it, may be swapped for the turned-up card."""
        return self._position.swap_open

    @property
    def out(self) -> tuple[int, ...]:
        """The seats that have got rid of all their cards, in the order that they did."""
        return self._position.out

    @property
    def left(self) -> tuple[int, ...]:
        """The seats that have left in mid-game, in the order that they did.

        Their cards stay in their hands, out of play.
        """
        return self._position.left

    @property
    def caught(self) -> tuple[int, ...]:
        """The seats that a :class:`Challenge` has caught, in rising order. They cannot cheat."""
        return SEATS_IN[self._position.caught]

    @property
    def outcome(self) -> Outcome | None:
        """The result, or ``None`` while the game goes on."""
        return self._position.outcome

    def team_of(self, seat: int) -> tuple[int, ...]:
        """Return a player's team.

        >>> from durak_rules import Rules, new_game
        >>> new_game(4, Rules(teams=True)).team_of(3)
        (1, 3)
        >>> new_game(4).team_of(3)
        (3,)

        :param seat: The player's seat.
        :returns: That seat and its partners, in rising order, whether or not they are out.
        :raises SetupError: If the game has no such seat.
        """
        return team_of(self._position.config, existing_seat(seat, self.players))

    def _repr_svg_(self) -> str:
        """The picture that a notebook shows."""
        from ..svg import render  # noqa: PLC0415 - loaded only if a picture is wanted

        return render(cast("State | View", self))

    def _summary(self) -> str:
        """In ASCII, so that a ``repr`` prints on any console."""
        status = self.outcome.ending.value if self.outcome else f"to_move={self.to_move}"
        table = pair_codes(self.table)
        return f"bout={self.bout} ply={self.ply} trump={self.trump} table=[{table}] {status}"

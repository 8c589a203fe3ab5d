"""What is fixed at the deal. Only a trump swap replaces it, since that turns up another card."""

from functools import lru_cache
from typing import Final

from .._base.mypyc import i64
from .._bits.beating import beaters
from .._bits.cards import CardIndex, SuitIndex, lowest_of_suit
from .._bits.seats import ALL_BUT, FIRST_SEATS, SEAT_BIT, TEAM_OF, SeatMask
from .._values.rules import Rules, Throwers, ThrowInOrder

NO_LIMIT: Final = 52

_EVERYONE_ELSE: Final = [ALL_BUT[seat] for seat in SEAT_BIT]
_OTHER_TEAM: Final = [ALL_BUT[team] for team in TEAM_OF]


class Config:
    """The rules, the seats and the trump. Options that moves read are copied out for speed."""

    def __init__(
        self, rules: Rules, players: int, trump: SuitIndex, trump_card: CardIndex | None
    ) -> None:
        self.rules = rules
        self.players = players
        self.trump = trump
        self.trump_card = trump_card
        self.everyone: SeatMask = FIRST_SEATS[players]
        self.beaters = beaters(trump, rules.spades_by_spades)
        self.hand_size: i64 = rules.hand_size
        self.bout_limit: i64 = rules.bout_limit or NO_LIMIT
        self.most_at_once: i64 = 4 if rules.multi_card else 1
        self.transfer = rules.transfer
        self.first_bout_transfer = rules.first_bout_transfer
        self.throw_in_after_take = rules.throw_in_after_take
        self.allow_leaving = rules.allow_leaving
        self.allow_cheating = rules.allow_cheating
        self.epaulettes = rules.epaulettes
        self.trump_show = rules.trump_show
        self.stall_limit = rules.stall_limit
        self.in_turn = rules.throw_in_order is ThrowInOrder.IN_TURN
        self.attacker_first = rules.throw_in_order is ThrowInOrder.ATTACKER_FIRST
        self.everyone_throws = rules.throwers is Throwers.ALL and not rules.teams
        self.opponents = _OTHER_TEAM if rules.teams else _EVERYONE_ELSE
        self.partner_stands_in = rules.teams and rules.partner_stands_in
        self.lowest_trump = lowest_of_suit(trump, rules.deck_size)
        self.first_bout_differs = bool(rules.first_bout_limit) or not rules.first_bout_transfer

    def _arguments(self) -> tuple[Rules, int, SuitIndex, CardIndex | None]:
        return self.rules, self.players, self.trump, self.trump_card

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Config) and self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(self._arguments())

    def __reduce__(self) -> tuple[object, ...]:
        return Config, self._arguments()


# A config never changes, so the games of a search or a server can share one.
config_for: Final = lru_cache(maxsize=256)(Config)

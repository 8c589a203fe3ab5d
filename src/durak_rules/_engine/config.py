"""What is fixed at the deal."""

from typing import Final

from .._values.beating import BEATERS
from .._values.rules import Rules, Throwers, ThrowInOrder
from .._values.seat_bits import FIRST_SEATS

NO_LIMIT: Final = 52


class Config:
    """The rules, the seats and the trump. Options that moves read are copied out for speed."""

    __slots__ = (
        "beaters",
        "bout_limit",
        "everyone",
        "everyone_throws",
        "first_bout_differs",
        "hand_size",
        "in_turn",
        "most_at_once",
        "players",
        "rules",
        "trump",
        "trump_card",
    )

    def __init__(self, rules: Rules, players: int, trump: int, trump_card: int | None) -> None:
        self.rules = rules
        self.players = players
        self.trump = trump
        self.trump_card = trump_card
        self.everyone = FIRST_SEATS[players]
        self.beaters = BEATERS[trump]
        self.hand_size = rules.hand_size
        self.bout_limit = rules.bout_limit or NO_LIMIT
        self.most_at_once = 4 if rules.multi_card else 1
        self.in_turn = rules.throw_in_order is ThrowInOrder.IN_TURN
        self.everyone_throws = rules.throwers is Throwers.ALL
        self.first_bout_differs = bool(rules.first_bout_limit) or not rules.first_bout_transfer

    def _arguments(self) -> tuple[Rules, int, int, int | None]:
        return self.rules, self.players, self.trump, self.trump_card

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Config) and self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(self._arguments())

    def __reduce__(self) -> tuple[object, ...]:
        return Config, self._arguments()

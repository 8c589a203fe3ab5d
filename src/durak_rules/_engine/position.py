"""The engine's working copy of a position, and the rules that say whose turn it is.

A `Game` is edited only between being copied and being wrapped in a `State`. After that only
`listed` changes, which no result depends on, so states and threads may share its parts.
"""

from __future__ import annotations

from typing import Final, NamedTuple

from .._values.card_bits import (
    ALL_BUT,
    ALONE,
    BEATERS,
    CLOCKWISE,
    EVERY_CARD,
    LEFT_OF,
    ONLY,
    SAME_RANK,
    deck_of,
    mask_of,
)
from .._values.moves import Move
from .._values.outcome import Outcome
from .._values.rules import Rules, Throwers, ThrowInOrder
from .._values.table import UNBEATEN, cards_on

NO_LIMIT: Final = 52


class Setting:
    """What is fixed at the deal. The options read on every move are copied out for speed."""

    __slots__ = (
        "beaters",
        "bout_limit",
        "everyone",
        "everyone_throws",
        "first_bout_differs",
        "free_order",
        "hand_size",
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
        self.everyone = ONLY[players] - 1
        self.beaters = BEATERS[trump]
        self.hand_size = rules.hand_size
        self.bout_limit = rules.bout_limit or NO_LIMIT
        self.most_at_once = 4 if rules.multi_card else 1
        self.free_order = rules.throw_in_order is ThrowInOrder.FREE
        self.everyone_throws = rules.throwers is Throwers.ALL
        self.first_bout_differs = bool(rules.first_bout_limit) or not rules.first_bout_transfer

    def _arguments(self) -> tuple[Rules, int, int, int | None]:
        return self.rules, self.players, self.trump, self.trump_card

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Setting) and self._arguments() == other._arguments()

    def __hash__(self) -> int:
        return hash(self._arguments())

    def __reduce__(self) -> tuple[object, ...]:
        return Setting, self._arguments()


class Facts(NamedTuple):
    """What everyone at the table sees, the counts aside."""

    setting: Setting
    attacker: int
    defender: int
    leader: int
    table: bytes = b""
    taking: bool = False
    trump_shown: bool = False
    passed: int = 0
    bout: int = 1
    ply: int = 0
    idle_bouts: int = 0
    out: tuple[int, ...] = ()
    outcome: Outcome | None = None


def seats_holding(hands: list[int]) -> int:
    return sum([ONLY[seat] for seat, hand in enumerate(hands) if hand])


class Game:
    """A whole position: the fields of `Facts`, the cards, and what follows from them."""

    __slots__ = (
        "attacker",
        "bout",
        "defender",
        "hands",
        "holding",
        "idle_bouts",
        "laid",
        "leader",
        "listed",
        "may_attack",
        "must_answer",
        "out",
        "outcome",
        "passed",
        "playable",
        "ply",
        "room",
        "seen",
        "setting",
        "stock",
        "table",
        "taking",
        "trump_shown",
        "unbeaten",
    )

    setting: Setting
    attacker: int
    defender: int
    leader: int
    table: bytes
    taking: bool
    trump_shown: bool
    passed: int
    bout: int
    ply: int
    idle_bouts: int
    out: tuple[int, ...]
    outcome: Outcome | None

    hands: list[int]  # shared with earlier states: replace the list, never edit it
    stock: bytes
    seen: int  # cards that have been face up: those known in hands, and the discard pile

    holding: int  # seats that have cards
    laid: int  # cards on the table
    unbeaten: int
    playable: int  # any card before the lead, then the ranks on the table
    room: int
    must_answer: bool
    may_attack: tuple[int, ...]
    listed: tuple[Move, ...]  # moves known to be legal here; see `apply`

    def copy(self) -> Game:
        """Copy a game in play, all but whose turn it is, which is worked out after the edit."""
        game = Game()
        game.setting = self.setting
        game.attacker = self.attacker
        game.defender = self.defender
        game.leader = self.leader
        game.table = self.table
        game.taking = self.taking
        game.trump_shown = self.trump_shown
        game.passed = self.passed
        game.bout = self.bout
        game.ply = self.ply
        game.idle_bouts = self.idle_bouts
        game.out = self.out
        game.outcome = None
        game.hands = self.hands
        game.stock = self.stock
        game.seen = self.seen
        game.holding = self.holding
        game.laid = self.laid
        game.unbeaten = self.unbeaten
        game.playable = self.playable
        game.room = self.room
        game.listed = ()
        return game

    def facts(self) -> Facts:
        return Facts(
            self.setting,
            self.attacker,
            self.defender,
            self.leader,
            self.table,
            self.taking,
            self.trump_shown,
            self.passed,
            self.bout,
            self.ply,
            self.idle_bouts,
            self.out,
            self.outcome,
        )

    def known(self) -> int:
        """The cards in hands that everyone has seen."""
        return sum(self.hands) & self.seen

    def discard(self) -> int:
        in_play = sum(self.hands) | self.laid | mask_of(self.stock[-1:])
        return self.seen & ~in_play

    def in_game(self) -> int:
        """While the stock lasts, a seat with no cards is still in the game."""
        return self.setting.everyone if self.stock else self.holding

    def next_defender(self) -> int:
        """The seat that a transfer would go to; the defender itself if there is none."""
        return LEFT_OF[self.defender][self.in_game()]

    def is_first_bout(self) -> bool:
        return self.bout == 1 or (
            self.setting.rules.first_bout_until_discard and not self.discard()
        )

    def below_limit(self) -> int:
        """How many more attack cards the bout's limit allows."""
        limit = self.setting.bout_limit
        if self.setting.first_bout_differs and self.is_first_bout():
            limit = min(limit, self.setting.rules.first_bout_limit or NO_LIMIT)
        return limit - len(self.table) // 2

    def room_against(self, seat: int) -> int:
        """How many more attack cards fit if `seat` defends: within the limit, and answerable."""
        below_limit = self.below_limit()
        answerable = self.hands[seat].bit_count() - self.unbeaten.bit_count()
        return below_limit if below_limit < answerable else answerable

    def throwers(self) -> int:
        """The seats that the house rules let throw in on this defender."""
        others = self.in_game() & ALL_BUT[ONLY[self.defender]]
        option = self.setting.rules.throwers
        if option is Throwers.ATTACKER:
            return others & ONLY[self.attacker]
        if option is Throwers.NEIGHBORS and others:
            around = CLOCKWISE[self.defender][others]
            return ONLY[around[0]] | ONLY[around[-1]]
        return others

    def queue(self) -> tuple[int, ...]:
        """The seats still to be asked for a throw-in: the attacker, then on round the table.

        It never looks at which cards a seat holds, since skipping a seat would give that away.
        """
        if not self.room or (self.taking and not self.setting.rules.throw_in_after_take):
            return ()
        seats = self.holding & ALL_BUT[self.passed | ONLY[self.defender]]
        if not self.setting.everyone_throws:
            seats &= self.throwers()
        return CLOCKWISE[self.attacker][seats]

    def find_turn(self) -> None:
        """In mid-bout, work out whether the defender must answer, and who may throw in."""
        if self.unbeaten and not self.taking:
            self.must_answer = True
            self.may_attack = self.queue() if self.setting.free_order else ()
        else:
            self.must_answer = False
            queue = self.queue()
            self.may_attack = ALONE[queue[0]] if queue and not self.setting.free_order else queue

    def await_lead(self) -> None:
        """Before the lead, nobody moves but the attacker."""
        self.must_answer = False
        self.may_attack = ALONE[self.attacker]

    def end(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.must_answer = False
        self.may_attack = ()

    def waiting_for(self) -> tuple[int, ...]:
        return ALONE[self.defender] if self.must_answer else self.may_attack


def assemble(facts: Facts, hands: list[int], known: int, stock: bytes) -> Game:
    """Put a game together, unchecked. Cards that are not placed are the discard pile."""
    game = Game()
    game.setting = setting = facts.setting
    game.attacker = facts.attacker
    game.defender = facts.defender
    game.leader = facts.leader
    game.table = table = facts.table
    game.taking = facts.taking
    game.trump_shown = facts.trump_shown
    game.passed = facts.passed
    game.bout = facts.bout
    game.ply = facts.ply
    game.idle_bouts = facts.idle_bouts
    game.out = facts.out
    game.outcome = None
    game.listed = ()

    game.laid = game.unbeaten = 0
    game.playable = 0 if table else EVERY_CARD
    for card in cards_on(table):
        game.laid |= ONLY[card]
        game.playable |= SAME_RANK[card]
    for at in range(0, len(table), 2):
        if table[at + 1] == UNBEATEN:
            game.unbeaten |= ONLY[table[at]]

    game.hands = hands
    game.stock = stock
    discard = deck_of(setting.rules.deck_size) & ~(sum(hands) | mask_of(stock) | game.laid)
    game.seen = known | discard | (0 if setting.trump_card is None else ONLY[setting.trump_card])
    game.holding = seats_holding(hands)
    game.room = game.room_against(game.defender)
    if facts.outcome is not None:
        game.end(facts.outcome)
    elif table:
        game.find_turn()
    else:
        game.await_lead()
    return game

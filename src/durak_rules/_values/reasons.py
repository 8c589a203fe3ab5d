"""Why a move is refused."""

from enum import StrEnum

from .errors import DurakError
from .move_text import format_move
from .moves import Move


class Reason(StrEnum):
    """Why a move is illegal. :func:`durak_rules.text.describe` puts it in a player's words."""

    GAME_OVER = "game_over"
    NO_SUCH_SEAT = "no_such_seat"
    NOT_YOUR_SEAT = "not_your_seat"
    SEAT_IS_OUT = "seat_is_out"
    NOT_YOUR_TURN = "not_your_turn"
    MUST_LEAD = "must_lead"
    MUST_ANSWER = "must_answer"
    ALREADY_TAKING = "already_taking"
    ALREADY_PASSED = "already_passed"
    NOT_A_THROWER = "not_a_thrower"
    NOT_THE_DEFENDER = "not_the_defender"
    NO_CARDS = "no_cards"
    CARD_NOT_HELD = "card_not_held"
    MIXED_RANKS = "mixed_ranks"
    ONE_CARD_ONLY = "one_card_only"
    RANK_NOT_ON_TABLE = "rank_not_on_table"
    BOUT_LIMIT_REACHED = "bout_limit_reached"
    DEFENDER_HAND_TOO_SHORT = "defender_hand_too_short"
    TARGET_NOT_OPEN = "target_not_open"
    DOES_NOT_BEAT = "does_not_beat"
    TRANSFERS_OFF = "transfers_off"
    NO_FIRST_BOUT_TRANSFER = "no_first_bout_transfer"
    ALREADY_BEATEN = "already_beaten"
    NO_NEXT_SEAT = "no_next_seat"
    NEXT_HAND_TOO_SHORT = "next_hand_too_short"
    TRUMP_SHOW_OFF = "trump_show_off"
    TRUMP_ALREADY_SHOWN = "trump_already_shown"
    NOT_A_TRUMP = "not_a_trump"
    PARTNER_DEFENDS = "partner_defends"
    THROW_INS_OFF = "throw_ins_off"
    ATTACKER_GOES_FIRST = "attacker_goes_first"
    ONLY_SPADES_BEAT_SPADES = "only_spades_beat_spades"
    TRUMP_SWAP_OFF = "trump_swap_off"
    NOT_THE_LOWEST_TRUMP = "not_the_lowest_trump"
    SWAP_CLOSED = "swap_closed"


EXPLANATIONS = {
    Reason.GAME_OVER: "The game is over.",
    Reason.NO_SUCH_SEAT: "There is no such seat at this table.",
    Reason.NOT_YOUR_SEAT: "You cannot move for another seat.",
    Reason.SEAT_IS_OUT: "You are already out of the game.",
    Reason.NOT_YOUR_TURN: "It is not your turn.",
    Reason.MUST_LEAD: "You must lead a card.",
    Reason.MUST_ANSWER: "You are defending, so you must answer the attack or take.",
    Reason.ALREADY_TAKING: "You have already said that you take.",
    Reason.ALREADY_PASSED: "You have already passed.",
    Reason.NOT_A_THROWER: "At this table you may not throw in on this defender.",
    Reason.NOT_THE_DEFENDER: "Only the defender may do that.",
    Reason.NO_CARDS: "You must play at least one card.",
    Reason.CARD_NOT_HELD: "You do not hold that card.",
    Reason.MIXED_RANKS: "Cards played together must be of one rank.",
    Reason.ONE_CARD_ONLY: "At this table cards are played one at a time.",
    Reason.RANK_NOT_ON_TABLE: "No card of that rank is on the table.",
    Reason.BOUT_LIMIT_REACHED: "That would be more attack cards than this bout allows.",
    Reason.DEFENDER_HAND_TOO_SHORT: "The defender has too few cards to answer that.",
    Reason.TARGET_NOT_OPEN: "That is not an unbeaten card on the table.",
    Reason.DOES_NOT_BEAT: "Your card does not beat that one.",
    Reason.TRANSFERS_OFF: "This table plays without transfers.",
    Reason.NO_FIRST_BOUT_TRANSFER: "This table allows no transfer in the first bout.",
    Reason.ALREADY_BEATEN: "You cannot transfer once a card has been beaten.",
    Reason.NO_NEXT_SEAT: "Nobody is left to transfer to.",
    Reason.NEXT_HAND_TOO_SHORT: "The next player has too few cards for a transfer.",
    Reason.TRUMP_SHOW_OFF: "At this table you cannot transfer by showing a trump.",
    Reason.TRUMP_ALREADY_SHOWN: "A trump has already been shown in this bout.",
    Reason.NOT_A_TRUMP: "Only a trump can be shown.",
    Reason.PARTNER_DEFENDS: "You cannot attack your own partner.",
    Reason.THROW_INS_OFF: "This table plays without throwing in.",
    Reason.ATTACKER_GOES_FIRST: "The attacker throws in first.",
    Reason.ONLY_SPADES_BEAT_SPADES: "At this table only a higher spade beats a spade.",
    Reason.TRUMP_SWAP_OFF: "At this table the turned-up card cannot be swapped.",
    Reason.NOT_THE_LOWEST_TRUMP: "Only the lowest trump of the deck can be swapped.",
    Reason.SWAP_CLOSED: "The turned-up card can no longer be swapped.",
}


class IllegalMoveError(DurakError):
    """A move, or a resignation, that the rules refuse. The state is left as it was.

    :ivar reason: The :class:`Reason` for the refusal.
    :ivar move: The move, or ``None`` for a resignation.
    """

    __module__ = "durak_rules"

    def __init__(self, reason: Reason, move: Move | None) -> None:
        # Unpickling calls the constructor with these same arguments.
        super().__init__(reason, move)
        self.reason = reason
        self.move = move

    def __str__(self) -> str:
        action = "resign" if self.move is None else f"play '{format_move(self.move)}'"
        return f"Cannot {action}. {EXPLANATIONS[self.reason]}"

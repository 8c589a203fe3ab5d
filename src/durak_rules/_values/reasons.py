"""Why a move is refused."""

from enum import StrEnum

from .._base.errors import DurakError
from .moves import Move, format_move


class Reason(StrEnum):
    """Why a move is illegal. Each member is also a string, which is safe to store and send.

    >>> from durak_rules import Pass, new_game, why_illegal
    >>> from durak_rules.text import describe
    >>> reason = why_illegal(new_game(seed=7), Pass(1))
    >>> reason.value, describe(reason)
    ('must_lead', 'You must lead a card.')
    """

    #: The game has already ended.
    GAME_OVER = "game_over"
    #: The move names a seat that this game does not have.
    NO_SUCH_SEAT = "no_such_seat"
    #: :func:`why_illegal` was given one player's view and another player's move.
    NOT_YOUR_SEAT = "not_your_seat"
    #: The player has got rid of all their cards, and has finished.
    SEAT_IS_OUT = "seat_is_out"
    #: The game is waiting for another player.
    NOT_YOUR_TURN = "not_your_turn"
    #: The player must start the bout with an attack, but tried something else.
    MUST_LEAD = "must_lead"
    #: The defender tried to attack or pass while facing an unbeaten card.
    MUST_ANSWER = "must_answer"
    #: The defender has decided to take, and cannot move again in this bout.
    ALREADY_TAKING = "already_taking"
    #: The player has passed, and the defender has not moved since.
    ALREADY_PASSED = "already_passed"
    #: :attr:`Rules.throwers` does not let this player throw in against this defender.
    NOT_A_THROWER = "not_a_thrower"
    #: A player other than the defender tried to beat, transfer or take.
    NOT_THE_DEFENDER = "not_the_defender"
    #: The attack or transfer has an empty set of cards.
    NO_CARDS = "no_cards"
    #: A card of the move is not in the player's hand.
    CARD_NOT_HELD = "card_not_held"
    #: The attack or transfer has cards of different ranks.
    MIXED_RANKS = "mixed_ranks"
    #: The move has several cards, and :attr:`Rules.multi_card` is off.
    ONE_CARD_ONLY = "one_card_only"
    #: The card thrown in, or used to transfer, matches the rank of no card on the table.
    RANK_NOT_ON_TABLE = "rank_not_on_table"
    #: The move would exceed :attr:`Rules.bout_limit` or :attr:`Rules.first_bout_limit`.
    BOUT_LIMIT_REACHED = "bout_limit_reached"
    #: The move would leave more unbeaten cards than the defender has in hand.
    DEFENDER_HAND_TOO_SHORT = "defender_hand_too_short"
    #: The card to be beaten is not on the table, or has been beaten already.
    TARGET_NOT_OPEN = "target_not_open"
    #: The defender's card is neither higher in the same suit, nor a trump on a non-trump.
    DOES_NOT_BEAT = "does_not_beat"
    #: :attr:`Rules.transfer` is off.
    TRANSFERS_OFF = "transfers_off"
    #: This is the first bout, and :attr:`Rules.first_bout_transfer` is off.
    NO_FIRST_BOUT_TRANSFER = "no_first_bout_transfer"
    #: The defender tried to transfer after beating a card.
    ALREADY_BEATEN = "already_beaten"
    #: All the defender's opponents are out, so nobody could receive a transfer.
    NO_NEXT_SEAT = "no_next_seat"
    #: The player who would receive the transfer has too few cards to answer it.
    NEXT_HAND_TOO_SHORT = "next_hand_too_short"
    #: :attr:`Rules.trump_show` is off.
    TRUMP_SHOW_OFF = "trump_show_off"
    #: A trump can be shown only once in a bout.
    TRUMP_ALREADY_SHOWN = "trump_already_shown"
    #: The card shown to transfer is not a trump.
    NOT_A_TRUMP = "not_a_trump"
    #: In a team game, the player is the defender's partner.
    PARTNER_DEFENDS = "partner_defends"
    #: :attr:`Rules.throwers` is ``"nobody"``.
    THROW_INS_OFF = "throw_ins_off"
    #: The throw-in order is ``"attacker_first"``, and the main attacker has not passed yet.
    ATTACKER_GOES_FIRST = "attacker_goes_first"
    #: Under :attr:`Rules.spades_by_spades`, a trump of another suit was played on a spade.
    ONLY_SPADES_BEAT_SPADES = "only_spades_beat_spades"
    #: :attr:`Rules.trump_swap` is off.
    TRUMP_SWAP_OFF = "trump_swap_off"
    #: The card offered in a swap is not the lowest trump of the deck.
    NOT_THE_LOWEST_TRUMP = "not_the_lowest_trump"
    #: The stock is empty, or the lowest trump has already been swapped or played.
    SWAP_CLOSED = "swap_closed"
    #: The move is a :class:`Leave`, and :attr:`Rules.allow_leaving` is off.
    LEAVING_OFF = "leaving_off"
    #: The player has left the game, and can do nothing more in it.
    SEAT_HAS_LEFT = "seat_has_left"
    #: The move is legal in the game, but :meth:`View.restrict` removed it from the view.
    HOUSE_RULE = "house_rule"
    #: The defender tried to transfer after a :func:`cheat` had added a card of another rank.
    ATTACK_HAS_MIXED_RANKS = "attack_has_mixed_ranks"
    #: The move is a :class:`Challenge`, and :attr:`Rules.allow_cheating` is off.
    CHEATING_OFF = "cheating_off"
    #: The move is a :class:`Challenge`, but no opponent is to blame for a card on the table.
    NO_OPPONENT_TO_BLAME = "no_opponent_to_blame"
    #: :func:`submit` found that the game has moved on since the move was chosen.
    TOO_LATE = "too_late"
    #: :func:`submit` found that the same move has been played since it was chosen.
    ALREADY_PLAYED = "already_played"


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
    Reason.LEAVING_OFF: "At this table you cannot leave in the middle of a game.",
    Reason.SEAT_HAS_LEFT: "You have left the game.",
    Reason.HOUSE_RULE: "A house rule at this table forbids that move.",
    Reason.ATTACK_HAS_MIXED_RANKS: "An attack of different ranks cannot be transferred.",
    Reason.CHEATING_OFF: "This table plays without cheating, so there is nothing to challenge.",
    Reason.NO_OPPONENT_TO_BLAME: "No opponent is to blame for a wrong card on the table.",
    Reason.TOO_LATE: "Too late: the table has changed.",
    Reason.ALREADY_PLAYED: "That move has already been played.",
}


class IllegalMoveError(DurakError):
    """The rules do not allow a move or a resignation. The state is left as it was.

    >>> from durak_rules import IllegalMoveError, Pass, apply, new_game
    >>> try:
    ...     apply(new_game(seed=7), Pass(1))
    ... except IllegalMoveError as error:
    ...     print(error.reason, error.move)
    must_lead Pass(seat=1)

    :param reason: Why it was refused.
    :param move: The move, or ``None`` for a resignation.
    """

    __module__ = "durak_rules"
    # For typed text that fits no move, words that say more than the reason does.
    _cause: DurakError | None = None

    def __init__(self, reason: Reason, move: Move | None) -> None:
        # Unpickling calls the constructor with these same arguments.
        super().__init__(reason, move)
        self.reason = reason
        self.move = move

    def __str__(self) -> str:
        if self._cause:
            return f"{str(self._cause).capitalize()}."
        action = "resign" if self.move is None else f"play '{format_move(self.move)}'"
        return f"Cannot {action}. {EXPLANATIONS[self.reason]}"

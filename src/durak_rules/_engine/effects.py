"""What each kind of move does.

Each function edits a fresh copy of the position, and reports to `log` if there is one.
"""

from typing import assert_never

from .._base.mypyc import bit_count, bit_length, i64
from .._bits.cards import CARD_BIT, RANK_SLOTS, SAME_RANK, TOP_RANK, CardIndex, CardMask
from .._bits.seats import SEAT_BIT
from .._bits.table import LAID_TOGETHER, PAIR, UNBEATEN
from .._values.events import Moved
from .._values.moves import Attack, Move
from .._values.reasons import IllegalMoveError
from .bout_end import Log, end_bout, go_out_if_done
from .challenge import challenge
from .cheating import is_cheat
from .ending import end_game, resignation
from .leaving import leave
from .legality import check_legal, inactive_reason
from .position import Position
from .room import room_against
from .seating import transfer_target
from .swap import close_swap_if_lost, swap
from .turn import find_turn
from .wrong_cards import forget_right_cards, note_who_laid


def play(before: Position, move: Move, log: Log, cheats_pass: bool = False) -> Position:
    """The position after a move, which is checked first."""
    # A move that has just been listed for this very position needs no second check.
    for verified in before.verified_moves:
        if verified is move:
            before.verified_moves = ()  # so that states kept for later stay small
            break
    else:
        if not (cheats_pass and is_cheat(before, move)):
            check_legal(before, move)

    position = before.copy()
    position.ply += 1
    if log is not None:
        log.append(Moved(move, throw_in=isinstance(move, Attack) and bool(position.table)))

    if position.passed and move._verb in ("defend", "take", "transfer", "show"):
        position.passed = 0  # however the defender answers, everyone is asked again
    match move._verb:  # quicker to compare than the class
        case "attack":
            _lay(position, move.seat, move.cards._mask, log)
            if position.config.allow_cheating:
                note_who_laid(position, move.seat, move.cards._mask)
        case "pass":
            position.passed |= SEAT_BIT[move.seat]
        case "defend":
            _beat(position, move.card._index, move.target._index, log)
            if position.laid_by:
                forget_right_cards(position)
        case "take":
            position.taking = True
        case "transfer":
            _lay(position, position.defender, move.cards._mask, log)
            _pass_attack_on(position)
        case "show":
            position.trump_shown = True
            position.revealed |= CARD_BIT[move.card._index]
            _pass_attack_on(position)
        case "swap":
            # A swap is not a turn: the passes stand, and the same players are waited for.
            swap(position, move.seat, move.card._index)
            position.must_answer, position.may_attack = before.must_answer, before.may_attack
            return position
        case "leave":
            if not leave(position, move.seat, log):
                return position
        case "challenge":
            challenge(position, log)
        case _:
            assert_never(move)

    find_turn(position)
    if not position.must_answer and not position.may_attack:
        end_bout(position, log)
    return position


def play_resignation(before: Position, seat: int) -> Position:
    """The position after a resignation: the game ends at once, with the cards where they are."""
    reason = inactive_reason(before, seat)
    if reason is not None:
        raise IllegalMoveError(reason, None)
    position = before.copy()
    end_game(position, resignation(position, seat))
    return position


def _lay(position: Position, seat: i64, cards: CardMask, log: Log) -> None:
    """Put attack cards on the table. Later cards must match a rank that lies there."""
    if position.table:
        position.unbeaten |= cards
        position.playable_ranks |= TOP_RANK[bit_length(cards)]  # a new one only after a cheat
    else:
        position.unbeaten = cards
        position.playable_ranks = TOP_RANK[bit_length(cards)]
    position.table = position.table + LAID_TOGETHER[cards % RANK_SLOTS]
    position.room -= bit_count(cards)
    _from_hand(position, seat, cards, log)


def _beat(position: Position, card: CardIndex, target: CardIndex, log: Log) -> None:
    """Beat a card. The room does not change: the hand and the unbeaten cards both shrink by one."""
    pair, cover, covered = PAIR[target], CARD_BIT[card], CARD_BIT[target]
    position.table = position.table.replace(pair[UNBEATEN], pair[card])
    position.unbeaten ^= covered
    position.beaten |= covered | cover
    position.playable_ranks |= SAME_RANK[card]
    _from_hand(position, position.defender, cover, log)


def _from_hand(position: Position, seat: i64, cards: CardMask, log: Log) -> None:
    position.hands[seat] = left = position.hands[seat] ^ cards
    if position.swap_open:
        close_swap_if_lost(position)
    if not left:
        position.seats_with_cards ^= SEAT_BIT[seat]
        go_out_if_done(position, seat, log)


def _pass_attack_on(position: Position) -> None:
    """The seat that transfers becomes the attacker."""
    position.attacker, position.defender = position.defender, transfer_target(position)
    position.room = room_against(position, position.defender)

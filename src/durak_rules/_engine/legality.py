"""What may be done: the list of legal moves, and the reason why any other move is not.

Both read the same facts of the game (whose turn it is, the playable ranks, the room) and ask
the same bans. A refusal looks at no hand but the mover's, other than to count it.
"""

from .._values.card_bits import OF_SUIT, ONLY, TOP_RANK
from .._values.moves import Attack, Defend, Move, Pass, ShowTrump, Take, Transfer, expect_move
from .._values.reasons import Reason
from . import move_cache
from .move_cache import PASS, TAKE, Moves, attacks, defenses
from .position import Game


def transfer_ban(game: Game) -> Reason | None:
    """Why the defender cannot pass this attack on, with whatever card."""
    rules = game.setting.rules
    if not rules.transfer:
        return Reason.TRANSFERS_OFF
    if not rules.first_bout_transfer and game.is_first_bout():
        return Reason.NO_FIRST_BOUT_TRANSFER
    if game.laid != game.unbeaten:
        return Reason.ALREADY_BEATEN
    if game.in_game() == ONLY[game.defender]:
        return Reason.NO_NEXT_SEAT
    return None


def show_ban(game: Game) -> Reason | None:
    """Why a transfer that is allowed cannot be made by showing a trump."""
    if not game.setting.rules.trump_show:
        return Reason.TRUMP_SHOW_OFF
    if game.trump_shown:
        return Reason.TRUMP_ALREADY_SHOWN
    return None


def moves_of(game: Game, seat: int) -> Moves:
    if seat in game.may_attack:
        return attacks_of(game, seat)
    return answers(game) if game.must_answer and seat == game.defender else ()


def attacks_of(game: Game, seat: int) -> Moves:
    passes = PASS[seat] if game.table and not game.must_answer else ()
    cards = game.hands[seat] & game.playable
    if not cards:
        return passes
    most = game.setting.most_at_once
    return attacks(seat, cards, most if most < game.room else game.room, passes)


def answers(game: Game) -> Moves:
    seat = game.defender
    hand = game.hands[seat]
    moves = TAKE[seat]
    matching = hand & game.playable
    if matching and transfer_ban(game) is None:
        moves = _transfers(game, seat, matching) + moves
    return defenses(seat, hand, game.unbeaten, game.setting.beaters, moves)


def _transfers(game: Game, seat: int, matching: int) -> Moves:
    room = game.room_against(game.next_defender())
    if room < 0:
        return ()
    moves = move_cache.transfers(seat, matching, min(room, game.setting.most_at_once))
    trump = matching & OF_SUIT[game.setting.trump]
    if trump and show_ban(game) is None:
        moves += move_cache.show(seat, trump)
    return moves


def refusal(game: Game, move: Move) -> Reason | None:
    """Why the move is illegal, or None."""
    if type(move) is Attack:
        if move.seat in game.may_attack:
            return _cards_refusal(game, move.seat, move.cards._mask, game.room)
    elif type(move) is Pass:
        if move.seat in game.may_attack and game.table and not game.must_answer:
            return None
    elif type(move) is Defend:
        if game.must_answer and move.seat == game.defender:
            return _defense_refusal(game, move.card._index, move.target._index)
    elif type(move) is Take:
        if game.must_answer and move.seat == game.defender:
            return None
    elif game.must_answer and expect_move(move).seat == game.defender:
        return _transfer_refusal(game, move)
    return _out_of_turn(game, expect_move(move))


def _cards_refusal(game: Game, seat: int, cards: int, room: int) -> Reason | None:
    """Cards played together are held, are of one rank that may be played, and fit."""
    if not cards:
        return Reason.NO_CARDS
    if cards & game.hands[seat] != cards:
        return Reason.CARD_NOT_HELD
    count = cards.bit_count()
    if count > 1:
        if cards & TOP_RANK[cards.bit_length()] != cards:
            return Reason.MIXED_RANKS
        if count > game.setting.most_at_once:
            return Reason.ONE_CARD_ONLY
    if not cards & game.playable:
        return Reason.RANK_NOT_ON_TABLE
    return _no_room(game, seat, count) if count > room else None


def _no_room(game: Game, seat: int, count: int) -> Reason:
    if count > game.below_limit():
        return Reason.BOUT_LIMIT_REACHED
    return Reason.NEXT_HAND_TOO_SHORT if seat == game.defender else Reason.DEFENDER_HAND_TOO_SHORT


def _defense_refusal(game: Game, card: int, target: int) -> Reason | None:
    if not game.hands[game.defender] & ONLY[card]:
        return Reason.CARD_NOT_HELD
    if not game.unbeaten & ONLY[target]:
        return Reason.TARGET_NOT_OPEN
    if not game.setting.beaters[target] & ONLY[card]:
        return Reason.DOES_NOT_BEAT
    return None


def _transfer_refusal(game: Game, move: Transfer | ShowTrump) -> Reason | None:
    reason = transfer_ban(game)
    if reason is not None:
        return reason
    room = game.room_against(game.next_defender())
    if isinstance(move, Transfer):
        return _cards_refusal(game, move.seat, move.cards._mask, room)
    return show_ban(game) or _show_refusal(game, ONLY[move.card._index], room)


def _show_refusal(game: Game, card: int, room: int) -> Reason | None:
    """A shown card must be one that could transfer, but it takes up no room."""
    reason = _cards_refusal(game, game.defender, card, 1)
    if reason is not None:
        return reason
    if not card & OF_SUIT[game.setting.trump]:
        return Reason.NOT_A_TRUMP
    return Reason.NEXT_HAND_TOO_SHORT if room < 0 else None


def absence(game: Game, seat: int) -> Reason | None:
    """Why a seat can do nothing at all, not even resign."""
    if game.outcome is not None:
        return Reason.GAME_OVER
    if not 0 <= seat < game.setting.players:
        return Reason.NO_SUCH_SEAT
    if seat in game.out:
        return Reason.SEAT_IS_OUT
    return None


def _out_of_turn(game: Game, move: Move) -> Reason:
    """Name the cause for a move whose seat is already known not to have that kind of move."""
    seat = move.seat
    reason = absence(game, seat)
    if reason is not None:
        return reason
    if not game.table:
        return Reason.MUST_LEAD if seat == game.attacker else Reason.NOT_YOUR_TURN
    if seat == game.defender:
        if game.taking:
            return Reason.ALREADY_TAKING
        return Reason.MUST_ANSWER if game.must_answer else Reason.NOT_YOUR_TURN
    if not isinstance(move, (Attack, Pass)):
        return Reason.NOT_THE_DEFENDER
    if not game.throwers() & ONLY[seat]:
        return Reason.NOT_A_THROWER
    if game.passed & ONLY[seat]:
        return Reason.ALREADY_PASSED
    if game.setting.free_order and not game.room and isinstance(move, Attack):
        return _no_room(game, seat, 1)
    return Reason.NOT_YOUR_TURN

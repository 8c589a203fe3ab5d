"""What a legal move does, down to the end of the bout and of the game.

Each function edits a fresh copy of the game, and reports to `log` if there is one.
"""

from .._values.card_bits import CLOCKWISE, EVERY_CARD, LEFT_OF, ONLY, SAME_RANK, TOP_RANK, mask_of
from .._values.cards import card_set
from .._values.events import BoutEnded, BoutStarted, Drew, Event, GameEnded, Moved, WentOut
from .._values.moves import Attack, Defend, Move, Pass, Take, Transfer
from .._values.outcome import Ending, Outcome
from .._values.table import LAID_TOGETHER, PAIR, UNBEATEN, pairs_of
from .position import Game

Log = list[Event] | None


def play(before: Game, move: Move, log: Log) -> Game:
    """The game after a move that is known to be legal."""
    game = before.copy()
    game.ply += 1
    if log is not None:
        log.append(Moved(move, throw_in=isinstance(move, Attack) and bool(game.table)))

    if type(move) is Attack:
        _lay(game, move.seat, move.cards._mask, log)
    elif type(move) is Pass:
        game.passed |= ONLY[move.seat]
    else:
        # Whatever the defender does, everyone is asked again.
        game.passed = 0
        if type(move) is Defend:
            _beat(game, move.card._index, move.target._index, log)
        elif type(move) is Take:
            game.taking = True
        elif type(move) is Transfer:
            _lay(game, game.defender, move.cards._mask, log)
            _pass_attack_on(game)
        else:
            game.trump_shown = True
            game.seen |= ONLY[move.card._index]
            _pass_attack_on(game)

    game.find_turn()
    if not game.may_attack and not game.must_answer:
        _end_bout(game, log)
    return game


def resigned(before: Game, seat: int) -> Game:
    game = before.copy()
    game.end(Outcome(Ending.RESIGNED, seat, game.out))
    return game


def _lay(game: Game, seat: int, cards: int, log: Log) -> None:
    """Lay attack cards. The first sets the rank; later ones can only match what is there."""
    if game.table:
        game.laid |= cards
        game.unbeaten |= cards
    else:
        game.laid = game.unbeaten = cards
        game.playable = TOP_RANK[cards.bit_length()]
    game.table += LAID_TOGETHER[cards]
    game.room -= cards.bit_count()
    _from_hand(game, seat, cards, log)


def _beat(game: Game, card: int, target: int, log: Log) -> None:
    """Cover a card. The room stays: the hand and the unbeaten cards each shrink by one."""
    pair = PAIR[target]
    game.table = game.table.replace(pair[UNBEATEN], pair[card])
    game.unbeaten ^= ONLY[target]
    game.laid |= ONLY[card]
    game.playable |= SAME_RANK[card]
    _from_hand(game, game.defender, ONLY[card], log)


def _from_hand(game: Game, seat: int, cards: int, log: Log) -> None:
    game.hands = hands = game.hands.copy()
    hands[seat] = left = hands[seat] ^ cards
    if not left:
        game.holding ^= ONLY[seat]
        _go_out_if_done(game, seat, log)


def _go_out_if_done(game: Game, seat: int, log: Log) -> None:
    """A seat goes out the moment that it has no cards and the stock is empty."""
    if not game.stock and not game.hands[seat]:
        game.out = (*game.out, seat)
        if log is not None:
            log.append(WentOut(seat))


def _pass_attack_on(game: Game) -> None:
    game.attacker, game.defender = game.defender, game.next_defender()
    game.room = game.room_against(game.defender)


def _end_bout(game: Game, log: Log) -> None:
    took = game.taking
    _clear_table(game, log)
    drew = _refill(game, log) if game.stock else False
    game.idle_bouts = game.idle_bouts + 1 if took and not drew else 0

    seats = game.in_game()
    outcome = verdict(game, seats)
    if outcome is None:
        _start_bout(game, seats, took, log)
    else:
        game.end(outcome)
        if log is not None:
            log.append(GameEnded(outcome))
    game.room = game.room_against(game.defender)


def _clear_table(game: Game, log: Log) -> None:
    """The defender picks the table up after a take; otherwise it is discarded."""
    if log is not None:
        log.append(BoutEnded(pairs_of(game.table), game.defender if game.taking else None))
    if game.taking:
        game.hands = hands = game.hands.copy()
        hands[game.defender] |= game.laid
    game.seen |= game.laid
    game.table = b""
    game.laid = game.unbeaten = game.passed = 0
    game.playable = EVERY_CARD
    game.taking = game.trump_shown = False


def _refill(game: Game, log: Log) -> bool:
    """The seat that led draws first, then the others clockwise, and the defender last.

    Returns whether anyone drew.
    """
    game.hands = hands = game.hands.copy()
    drew = False
    others = CLOCKWISE[game.leader][game.setting.everyone ^ ONLY[game.defender]]
    for seat in (*others, game.defender):
        wanted = game.setting.hand_size - hands[seat].bit_count()
        if wanted <= 0:
            continue
        if not game.stock:
            _go_out_if_done(game, seat, log)
            continue
        drawn = mask_of(game.stock[:wanted])
        game.stock = game.stock[wanted:]
        hands[seat] |= drawn
        game.holding |= ONLY[seat]
        drew = True
        if log is not None:
            log.append(Drew(seat, drawn.bit_count(), card_set(drawn)))
    return drew


def verdict(game: Game, in_game: int) -> Outcome | None:
    """The outcome at the end of a bout, if the game ends there."""
    rules = game.setting.rules
    left = CLOCKWISE[0][in_game]
    if len(left) > 1:
        if rules.stall_limit is None or game.idle_bouts < rules.stall_limit:
            return None
        return Outcome(Ending.STALLED, None, game.out)
    if not left and rules.allow_draw:
        return Outcome(Ending.DRAW, None, game.out)
    fool = left[0] if left else game.defender
    return Outcome(Ending.PLAYED_OUT, fool, [seat for seat in game.out if seat != fool])


def _start_bout(game: Game, seats: int, took: bool, log: Log) -> None:
    """A defender who beat everything leads next; one who took, or went out, is skipped."""
    leader = game.defender
    if took or not seats & ONLY[leader]:
        leader = LEFT_OF[leader][seats]
    game.leader = game.attacker = leader
    game.defender = LEFT_OF[leader][seats]
    game.bout += 1
    game.await_lead()
    if log is not None:
        log.append(BoutStarted(game.bout, leader, game.defender))

"""The end of a bout: picking up or discarding, drawing, going out, and the next lead."""

from .._base.mypyc import bit_count
from .._bits.cards import EVERY_CARD, mask_of
from .._bits.seats import SEAT_BIT
from .._values.cards import card_set
from .._values.events import BoutEnded, BoutStarted, Drew, Event, GameEnded, WentOut
from .._values.table import pairs_of
from .ending import end_game, find_outcome
from .position import Position
from .room import room_against
from .seating import drawing_order, in_game, next_bout
from .swap import close_swap_if_lost
from .turn import await_lead

Log = list[Event] | None


def end_bout(position: Position, log: Log) -> None:
    took, last_table = position.taking, position.table
    _clear_table(position, log)
    drew = _refill(position, log) if position.stock else False
    position.idle_bouts = position.idle_bouts + 1 if took and not drew else 0

    seats = in_game(position)
    outcome = find_outcome(position, seats, last_table)
    if outcome is None:
        leader, position.defender = next_bout(position, seats, took)
        position.leader = position.attacker = leader
        position.bout += 1
        await_lead(position)
        if log is not None:
            log.append(BoutStarted(position.bout, leader, position.defender))
    else:
        end_game(position, outcome)
        if log is not None:
            log.append(GameEnded(outcome))
    position.room = room_against(position, position.defender)


def _clear_table(position: Position, log: Log) -> None:
    """The defender picks the table up after a take; otherwise it is discarded."""
    if log is not None:
        taken_by = position.defender if position.taking else None
        log.append(BoutEnded(pairs_of(position.table), taken_by))
    if position.taking:
        cards = position.unbeaten | position.beaten
        position.hands[position.defender] = position.hands[position.defender] | cards
        position.revealed |= cards
    else:
        position.discard |= position.beaten
    position.table = b""
    position.laid_by = ()
    position.unbeaten = position.beaten = position.passed = 0
    position.playable_ranks = EVERY_CARD
    position.taking = position.trump_shown = False


def _refill(position: Position, log: Log) -> bool:
    """Refill the hands in turn while the stock lasts. Return whether anyone drew."""
    hands, drew = position.hands, False
    for seat in drawing_order(position):
        hand = hands[seat]
        wanted = position.config.hand_size - bit_count(hand)
        if wanted <= 0 or seat in position.left:
            continue
        if not position.stock:
            go_out_if_done(position, seat, log)
            continue
        drawn = mask_of(position.stock[:wanted])
        position.stock = position.stock[wanted:]
        hands[seat] = hand | drawn
        position.seats_with_cards |= SEAT_BIT[seat]
        drew = True
        if log is not None:
            log.append(Drew(seat, bit_count(drawn), card_set(drawn)))
    if position.swap_open:
        close_swap_if_lost(position)
    return drew


def go_out_if_done(position: Position, seat: int, log: Log) -> None:
    """A player goes out as soon as they have no cards and the stock is empty, even in mid-bout."""
    if not position.stock and not position.hands[seat]:
        position.out = (*position.out, seat)
        if log is not None:
            log.append(WentOut(seat))

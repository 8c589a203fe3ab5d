"""Whose turn it is. This never depends on a player's cards, because that would reveal them."""

from .._bits.seats import ALL_BUT, CLOCKWISE, ONLY_SEAT, SEAT_BIT, SEATS_IN
from .position import Position
from .seating import throwers


def await_lead(position: Position) -> None:
    """Before the lead, nobody moves but the attacker."""
    position.must_answer = False
    position.may_attack = ONLY_SEAT[position.attacker]


def queue(position: Position) -> tuple[int, ...]:
    """The seats still to be asked for a throw-in: the attacker, then the others clockwise."""
    if not position.room or (position.taking and not position.config.throw_in_after_take):
        return ()
    seats = position.seats_with_cards & ALL_BUT[position.passed | SEAT_BIT[position.defender]]
    if position.config.everyone_throws:
        # The same order as below, since the attacker then sits just before the defender.
        return CLOCKWISE[position.attacker][seats]
    seats &= throwers(position)
    attacker = seats & SEAT_BIT[position.attacker]
    return SEATS_IN[attacker] + CLOCKWISE[position.defender][seats ^ attacker]


def find_turn(position: Position) -> None:
    """In mid-bout, work out whether the defender must answer, and who may throw in.

    - "in_turn": the first player of the queue, and nobody while the defender must answer.
    - "free": the whole queue.
    - "attacker_first": the attacker while they are in the queue, and then the whole queue.
    """
    in_turn = position.config.in_turn
    if position.unbeaten and not position.taking:
        position.must_answer = True
        if in_turn:
            position.may_attack = ()
            return
    else:
        position.must_answer = False
    seats = queue(position)
    if seats and (in_turn or (position.config.attacker_first and seats[0] == position.attacker)):
        position.may_attack = ONLY_SEAT[seats[0]]
    else:
        position.may_attack = seats


def waiting_for(position: Position) -> tuple[int, ...]:
    return ONLY_SEAT[position.defender] if position.must_answer else position.may_attack

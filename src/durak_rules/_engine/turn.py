"""Whose turn it is. It never depends on which cards a seat holds, which that would give away."""

from .._values.seat_bits import ALL_BUT, CLOCKWISE, JUST, SEAT_BIT
from .position import Position
from .seating import throwers


def await_lead(position: Position) -> None:
    """Before the lead, nobody moves but the attacker."""
    position.must_answer = False
    position.may_attack = JUST[position.attacker]


def queue(position: Position) -> tuple[int, ...]:
    """The seats still to be asked for a throw-in: the attacker, then on round the table."""
    if not position.room or (position.taking and not position.config.rules.throw_in_after_take):
        return ()
    seats = position.seats_with_cards & ALL_BUT[position.passed | SEAT_BIT[position.defender]]
    if not position.config.everyone_throws:
        seats &= throwers(position)
    return CLOCKWISE[position.attacker][seats]


def find_turn(position: Position) -> None:
    """In mid-bout, work out whether the defender must answer, and who may throw in."""
    if position.unbeaten and not position.taking:
        position.must_answer = True
        position.may_attack = () if position.config.in_turn else queue(position)
        return
    position.must_answer = False
    seats = queue(position)
    position.may_attack = JUST[seats[0]] if seats and position.config.in_turn else seats


def waiting_for(position: Position) -> tuple[int, ...]:
    return JUST[position.defender] if position.must_answer else position.may_attack

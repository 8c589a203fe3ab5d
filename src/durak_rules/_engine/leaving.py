"""Leaving in mid-game. The leaver's cards stay in that hand, out of play."""

from .._base.mypyc import bit_count
from .._bits.seats import ALL_BUT, LEFT_OF, SEAT_BIT
from .._values.events import BoutStarted, GameEnded
from .._values.reasons import Reason
from .bout_end import Log, end_bout
from .ending import end_game, resignation
from .position import Position
from .room import room_against
from .seating import in_game, next_opponent
from .turn import await_lead


def leave_refusal(position: Position) -> Reason | None:
    """Anyone in the game may leave at any time. No list of moves offers it, since it loses."""
    return None if position.config.allow_leaving else Reason.LEAVING_OFF


def leave(position: Position, seat: int, log: Log) -> bool:
    """Return whether the bout goes on, with only the leaver gone from the queue."""
    if position.config.rules.teams or bit_count(in_game(position)) < 3:
        # The others could not play on, so it is a resignation.
        outcome = resignation(position, seat)
        end_game(position, outcome)
        if log is not None:
            log.append(GameEnded(outcome))
        return False
    position.left = (*position.left, seat)
    position.seats_with_cards &= ALL_BUT[SEAT_BIT[seat]]
    if not position.table:
        _restart_bout(position, seat, log)
    elif seat == position.defender:
        position.taking = True
        end_bout(position, log)
    else:
        return True
    return False


def _restart_bout(position: Position, leaver: int, log: Log) -> None:
    """Before the lead, the next player in the game replaces a leader or a defender who left."""
    if leaver in (position.leader, position.defender):
        seats = in_game(position)
        if leaver == position.leader:
            position.leader = position.attacker = LEFT_OF[leaver][seats]
        position.defender = next_opponent(position.config, position.leader, seats)
        position.room = room_against(position, position.defender)
        if log is not None:
            log.append(BoutStarted(position.bout, position.leader, position.defender))
    await_lead(position)

"""Catching a cheat."""

from .._bits.seats import SEAT_BIT, SeatMask
from .._values.cards import card_set
from .._values.events import Returned
from .._values.reasons import Reason
from .assembly import set_table
from .bout_end import Log
from .position import Position
from .room import room_against
from .wrong_cards import judgment_of


def challenge_refusal(position: Position, seat: int) -> Reason | None:
    """Anyone in the game may challenge at any time, if an opponent is to blame.

    No list of moves offers it, since that would tell the player that there is a cheat.
    """
    if not position.config.allow_cheating:
        return Reason.CHEATING_OFF
    return None if opponents_to_blame(position, seat) else Reason.NO_OPPONENT_TO_BLAME


def opponents_to_blame(position: Position, seat: int) -> SeatMask:
    return judgment_of(position).to_blame & position.config.opponents[seat]


def challenge(position: Position, log: Log) -> None:
    """Every wrong card goes back, and everyone who is to blame is caught, the challenger too."""
    judgment = judgment_of(position)
    for seat, cards in enumerate(judgment.goes_back):
        if cards:
            position.hands[seat] |= cards
            position.revealed |= cards
            position.out = tuple([other for other in position.out if other != seat])
            if seat not in position.left:
                position.seats_with_cards |= SEAT_BIT[seat]
            if log is not None:
                caught = judgment.to_blame & SEAT_BIT[seat] != 0
                log.append(Returned(seat, card_set(cards), caught))
    set_table(position, judgment.stays)
    position.laid_by = ()
    position.room = room_against(position, position.defender)
    position.caught |= judgment.to_blame
    position.passed = 0
    # The defender may have given up because of a cheat, unless the cheat was only their own.
    if judgment.to_blame != SEAT_BIT[position.defender]:
        position.taking = False

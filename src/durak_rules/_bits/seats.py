"""Sets of seats as the engine holds them."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from .._base.mypyc import i64

# A set of seats, with the bit at each member's number set.
SeatMask: TypeAlias = i64

SEAT_BIT: Final[list[SeatMask]] = [1 << seat for seat in range(8)]
# FIRST_SEATS[count] is the seats from 0 to count - 1.
FIRST_SEATS: Final = [(1 << count) - 1 for count in range(9)]
# TEAM_OF[seat] is the even seats or the odd ones.
TEAM_OF: Final = [0b01010101, 0b10101010] * 4
ALL_BUT: Final[list[SeatMask]] = [255 ^ seats for seats in range(256)]
ONLY_SEAT: Final[list[tuple[int, ...]]] = [(seat,) for seat in range(8)]

# SEATS_IN[seats] lists a mask's seats from the lowest.
SEATS_IN: Final = [tuple([s for s in range(8) if seats & SEAT_BIT[s]]) for seats in range(256)]
# CLOCKWISE[start][seats] lists them clockwise, from `start` itself if it is one.
CLOCKWISE: Final = [
    [SEATS_IN[seats & ~before] + SEATS_IN[seats & before] for seats in range(256)]
    for before in FIRST_SEATS[:8]
]
# LEFT_OF[seat][seats] is the next of `seats` clockwise, or `seat` itself if there is no other.
LEFT_OF: Final = [
    [order[0] if order else seat for order in CLOCKWISE[(seat + 1) % 8]] for seat in range(8)
]


def seat_mask(seats: Iterable[int]) -> SeatMask:
    mask = 0
    for seat in seats:
        mask |= SEAT_BIT[seat]
    return mask

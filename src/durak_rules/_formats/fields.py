"""The stored fields of a position. JSON and a record's header both follow these tables.

Each name is a field of `PublicPosition`. The order is the header's.
"""

from typing import Any

from .codecs import Codec, Flag, Number, Result, Seat, SeatList, SeatSet, Table

BOUT_FIELDS: dict[str, Codec[Any]] = {
    "attacker": Seat(),
    "defender": Seat(),
    "leader": Seat(),
    "table": Table(),
    "taking": Flag(),
    "trump_shown": Flag(),
    "passed": SeatSet(),
}
GAME_FIELDS: dict[str, Codec[Any]] = {
    "bout": Number(low=1),
    "ply": Number(),
    "idle_bouts": Number(),
    "out": SeatList(),
    "outcome": Result(),
}
FIELDS = BOUT_FIELDS | GAME_FIELDS

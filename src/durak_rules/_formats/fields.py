"""The stored fields of a position. JSON and a record's header both follow these tables.

Each name is a field of `PublicPosition`. The order is the header's.
"""

from typing import Any

from .._values.rules import Rules
from .codecs import CardsWithSeats, Codec, Flag, Number, Result, Seat, SeatList, SeatSet, Table

BOUT_FIELDS: dict[str, Codec[Any]] = {
    "attacker": Seat(),
    "defender": Seat(),
    "leader": Seat(),
    "table": Table(),
    "laid_by": CardsWithSeats(),
    "taking": Flag(),
    "trump_shown": Flag(),
    "passed": SeatSet(),
}
GAME_FIELDS: dict[str, Codec[Any]] = {
    "bout": Number(low=1),
    "ply": Number(),
    "idle_bouts": Number(),
    "swap_open": Flag(),
    "out": SeatList(),
    "left": SeatList(),
    "caught": SeatSet(),
    "outcome": Result(),
}
FIELDS = BOUT_FIELDS | GAME_FIELDS
# These fields are stored only under the option that gives them a meaning.
OPTION_FOR = {
    "swap_open": "trump_swap",
    "left": "allow_leaving",
    "laid_by": "allow_cheating",
    "caught": "allow_cheating",
}
# These are left out while they are empty.
ONLY_IF_ANY = ("laid_by", "caught")


def fields_under(rules: Rules) -> dict[str, Codec[Any]]:
    return {
        name: codec
        for name, codec in FIELDS.items()
        if name not in OPTION_FOR or getattr(rules, OPTION_FOR[name])
    }

"""The rules of Durak, a Russian card game in which the last player holding cards loses.

`new_game` deals, `legal_moves` lists what the players may do, and `apply` makes a move. `view`
shows what one player may know. The modules ``text``, ``svg``, ``bots``, ``encoding``,
``pydantic`` and ``strategies`` are imported separately.
"""

from ._base.errors import DurakError, NotationError, SetupError
from ._descriptions.find_moves import find_moves
from ._formats.from_dict import event_from_dict, from_dict
from ._formats.record_text import format_record, parse_record, parse_records
from ._formats.to_dict import to_dict
from ._game.cheating import cheat
from ._game.key import position_key
from ._game.play import apply, legal_moves, why_illegal
from ._game.record import Record
from ._game.resigning import resign
from ._game.sampling import sample_state
from ._game.state import State
from ._game.step import Step, step
from ._game.view import View, view
from ._hosting.following import cards_due, follow, new_view
from ._hosting.timing import default_move, is_stale, submit
from ._notation.parsing import parse_move
from ._setup.new_game import new_game, next_game
from ._setup.position import position
from ._values.cards import Card, CardSet, Rank, Suit
from ._values.events import BoutEnded, BoutStarted, Drew, Event, GameEnded, Moved, Returned, WentOut
from ._values.moves import (
    Attack,
    Challenge,
    Defend,
    Leave,
    Move,
    Pass,
    ShowTrump,
    SwapTrump,
    Take,
    Transfer,
    cards_of,
    format_move,
)
from ._values.outcome import Ending, Outcome
from ._values.reasons import IllegalMoveError, Reason
from ._values.rules import PEREVODNOY, PODKIDNOY, NextLead, Rules, Throwers, ThrowInOrder
from ._values.table import Pair

__all__ = [
    "PEREVODNOY",
    "PODKIDNOY",
    "Attack",
    "BoutEnded",
    "BoutStarted",
    "Card",
    "CardSet",
    "Challenge",
    "Defend",
    "Drew",
    "DurakError",
    "Ending",
    "Event",
    "GameEnded",
    "IllegalMoveError",
    "Leave",
    "Move",
    "Moved",
    "NextLead",
    "NotationError",
    "Outcome",
    "Pair",
    "Pass",
    "Rank",
    "Reason",
    "Record",
    "Returned",
    "Rules",
    "SetupError",
    "ShowTrump",
    "State",
    "Step",
    "Suit",
    "SwapTrump",
    "Take",
    "ThrowInOrder",
    "Throwers",
    "Transfer",
    "View",
    "WentOut",
    "apply",
    "cards_due",
    "cards_of",
    "cheat",
    "default_move",
    "event_from_dict",
    "find_moves",
    "follow",
    "format_move",
    "format_record",
    "from_dict",
    "is_stale",
    "legal_moves",
    "new_game",
    "new_view",
    "next_game",
    "parse_move",
    "parse_record",
    "parse_records",
    "position",
    "position_key",
    "resign",
    "sample_state",
    "step",
    "submit",
    "to_dict",
    "view",
    "why_illegal",
]

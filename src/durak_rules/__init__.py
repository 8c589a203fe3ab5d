"""The rules of the card game Durak: immutable states, legal moves, and what a host needs."""

from ._cards import Card, CardSet, Rank, Suit
from ._deal import new_game, next_game
from ._errors import DurakError, NotationError, SetupError
from ._events import BoutEnded, BoutStarted, Drew, Event, GameEnded, Moved, WentOut
from ._from_dict import event_from_dict, from_dict
from ._hosting import Step, default_move, is_stale, resign, step, why_illegal
from ._key import position_key
from ._moves import Attack, Defend, Move, Pass, ShowTrump, Take, Transfer
from ._notation import format_move, parse_move
from ._outcome import Ending, Outcome
from ._play import apply, legal_moves
from ._position import position
from ._reasons import IllegalMoveError, Reason
from ._record import Record
from ._record_text import format_record, parse_record
from ._rules import PEREVODNOY, PODKIDNOY, NextLead, Rules, Throwers, ThrowInOrder
from ._sampling import sample_state
from ._state import State
from ._table import Pair
from ._to_dict import to_dict
from ._view import View, view

__all__ = [
    "PEREVODNOY",
    "PODKIDNOY",
    "Attack",
    "BoutEnded",
    "BoutStarted",
    "Card",
    "CardSet",
    "Defend",
    "Drew",
    "DurakError",
    "Ending",
    "Event",
    "GameEnded",
    "IllegalMoveError",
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
    "Rules",
    "SetupError",
    "ShowTrump",
    "State",
    "Step",
    "Suit",
    "Take",
    "ThrowInOrder",
    "Throwers",
    "Transfer",
    "View",
    "WentOut",
    "apply",
    "default_move",
    "event_from_dict",
    "format_move",
    "format_record",
    "from_dict",
    "is_stale",
    "legal_moves",
    "new_game",
    "next_game",
    "parse_move",
    "parse_record",
    "position",
    "position_key",
    "resign",
    "sample_state",
    "step",
    "to_dict",
    "view",
    "why_illegal",
]

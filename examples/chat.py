"""Drive a game from chat buttons. Plug `buttons` and `press` into any bot framework."""

from dataclasses import dataclass, field

from durak_rules import (
    DurakError,
    IllegalMoveError,
    State,
    format_move,
    is_stale,
    legal_moves,
    parse_move,
    step,
)
from durak_rules.text import describe, label


@dataclass
class ChatGame:
    key: str  # tells this game's buttons from an earlier game's; up to 30 ASCII letters
    seats: dict[str, int]  # the platform's user ID to a seat
    history: list[State]  # the deal, then the state after each move
    lang: str = "en"
    names: list[str] = field(default_factory=list)

    def buttons(self, user: str) -> list[tuple[str, str]]:
        """Each button's label and data. They show the hand, so send them in private."""
        state = self.history[-1]
        return [
            (label(move, self.lang), f"{self.key}:{state.ply}:{format_move(move)}")
            for move in legal_moves(state, self.seats.get(user))
        ]

    def press(self, user: str, data: str) -> dict[str, list[str]]:
        """The lines to send to each user. Forged and outdated buttons get no answer."""
        key, _, rest = data.partition(":")
        ply, _, text = rest.partition(":")
        seen = next((state for state in self.history if str(state.ply) == ply), None)
        try:
            move = parse_move(text, self.seats.get(user), rules=self.history[0].rules)
            if key != self.key or seen is None or is_stale(move, seen=seen, now=self.history[-1]):
                return {}
            result = step(self.history[-1], move)
        except IllegalMoveError as error:
            return {user: [describe(error.reason, self.lang)]}
        except DurakError:
            return {}
        self.history.append(result.state)
        return {
            reader: [describe(e, self.lang, names=self.names) for e in result.events_for(seat)]
            for reader, seat in self.seats.items()
        }

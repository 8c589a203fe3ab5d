"""One table's game, with no network in it: requests come in, and each seat's messages go out."""

import json
import secrets
from pathlib import Path

import attrs

import saving
from durak_rules import (
    Move,
    Record,
    Rules,
    State,
    Step,
    format_move,
    is_stale,
    new_game,
    next_game,
    step,
    to_dict,
    view,
)
from durak_rules.text import describe, label

NAMES = {"en": ("Player {}", "Bot {}"), "ru": ("Игрок {}", "Бот {}")}


class Host:
    """The folder keeps the tokens and one record a game, so a restart loses nothing."""

    def __init__(self, folder: Path, players: int, humans: int, rules: Rules) -> None:
        self.folder = folder
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tokens = folder / "tokens.json"
        if not tokens.exists():
            tokens.write_text(json.dumps([secrets.token_urlsafe(16) for _ in range(humans)]))
        numbers = [int(path.stem) for path in folder.glob("*.durak") if path.stem.isdecimal()]
        self.number = max(numbers, default=1)
        self.resumed = bool(numbers)
        self.keep(saving.load(self.path) if numbers else Record(new_game(players, rules)))
        self.states = {state.ply: state for state in self.record.states()}
        self.tokens: list[str] = json.loads(tokens.read_text())[: self.state.players]

    @property
    def path(self) -> Path:
        return self.folder / f"{self.number}.durak"

    @property
    def state(self) -> State:
        return self.record.final

    def keep(self, record: Record) -> None:
        """Save first, so that nobody is told of a move that a crash could take back."""
        saving.save(self.path, record)
        self.record = record

    def seat_of(self, token: str) -> int | None:
        for seat, secret in enumerate(self.tokens):
            if token.isascii() and secrets.compare_digest(token, secret):
                return seat
        return None

    def is_bot(self, seat: int) -> bool:
        return seat >= len(self.tokens)

    def play(self, move: Move, game: object, ply: object) -> Step | None:
        """Make a move that was chosen at that ply of that game, unless it has gone stale."""
        seen = self.states.get(ply) if isinstance(ply, int) else None
        if game != self.number or seen is None or is_stale(move, seen=seen, now=self.state):
            return None
        result = step(self.state, move)
        self.keep(self.record.after(move))
        self.states[self.state.ply] = self.state
        return result

    def resign(self, seat: int) -> None:
        self.keep(attrs.evolve(self.record, resigned=seat))

    def deal_again(self) -> None:
        record = Record(next_game(self.state))
        self.number += 1
        self.keep(record)
        self.states = {0: self.state}

    def message_for(self, seat: int | None, lang: str, last: Step | None) -> dict[str, object]:
        """All that a client is ever told about the cards: its own view and its own events."""
        seen = view(self.state, seat, memory=False)
        events = last.events_for(seat) if last else ()
        names = [NAMES[lang][self.is_bot(n)].format(n + 1) for n in range(seen.players)]
        return {
            "type": "table",
            "game": self.number,
            "names": names,
            "view": to_dict(seen),
            "events": [to_dict(event) for event in events],
            "log": [describe(event, lang, names=names) for event in events],
            "labels": {
                format_move(move): label(move, lang, view=seen) for move in seen.legal_moves
            },
            "result": seen.outcome and describe(seen.outcome, lang, names=names),
        }

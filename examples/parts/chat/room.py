"""A table in a chat: who sits there, what they have chosen, and their game. It has no network."""

import json
import secrets
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import attrs

from durak_rules import (
    PEREVODNOY,
    Record,
    Rules,
    View,
    from_dict,
    new_game,
    next_game,
    to_dict,
    view,
)
from durak_rules.bots import LEVELS
from durak_rules.text import option_label
from parts.chat.game import ChatGame
from parts.chat.phrases import CHAT
from parts.shared import saving

# The house rules on offer, each with the value that its button turns on.
OFFERED: dict[str, Any] = {
    "transfer": False,
    "teams": True,
    "trump_show": True,
    "trump_swap": True,
    "spades_by_spades": True,
    "epaulettes": True,
    "first_bout_limit": 5,
    "deck_size": 52,
    "allow_leaving": True,
}


@dataclass
class Room:
    folder: Path
    key: str = field(default_factory=lambda: secrets.token_hex(8))  # in the link, so a secret
    players: int = 2
    rules: Rules = PEREVODNOY
    level: str = "medium"
    names: dict[str, str] = field(default_factory=dict)  # by user; the first one is the host
    langs: dict[str, str] = field(default_factory=dict)
    games: int = 0
    game: ChatGame | None = None

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.state.outcome is None

    def choices(self, lang: str) -> list[list[tuple[str, str]]]:
        """Return the host's buttons. They set values, not toggle them, so a double tap is safe."""

        def button(text: object, name: str, value: object, chosen: bool) -> tuple[str, str]:
            return f"{'✓ ' * chosen}{text}", f"{self.key}:set:{name}={value}"

        rows = [
            [button(n, "players", n, n == self.players) for n in range(2, 9)],
            [button(CHAT[lang][level], "level", level, level == self.level) for level in LEVELS],
        ]
        for name, value in OFFERED.items():
            on = getattr(self.rules, name) == value
            rows.append([button(option_label(name, value, lang), name, "off" if on else "on", on)])
        return rows

    def choose(self, setting: str) -> None:
        """Apply a button from `choices`. Raise SetupError if no such game can be dealt."""
        name, _, value = setting.partition("=")
        players, rules = self.players, self.rules
        if name == "level" and value in LEVELS:
            self.level = value
        elif name == "players" and value in map(str, range(len(self.names), 9)):
            players = int(value)
        elif name in OFFERED and value in ("on", "off"):
            chosen = OFFERED[name] if value == "on" else getattr(PEREVODNOY, name)
            rules = attrs.evolve(rules, **{name: chosen})
        new_game(players, rules)
        self.players, self.rules = players, rules

    def deal(self) -> None:
        """Seat people in order of arrival, then bots. The last result decides who leads."""
        if self.game is None:
            state = new_game(self.players, self.rules)
        else:
            last, people = self.game.state, [self.game.seats.get(user) for user in self.names]
            bots = [seat for seat in range(last.players) if seat not in self.game.seats.values()]
            seats = [*people, *bots, *[None] * self.players][: self.players]
            state = next_game(last, seats=seats, rules=self.rules)
        self.games += 1
        self.seat(Record(state), {user: seat for seat, user in enumerate(self.names)})

    def seat(self, record: Record, seats: dict[str, int]) -> None:
        names = [f"🤖 {seat + 1}" for seat in range(record.start.players)]
        for user, seat in seats.items():
            names[seat] = self.names[user]
        self.game = ChatGame(
            f"{self.key}{self.games}", seats, record, names=names, langs=self.langs
        )

    def leave(self, user: str) -> None:
        """Remove a user. A bot takes their seat."""
        del self.names[user], self.langs[user]
        if self.game and (seat := self.game.seats.pop(user, None)) is not None:
            self.game.names[seat] = f"🤖 {seat + 1}"

    def bot_to_move(self) -> View | None:
        if self.game is None or not self.names:
            return None
        state = self.game.state
        bots = [seat for seat in state.waiting_for if seat not in self.game.seats.values()]
        return view(state, bots[0]) if bots else None

    def save(self) -> None:
        path = self.folder / f"{self.key}.json"
        if not self.names:
            path.unlink(missing_ok=True)
            return
        data = {
            name: getattr(self, name) for name in ("players", "level", "names", "langs", "games")
        }
        data["rules"] = to_dict(self.rules)
        if self.game:
            data["game"] = to_dict(self.game.record), self.game.seats
        saving.write(path, json.dumps(data))

    @staticmethod
    def load(path: Path) -> "Room":
        data = json.loads(saving.read(path))
        game, rules = data.pop("game", None), from_dict(Rules, data.pop("rules"))
        room = Room(path.parent, path.stem, rules=rules, **data)
        if game:
            room.seat(from_dict(Record, game[0]), game[1])
        return room

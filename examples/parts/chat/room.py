"""A table in a chat: who sits there, what they have chosen, and their game. It has no network."""

import json
import logging
import re
import secrets
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeGuard

import attrs

from durak_rules import (
    PEREVODNOY,
    DurakError,
    NotationError,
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
from durak_rules.text import describe, option_label
from parts.chat.game import ChatGame, News
from parts.chat.phrases import CHAT
from parts.shared import saving

# The options on offer, each with the value that its button turns on.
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

SAVED = ("players", "level", "partners", "names", "langs", "games")  # beside the rules and the game


@dataclass
class Room:
    folder: Path
    key: str = field(default_factory=lambda: secrets.token_hex(8))  # in the link, so a secret
    players: int = 2
    rules: Rules = PEREVODNOY
    level: str = "medium"
    partners: bool = False  # whether the people fill one team before the other
    names: dict[str, str] = field(default_factory=dict)  # by user; the first one is the host
    langs: dict[str, str] = field(default_factory=dict)
    games: int = 0
    game: ChatGame | None = None
    stored: str = ""  # what the file holds
    unsaved: bool = False  # whether the last attempt to save failed

    @property
    def path(self) -> Path:
        return self.folder / f"{self.key}.json"

    @property
    def host(self) -> str | None:
        return next(iter(self.names), None)

    @property
    def playing(self) -> bool:
        return self.game is not None and self.game.state.outcome is None

    @property
    def has_a_free_seat(self) -> bool:
        return not self.playing and 0 < len(self.names) < self.players

    @property
    def has_bots(self) -> bool:
        return len(self.names) < self.players

    @property
    def friends_are_partners(self) -> bool:
        return self.partners and self.rules.teams

    @property
    def deal_button(self) -> str:
        return f"{self.key}:deal:{self.games}"

    def choices(self, lang: str) -> list[list[tuple[str, str]]]:
        """Return the host's buttons. They set values, not toggle them, so a double tap is safe."""

        def button(text: object, name: str, value: object, chosen: bool) -> tuple[str, str]:
            return f"{'✓ ' * chosen}{text}", f"{self.key}:set:{name}={value}"

        def switch(text: str, name: str, on: bool) -> list[tuple[str, str]]:
            return [button(text, name, "off" if on else "on", on)]

        rows = [[button(n, "players", n, n == self.players) for n in range(2, 9)]]
        if self.has_bots:
            rows.append([button(CHAT[lang][it], "level", it, it == self.level) for it in LEVELS])
        for name, value in OFFERED.items():
            on = getattr(self.rules, name) == value
            rows.append(switch(option_label(name, value, lang), name, on))
            if name == "teams" and on:
                rows.append(switch(CHAT[lang]["partners"], "partners", self.partners))
        return [*rows, [(CHAT[lang]["deal"], self.deal_button)]]

    def choose(self, data: str) -> bool:
        """Apply a setting's button, if it is one. Raise SetupError if no such game can be dealt."""
        if not data.startswith(f"{self.key}:set:"):
            return False
        name, _, value = data.rpartition(":")[2].partition("=")
        players, rules = self.players, self.rules
        if name == "level" and value in LEVELS:
            self.level = value
        elif name == "partners":
            self.partners = value == "on"
        elif name == "players" and value in map(str, range(len(self.names), 9)):
            players = int(value)
        elif name in OFFERED and value in ("on", "off"):
            chosen = OFFERED[name] if value == "on" else getattr(PEREVODNOY, name)
            rules = attrs.evolve(rules, **{name: chosen})
        new_game(players, rules)
        self.players, self.rules = players, rules
        return True

    def objection(self, user: str, data: str) -> str | None:
        """Say why `choose` would refuse a button, and change nothing."""
        try:
            replace(self).choose(data)
        except DurakError as error:
            return describe(error, self.langs[user])
        return None

    def deal(self) -> None:
        """Seat people in order of arrival, then bots. The last result decides who leads."""
        order = list(range(self.players))
        if self.friends_are_partners:
            order = order[::2] + order[1::2]
        if self.game is None:
            state = new_game(self.players, self.rules)
        else:
            last, people = self.game.state, [self.game.seats.get(user) for user in self.names]
            bots = [seat for seat in range(last.players) if seat not in self.game.seats.values()]
            was_at = dict(zip(order, [*people, *bots], strict=False))
            state = next_game(last, seats=map(was_at.get, sorted(order)), rules=self.rules)
        self.games += 1
        self.seat(Record(state), dict(zip(self.names, order, strict=False)))

    def seat(self, record: Record, seats: dict[str, int]) -> None:
        names = [bot_name(seat) for seat in range(record.start.players)]
        for user, seat in seats.items():
            names[seat] = self.names[user]
        self.game = ChatGame(
            f"{self.key}{self.games}", seats, record, names=names, langs=self.langs
        )

    def leave(self, user: str) -> News:
        """Remove a user. A bot takes their seat."""
        name = self.names.pop(user)
        del self.langs[user]
        if self.game and (seat := self.game.seats.pop(user, None)) is not None:
            self.game.names[seat] = bot_name(seat)
        return {each: [CHAT[lang]["gone"].format(name)] for each, lang in self.langs.items()}

    def bot_to_move(self) -> View | None:
        if self.game is None or not self.names:
            return None
        state = self.game.state
        bots = [seat for seat in state.waiting_for if seat not in self.game.seats.values()]
        return view(state, bots[0]) if bots else None

    def save(self) -> None:
        """Save any change. If that raises OSError, the room goes back to what was last saved."""
        data = {name: getattr(self, name) for name in SAVED}
        data["rules"] = to_dict(self.rules)
        if self.game:
            data["game"] = to_dict(self.game.record), self.game.seats
        if (text := json.dumps(data)) == self.stored:
            return
        try:
            if self.names:
                saving.write(self.path, text)
            else:
                self.path.unlink(missing_ok=True)
        except OSError:
            if self.stored:
                self.restore(json.loads(self.stored))
            self.unsaved = True
            raise
        self.stored, self.unsaved = text, False

    def restore(self, data: object) -> None:
        """Become the room that `save` wrote. Raise NotationError if the data is anything else."""
        if not is_a_room(data):
            raise NotationError("it does not hold a table")
        vars(self).update({name: data[name] for name in SAVED if name in data})
        self.rules, self.game = from_dict(Rules, data["rules"]), None
        new_game(self.players, self.rules)
        if "game" in data:
            record, seats = from_dict(Record, data["game"][0]), data["game"][1]
            if not set(seats.values()) <= set(range(record.start.players)):
                raise NotationError("it names a seat that its game does not have")
            self.seat(record, seats)
        self.stored = json.dumps(data)

    @staticmethod
    def load(path: Path) -> "Room":
        room = Room(path.parent, path.stem)
        with saving.using(path):
            room.restore(saving.read_json(path))
            if not re.fullmatch(r"[\w-]{1,24}", room.key, re.ASCII):  # as in "abc - Copy.json"
                raise NotationError("its name cannot be put in a link")
        return room


def bot_name(seat: int) -> str:
    return f"🤖 {seat + 1}"


def is_a_room(data: object) -> TypeGuard[dict[str, Any]]:
    """Check what the library does not: everything but the rules and the record."""
    match {"game": [None, {}]} | data if isinstance(data, dict) else None:
        case {
            "players": int(),
            "level": str(level),
            "names": dict(names),
            "langs": dict(langs),
            "games": int(),
            "rules": _,
            "game": [_, dict(seats)],
        }:
            return (
                level in LEVELS
                and len(names) > 0
                and names.keys() == langs.keys() >= seats.keys()
                and all(isinstance(name, str) for name in names.values())
                and all(lang in tuple(CHAT) for lang in langs.values())
                and all(isinstance(seat, int) for seat in seats.values())
            )
        case _:
            return False


def rooms_in(folder: Path) -> Iterator[Room]:
    """Load every table. A file that is not one is reported, and left as it is."""
    for path in sorted(folder.glob("*.json")):
        try:
            yield Room.load(path)
        except saving.UnusableFileError as error:
            logging.warning("%s. The other tables are served without it.", error)

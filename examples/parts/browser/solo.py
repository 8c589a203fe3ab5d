"""The table with no server: one person against bots, as the manual runs it in a web worker.

Everything crosses to JavaScript as JSON text, since its nulls do not convert to None.
"""

import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import attrs

from durak_rules import (
    DurakError,
    IllegalMoveError,
    Move,
    Record,
    Rules,
    format_move,
    new_game,
    view,
)
from durak_rules.bots import LEVELS
from durak_rules.text import describe, option_label
from parts.browser.host import Host, Message
from parts.browser.updates import Subscriber
from parts.shared import saving


class Solo:
    """`chosen` has either the form's choices, or the "files" of an earlier report to resume."""

    def __init__(self, chosen: dict[str, Any], folder: Path) -> None:
        for name, text in chosen.get("files", {}).items():
            saving.write(folder / Path(name).name, text)
        settings = {"level": chosen["level"]} if "level" in chosen else {}
        rules = Rules(**chosen.get("rules", {}))
        self.host = Host(folder, chosen.get("players", 2), 1, rules, settings)
        # Each bot's name has its seat's number, which is what the Python beside the table shows.
        self.subscriber = Subscriber(self.host, 0, "en", first_number=0)
        self.thought: tuple[Move, int, int] | None = None  # a bot's move, its game and its ply

    def receive(self, text: str) -> str:
        """Answer one of the page's messages."""
        request = json.loads(text)
        if "token" in request:  # the table's page has just loaded, so it has been sent no game
            self.subscriber.lang, self.subscriber.game = request["lang"], 0
            return self.report()
        return self.report(self.host.answer(0, self.subscriber.lang, request))

    def think(self) -> None:
        """Choose a bot's move. Do it during the bot's pause, so that the delay tells nothing."""
        host = self.host
        seen = view(host.state, next(filter(host.is_bot, host.state.waiting_for)))
        self.thought = LEVELS[host.settings.level](seen, Random()), host.number, seen.ply

    def move_a_bot(self) -> str:
        with suppress(IllegalMoveError):  # the person may have moved first
            if self.thought:
                self.host.play(*self.thought)
        return self.report()

    def report(self, refusal: Message | None = None) -> str:
        host = self.host
        files = {path.name: saving.read(path) for path in sorted(host.folder.path.iterdir())}
        return json.dumps(
            {
                "messages": [self.subscriber.update(), *filter(None, [refusal])],
                "bot": any(map(host.is_bot, host.state.waiting_for)),
                "code": as_python(host.record, self.subscriber.names, self.subscriber.lang),
                "form": {
                    "players": host.state.players,
                    "level": host.settings.level,
                    "rules": attrs.asdict(host.state.rules),
                },
                "saved": {
                    "files": files,
                    "playing": host.state.outcome is None,
                    "lang": self.subscriber.lang,
                },
            }
        )


def start(setup: str) -> Solo | str:
    """Return a table, or the reason why there can be none."""
    chosen, folder = json.loads(setup), Path(tempfile.mkdtemp())
    try:
        return Solo(chosen, folder)
    except DurakError as error:
        return describe(error) + ("" if "files" in chosen else remedy(chosen))
    except saving.UnusableFileError as error:
        cause = str(error).replace(f"{folder}{os.sep}", "")
        return f"The saved game is damaged. {cause}. Press Start for a new one."


def remedy(chosen: dict[str, Any]) -> str:
    """Name the box to tick, if all that the table lacks is cards."""
    try:
        new_game(chosen["players"], Rules(**chosen["rules"] | {"deck_size": 52}))
    except DurakError:
        return ""
    return f" Under House rules, choose {option_label('deck_size', 52)}."


def as_python(record: Record, names: list[str], lang: str) -> str:
    """Return a program that replays the game so far, and prints the person's board."""
    deal, seed = record.start, record.tags["seed"]
    by_lowest_trump = new_game(deal.players, deal.rules, seed=seed) == deal
    leader = "" if by_lowest_trump else f", leader={deal.leader}"
    lines = [
        "from durak_rules import Rules, apply, new_game, parse_move, resign, view",
        "from durak_rules.text import board",
        "",
        f"names = {names!r}  # by seat; yours is 0",
        f"rules = {deal.rules!r}",
        f"state = new_game({deal.players}, rules, seed={seed!r}{leader})",
        "moves = [",
        *(f"    {format_move(move)!r}," for move in record.moves),
        "]",
        "for move in moves:",
        "    state = apply(state, parse_move(move))",
        "",
        *([] if record.resigned is None else [f"state = resign(state, {record.resigned})"]),
        f"print(board(view(state, 0, memory=False), {lang!r}, names=names))",
    ]
    return "\n".join(lines) + "\n"

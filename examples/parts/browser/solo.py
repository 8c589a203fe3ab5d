"""The table with no server: one person against bots, as the manual runs it in a web worker.

Everything crosses to JavaScript as JSON text, since its nulls do not convert to None.
"""

import json
import tempfile
from pathlib import Path
from random import Random

from durak_rules import DurakError, Record, Rules, format_move, new_game, view
from durak_rules.bots import LEVELS
from durak_rules.text import describe
from parts.browser.host import Host, Message


class Solo:
    def __init__(self, setup: str) -> None:
        chosen = json.loads(setup)
        rules = Rules(**chosen["rules"])
        self.host = Host(Path(tempfile.mkdtemp()), chosen["players"], 1, rules, chosen["level"])
        self.lang = "en"
        self.told: tuple[int, int] | None = None  # the last game and step count sent to the page

    def receive(self, text: str) -> str:
        """Answer one of the page's messages."""
        request = json.loads(text)
        if "token" in request:
            self.lang, self.told = request["lang"], None
            return self.report()
        return self.report(self.host.answer(0, self.lang, request))

    def move_a_bot(self) -> str:
        state = self.host.state
        for seat in [seat for seat in state.waiting_for if seat][:1]:
            move = LEVELS[self.host.level](view(state, seat), Random())
            self.host.play(move, self.host.number, state.ply)
        return self.report()

    def report(self, refusal: Message | None = None) -> str:
        host = self.host
        told = self.told[1] if self.told and self.told[0] == host.number else None
        self.told = host.number, len(host.steps)
        messages = [host.message_for(0, self.lang, told), *filter(None, [refusal])]
        bot_to_move = any(map(host.is_bot, host.state.waiting_for))
        return json.dumps(
            {"messages": messages, "bot": bot_to_move, "code": as_python(host.record)}
        )


def start(setup: str) -> Solo | str:
    """Return a table, or the reason why the setup is invalid."""
    try:
        return Solo(setup)
    except DurakError as error:
        return describe(error)


def as_python(record: Record) -> str:
    """Return a program that replays the game so far, and prints the person's board."""
    deal, seed = record.start, record.tags["seed"]
    by_lowest_trump = new_game(deal.players, deal.rules, seed=seed) == deal
    leader = "" if by_lowest_trump else f", leader={deal.leader}"
    lines = [
        "from durak_rules import Rules, apply, new_game, parse_move, resign, view",
        "from durak_rules.text import board",
        "",
        f"rules = {deal.rules!r}",
        f"state = new_game({deal.players}, rules, seed={seed!r}{leader})",
        "moves = [",
        *(f"    {format_move(move)!r}," for move in record.moves),
        "]",
        "for move in moves:",
        "    state = apply(state, parse_move(move, rules=rules))",
        "",
        *([] if record.resigned is None else [f"state = resign(state, {record.resigned})"]),
        "print(board(view(state, 0, memory=False)))",
    ]
    return "\n".join(lines) + "\n"

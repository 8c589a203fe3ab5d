"""One table's games, with no network or clock: requests come in, and messages go out."""

import json
import secrets
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

from durak_rules import (
    CardSet,
    DurakError,
    IllegalMoveError,
    Move,
    Moved,
    Record,
    Rules,
    State,
    Step,
    cards_of,
    default_move,
    format_move,
    is_stale,
    new_game,
    next_game,
    parse_move,
    to_dict,
    view,
)
from durak_rules.bots import LEVELS
from durak_rules.text import describe, faces, label
from parts.browser.phrases import TABLE
from parts.shared import saving
from parts.shared.leaving import give_up, ordinary

LONGEST_LOG = 150  # moves

Message = dict[str, object]


class Host:
    """A table. Its folder holds the tokens, the settings and each game, to survive a restart."""

    def __init__(
        self, folder: Path, players: int, humans: int, rules: Rules, level: str = "medium"
    ) -> None:
        self.folder, self.first_level = folder, level
        self.chosen_level: str | None = None
        self.late: list[int] = []  # the plies of this game at which a clock ran out
        self.tally: Counter[int] = Counter()  # how often each seat lost, before this game
        numbers = sorted(int(path.stem) for path in folder.glob("*.durak") if path.stem.isdecimal())
        self.number, self.resumed = max(numbers, default=1), bool(numbers)
        for earlier in numbers[:-1]:
            with suppress(DurakError):
                self.count_losers(saving.load(folder / f"{earlier}.durak").final)
        record = saving.load(self.path) if numbers else dealt(partial(new_game, players, rules))

        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tokens = folder / "tokens.json"
        if not tokens.exists():
            saving.write(tokens, json.dumps([secrets.token_urlsafe(16) for _ in range(humans)]))
        self.tokens: list[str] = json.loads(saving.read(tokens))[: record.start.players]
        with suppress(FileNotFoundError):
            settings = json.loads(saving.read(folder / "table.json"))
            self.chosen_level = settings["level"]
            self.late = settings["late"] if settings["game"] == self.number else []
        self.keep(record)
        self.steps = list(record.steps())

    @property
    def path(self) -> Path:
        return self.folder / f"{self.number}.durak"

    @property
    def state(self) -> State:
        return self.record.final

    @property
    def level(self) -> str:
        return self.chosen_level or self.first_level

    def keep(self, record: Record) -> None:
        """Save first, so that nobody is told of a move that a crash could take back."""
        saving.save(self.path, record)
        self.record = record

    def keep_settings(self) -> None:
        settings = {"level": self.chosen_level, "game": self.number, "late": self.late}
        saving.write(self.folder / "table.json", json.dumps(settings))

    def count_losers(self, state: State) -> None:
        self.tally.update(state.outcome.losers if state.outcome else ())

    def seat_of(self, token: str) -> int | None:
        for seat, secret in enumerate(self.tokens):
            if token.isascii() and secrets.compare_digest(token, secret):
                return seat
        return None

    def is_bot(self, seat: int) -> bool:
        return seat >= len(self.tokens)

    def answer(self, seat: int | None, lang: str, request: dict[str, Any]) -> Message | None:
        """Carry out a request, or ignore it if it is stale. If it is refused, return why."""
        try:
            match request:
                case {"move": str(text), "game": game, "ply": ply}:
                    self.play(parse_move(text, seat, rules=self.state.rules), game, ply)
                case {"resign": game} if seat is not None:
                    if game == self.number and self.state.outcome is None:
                        self.advance(give_up(self.record, seat))
                case {"deal_after": game} if seat is not None:
                    if game == self.number:
                        self.deal_again()
                case {"level": str(level)} if seat is not None and level in LEVELS:
                    self.chosen_level = level
                    self.keep_settings()
                case _:
                    return {"type": "refused", "text": TABLE[lang]["refused"]}
        except DurakError as error:
            reason = error.reason if isinstance(error, IllegalMoveError) else None
            return {"type": "refused", "reason": reason, "text": describe(error, lang)}
        return None

    def play(self, move: Move, game: object, ply: object) -> Step | None:
        """Make a move that was chosen at that ply of that game, unless it has gone stale."""
        states = chain((each.state for each in reversed(self.steps)), [self.record.start])
        seen = next((state for state in states if state.ply == ply), None)
        if game != self.number or seen is None or is_stale(move, seen=seen, now=self.state):
            return None
        return self.advance(self.record.after(move))

    def advance(self, record: Record) -> Step | None:
        """Go on to a record that is one step longer, and return that step."""
        self.keep(record)
        if result := record.last_step:
            self.steps.append(result)
        return result

    def time_out(self, seat: int) -> None:
        if move := default_move(view(self.state, seat)):
            self.play(move, self.number, self.state.ply)
            self.late.append(self.state.ply)
            self.keep_settings()

    def deal_again(self) -> None:
        record = dealt(partial(next_game, self.state))
        self.count_losers(self.state)
        self.number, self.steps, self.late = self.number + 1, [], []
        self.keep(record)

    def message_for(self, seat: int | None, lang: str, told: int | None) -> Message:
        """Build a client's update. It names no card outside that seat's own view and events.

        `told` is how many steps of this game the client has been sent, or None if it is new to it.
        """
        seen, says = view(self.state, seat, memory=False), TABLE[lang]
        names = [
            says["bot" if self.is_bot(n) else "player"].format(n + 1) for n in range(seen.players)
        ]
        tell = partial(describe, lang=lang, names=names, you=seat)
        steps = self.steps[-LONGEST_LOG:] if told is None else self.steps[told:]
        log = (
            [("deal", tell(view(self.record.start, seat)))]
            if told is None and seen.rules.show_lowest_trump
            else []
        )
        for result in steps:
            for event in result.events_for(seat):
                late = isinstance(event, Moved) and result.state.ply in self.late
                log.append(
                    (to_dict(event)["type"], (says["late"] if late else "{}").format(tell(event)))
                )
        losses = self.tally + Counter(seen.outcome.losers if seen.outcome else ())
        moves = {format_move(move): move for move in ordinary(seen.legal_moves)}
        return {
            "type": "table",
            "game": self.number,
            "level": self.level,
            "names": names,
            "view": to_dict(seen),
            "events": [to_dict(e) for e in steps[-1].events_for(seat)]
            if steps and told is not None
            else [],
            "fresh": told is None,
            "log": [line for _, line in log],
            "log_kinds": [kind for kind, _ in log],
            "moves": list(moves),
            "labels": {text: label(move, lang, view=seen) for text, move in moves.items()},
            "cards": {text: [card.code for card in cards_of(move)] for text, move in moves.items()},
            "team": seen.team_of(seat or 0) if seen.rules.teams else (),
            "left": seen.left,
            "places": self.record.places,
            "ranks": {
                card.code[:-1]: faces(card, lang)[:-1] for card in CardSet.parse("JS QS KS AS")
            },
            "trump": tell(seen.trump),
            "rules": tell(seen.rules),
            "turn": tell(seen),
            "result": seen.outcome and tell(seen.outcome),
            "tally": [losses[n] for n in range(seen.players)],
        }


def dealt(deal: Callable[..., State]) -> Record:
    """Deal from a seed too long to guess, and record it so that code can repeat the deal."""
    seed = secrets.token_hex(16)
    return Record(deal(seed=seed), tags={"seed": seed})

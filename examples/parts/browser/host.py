"""One table's games, with no network or clock. Every change is saved before it takes effect."""

import logging
import secrets
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import attrs

from durak_rules import (
    DurakError,
    IllegalMoveError,
    Leave,
    Move,
    Reason,
    Record,
    Rules,
    State,
    default_move,
    new_game,
    next_game,
    parse_move,
    submit,
    view,
)
from durak_rules.bots import LEVELS
from durak_rules.text import describe
from parts.browser.phrases import TABLE
from parts.browser.storage import Folder, Settings
from parts.shared.resigning import give_up
from parts.shared.saving import cause_of

Message = dict[str, object]


class Host:
    """A table that survives a restart. A method that cannot save raises OSError, to no effect.

    `players`, `humans` and `rules` are for a new table. Any `settings` replace the saved ones.
    """

    def __init__(
        self,
        path: Path,
        players: int,
        humans: int | None,
        rules: Rules,
        settings: dict[str, Any] | None = None,
    ) -> None:
        self.folder = folder = Folder(path)
        numbers = folder.game_numbers()
        self.settings = folder.settings()
        self.number = max(numbers, default=1)
        self.resumed = bool(numbers or self.settings.rules)
        deal = partial(new_game, self.settings.players or players, self.settings.rules or rules)
        self.record = folder.game(self.number) if numbers else dealt(deal)
        self.steps = list(self.record.steps())
        self.tally = folder.losses_in(numbers[:-1])  # how often each seat lost, before this game
        self.tokens = folder.tokens(humans, self.settings.opened)[: self.state.players]
        plies = range(self.record.start.ply + 1, self.state.ply + 1)
        # A record that was repaired by hand may have lost the moves that the clock made.
        late = [ply for ply in self.late if ply in plies]
        kept = attrs.evolve(self.settings, players=self.state.players, rules=self.state.rules)
        self.change_settings(attrs.evolve(kept, game=self.number, late=late, **settings or {}))
        if not numbers:
            folder.save_game(self.number, self.record)

    @property
    def state(self) -> State:
        return self.record.final

    @property
    def late(self) -> list[int]:
        """The plies of this game at which a clock ran out."""
        return self.settings.late if self.settings.game == self.number else []

    def seat_of(self, token: str) -> int | None:
        for seat, secret in enumerate(self.tokens):
            if token.isascii() and secrets.compare_digest(token, secret):
                return seat
        return None

    def is_bot(self, seat: int) -> bool:
        return seat >= len(self.tokens) or seat in self.settings.given

    def seat_for(self, owner: int | None) -> int | None:
        """While a bot has a person's seat, that person is a spectator."""
        return None if owner in self.settings.given else owner

    def is_absent(self, seat: int) -> bool:
        return not self.is_bot(seat) and seat not in self.settings.opened

    def timed_out(self, seat: int | None, after_ply: int) -> bool:
        """Whether the clock has moved for this seat since that ply."""
        moves, first = self.record.moves, self.record.start.ply + 1
        return any(ply > after_ply and moves[ply - first].seat == seat for ply in self.late)

    def answer(self, seat: int | None, lang: str, request: dict[str, Any]) -> Message | None:
        """Carry out a request. If it is refused, return why."""
        owner, seat = seat, self.seat_for(seat)
        try:
            match request:
                case {"take_back": _} if owner is not None:
                    given = [other for other in self.settings.given if other != owner]
                    self.change_settings(attrs.evolve(self.settings, given=given))
                case {"move": _, "game": self.number, "ply": int(ply)} if self.timed_out(seat, ply):
                    return {"type": "refused", "text": TABLE[lang]["too_late"]}
                case {"move": str(text), "game": game, "ply": ply} if type(ply) is int:
                    self.play(parse_move(text, seat, rules=self.state.rules), game, ply)
                case {"resign": game} if seat is not None:
                    if game == self.number and self.state.outcome is None:
                        self.advance(give_up(self.record, seat))
                case {"deal_after": game} if seat is not None:
                    if game == self.number:
                        self.deal_again()
                case {"level": str(level)} if seat is not None and level in LEVELS:
                    self.change_settings(attrs.evolve(self.settings, level=level))
                case {"bot_for": int(other)} if seat is not None and other >= 0:
                    if self.is_absent(other):
                        given = [*self.settings.given, other]
                        self.change_settings(attrs.evolve(self.settings, given=given))
                case _:
                    return {"type": "refused", "text": TABLE[lang]["refused"]}
        except DurakError as error:
            reason = error.reason if isinstance(error, IllegalMoveError) else None
            if reason is not Reason.ALREADY_PLAYED:  # a repeated request has succeeded
                return {"type": "refused", "reason": reason, "text": describe(error, lang)}
        except OSError as error:
            return unsaved(error, lang)
        self.greet(owner)
        return None

    def play(self, move: Move, game: object, ply: int) -> None:
        """Make a move that was chosen at that ply of that game."""
        if game != self.number:
            raise IllegalMoveError(Reason.TOO_LATE, move)
        self.advance(submit(self.record, move, ply=ply))

    def advance(self, record: Record) -> None:
        """Go on to a record that is one step longer."""
        self.folder.save_game(self.number, record)
        self.record = record
        if step := record.last_step:
            self.steps.append(step)

    def deal_again(self) -> None:
        record = dealt(partial(next_game, self.state))
        self.folder.save_game(self.number + 1, record)
        self.tally.update(self.state.outcome.losers if self.state.outcome else ())
        # Nobody should have to wait for the clock of a person who has gone.
        stayed = [seat for seat in self.settings.opened if Leave(seat) not in self.record.moves]
        self.number, self.record, self.steps = self.number + 1, record, []
        self.note(attrs.evolve(self.settings, opened=stayed))

    def time_out(self, seat: int) -> None:
        if move := default_move(view(self.state, seat)):
            self.advance(self.record.after(move))
            late = [*self.late, self.state.ply]
            self.note(attrs.evolve(self.settings, game=self.number, late=late))

    def greet(self, seat: int | None) -> None:
        """Note that a person has opened their link, or has acted."""
        if seat is not None and self.is_absent(seat):
            self.note(attrs.evolve(self.settings, opened=[*self.settings.opened, seat]))

    def change_settings(self, settings: Settings) -> None:
        if settings != self.settings:
            self.folder.save_settings(settings)
            self.settings = settings

    def note(self, settings: Settings) -> None:
        """Keep what has already happened. If it cannot be saved now, the next note saves it."""
        self.settings = settings
        try:
            self.folder.save_settings(self.settings)
        except OSError as error:
            logging.warning("Cannot save the table's settings: %s", error)


def dealt(deal: Callable[..., State]) -> Record:
    """Deal from a seed too long to guess, and record it so that code can repeat the deal."""
    seed = secrets.token_hex(16)
    return Record(deal(seed=seed), tags={"seed": seed})


def unsaved(error: OSError, lang: str) -> Message:
    return {"type": "refused", "text": TABLE[lang]["unsaved"].format(cause_of(error))}

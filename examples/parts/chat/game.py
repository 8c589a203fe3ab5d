"""Drive a game from a chat. Plug `buttons`, `press` and `read` into any bot framework."""

import math
from dataclasses import dataclass, field
from functools import partial

from durak_rules import (
    DurakError,
    GameEnded,
    IllegalMoveError,
    Move,
    Reason,
    Record,
    State,
    View,
    default_move,
    find_moves,
    format_move,
    parse_move,
    submit,
    view,
)
from durak_rules.text import board, describe, label
from parts.chat.phrases import CHAT
from parts.shared.resigning import give_up

# Buttons on one page. Telegram allows 100 in a message, but only about 10 kB in all.
PAGE = 48

News = dict[str, list[str]]  # the lines to send to each user


@dataclass
class ChatGame:
    key: str  # tells this game's buttons from an earlier game's; up to 30 ASCII letters
    seats: dict[str, int]  # the platform's user ID to a seat
    record: Record
    lang: str = "en"
    names: list[str] = field(default_factory=list)
    langs: dict[str, str] = field(default_factory=dict)  # for users with another language
    pages: dict[str, int] = field(default_factory=dict)

    @property
    def state(self) -> State:
        return self.record.final

    def lang_of(self, user: str) -> str:
        return self.langs.get(user, self.lang)

    def view_of(self, user: str) -> View:
        # People must remember for themselves; at the deal, memory holds only a trump just shown.
        return view(self.state, self.seats.get(user), memory=self.state.ply == 0)

    def board(self, user: str) -> str:
        """The trump, the table and the user's hand. Send it in private."""
        return board(self.view_of(user), self.lang_of(user), names=self.names)

    def buttons(self, user: str) -> list[tuple[str, str]]:
        """Each button's label and data. They show the hand, so send them in private."""
        seen = self.view_of(user)
        prefix = f"{self.key}:{seen.ply}:"
        found = [
            (label(move, self.lang_of(user), view=seen), prefix + format_move(move))
            for move in seen.legal_moves
        ]
        if len(found) <= PAGE:
            return found
        page, count = self.pages.get(user, 0), math.ceil(len(found) / PAGE)
        turn = f"{page + 1}/{count} »", f"{prefix}page {(page + 1) % count}"
        return [*found[page * PAGE : (page + 1) * PAGE], turn]

    def press(self, user: str, data: str) -> News:
        """Handle a button, and return the lines for each user. Ignore a forged or repeated one."""
        key, _, rest = data.partition(":")
        ply, _, text = rest.partition(":")
        if key != self.key or user not in self.seats:
            return {}
        offered = self.view_of(user).legal_moves if ply == str(self.state.ply) else ()
        for page in range(math.ceil(len(offered) / PAGE)):
            if text == f"page {page}":
                self.pages[user] = page
                return {user: [self.board(user)]}
        try:
            move = parse_move(text, self.seats[user], rules=self.state.rules)
            return self.advance(submit(self.record, move, ply=int(ply)))
        except IllegalMoveError as error:
            repeated = error.reason is Reason.ALREADY_PLAYED
            return {} if repeated else {user: [describe(error, self.lang_of(user))]}
        except ValueError:  # no button of ours has such data
            return {}

    def read(self, user: str, text: str) -> News:
        """Like `press`, for a typed move. If the text has several meanings, list them."""
        if user not in self.seats:
            return {}
        seen, lang = self.view_of(user), self.lang_of(user)
        try:
            moves = find_moves(seen, text)
        except DurakError as error:
            return {user: [describe(error, lang)]}
        if len(moves) > 1:
            return {user: [f"{label(move, lang, view=seen)}?" for move in moves]}
        return self.play(moves[0])

    def resign(self, user: str) -> News:
        """Give up for a user. If the rules allow leaving, the others play on."""
        if user not in self.seats:
            return {}
        try:
            return self.advance(give_up(self.record, self.seats[user]))
        except IllegalMoveError as error:
            return {user: [describe(error, self.lang_of(user))]}

    def time_out(self) -> News:
        """Move for the player whose turn it is."""
        move = default_move(view(self.state, self.state.to_move))
        news = self.play(move) if move else {}
        for user, lines in news.items():
            lines[0] = CHAT[self.lang_of(user)]["late"].format(lines[0])
        return news

    def play(self, move: Move) -> News:
        """Make anyone's move."""
        return self.advance(self.record.after(move))

    def advance(self, record: Record) -> News:
        """Go on to a record one step longer. Tell each user what happened, and show the board."""
        self.record, result = record, record.last_step
        self.pages.clear()
        news: News = {}
        for user, seat in self.seats.items():
            tell = partial(describe, lang=self.lang_of(user), names=self.names)
            news[user] = [
                tell(event, you=None if isinstance(event, GameEnded) else seat)
                for event in (result.events_for(seat) if result else ())
            ]
            news[user] += [] if self.state.outcome else [self.board(user)]
        return news

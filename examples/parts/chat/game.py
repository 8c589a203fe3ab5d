"""Drive a game from a chat. Plug `buttons`, `press` and `read` into any bot framework."""

import math
from dataclasses import dataclass, field
from functools import partial

from durak_rules import (
    DurakError,
    GameEnded,
    IllegalMoveError,
    Move,
    State,
    View,
    find_moves,
    format_move,
    is_stale,
    parse_move,
    step,
    view,
)
from durak_rules.text import board, describe, label

# Buttons on one page. Telegram allows 100 in a message, but only about 10 kB in all.
PAGE = 48

News = dict[str, list[str]]  # the lines to send to each user


@dataclass
class ChatGame:
    key: str  # tells this game's buttons from an earlier game's; up to 30 ASCII letters
    seats: dict[str, int]  # the platform's user ID to a seat
    history: list[State]  # the deal, then the state after each move
    lang: str = "en"
    names: list[str] = field(default_factory=list)
    langs: dict[str, str] = field(default_factory=dict)  # for users with another language
    moves: list[Move] = field(default_factory=list)
    pages: dict[str, int] = field(default_factory=dict)

    def lang_of(self, user: str) -> str:
        return self.langs.get(user, self.lang)

    def view_of(self, user: str) -> View:
        # People must remember for themselves; at the deal, memory holds only a trump just shown.
        return view(self.history[-1], self.seats.get(user), memory=self.history[-1].ply == 0)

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
        """Handle a button, and return the lines for each user. Ignore a forged or old button."""
        key, _, rest = data.partition(":")
        ply, _, text = rest.partition(":")
        now = self.history[-1]
        seen = next((state for state in reversed(self.history) if str(state.ply) == ply), None)
        if key != self.key or seen is None or user not in self.seats:
            return {}
        pages = range(math.ceil(len(self.view_of(user).legal_moves) / PAGE) if seen is now else 0)
        for page in pages:
            if text == f"page {page}":
                self.pages[user] = page
                return {user: [self.board(user)]}
        try:
            move = parse_move(text, self.seats[user], rules=now.rules)
            return {} if is_stale(move, seen=seen, now=now) else self.play(move)
        except IllegalMoveError as error:
            return {user: [describe(error, self.lang_of(user))]}
        except DurakError:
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

    def play(self, move: Move) -> News:
        """Make anyone's move. Each user is told what happened, and then shown the board."""
        result = step(self.history[-1], move)
        self.history.append(result.state)
        self.moves.append(move)
        self.pages.clear()
        news: News = {}
        for user, seat in self.seats.items():
            tell = partial(describe, lang=self.lang_of(user), names=self.names)
            news[user] = [
                tell(event, you=None if isinstance(event, GameEnded) else seat)
                for event in result.events_for(seat)
            ]
            news[user] += [] if result.state.outcome else [self.board(user)]
        return news

"""A Telegram bot that hosts Durak. Put the token from @BotFather in TELEGRAM_BOT_TOKEN.

It needs aiogram 3.31 or later, and filelock 3.16 or later.
"""

import argparse
import asyncio
import logging
import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from aiogram import Bot, Dispatcher, F
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramNotFound,
    TelegramUnauthorizedError,
)
from aiogram.types import CallbackQuery, Message, User
from aiogram.utils.deep_linking import create_start_link
from aiogram.utils.token import TokenValidationError

from durak_rules import DurakError
from durak_rules.bots import LEVELS
from durak_rules.text import describe
from parts.chat.delivery import Delivery, Rows, as_text, with_retries
from parts.chat.game import ChatGame, News
from parts.chat.phrases import CHAT
from parts.chat.room import Room, rooms_in
from parts.shared.clock import Clock
from parts.shared.locking import sole_use_of
from parts.shared.saving import UnusableFileError, cause_of
from parts.shared.thinking import move_after

# Seconds for each move of a bot, which is more than one of that level needs to think.
PACE = {"easy": 0.05, "medium": 0.2, "hard": 1.0}
TICK = 0.5  # seconds between looks at a table, for a clock that ran out or a save to try again


class Club:
    """All the tables. Each has its own lock, which keeps its messages in order."""

    def __init__(self, bot: Bot, folder: Path, clock: float) -> None:
        self.delivery, self.folder, self.seconds = Delivery(bot), folder, clock
        self.rooms: dict[str, Room] = {}
        self.locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.clocks: dict[str, Clock] = {}
        self.watchers: dict[str, asyncio.Task[None]] = {}
        for room in rooms_in(folder):
            self.open(room)

    def open(self, room: Room) -> None:
        self.rooms[room.key], self.clocks[room.key] = room, Clock(self.seconds)
        self.watchers[room.key] = asyncio.create_task(self.watch(room))

    async def watch(self, room: Room) -> None:
        """Keep a table moving between its players' messages, until they have all gone."""
        while room.names:
            async with self.locks[room.key]:
                await self.go_on(room)
            await asyncio.sleep(TICK)
        for each in (self.rooms, self.locks, self.clocks, self.watchers):
            del each[room.key]

    def room_of(self, user: str) -> Room | None:
        return next((room for room in self.rooms.values() if user in room.names), None)

    async def on_message(self, message: Message, event_from_user: User) -> None:
        user, text = str(event_from_user.id), message.text or ""
        command, _, argument = text.partition(" ")
        self.delivery.blocked.discard(user)
        room = self.room_of(user)
        if command == "/start" and (room is None or argument not in ("", room.key)):
            await self.join(event_from_user, argument)
        elif room is None:
            await self.delivery.send(user, [CHAT[language_of(event_from_user)]["help"]])
        else:
            async with self.locks[room.key]:
                if user in room.names:
                    await self.obey(room, user, command, text)

    async def obey(self, room: Room, user: str, command: str, text: str) -> None:
        lang, news = room.langs[user], {user: list[str]()}
        if command == "/leave":
            news = room.leave(user)
        elif command in ("/en", "/ru"):
            room.langs[user] = command[1:]
        elif room.game and room.playing and command == "/resign":
            news = room.game.resign(user)
        elif room.game and room.playing and not command.startswith("/"):
            news = room.game.read(user, text)
        elif command != "/start":
            await self.delivery.send(user, [CHAT[lang]["help"]])
        await self.announce(room, news, {user: lang})
        if user not in room.names:
            await self.delivery.send(user, [CHAT[lang]["left"]])
        await self.go_on(room)

    async def join(self, person: User, key: str) -> None:
        """Open a table, or sit down at the one that a link names."""
        user, lang = str(person.id), language_of(person)
        room = self.rooms.get(key) if key else Room(self.folder)
        if self.room_of(user):
            await self.delivery.send(user, [CHAT[lang]["seated"]])
        elif room is None or (key and not room.has_a_free_seat):
            await self.delivery.send(user, [CHAT[lang]["no_seat"]])
        else:
            # The seat is taken and saved at once, so that two links cannot both get the last one.
            room.names[user], room.langs[user] = " ".join(person.first_name.split())[:20], lang
            if await self.save(room, {user: lang}):
                if not key:
                    self.open(room)
                async with self.locks[room.key]:
                    await self.tell_all(room, {each: [] for each in room.names})

    async def on_button(self, query: CallbackQuery) -> None:
        """Answer first, because the button spins until then, and a late answer is refused."""
        user, data = str(query.from_user.id), query.data or ""
        room = self.room_of(user)
        if room is None:
            await self.delivery.answer(query.id, None)
            return
        answered = asyncio.create_task(self.delivery.answer(query.id, room.objection(user, data)))
        async with self.locks[room.key]:  # taken at once, so that taps keep their order
            await answered
            if user in room.names:
                await self.press(room, user, data, query)

    async def press(self, room: Room, user: str, data: str, query: CallbackQuery) -> None:
        asker = {user: room.langs[user]}
        if room.game and room.playing:
            await self.announce(room, room.game.press(user, data), asker)
        elif user == room.host and data == room.deal_button:
            room.deal()
            await self.announce(room, {each: [] for each in room.names}, asker)
        elif user == room.host and query.message:
            with suppress(DurakError):  # the answer has said why
                if room.choose(data) and await self.save(room, asker):
                    lobby = await self.lobby(room, user)
                    await self.delivery.edit(user, query.message.message_id, *lobby)
        await self.go_on(room)

    async def go_on(self, room: Room) -> None:
        """Make the changes that nobody asks for. If one cannot be saved, `watch` comes back."""
        while True:
            if gone := next((user for user in room.names if user in self.delivery.blocked), None):
                news = room.leave(gone)
            elif room.game and room.bot_to_move():
                news = await play_bots(room, room.game)
            elif room.game and self.time_is_up(room, room.game):
                news = room.game.time_out()
            else:
                return
            if not await self.announce(room, news, {} if room.unsaved else room.langs):
                return

    def time_is_up(self, room: Room, game: ChatGame) -> bool:
        """A turn's clock starts when this is first asked, which is after the turn is announced."""
        if not room.names:
            return False
        clock = self.clocks[room.key]
        clock.set(room.games, game.state, game.state.waiting_for)
        return any(seconds <= 0 for seconds in clock.left().values())

    async def announce(self, room: Room, news: News, askers: dict[str, str]) -> bool:
        """Save first, so that nobody is told of a move that a crash could take back."""
        if saved := await self.save(room, askers):
            await self.tell_all(room, news)
        return saved

    async def save(self, room: Room, askers: dict[str, str]) -> bool:
        """If it fails, the room is as it was, and `askers` are told why, each in their language."""
        try:
            room.save()
        except OSError as error:
            if askers:
                logging.warning("Cannot save %s: %s", room.path, cause_of(error))
            for user, lang in list(askers.items()):
                await self.delivery.send(user, [CHAT[lang]["unsaved"].format(cause_of(error))])
            return False
        return True

    async def tell_all(self, room: Room, news: News) -> None:
        """Send lines with each user's buttons: the moves, or between games the table's choices."""
        for user, lines in news.items():
            if room.game and room.playing:
                buttons = room.game.buttons(user)
                rows = [buttons[at : at + 2] for at in range(0, len(buttons), 2)]
                await self.delivery.send(user, map(as_text, lines or [room.game.board(user)]), rows)
            else:
                text, rows = await self.lobby(room, user)
                await self.delivery.send(user, map(as_text, lines))
                await self.delivery.send(user, [text], rows)

    async def lobby(self, room: Room, user: str) -> tuple[str, Rows]:
        lang, link = room.langs[user], await create_start_link(self.delivery.bot, room.key)
        says, people = CHAT[lang], ", ".join(room.names.values())
        text = says["lobby"].format(
            rules=describe(room.rules, lang) + f" {says['partners']}." * room.friends_are_partners,
            people=as_text(people),
            seats=room.players,
            bots=says["bots"].format(says[room.level]) * room.has_bots,
            link=link,
        )
        return text, room.choices(lang) if user == room.host else []


async def play_bots(room: Room, game: ChatGame) -> News:
    """Move until a person must. The moves make one message, which keeps only the last board."""
    news = {user: [""] for user in game.seats}
    while seen := room.bot_to_move():
        move = await move_after(PACE[room.level], LEVELS[room.level], seen)
        for user, lines in game.play(move).items():
            news[user][-1:] = lines
    return news


def language_of(user: User) -> str:
    return "ru" if (user.language_code or "").startswith("ru") else "en"


async def run(token: str, api: TelegramAPIServer, folder: Path, clock: float) -> None:
    async with Bot(token, AiohttpSession(api=api)) as bot:
        name = (await with_retries(bot.me)).username
        with sole_use_of(folder):
            club, dispatcher = Club(bot, folder, clock), Dispatcher()
            dispatcher.message.register(club.on_message, F.chat.type == "private")
            dispatcher.callback_query.register(club.on_button)
            print(f"@{name} is ready, with {len(club.rooms)} tables.", flush=True)
            await dispatcher.start_polling(bot)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("durak-chats"),
        help="where the tables are saved, and resumed from (default: %(default)s)",
    )
    parser.add_argument(
        "--clock",
        type=float,
        default=300,
        help="seconds that a person has for a move, before one is made for them; 'inf' waits"
        " forever (default: %(default)s)",
    )
    parser.add_argument(
        "--api", metavar="URL", help="use the Bot API server at this address instead of Telegram's"
    )
    args = parser.parse_args()
    if not args.clock > 0:
        parser.error("--clock must be above 0")
    token = os.environ.get("TELEGRAM_BOT_TOKEN", "").strip()
    if not token:
        raise SystemExit("Set TELEGRAM_BOT_TOKEN to the token that @BotFather gave you.")
    api = TelegramAPIServer.from_base(args.api) if args.api else PRODUCTION
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(run(token, api, args.folder, args.clock))
    except (TokenValidationError, TelegramUnauthorizedError, TelegramNotFound):
        raise SystemExit("Telegram refused the token in TELEGRAM_BOT_TOKEN.") from None
    except (TelegramAPIError, ClientDecodeError) as error:
        raise SystemExit(f"Cannot reach Telegram ({error.message}). Try again later.") from None
    except UnusableFileError as error:
        raise SystemExit(str(error)) from None


if __name__ == "__main__":
    main()

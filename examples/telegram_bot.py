"""A Telegram bot that hosts Durak. Put the token from @BotFather in TELEGRAM_BOT_TOKEN.

It needs aiogram 3.31 or later.
"""

import argparse
import asyncio
import logging
import os
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

from aiogram import Bot, Dispatcher, F
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiogram.exceptions import (
    TelegramAPIError,
    TelegramForbiddenError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.methods import AnswerCallbackQuery, EditMessageText, SendMessage, TelegramMethod
from aiogram.types import CallbackQuery, InlineKeyboardButton, InlineKeyboardMarkup, Message, User
from aiogram.utils.deep_linking import create_start_link
from aiogram.utils.token import TokenValidationError

from durak_rules import DurakError
from durak_rules.bots import LEVELS
from durak_rules.text import describe
from parts.chat.game import News
from parts.chat.phrases import CHAT
from parts.chat.room import Room

LONGEST_TEXT = 2_000  # characters. Telegram allows 4,096, and counts some as two.
Rows = list[list[tuple[str, str]]]


class Club:
    """All the tables. Each has its own lock, which keeps its messages in order."""

    def __init__(self, bot: Bot, folder: Path) -> None:
        self.bot, self.folder = bot, folder
        self.rooms = {room.key: room for room in map(Room.load, folder.glob("*.json"))}
        self.locks: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self.blocked: set[str] = set()

    def room_of(self, user: str) -> Room | None:
        return next((room for room in self.rooms.values() if user in room.names), None)

    async def on_message(self, message: Message, event_from_user: User) -> None:
        user, text = str(event_from_user.id), message.text or ""
        command, _, argument = text.partition(" ")
        self.blocked.discard(user)
        room = self.room_of(user)
        if command == "/start" and (room is None or argument not in ("", room.key)):
            await self.join(event_from_user, argument)
            return
        if room is None:
            await self.send(user, [CHAT[language_of(event_from_user)]["help"]])
            return
        async with self.locks[room.key]:
            if user not in room.names:
                return
            says, news = CHAT[room.langs[user]], {user: list[str]()}
            if command == "/leave":
                news = self.leave(room, user)
                room.save()
                await self.send(user, [says["left"]])
            elif command in ("/en", "/ru"):
                room.langs[user] = command[1:]
            elif room.game and room.playing and command == "/resign":
                news = room.game.resign(user)
            elif room.game and room.playing and not command.startswith("/"):
                news = room.game.read(user, text)
            elif command != "/start":
                news = {user: [says["help"]]}
            await self.go_on(room, news)

    async def join(self, person: User, key: str) -> None:
        """Open a table, or sit down at the one that a link names."""
        user, lang = str(person.id), language_of(person)
        room = self.rooms.get(key) if key else Room(self.folder)
        if self.room_of(user):
            await self.send(user, [CHAT[lang]["seated"]])
        elif room is None or room.playing or len(room.names) == room.players:
            await self.send(user, [CHAT[lang]["no_seat"]])
        else:
            room.names[user], room.langs[user] = " ".join(person.first_name.split())[:20], lang
            self.rooms[room.key] = room
            async with self.locks[room.key]:
                await self.go_on(room, {each: [] for each in room.names})

    def leave(self, room: Room, user: str) -> News:
        name = room.names[user]
        room.leave(user)
        if not room.names:
            del self.rooms[room.key]
        return {each: [CHAT[lang]["gone"].format(name)] for each, lang in room.langs.items()}

    async def on_button(self, query: CallbackQuery) -> None:
        user, data, notice = str(query.from_user.id), query.data or "", None
        if room := self.room_of(user):
            async with self.locks[room.key]:
                if room.game and room.playing:
                    await self.go_on(room, room.game.press(user, data))
                elif user == next(iter(room.names), None):
                    notice = await self.set_up(room, user, data, query)
        await self.call(AnswerCallbackQuery(callback_query_id=query.id, text=notice))

    async def set_up(self, room: Room, host: str, data: str, query: CallbackQuery) -> str | None:
        """Handle a button that the host pressed between games. If refused, return the reason."""
        if data == f"{room.key}:deal:{room.games}":
            room.deal()
            await self.go_on(room, {user: [] for user in room.names})
        elif data.startswith(f"{room.key}:set:") and query.message:
            try:
                room.choose(data.rpartition(":")[2])
            except DurakError as error:
                return describe(error, room.langs[host])
            room.save()
            text, rows = await self.lobby(room, host)
            message = query.message.message_id
            await self.call(
                EditMessageText(
                    chat_id=host, message_id=message, text=text, reply_markup=keyboard(rows)
                )
            )
        return None

    async def go_on(self, room: Room, news: News) -> None:
        """Save, tell everyone, and let the bots move until a person must."""
        while True:
            room.save()
            for user, lines in news.items():
                await self.tell(room, user, lines)
            if user_gone := next((user for user in room.names if user in self.blocked), None):
                news = self.leave(room, user_gone)
            elif room.game and room.bot_to_move():
                # Their moves go out as one message, in which only the last board is kept.
                news = {user: [""] for user in room.game.seats}
                while seen := room.bot_to_move():
                    move = await asyncio.to_thread(LEVELS[room.level], seen, Random())
                    for user, lines in room.game.play(move).items():
                        news[user][-1:] = lines
            else:
                return

    async def tell(self, room: Room, user: str, lines: list[str]) -> None:
        """Send lines with the user's buttons: the moves, or between games the table's choices."""
        if room.game and room.playing:
            buttons = room.game.buttons(user)
            rows = [buttons[at : at + 2] for at in range(0, len(buttons), 2)]
            await self.send(user, lines or [room.game.board(user)], rows)
        else:
            text, rows = await self.lobby(room, user)
            await self.send(user, lines)
            await self.send(user, [text], rows)

    async def lobby(self, room: Room, user: str) -> tuple[str, Rows]:
        lang, link = room.langs[user], await create_start_link(self.bot, room.key)
        says, people = CHAT[lang], ", ".join(room.names.values())
        text = says["lobby"].format(
            rules=describe(room.rules, lang),
            people=people,
            seats=room.players,
            level=says[room.level],
            link=link,
        )
        deal = [(says["deal"], f"{room.key}:deal:{room.games}")]
        return text, [*room.choices(lang), deal] if user == next(iter(room.names)) else []

    async def send(self, user: str, lines: list[str], rows: Rows | None = None) -> None:
        """Send plain text, so that no name is read as markup. Buttons go under the last part."""
        parts: list[str] = []
        for line in lines:
            if parts and len(parts[-1]) + len(line) < LONGEST_TEXT:
                parts[-1] += ("\n\n" if "\n" in line else "\n") + line
            else:
                parts.append(line)
        for number, text in enumerate(parts, 1):
            buttons = keyboard(rows) if rows and number == len(parts) else None
            await self.call(SendMessage(chat_id=user, text=text, reply_markup=buttons))

    async def call(self, request: TelegramMethod[Any]) -> None:
        """Send a request, with retries. If it still fails, log it: /start shows the game again."""
        for attempt in range(5):
            try:
                await self.bot(request)
                return
            except TelegramRetryAfter as error:
                await asyncio.sleep(error.retry_after)
            except (TelegramNetworkError, TelegramServerError):
                await asyncio.sleep(2**attempt)
            except TelegramForbiddenError:
                self.blocked.add(str(getattr(request, "chat_id", "")))
                return
            except TelegramAPIError as error:
                if "message is not modified" not in error.message:
                    logging.warning("%s was refused: %s", type(request).__name__, error.message)
                return
        logging.warning("%s could not be sent", type(request).__name__)

    async def resume(self, room: Room) -> None:
        async with self.locks[room.key]:
            await self.go_on(room, {})


def language_of(user: User) -> str:
    return "ru" if (user.language_code or "").startswith("ru") else "en"


def keyboard(rows: Rows) -> InlineKeyboardMarkup:
    buttons = [
        [InlineKeyboardButton(text=text, callback_data=data) for text, data in row] for row in rows
    ]
    return InlineKeyboardMarkup(inline_keyboard=buttons)


async def run(token: str, api: TelegramAPIServer, folder: Path) -> None:
    async with Bot(token, AiohttpSession(api=api)) as bot:
        name = (await bot.me()).username
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        club, dispatcher = Club(bot, folder), Dispatcher()
        dispatcher.message.register(club.on_message, F.chat.type == "private")
        dispatcher.callback_query.register(club.on_button)
        print(f"@{name} is ready, with {len(club.rooms)} tables.", flush=True)
        await asyncio.gather(dispatcher.start_polling(bot), *map(club.resume, club.rooms.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("durak-chats"),
        help="where the tables are saved, and resumed from (default: %(default)s)",
    )
    parser.add_argument(
        "--api", metavar="URL", help="use the Bot API server at this address instead of Telegram's"
    )
    args = parser.parse_args()
    token = os.environ.get("TELEGRAM_BOT_TOKEN", "").strip()
    if not token:
        raise SystemExit("Set TELEGRAM_BOT_TOKEN to the token that @BotFather gave you.")
    api = TelegramAPIServer.from_base(args.api) if args.api else PRODUCTION
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(run(token, api, args.folder))
    except TelegramNetworkError:
        raise SystemExit("Cannot reach Telegram.") from None
    except (TokenValidationError, TelegramAPIError):
        raise SystemExit("Telegram refused the token in TELEGRAM_BOT_TOKEN.") from None
    except (OSError, ValueError) as error:
        raise SystemExit(f"Cannot use the tables in {args.folder}: {error}") from None


if __name__ == "__main__":
    main()

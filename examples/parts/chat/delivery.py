"""Deliver messages through Telegram, within its limits and despite its errors. It needs aiogram."""

import asyncio
import logging
import re
from collections.abc import Awaitable, Callable, Iterable
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.exceptions import (
    ClientDecodeError,
    TelegramAPIError,
    TelegramForbiddenError,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramServerError,
)
from aiogram.methods import AnswerCallbackQuery, EditMessageText, SendMessage, TelegramMethod
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

LONGEST_TEXT = 2_000  # characters. Telegram allows 4,096, and counts some as two.
PAUSES = (1, 2, 4, 8)  # seconds between attempts
# A gateway's error page is HTML, which aiogram reports as a failure to decode.
OUTAGES = (TelegramNetworkError, TelegramServerError, ClientDecodeError)

Rows = list[list[tuple[str, str]]]  # each button's label and data
T = TypeVar("T")


def as_text(line: str) -> str:
    """Stop Telegram from making commands and links of cards and names, such as 9♣/J♥ or a.com.

    It does that even in plain text. An invisible word joiner after the sign prevents it.
    """
    return re.sub(r"[/@#$.](?=\w)", "\\g<0>\N{WORD JOINER}", line)


async def with_retries(request: Callable[[], Awaitable[T]]) -> T:
    """Try again after an outage, or when Telegram says to wait. Raise the last attempt's error."""
    for pause in PAUSES:
        try:
            return await request()
        except TelegramRetryAfter as error:
            await asyncio.sleep(error.retry_after)
        except OUTAGES:
            await asyncio.sleep(pause)
    return await request()


class Delivery:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot
        self.blocked: set[str] = set()  # the users who have blocked the bot

    async def send(self, user: str, lines: Iterable[str], rows: Rows | None = None) -> None:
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

    async def edit(self, user: str, message: int, text: str, rows: Rows) -> None:
        await self.call(
            EditMessageText(
                chat_id=user, message_id=message, text=text, reply_markup=keyboard(rows)
            )
        )

    async def answer(self, query: str, notice: str | None) -> None:
        """Stop a tapped button from spinning, and show the notice over the chat."""
        await self.call(AnswerCallbackQuery(callback_query_id=query, text=notice))

    async def call(self, request: TelegramMethod[Any]) -> None:
        """If the request fails for good, only log it: /start shows the game again."""
        try:
            await with_retries(lambda: self.bot(request))
        except TelegramForbiddenError:
            self.blocked.add(str(getattr(request, "chat_id", "")))
        except (TelegramAPIError, ClientDecodeError) as error:
            if "message is not modified" not in error.message:
                logging.warning("%s failed: %s", type(request).__name__, error.message)


def keyboard(rows: Rows) -> InlineKeyboardMarkup:
    buttons = [
        [InlineKeyboardButton(text=text, callback_data=data) for text, data in row] for row in rows
    ]
    return InlineKeyboardMarkup(inline_keyboard=buttons)

"""Serve a Durak table to browsers on this machine, with computer players in the empty seats.

It needs websockets 15 or later, and filelock 3.16 or later.
"""

import argparse
import asyncio
import json
import logging
import socket
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from durak_rules import IllegalMoveError, view
from durak_rules.bots import LEVELS
from parts.browser.host import Host, Message, unsaved
from parts.browser.storage import LONGEST_WAIT, Settings
from parts.browser.updates import Subscriber
from parts.shared.clock import Clock
from parts.shared.flags import add_rule_flags, rules_of
from parts.shared.locking import sole_use_of
from parts.shared.saving import UnusableFileError
from parts.shared.thinking import move_after

PAGE = Path(__file__).parent / "parts" / "browser"
FILES = {
    "/": ("table.html", "text/html"),
    "/table.css": ("table.css", "text/css"),
    "/table.js": ("table.js", "text/javascript"),
}
LONGEST_MESSAGE = 500
UNKNOWN_TOKEN = 4001
RETRY = 1  # seconds before another attempt to save


class Table:
    """The connections to one game, its clock and its bots."""

    def __init__(self, host: Host) -> None:
        self.host, self.clock = host, Clock(host.settings.clock)
        self.subscribers: dict[ServerConnection, Subscriber] = {}
        self.changed = asyncio.Event()

    async def welcome(self, connection: ServerConnection) -> None:
        """Serve one connection, new or returning. The token in its first message sets its seat."""
        with suppress(ConnectionClosed):
            hello = read(await connection.recv())
            seat = self.host.seat_of(str(hello.get("token")))
            if seat is None and hello.get("token"):
                await connection.close(UNKNOWN_TOKEN, "unknown token")
                return
            lang = "ru" if hello.get("lang") == "ru" else "en"
            if not hello.get("again"):  # a page reconnects by itself, with nobody there
                self.host.greet(seat)
            self.subscribers[connection] = Subscriber(self.host, seat, lang)
            try:
                self.announce()
                async for message in connection:
                    if refusal := self.host.answer(seat, lang, read(message)):
                        send(connection, refusal)
                    self.announce()
            finally:
                del self.subscribers[connection]
                self.announce()

    def announce(self) -> None:
        """Tell everyone of any change.

        The clock runs only for people who have opened their links, and while some player is here.
        """
        host, clock, timed_before = self.host, self.clock, self.clock.left().keys()
        people = [seat for seat in host.state.waiting_for if seat in host.settings.opened]
        nobody_here = all(subscriber.seat is None for subscriber in self.subscribers.values())
        clock.set(host.number, host.state, people, paused=nobody_here)
        clocks = {seat: round(seconds, 1) for seat, seconds in clock.left().items()}
        for connection, subscriber in self.subscribers.items():
            if subscriber.is_behind() or clocks.keys() != timed_before:
                send(connection, subscriber.update() | {"clocks": clocks})
        self.changed.set()
        self.changed = asyncio.Event()

    async def keep_time(self) -> None:
        """Move for people whose time is up."""
        while True:
            left = self.clock.left()
            if late := [seat for seat, seconds in left.items() if seconds <= 0]:
                try:
                    self.host.time_out(late[0])  # one at a time, since a move may restart the rest
                except OSError as error:
                    await self.wait_for_the_disk(error)
                self.announce()
            else:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.changed.wait(), min(left.values(), default=None))

    async def play_for(self, seat: int) -> None:
        """Play a seat whenever it is a bot's, while anyone is connected."""
        host = self.host
        while True:
            while not (self.subscribers and host.is_bot(seat) and seat in host.state.waiting_for):
                await self.changed.wait()
            seen, game = view(host.state, seat), host.number
            move = await move_after(host.settings.pace, LEVELS[host.settings.level], seen)
            try:
                with suppress(IllegalMoveError):  # another player may have moved first
                    if host.is_bot(seat):  # or its person has come back
                        host.play(move, game, seen.ply)
            except OSError as error:
                await self.wait_for_the_disk(error)
            self.announce()

    async def wait_for_the_disk(self, error: OSError) -> None:
        """Say why a bot or the clock has not moved. The caller then tries again."""
        logging.warning("Cannot save the game: %s", error)
        for connection, subscriber in self.subscribers.items():
            send(connection, unsaved(error, subscriber.lang))
        await asyncio.sleep(RETRY)


def read(message: str | bytes) -> dict[str, Any]:
    with suppress(ValueError):
        if isinstance(data := json.loads(message), dict):
            return data
    return {}


def send(connection: ServerConnection, message: Message) -> None:
    # Unlike connection.send, this never waits, so a slow reader cannot hold up the table.
    broadcast([connection], json.dumps(message))


def serve_page(connection: ServerConnection, request: Request) -> Response | None:
    path = urlsplit(request.path).path
    if path == "/play":
        # A browser lets any site's page open a socket here, but says which site it was.
        sites = {urlsplit(origin).netloc for origin in request.headers.get_all("Origin")}
        ours = sites <= set(request.headers.get_all("Host"))
        return None if ours else connection.respond(HTTPStatus.FORBIDDEN, "Another site's page\n")
    if path not in FILES:
        return connection.respond(HTTPStatus.NOT_FOUND, "Not found\n")
    name, kind = FILES[path]
    response = connection.respond(HTTPStatus.OK, (PAGE / name).read_text(encoding="utf-8"))
    del response.headers["Content-Type"]
    response.headers["Content-Type"] = f"{kind}; charset=utf-8"
    return response


async def run(table: Table, listener: socket.socket) -> None:
    host = table.host
    async with serve(
        table.welcome, sock=listener, process_request=serve_page, max_size=LONGEST_MESSAGE
    ):
        address = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        if host.resumed:
            print(
                f"Resuming {host.folder.game_file(host.number)}, with its own seats and house"
                " rules. Use --folder for a new table."
            )
        for seat, token in enumerate(host.tokens):
            print(f"Player {seat + 1}: {address}#{token}")
        print(f"Spectators: {address}", flush=True)
        await asyncio.gather(table.keep_time(), *map(table.play_for, range(host.state.players)))


def command_line() -> argparse.ArgumentParser:
    parser, usual = argparse.ArgumentParser(description=__doc__), Settings()
    parser.add_argument(
        "--players",
        type=int,
        default=3,
        help="the number of players, from 2 to 8 (default: %(default)s)",
    )
    parser.add_argument(
        "--humans",
        type=int,
        help="how many players are people, who each get a link (default: 1)",
    )
    parser.add_argument(
        "--level",
        choices=LEVELS,
        help="how well the bots play, until a player picks a level"
        f" (default: as last time, or {usual.level})",
    )
    parser.add_argument(
        "--clock",
        type=float,
        help="seconds that a person has for a move, before one is made for them"
        f" (default: as last time, or {usual.clock})",
    )
    parser.add_argument(
        "--pace",
        type=float,
        help="seconds that a bot takes for each move; under 1, the delay of a hard bot can give"
        f" its cards away (default: as last time, or {usual.pace})",
    )
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path("durak-games"),
        help="where the table is saved, and resumed from (default: %(default)s)",
    )
    parser.add_argument(
        "--port",
        type=int,
        default=8765,
        help="the port to listen on, or 0 for any free port (default: %(default)s)",
    )
    add_rule_flags(parser)
    parser.set_defaults(throw_in_order="free")
    return parser


def main() -> None:
    parser = command_line()
    args = parser.parse_args()
    rules = rules_of(parser, args, args.players)
    if args.humans is not None and not 1 <= args.humans <= args.players:
        parser.error("--humans must be from 1 to the number of players")
    if args.clock is not None and not 0 < args.clock <= LONGEST_WAIT:
        parser.error(f"--clock must be above 0, and at most {LONGEST_WAIT:,.0f} seconds")
    if args.pace is not None and not 0 <= args.pace <= LONGEST_WAIT:
        parser.error(f"--pace must be from 0 to {LONGEST_WAIT:,.0f} seconds")
    if not 0 <= args.port < 2**16:
        parser.error("--port must be from 0 to 65535")
    try:  # first, so that a failure writes no file
        listener = socket.create_server(("127.0.0.1", args.port))
    except OSError as error:
        raise SystemExit(f"Cannot listen on port {args.port}: {error}") from None
    flags = {"level": args.level, "clock": args.clock, "pace": args.pace}
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        with listener, sole_use_of(args.folder), suppress(KeyboardInterrupt):
            host = Host(args.folder, args.players, args.humans, rules, given)
            asyncio.run(run(Table(host), listener))
    except UnusableFileError as error:
        raise SystemExit("\n".join([str(error), *getattr(error, "__notes__", [])])) from None
    except OSError as error:
        raise SystemExit(f"Cannot serve the table in {args.folder}: {error}") from None


if __name__ == "__main__":
    main()

"""Serve a Durak table to browsers on this machine, with computer players in the empty seats.

It needs websockets 15 or later.
"""

import argparse
import asyncio
import json
import socket
import time
from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlsplit

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from durak_rules import IllegalMoveError, view
from durak_rules.bots import LEVELS
from parts.browser.host import Host, Message
from parts.shared.flags import add_rule_flags, rules_of

PAGE = Path(__file__).parent / "parts" / "browser"
FILES = {
    "/": ("table.html", "text/html"),
    "/table.css": ("table.css", "text/css"),
    "/table.js": ("table.js", "text/javascript"),
}
LONGEST_MESSAGE = 500
LONGEST_WAIT = 1e9  # seconds
UNKNOWN_TOKEN = 4001


@dataclass
class Client:
    seat: int | None
    lang: str
    game: int = 0  # the number of the game that it was last sent
    steps: int = 0  # how many steps of that game it has been sent


class Clock:
    """The time left for the current move. It can be paused."""

    def __init__(self, seconds: float) -> None:
        self.seconds = self.banked = seconds
        self.since: float | None = None

    def left(self) -> float:
        return self.banked - (0 if self.since is None else time.monotonic() - self.since)

    def set(self, running: bool, *, afresh: bool) -> None:
        self.banked = self.seconds if afresh else self.left()
        self.since = time.monotonic() if running else None


class Table:
    """The connections to one game, its clock and its bots."""

    def __init__(self, host: Host, clock: float, pace: float) -> None:
        self.host, self.clock, self.pace = host, Clock(clock), pace
        self.clients: dict[ServerConnection, Client] = {}
        self.changed = asyncio.Event()
        self.announced = host.state, host.level

    async def welcome(self, connection: ServerConnection) -> None:
        """Serve one connection, new or returning. The token in its first message sets its seat."""
        with suppress(ConnectionClosed):
            hello = read(await connection.recv())
            client = Client(
                self.host.seat_of(str(hello.get("token"))),
                "ru" if hello.get("lang") == "ru" else "en",
            )
            if client.seat is None and hello.get("token"):
                await connection.close(UNKNOWN_TOKEN, "unknown token")
                return
            self.clients[connection] = client
            try:
                self.announce()
                async for message in connection:
                    if refusal := self.host.answer(client.seat, client.lang, read(message)):
                        send(connection, refusal)
                    self.announce()
            finally:
                del self.clients[connection]
                self.announce()

    def announce(self) -> None:
        """Tell the clients of any change. The clock runs only while some player is here."""
        host, (state, level) = self.host, self.announced
        running = any(client.seat is not None for client in self.clients.values())
        self.clock.set(running, afresh=host.state is not state)
        self.announced = host.state, host.level
        for connection, client in self.clients.items():
            told = client.steps if client.game == host.number else None
            if told != len(host.steps) or host.level != level:
                client.game, client.steps = host.number, len(host.steps)
                message = host.message_for(client.seat, client.lang, told)
                send(connection, message | {"seconds": round(self.clock.left(), 1)})
        self.changed.set()
        self.changed = asyncio.Event()

    async def keep_time(self) -> None:
        """Move for people whose time is up."""
        while True:
            people = [seat for seat in self.host.state.waiting_for if not self.host.is_bot(seat)]
            if not people or self.clock.since is None:
                await self.changed.wait()
            elif (left := self.clock.left()) > 0:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self.changed.wait(), left)
            else:
                bout = self.host.state.bout
                for seat in people:
                    if self.host.state.bout == bout:
                        self.host.time_out(seat)
                        self.announce()

    async def play_for(self, seat: int) -> None:
        """Play a bot's seat while anyone is connected. It thinks in a thread, so nobody waits."""
        while True:
            while not self.clients or seat not in self.host.state.waiting_for:
                await self.changed.wait()
            await asyncio.sleep(self.pace)
            seen, game = view(self.host.state, seat), self.host.number
            if seat in seen.waiting_for:
                move = await asyncio.to_thread(LEVELS[self.host.level], seen, Random())
                with suppress(IllegalMoveError):  # another player may have moved first
                    self.host.play(move, game, seen.ply)
                self.announce()


def read(message: str | bytes) -> dict[str, Any]:
    try:
        data = json.loads(message)
    except ValueError:
        return {}
    return data if isinstance(data, dict) else {}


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
            print(f"Resuming {host.path}, as it was set up. Use --folder for a new table.")
        for seat, token in enumerate(host.tokens):
            print(f"Player {seat + 1}: {address}#{token}")
        print(f"Spectators: {address}", flush=True)
        bots = filter(host.is_bot, range(host.state.players))
        await asyncio.gather(table.keep_time(), *map(table.play_for, bots))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--players",
        type=int,
        default=3,
        help="the number of players, from 2 to 8 (default: %(default)s)",
    )
    parser.add_argument(
        "--humans",
        type=int,
        default=1,
        help="how many players are people, who each get a link (default: %(default)s)",
    )
    parser.add_argument(
        "--level",
        choices=LEVELS,
        default="medium",
        help="how well the bots play, until a player picks a level (default: %(default)s)",
    )
    parser.add_argument(
        "--clock",
        type=float,
        default=45,
        help="seconds that a person has for a move, before one is made for them (default: "
        "%(default)s)",
    )
    parser.add_argument(
        "--pace",
        type=float,
        default=1,
        help="seconds that a bot waits before it moves (default: %(default)s)",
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
    args = parser.parse_args()
    rules = rules_of(parser, args, args.players)
    if not 1 <= args.humans <= args.players:
        parser.error("--humans must be from 1 to the number of players")
    if not 0 < args.clock <= LONGEST_WAIT:
        parser.error(f"--clock must be above 0, and at most {LONGEST_WAIT:,.0f} seconds")
    if not 0 <= args.pace <= LONGEST_WAIT:
        parser.error(f"--pace must be from 0 to {LONGEST_WAIT:,.0f} seconds")
    if not 0 <= args.port < 2**16:
        parser.error("--port must be from 0 to 65535")
    try:  # first, so that a failure writes no file
        listener = socket.create_server(("127.0.0.1", args.port))
    except OSError as error:
        raise SystemExit(f"Cannot listen on port {args.port}: {error}") from None
    try:
        host = Host(args.folder, args.players, args.humans, rules, args.level)
        with suppress(KeyboardInterrupt):
            asyncio.run(run(Table(host, args.clock, args.pace), listener))
    except (OSError, ValueError) as error:
        raise SystemExit(f"Cannot serve the table in {args.folder}: {error}") from None


if __name__ == "__main__":
    main()

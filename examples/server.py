"""Serve a Durak table to browsers on this machine, with computer players in the empty seats."""

import argparse
import asyncio
import json
import time
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path
from random import Random
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from durak_rules import DurakError, IllegalMoveError, Step, default_move, parse_move, view
from durak_rules.bots import LEVELS
from durak_rules.text import describe
from flags import add_rule_flags, rules_of
from host import Host

PAGE = Path(__file__).with_name("table.html")
LONGEST_MESSAGE = 500
UNKNOWN_TOKEN = 4001


class Table:
    """The connections to one game, its clock and its bots."""

    def __init__(self, host: Host, level: str, clock: float, pace: float) -> None:
        self.host, self.level, self.clock, self.pace = host, level, clock, pace
        self.clients: dict[ServerConnection, tuple[int | None, str]] = {}
        self.since = time.monotonic()  # when the seats to move began to think
        self.changed = asyncio.Event()

    async def welcome(self, client: ServerConnection) -> None:
        """The first message's token fixes the seat. Coming back is the same as arriving."""
        with suppress(ConnectionClosed):
            hello = read(await client.recv())
            seat = self.host.seat_of(str(hello.get("token")))
            if seat is None and hello.get("token"):
                await client.close(UNKNOWN_TOKEN, "unknown token")
                return
            lang = "ru" if hello.get("lang") == "ru" else "en"
            first = not self.clients
            self.clients[client] = seat, lang
            try:
                if first:
                    self.restart_clock()
                self.send_table(client)
                async for message in client:
                    self.answer(client, read(message))
            finally:
                del self.clients[client]

    def answer(self, client: ServerConnection, request: dict[str, Any]) -> None:
        seat, lang = self.clients[client]
        over = self.host.state.outcome is not None
        try:
            match request:
                case {"move": str(text), "game": game, "ply": ply}:
                    move = parse_move(text, seat, rules=self.host.state.rules)
                    if result := self.host.play(move, game, ply):
                        self.announce(result)
                case {"resign": game} if seat is not None:
                    if game == self.host.number and not over:
                        self.host.resign(seat)
                        self.announce()
                case {"deal_after": game} if seat is not None:
                    if game == self.host.number:
                        self.host.deal_again()
                        self.announce()
                case {"level": str(level)} if seat is not None and level in LEVELS:
                    self.level = level
                    for other in self.clients:
                        self.send_table(other)
                case _:
                    send(client, {"type": "refused", "text": "That request cannot be granted."})
        except IllegalMoveError as error:
            text = describe(error.reason, lang)
            send(client, {"type": "refused", "reason": error.reason, "text": text})
        except DurakError as error:
            send(client, {"type": "refused", "text": str(error)})

    def announce(self, last: Step | None = None) -> None:
        self.restart_clock()
        for client in self.clients:
            self.send_table(client, last)

    def send_table(self, client: ServerConnection, last: Step | None = None) -> None:
        message = self.host.message_for(*self.clients[client], last)
        left = self.since + self.clock - time.monotonic()
        send(client, message | {"level": self.level, "seconds": round(left, 1)})

    def restart_clock(self) -> None:
        self.since = time.monotonic()
        self.changed.set()

    async def keep_playing(self) -> None:
        """Move for bots, and for people whose time is up. An empty room is paused."""
        rng = Random()
        while True:
            self.changed.clear()
            state, game = self.host.state, self.host.number
            bot = next(filter(self.host.is_bot, state.waiting_for), None)
            wait = self.since + (self.clock if bot is None else self.pace) - time.monotonic()
            with suppress(TimeoutError):
                running = self.clients and state.outcome is None
                await asyncio.wait_for(self.changed.wait(), max(wait, 0) if running else None)
            if self.changed.is_set() or not self.clients:
                continue
            if bot is None:
                moves = [default_move(view(state, seat)) for seat in state.waiting_for]
            else:
                moves = [await asyncio.to_thread(LEVELS[self.level], view(state, bot), rng)]
            for move in filter(None, moves):
                # A bot can lose a race like anyone else.
                with suppress(IllegalMoveError):
                    if result := self.host.play(move, game, state.ply):
                        self.announce(result)


def read(message: str | bytes) -> dict[str, Any]:
    try:
        data = json.loads(message)
    except ValueError:
        return {}
    return data if isinstance(data, dict) else {}


def send(client: ServerConnection, message: dict[str, object]) -> None:
    # Unlike client.send, this never waits, so a slow reader cannot hold up the table.
    broadcast([client], json.dumps(message))


def serve_page(client: ServerConnection, request: Request) -> Response | None:
    path = request.path.partition("?")[0]
    if path == "/play":
        return None
    if path != "/":
        return client.respond(HTTPStatus.NOT_FOUND, "Not found\n")
    response = client.respond(HTTPStatus.OK, PAGE.read_text(encoding="utf-8"))
    del response.headers["Content-Type"]
    response.headers["Content-Type"] = "text/html; charset=utf-8"
    return response


async def run(table: Table, port: int) -> None:
    async with serve(
        table.welcome, "127.0.0.1", port, process_request=serve_page, max_size=LONGEST_MESSAGE
    ) as server:
        address = f"http://127.0.0.1:{next(iter(server.sockets)).getsockname()[1]}/"
        if table.host.resumed:
            print(f"Resuming {table.host.path}, as it was set up. Use --folder for a new table.")
        for seat, token in enumerate(table.host.tokens):
            print(f"Player {seat + 1}: {address}#{token}")
        print(f"Spectators: {address}", flush=True)
        await table.keep_playing()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=3, help="seats at the table")
    parser.add_argument("--humans", type=int, default=1, help="how many of them get a link")
    parser.add_argument("--level", choices=LEVELS, default="medium", help="of the bots")
    parser.add_argument("--clock", type=float, default=45, help="seconds for a person's move")
    parser.add_argument("--pace", type=float, default=1, help="seconds before a bot's move")
    parser.add_argument("--folder", type=Path, default=Path("durak-games"), help="for the records")
    parser.add_argument("--port", type=int, default=8765, help="0 for any free port")
    add_rule_flags(parser)
    parser.set_defaults(throw_in_order="free")
    args = parser.parse_args()
    rules = rules_of(parser, args, args.players)
    if not 1 <= args.humans <= args.players:
        parser.error("--humans must be from 1 to the number of players")
    try:
        host = Host(args.folder, args.players, args.humans, rules)
        with suppress(KeyboardInterrupt):
            asyncio.run(run(Table(host, args.level, args.clock, args.pace), args.port))
    except (OSError, OverflowError, ValueError) as error:
        raise SystemExit(f"Cannot serve the table in {args.folder}: {error}") from None


if __name__ == "__main__":
    main()

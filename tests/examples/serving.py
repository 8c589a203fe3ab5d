"""Run the example server in a process of its own, on a free loopback port."""

import json
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from websockets.sync.client import connect

from durak_rules import Record
from parts.shared import saving
from tests.helpers import ROOT

SERVER = [sys.executable, ROOT / "examples" / "server.py"]

# The players' clocks read the time from a file. A request makes the server look at them again.
TIME_FROM_A_FILE = """
import pathlib, sys, types
sys.path.insert(0, sys.argv.pop(1))
import server
from parts.shared import clock
file = pathlib.Path(sys.argv.pop(1))
clock.time = types.SimpleNamespace(monotonic=lambda: float(file.read_bytes()))
server.main()
"""


class Client:
    def __init__(self, socket):
        self.socket, self.frames = socket, []

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        self.frames.append(self.socket.recv(timeout=30))
        message = json.loads(self.frames[-1])
        if message["type"] == "table":
            self.table = message
        return message

    def until(self, ply):
        while self.table["view"]["ply"] < ply:
            self.receive()
        return self.table

    def move(self, text):
        self.send(move=text, game=self.table["game"], ply=self.table["view"]["ply"])


class Served:
    def __init__(self, process, stack):
        self.stack, self.links = stack, []
        for line in process.stdout:
            if line.startswith("Player"):
                self.links.append(line.split()[-1])
            elif line.startswith("Spectators"):
                self.address = line.split()[-1]
                break

    def connect(self, token):
        socket = connect(self.address.replace("http", "ws") + "play", proxy=None, max_queue=None)
        client = Client(self.stack.enter_context(socket))
        client.send(token=token)
        return client

    def join(self, seat):
        client = self.connect("" if seat is None else self.links[seat].partition("#")[2])
        client.receive()
        return client


@contextmanager
def serving(folder, flags="", start=None, program=None):
    if start is not None:
        saving.save(folder / "1.durak", Record(start))
    command = [*(program or SERVER), "--port", "0", "--folder", folder]
    with subprocess.Popen(
        [*command, *flags.split()], stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        try:
            with ExitStack() as stack:
                yield Served(process, stack)
            assert program or process.poll() is None
        finally:
            process.kill()


@contextmanager
def serving_with_a_stopped_clock(folder, flags, start):
    """Yield the server, and a function that sets its time in seconds."""
    file = folder / "time"
    set_time = partial(saving.write, file)
    set_time("0")
    program = [sys.executable, "-c", TIME_FROM_A_FILE, ROOT / "examples", file]
    with serving(folder, flags, start, program) as server:
        yield server, lambda seconds: set_time(str(seconds))


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        """Keep the tests' output clean."""


@contextmanager
def serving_files(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()

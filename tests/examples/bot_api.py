"""A stand-in for Telegram's Bot API on loopback, which enforces its limits and gives its errors."""

import json
import re
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

TOKEN = "42:stand-in"
COMMAND = r"(?<![\w/<>])/[A-Za-z0-9_]+"  # what Telegram makes tappable
OUR_COMMANDS = {"/start", "/resign", "/leave", "/en", "/ru"}


class RefusedError(Exception):
    def __init__(self, code, description, **parameters):
        self.body = {
            "ok": False,
            "error_code": code,
            "description": description,
            "parameters": parameters,
        }


class GatewayError(Exception):
    """A proxy in front of Telegram answers with a page of its own."""


class BotApi(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.changed, self.ids = threading.Condition(), count(1)
        self.updates, self.chats, self.answers = [], defaultdict(list), {}
        self.blocked, self.floods = set(), {}
        self.outages = defaultdict(list)  # by method, the errors that its next calls get
        self.handled = set()  # the updates that the bot has finished with
        self.faults, self.unchanged = [], 0  # requests over a limit; edits that changed nothing

    def handle_error(self, request, client_address):
        """A bot that was killed leaves its long poll broken."""

    def push(self, **update):
        with self.changed:
            self.updates.append({"update_id": (number := next(self.ids)), **update})
            self.changed.notify_all()
        return number

    def finish(self, update):
        with self.changed:
            self.handled.add(update)
            self.changed.notify_all()

    def wait_for(self, condition):
        with self.changed:
            assert self.changed.wait_for(condition, timeout=30), self.faults

    def call(self, token, method, form):
        if token != TOKEN:
            raise RefusedError(401, "Unauthorized")
        with self.changed:
            try:
                if self.outages[method]:
                    raise self.outages[method].pop()
                return getattr(self, method)(form)
            finally:
                self.changed.notify_all()

    def getme(self, form):
        return {"id": 42, "is_bot": True, "first_name": "Durak", "username": "durak_bot"}

    def getupdates(self, form):
        self.updates = [u for u in self.updates if u["update_id"] >= int(form.get("offset", 0))]
        self.changed.wait_for(lambda: self.updates, timeout=1)
        return list(self.updates)

    def answercallbackquery(self, form):
        self.check(len(form.get("text", "")) <= 200, "MESSAGE_TOO_LONG")
        self.answers[form["callback_query_id"]] = form.get("text")
        return True

    def sendmessage(self, form):
        chat = int(form["chat_id"])
        if chat in self.blocked:
            raise RefusedError(403, "Forbidden: bot was blocked by the user")
        if seconds := self.floods.pop(chat, None):
            raise RefusedError(
                429, f"Too Many Requests: retry after {seconds}", retry_after=seconds
            )
        message = {"message_id": next(self.ids), "date": 1, "chat": {"id": chat, "type": "private"}}
        self.chats[chat].append(message | self.content(form))
        return self.chats[chat][-1]

    def editmessagetext(self, form):
        (message,) = [
            m
            for m in self.chats[int(form["chat_id"])]
            if m["message_id"] == int(form["message_id"])
        ]
        if self.content(form).items() <= message.items():
            self.unchanged += 1
            raise RefusedError(400, "Bad Request: message is not modified")
        message.update(self.content(form))
        return message

    def content(self, form):
        markup = form.get("reply_markup", '{"inline_keyboard": []}')
        rows = json.loads(markup)["inline_keyboard"]
        buttons = [button for row in rows for button in row]
        self.check(
            0 < len(form["text"].strip().encode("utf-16-le")) // 2 <= 4096,
            "message is too long or empty",
        )
        self.check(set(re.findall(COMMAND, form["text"])) <= OUR_COMMANDS, "cards must stay text")
        self.check("parse_mode" not in form, "names must stay text")
        self.check(
            len(buttons) <= 100 and len(markup.encode()) <= 10_000, "reply markup is too long"
        )
        self.check(all(len(row) <= 8 for row in rows), "too many buttons in a row")
        self.check(
            all(0 < len(b["callback_data"].encode()) <= 64 for b in buttons), "BUTTON_DATA_INVALID"
        )
        return {"text": form["text"], "reply_markup": {"inline_keyboard": rows}}

    def check(self, holds, fault):
        if not holds:
            self.faults.append(fault)
            raise RefusedError(400, f"Bad Request: {fault}")


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        _, token, method = self.path.split("/")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            result = self.server.call(
                token.removeprefix("bot"), method.lower(), dict(parse_qsl(body.decode()))
            )
            status, answer = 200, json.dumps({"ok": True, "result": result})
        except RefusedError as error:
            status, answer = error.body["error_code"], json.dumps(error.body)
        except GatewayError:
            status, answer = 502, "<html><body><h1>502 Bad Gateway</h1></body></html>"
        self.send_response(status)
        self.end_headers()
        self.wfile.write(answer.encode())

    def log_message(self, *arguments):
        """Keep the tests' output clean."""


class Person:
    def __init__(self, api, number, name="Guest", lang="en"):
        self.api, self.id = api, number
        self.user = {"id": number, "is_bot": False, "first_name": name, "language_code": lang}

    @property
    def messages(self):
        return self.api.chats[self.id]

    @property
    def text(self):
        return self.messages[-1]["text"]

    @property
    def buttons(self):
        rows = self.messages[-1]["reply_markup"]["inline_keyboard"]
        return {button["text"]: button["callback_data"] for row in rows for button in row}

    def say(self, text, chat_type="private", wait=True):
        chat = {"id": self.id, "type": chat_type}
        update = self.api.push(
            message={"message_id": 1, "date": 1, "chat": chat, "from": self.user, "text": text}
        )
        self.api.wait_for(lambda: not wait or update in self.api.handled)

    def press(self, data, wait=True):
        """Wait until all that follows from the tap has been sent. Returns the answer's text."""
        query = str(next(self.api.ids))
        message = {"message": self.messages[-1]} if self.messages else {}
        update = self.api.push(
            callback_query={
                "id": query,
                "from": self.user,
                "chat_instance": "1",
                "data": data,
                **message,
            }
        )
        self.api.wait_for(lambda: not wait or update in self.api.handled)
        return self.api.answers[query] if wait else query

    def tap(self, text):
        return self.press(self.buttons[text])

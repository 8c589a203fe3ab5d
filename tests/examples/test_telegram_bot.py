"""The Telegram bot, run as its users run it, against a stand-in for the Bot API."""

import os
import re
import subprocess
import sys
import threading
from contextlib import contextmanager

import pytest

from durak_rules import CardSet, Record, Rules, position
from durak_rules.text import describe
from parts.chat.room import Room
from tests.examples.bot_api import TOKEN, BotApi, Person
from tests.helpers import ROOT, deck_of


@pytest.fixture
def api():
    with BotApi() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
    assert server.faults == []


def start(api, folder, token=TOKEN):
    command = [
        sys.executable,
        ROOT / "examples/telegram_bot.py",
        "--api",
        api.url,
        "--folder",
        folder,
    ]
    env = os.environ | {"TELEGRAM_BOT_TOKEN": token}
    return subprocess.Popen(
        command, env=env, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8"
    )


@contextmanager
def running(api, folder):
    with start(api, folder) as bot:
        try:
            assert "is ready" in bot.stdout.readline()
            yield
            api.wait_for(lambda: not api.updates)
        finally:
            bot.kill()
        assert bot.stderr.read() == ""


def saved(folder):
    (path,) = folder.glob("*.json")
    return Room.load(path)


def invite(host, guest):
    guest.say("/start " + re.search(r"t\.me/durak_bot\?start=(\w+)", host.text)[1])
    guest.press("wait")


def move(person, typed=False):
    text, data = next(iter(person.buttons.items()))
    if typed:
        person.say(text)
    person.press("wait" if typed else data)


def play_to_the_end(*people):
    while movers := [p for p in people if "start=" not in p.text and p.buttons]:
        move(movers[0], typed=len(movers[0].messages) % 3 == 0)


@pytest.mark.parametrize(
    ("token", "line"),
    [
        ("", "Set TELEGRAM_BOT_TOKEN"),
        ("no colon", "Telegram refused"),
        ("7:wrong", "Telegram refused"),
    ],
)
def test_a_missing_or_refused_token_gets_one_line(api, tmp_path, token, line):
    with start(api, tmp_path / "tables", token) as bot:
        _, errors = bot.communicate()
    assert (bot.returncode, errors.count("\n"), errors.startswith(line)) == (1, 1, True)
    assert not list(tmp_path.iterdir())


def test_two_friends_and_two_bots_play_in_teams_through_a_restart(api, tmp_path):
    host, guest = Person(api, 1, "<b>*North*"), Person(api, 2, "Юг", "ru")
    with running(api, tmp_path):
        host.say("/start")
        teams = "two teams play against each other"
        assert host.tap(teams) == "Teams need 4, 6 or 8 players, not 2."
        epaulettes = "epaulettes for a final attack with the lowest rank"
        for button in ("4", "✓ 4", teams, epaulettes, "Easy bots"):
            host.tap(button)
        invite(host, guest)
        assert (api.unchanged, guest.buttons) == (1, {})
        assert "За столом: <b>*North*, Юг." in guest.text
        guest.press(host.buttons["Deal"])
        assert saved(tmp_path).game is None
        host.tap("Deal")
        deal = saved(tmp_path).game.history[0]
        assert deal.rules == Rules(teams=True, epaulettes=True)
        for person, lang in ((host, "en"), (guest, "ru")):
            first_board = next(
                m["text"]
                for m in person.messages
                if "♦" in m["text"] or "♠" in m["text"] or "♥" in m["text"] or "♣" in m["text"]
            )
            shown = CardSet.parse(" ".join(re.findall(r"\w+[♣♦♥♠]", first_board)))
            assert shown == deal.hands[person.id - 1] | {deal.trump_card}
            assert ("На руках" in first_board) == (lang == "ru")
        for _ in range(4):
            move(host if host.buttons else guest)
    with running(api, tmp_path):
        play_to_the_end(host, guest)
        over = saved(tmp_path).game.history[-1]
        assert describe(over.outcome, names=saved(tmp_path).game.names) in host.messages[-2]["text"]
        host.tap("Deal")
        assert saved(tmp_path).games == 2


def test_stale_forged_and_double_taps_and_strangers_change_nothing(api, tmp_path):
    host, guest, stranger = (Person(api, number) for number in (1, 2, 3))
    with running(api, tmp_path):
        host.say("/start")
        invite(host, guest)
        link, deal = host.text.rpartition("=")[2], host.buttons["Deal"]
        host.press(deal, wait=False)
        host.press(deal)
        leader, other = (host, guest) if host.buttons else (guest, host)
        lead = next(iter(leader.buttons.values()))
        for person, data in ((stranger, lead), (other, lead), (leader, "x" + lead), (leader, "::")):
            person.press(data)
        for text in (lead.rpartition(":")[2], f"/start {link}", "/leave"):
            stranger.say(text)
        leader.say(lead.rpartition(":")[2], chat_type="group", wait=False)
        leader.say("nonsense")
        assert (saved(tmp_path).games, saved(tmp_path).game.moves) == (1, [])
        leader.press(lead, wait=False)
        leader.press(lead)
        assert len(saved(tmp_path).game.moves) == 1


@pytest.mark.parametrize("how", ["leaves", "blocks the bot"])
def test_a_bot_takes_the_seat_of_someone_who(how, api, tmp_path):
    host, guest = Person(api, 1), Person(api, 2, "South")
    with running(api, tmp_path):
        host.say("/start")
        invite(host, guest)
        if how == "blocks the bot":
            api.blocked.add(guest.id)
        host.tap("Deal")
        if how == "leaves":
            guest.say("/leave")
            host.press("wait")
        play_to_the_end(host)
        assert any("South has left" in message["text"] for message in host.messages)
        assert saved(tmp_path).game.history[-1].outcome
        host.say("/leave")
    assert not list(tmp_path.iterdir())


def test_a_table_that_must_wait_holds_up_no_other_and_loses_no_message(api, tmp_path):
    stuck, slow, quick = (Person(api, number) for number in (1, 2, 3))
    with running(api, tmp_path):
        api.floods = {stuck.id: 3_600, slow.id: 1}
        for person in (stuck, slow):
            person.say("/start", wait=False)
        api.wait_for(lambda: not api.floods)
        quick.say("/start")
        quick.say("/ru")
        assert "Сдать карты" in quick.buttons
        api.wait_for(lambda: slow.messages)
        assert ("Deal" in slow.buttons, stuck.messages) == (True, [])


def test_a_huge_hand_and_a_long_run_of_bots_moves_fit_the_limits(api, tmp_path):
    deck, person = deck_of(Rules(deck_size=52)), Person(api, 1, "😀" * 64, "ru")
    room = Room(tmp_path, names={"1": "😀" * 20}, langs={"1": "ru"})
    table = [(card, None) for card in deck[:4]]
    room.seat(
        Record(
            position(
                hands=[deck[4:44], deck[44:]],
                table=table,
                attacker=1,
                trump="S",
                rules=Rules(deck_size=52),
            )
        ),
        {"1": 0},
    )
    room.save()
    bots_only = Room(tmp_path, players=6, names={"2": "Out"}, langs={"2": "ru"})
    hands = ["", *(deck[seat::5] for seat in range(5))]
    bots_only.seat(
        Record(position(hands=hands, attacker=1, trump="S", rules=Rules(deck_size=52))), {"2": 0}
    )
    bots_only.save()
    with running(api, tmp_path):
        person.say("/start")
        person.tap("1/2 »")
        assert "Беру" in person.buttons
        Person(api, 2).press("wait")
        *news, lobby = api.chats[2]
        assert (len(news) > 1, "start=" in lobby["text"]) == (True, True)

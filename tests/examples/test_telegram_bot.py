"""The Telegram bot, against a stand-in for the Bot API."""

import asyncio
import importlib
import os
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial, partialmethod
from random import Random

import pytest

from durak_rules import CardSet, Leave, Record, Rules, new_game, next_game, position
from durak_rules.text import describe, option_label
from parts.chat.room import Room
from parts.yardsticks.players import cheapest_card
from tests.examples.bot_api import TOKEN, BotApi, Person
from tests.helpers import ROOT, deck_of


@pytest.fixture
def api():
    with BotApi() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
    assert server.faults == []


@pytest.fixture
def program(monkeypatch, caplog):
    """The bot's module, with fixed deals and choices. It must log nothing."""
    module, rng = importlib.import_module("telegram_bot"), Random(0)  # aiogram is slow to import
    # Only the main thread may handle signals.
    polling = partialmethod(module.Dispatcher.start_polling, handle_signals=False)
    monkeypatch.setattr(module.Dispatcher, "start_polling", polling)
    monkeypatch.setattr(module, "Random", lambda: rng)
    monkeypatch.setattr("parts.chat.room.new_game", partial(new_game, seed=1))
    monkeypatch.setattr("parts.chat.room.next_game", partial(next_game, seed=2))
    yield module
    assert caplog.get_records("call") == []


@pytest.fixture
def running(program, api):
    """Run the bot in a thread, and cut it off at the end of the block."""

    @contextmanager
    def running(folder):
        async def serve():
            address = program.TelegramAPIServer.from_base(api.url)
            bot = asyncio.create_task(program.run(TOKEN, address, folder))
            await asyncio.to_thread(stop.wait)
            assert bot.cancel(), bot.exception()

        stop = threading.Event()
        with ThreadPoolExecutor(1) as pool:
            done = pool.submit(asyncio.run, serve())
            try:
                yield
                api.wait_for(lambda: not api.updates)
            finally:
                stop.set()
                done.result()

    return running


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
def test_a_missing_or_refused_token_gets_one_line(api, program, tmp_path, monkeypatch, token, line):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", token)
    monkeypatch.setattr("sys.argv", ["telegram_bot.py", "--api", api.url])
    with pytest.raises(SystemExit, match=rf"\A{line}.*\Z"):
        program.main()
    assert not list(tmp_path.iterdir())


def test_the_program_has_saved_what_it_announced_when_it_is_killed(api, tmp_path):
    command = [sys.executable, ROOT / "examples/telegram_bot.py", "--api", api.url]
    with subprocess.Popen(
        [*command, "--folder", tmp_path],
        env=os.environ | {"TELEGRAM_BOT_TOKEN": TOKEN},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as bot:
        try:
            assert "is ready" in bot.stdout.readline()
            Person(api, 1, "North").say("/start")
        finally:
            bot.kill()
        assert bot.stderr.read() == ""
    assert saved(tmp_path).names == {"1": "North"}


def test_two_friends_and_two_bots_play_in_teams_through_a_restart(api, running, tmp_path):
    host, guest = Person(api, 1, "<b>*North*"), Person(api, 2, "Юг", "ru")
    with running(tmp_path):
        host.say("/start")
        teams = option_label("teams", True)
        assert host.tap(teams) == "Teams need 4, 6 or 8 players, not 2."
        epaulettes = option_label("epaulettes", True)
        for button in ("4", "✓ 4", teams, epaulettes, "Easy bots"):
            host.tap(button)
        invite(host, guest)
        assert (api.unchanged, guest.buttons) == (1, {})
        assert "За столом: <b>*North*, Юг." in guest.text
        guest.press(host.buttons["Deal"])
        assert saved(tmp_path).game is None
        host.tap("Deal")
        deal = saved(tmp_path).game.record.start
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
    with running(tmp_path):
        play_to_the_end(host, guest)
        over = saved(tmp_path).game.state
        assert describe(over.outcome, names=saved(tmp_path).game.names) in host.messages[-2]["text"]
        host.tap("Deal")
        assert saved(tmp_path).games == 2


def test_stale_forged_and_double_taps_and_strangers_change_nothing(api, running, tmp_path):
    host, guest, stranger = (Person(api, number) for number in (1, 2, 3))
    with running(tmp_path):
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
        assert (saved(tmp_path).games, saved(tmp_path).game.record.moves) == (1, ())
        leader.press(lead, wait=False)
        leader.press(lead)
        assert len(saved(tmp_path).game.record.moves) == 1


@pytest.mark.parametrize("how", ["leaves", "blocks the bot"])
def test_a_bot_takes_the_seat_of_someone_who(how, api, running, tmp_path):
    host, guest = Person(api, 1), Person(api, 2, "South")
    with running(tmp_path):
        host.say("/start")
        host.tap("Easy bots")
        invite(host, guest)
        if how == "blocks the bot":
            api.blocked.add(guest.id)
        host.tap("Deal")
        if how == "leaves":
            guest.say("/leave")
            host.press("wait")
        play_to_the_end(host)
        assert any("South has left" in message["text"] for message in host.messages)
        assert saved(tmp_path).game.state.outcome
        host.say("/leave")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("leaving", [False, True])
def test_resigning_lets_the_others_play_on_if_the_host_chose_that(leaving, api, running, tmp_path):
    host, guest = Person(api, 1), Person(api, 2)
    with running(tmp_path):
        host.say("/start")
        for button in ("3", "Easy bots", *[option_label("allow_leaving", True)] * leaving):
            host.tap(button)
        invite(host, guest)
        host.tap("Deal")
        guest.say("/resign")
        guest.press("wait")
        record = saved(tmp_path).game.record
        assert (Leave(1) in record.moves, record.resigned) == (leaving, None if leaving else 1)
        assert (record.final.outcome is None) == leaving
    with running(tmp_path):
        play_to_the_end(host)
        assert saved(tmp_path).game.record.places[-1] == (1,)
        host.tap("Deal")
        assert (saved(tmp_path).games, saved(tmp_path).game.seats) == (2, {"1": 0, "2": 1})
    assert not re.search(r"\d leave", str(api.chats))


def test_a_table_that_must_wait_holds_up_no_other_and_loses_no_message(api, running, tmp_path):
    stuck, slow, quick = (Person(api, number) for number in (1, 2, 3))
    with running(tmp_path):
        api.floods = {stuck.id: 3_600, slow.id: 1}
        for person in (stuck, slow):
            person.say("/start", wait=False)
        api.wait_for(lambda: not api.floods)
        quick.say("/start")
        quick.say("/ru")
        assert "Сдать карты" in quick.buttons
        api.wait_for(lambda: slow.messages)
        assert ("Deal" in slow.buttons, stuck.messages) == (True, [])


def test_a_huge_hand_and_a_long_run_of_bots_moves_fit_the_limits(
    api, running, tmp_path, monkeypatch
):
    monkeypatch.setattr("telegram_bot.LEVELS", {"medium": cheapest_card})  # which never changes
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
    with running(tmp_path):
        person.say("/start")
        person.tap("1/2 »")
        assert "Беру" in person.buttons
        Person(api, 2).press("wait")
        *news, lobby = api.chats[2]
        assert (len(news) > 1, "start=" in lobby["text"]) == (True, True)

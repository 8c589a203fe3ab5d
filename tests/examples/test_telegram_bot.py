"""The Telegram bot, against a stand-in for the Bot API."""

import asyncio
import importlib
import json
import re
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import partial, partialmethod
from random import Random

import pytest

from durak_rules import (
    CardSet,
    Leave,
    Record,
    Rules,
    Take,
    default_move,
    new_game,
    next_game,
    position,
    view,
)
from durak_rules.text import describe, option_label
from parts.baselines.players import cheapest_card
from parts.chat.room import Room, rooms_in
from tests.examples.accidents import contents, dying_in_a_save, full_disk, saved_by
from tests.examples.bot_api import COMMAND, TOKEN, BotApi, GatewayError, Person, RefusedError
from tests.helpers import deck_of

pytestmark = pytest.mark.slow  # importing aiogram alone takes seconds


@pytest.fixture
def api():
    with BotApi() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
    assert server.faults == []


@pytest.fixture
def program(api, monkeypatch, caplog):
    """The bot's module, with fixed deals and choices. It must log nothing unexpected."""
    module, rng = importlib.import_module("telegram_bot"), Random(0)
    # Only the main thread may handle signals.
    polling = partialmethod(module.Dispatcher.start_polling, handle_signals=False)
    monkeypatch.setattr(module.Dispatcher, "start_polling", polling)
    feed = module.Dispatcher.feed_update

    async def feed_and_report(self, bot, update, **options):
        try:
            return await feed(self, bot, update, **options)
        finally:
            api.finish(update.update_id)

    monkeypatch.setattr(module.Dispatcher, "feed_update", feed_and_report)
    monkeypatch.setattr(module, "TICK", 0.02)
    monkeypatch.setattr("parts.chat.delivery.PAUSES", [0.01] * 4)
    monkeypatch.setattr(module, "PACE", dict.fromkeys(module.PACE, 0))
    monkeypatch.setattr("parts.shared.thinking.Random", lambda: rng)
    monkeypatch.setattr("parts.chat.room.new_game", partial(new_game, seed=1))
    monkeypatch.setattr("parts.chat.room.next_game", partial(next_game, seed=2))
    yield module
    assert caplog.get_records("call") == []


@pytest.fixture
def running(program, api):
    """Run the bot in a thread, and cut it off at the end of the block."""

    @contextmanager
    def running(folder, clock=600):
        async def serve():
            address = program.TelegramAPIServer.from_base(api.url)
            bot = asyncio.create_task(program.run(TOKEN, address, folder, clock))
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


def move(person, typed=False):
    text, data = next(iter(person.buttons.items()))
    if typed:
        person.say(text)
    else:
        person.press(data)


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


def test_it_locks_its_folder_and_dying_in_mid_save_loses_nothing_announced(
    api, program, running, tmp_path, monkeypatch
):
    folder, marker, host = tmp_path / "tables", tmp_path / "die", Person(api, 1, "North")
    flags = ["--api", api.url, "--folder", str(folder)]
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", TOKEN)
    monkeypatch.setattr("sys.argv", ["telegram_bot.py", *flags])
    with subprocess.Popen([*dying_in_a_save("telegram_bot.py", marker), *flags]) as bot:
        try:
            host.say("/start", wait=False)
            api.wait_for(lambda: host.messages and not api.updates)
            with pytest.raises(SystemExit, match="Another program is already using"):
                program.main()
            marker.touch()
            host.press(host.buttons["Deal"], wait=False)
            assert bot.wait(30) == 9
        finally:
            bot.kill()
    assert (saved(folder).names, saved(folder).game, len(host.messages)) == (
        {"1": "North"},
        None,
        1,
    )
    with running(folder):
        host.press(host.messages[0]["reply_markup"]["inline_keyboard"][-1][0]["callback_data"])
    assert saved(folder).games == 1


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
        play_to_the_end(host)
        assert any("South has left" in message["text"] for message in host.messages)
        assert saved(tmp_path).game.state.outcome
        host.say("/leave")
    assert not contents(tmp_path)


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
        api.wait_for(lambda: api.chats[2] and "start=" in Person(api, 2).text)
        *news, lobby = api.chats[2]
        assert (len(news) > 1, "start=" in lobby["text"]) == (True, True)


OUTAGES = [GatewayError(), RefusedError(502, "Bad Gateway")]


@pytest.mark.parametrize("outage", OUTAGES, ids=["html", "json"])
def test_an_outage_at_the_start_is_not_blamed_on_the_token(
    outage, api, program, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", TOKEN)
    monkeypatch.setattr("sys.argv", ["telegram_bot.py", "--api", api.url])
    api.outages["getme"] = [outage] * 5
    with pytest.raises(SystemExit, match=r"\ACannot reach Telegram.*\Z"):
        program.main()


def test_every_kind_of_request_is_sent_again_after_an_outage(api, running, tmp_path):
    host, methods = (
        Person(api, 1),
        ("getme", "sendmessage", "editmessagetext", "answercallbackquery"),
    )
    api.outages.update({method: OUTAGES.copy() for method in methods})
    with running(tmp_path):
        host.say("/start")
        host.tap("3")
    assert ("✓ 3" in host.buttons, any(api.outages.values())) == (True, False)


def two_people_at(folder, **choices):
    """A saved game in which user 1 must lead."""
    room = Room(folder, names={"1": "North", "2": "Юг"}, langs={"1": "en", "2": "ru"}, **choices)
    room.seat(Record(new_game(room.players, seed=1, leader=0)), {"1": 0, "2": room.players - 1})
    room.save()
    return room


def test_a_tap_is_answered_before_anything_is_sent_and_while_a_bot_thinks(
    api, running, tmp_path, monkeypatch
):
    def slow_bot(seen, rng):
        assert may_move.wait(30)
        return cheapest_card(seen, rng)

    monkeypatch.setattr("telegram_bot.LEVELS", {"medium": slow_bot})
    host, may_move = Person(api, 1), threading.Event()
    (_, lead), *_ = two_people_at(tmp_path, players=3).game.buttons("1")
    with running(tmp_path):
        first = host.press(lead, wait=False)
        api.wait_for(lambda: host.messages)
        assert first in api.answers
        second = host.press(lead, wait=False)
        api.wait_for(lambda: second in api.answers)
        may_move.set()


def test_a_name_becomes_neither_a_command_nor_a_link(api, running, tmp_path):
    host, guest = Person(api, 1), Person(api, 2, "/resign @you a.com")
    with running(tmp_path):
        host.say("/start")
        assert "Easy bots" in host.buttons
        invite(host, guest)
        assert "bots" not in host.text + "".join(host.buttons)
        host.tap("Deal")
        guest.say("/leave")
    heard = "\n".join(message["text"] for message in host.messages)
    assert not re.search(rf"{COMMAND}|@you|a\.com", heard)
    assert heard.replace("\N{WORD JOINER}", "").count("/resign @you a.com") >= 3


def test_a_bot_takes_the_pause_of_its_level(api, program, running, tmp_path, monkeypatch):
    async def noting_the_pause(pause, bot, seen):
        pauses.append(pause)
        return cheapest_card(seen, Random())

    monkeypatch.setattr(program, "PACE", {"medium": 0.125})
    monkeypatch.setattr(program, "move_after", noting_the_pause)
    (_, lead), *_ = two_people_at(tmp_path, players=3).game.buttons("1")
    pauses = []
    with running(tmp_path):
        Person(api, 1).press(lead)
    assert set(pauses) == {0.125}


def test_the_clock_moves_for_players_who_do_not_answer(api, running, tmp_path):
    start, guest = two_people_at(tmp_path).game.state, Person(api, 2)
    with running(tmp_path, clock=0.05):
        api.wait_for(lambda: len(guest.messages) >= 2)
    assert saved(tmp_path).game.record.moves[:2] == (default_move(view(start, 0)), Take(1))
    assert api.chats[1][0]["text"].startswith("Time ran out. You attack")
    assert guest.messages[1]["text"].startswith("Время вышло. Вы берёте.")


def test_friends_can_be_partners_in_every_game(api, running, tmp_path):
    host, guest = Person(api, 1), Person(api, 2)
    with running(tmp_path):
        host.say("/start")
        for button in ("4", option_label("teams", True), "Friends play on one team", "Easy bots"):
            host.tap(button)
        invite(host, guest)
    assert "Friends play on one team." in guest.text
    with running(tmp_path):
        for games in (1, 2):
            host.tap("Deal")
            guest.say("/resign")
            room = saved(tmp_path)
            assert (room.games, room.game.seats) == (games, {"1": 0, "2": 2})
            assert room.game.state.outcome.losers == (0, 2)


def test_nothing_changes_until_it_is_saved(api, running, tmp_path, caplog):
    host, stranger = Person(api, 1), Person(api, 3)
    (_, lead), *_ = two_people_at(tmp_path).game.buttons("1")
    before = contents(tmp_path)
    with running(tmp_path):
        with full_disk():
            host.press(lead)
            for person, text in ((host, "/ru"), (host, "/resign"), (host, "/leave")):
                person.say(text)
            stranger.say("/start")
        assert (contents(tmp_path), api.chats[2]) == (before, [])
        assert [message["text"] for message in host.messages + stranger.messages] == [
            "The game cannot be saved (No space left on device), so nothing has changed."
        ] * 5
        host.press(lead)
        assert host.text.startswith("You attack")
    assert (len(saved(tmp_path).game.record.moves), len(caplog.records)) == (1, 5)
    caplog.clear()


def test_a_move_that_cannot_be_saved_is_explained_once_and_made_later(
    api, running, tmp_path, caplog
):
    room, host = two_people_at(tmp_path, players=3, level="easy"), Person(api, 1)
    room.game.press("1", room.game.buttons("1")[0][1])
    room.save()
    with ExitStack() as disk:
        attempts = disk.enter_context(full_disk())
        with running(tmp_path):
            api.wait_for(lambda: len(attempts) > 2)
            disk.close()
            api.wait_for(lambda: len(host.messages) > 1)
    assert "cannot be saved" in host.messages[0]["text"]
    assert host.messages[1]["text"].startswith("🤖 2 ")
    caplog.clear()


def test_damaged_and_unrelated_files_are_named_and_left_alone(tmp_path, caplog):
    room = two_people_at(tmp_path)
    good = json.loads(room.stored)
    changes = [
        *({name: None} for name in good if name != "partners"),
        {"players": 9},
        {"level": "best"},
        {"langs": {"1": "en", "2": []}},
        {"names": {}, "langs": {}},
        {"game": [{}, {}]},
        {"game": [good["game"][0], {"1": 5}]},
        {"game": [good["game"][0], {"9": 0}]},
    ]
    texts = ["", "{}", "[]", room.stored[:-9], *(json.dumps(good | each) for each in changes)]
    files = {f"{number}.json": text for number, text in enumerate(texts)}
    files[f"{room.key} - Copy.json"] = room.stored
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    before = contents(tmp_path)
    assert [each.key for each in rooms_in(tmp_path)] == [room.key]
    assert all(f"Cannot use {tmp_path / name}: " in caplog.text for name in files)
    assert (len(caplog.text.splitlines()), contents(tmp_path)) == (len(files), before)


def test_a_table_of_release_1_2_keeps_friends_on_one_team(tmp_path):
    (room,) = rooms_in(saved_by("1.2.0", tmp_path) / "chat")
    assert (room.friends_are_partners, room.game.seats) == (True, {"1": 0, "2": 2})
    assert (room.rules, room.game.state.ply) == (Rules(teams=True, allow_leaving=True), 1)


def test_the_tables_of_an_earlier_release_are_served_beside_a_stray_file(
    api, running, tmp_path, caplog
):
    folder = saved_by("1.1.0", tmp_path) / "chat"
    (folder / "package.json").write_text('{"name": "other"}', encoding="utf-8")
    host, guest, alone = (Person(api, number) for number in (1, 2, 3))
    with running(folder):
        for person in (host, guest, alone):
            person.say("/start")
        play_to_the_end(host, guest)
    assert ("Deal" in host.buttons, "За столом: North, Юг." in guest.text) == (True, True)
    assert ("Here: West." in alone.text, len(caplog.records)) == (True, 1)
    caplog.clear()

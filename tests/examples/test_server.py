"""The example server, with real clients on loopback."""

import asyncio
import json
import os
import random
import re
import socket
import threading
import time
from itertools import groupby
from urllib.request import ProxyHandler, build_opener

import pytest
from websockets.exceptions import ConnectionClosed

import server as server_module
from durak_rules import (
    CardSet,
    Pass,
    Record,
    Rules,
    View,
    cards_of,
    from_dict,
    new_game,
    position,
    view,
)
from durak_rules.text import describe
from parts.browser.host import Host
from parts.browser.updates import Subscriber
from parts.shared import saving
from parts.shared.thinking import move_after
from tests.examples.serving import serving
from tests.helpers import deck_of, random_game
from tests.proof.invariants import table_cards

FREE = Rules(throw_in_order="free")
THREE_PEOPLE = "--players 3 --humans 3"


def one_card_of_room():
    return position(hands=["7D 6C", "9D", "7H 6D"], table=[("7C", "8C")], trump="S", rules=FREE)


def cards_named_in(frame, rules):
    text = json.dumps(json.loads(frame), ensure_ascii=False)
    codes = set(re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", text))
    return {c for c in deck_of(rules) if c.code in codes or str(c) in text or describe(c) in text}


def test_a_whole_game_in_which_no_frame_names_a_hidden_card(tmp_path):
    rng = random.Random(1)
    start = new_game(4, FREE, seed=5, leader=0)  # so that no bot moves before all have joined
    with serving(tmp_path, "--players 4 --humans 2 --pace 0 --level easy", start) as server:
        clients = {seat: server.join(seat) for seat in (0, 1, None)}
        lead = clients[0]
        while not lead.table["view"]["outcome"]:
            ply = lead.table["view"]["ply"]
            if (seat := lead.table["view"]["to_move"]) in clients:
                moves = clients[seat].until(ply)["view"]["legal_moves"]
                if moves:
                    clients[seat].move(rng.choice(moves))
            lead.until(ply + 1)
        for client in clients.values():
            client.until(lead.table["view"]["ply"])

    record = saving.load(tmp_path / "1.durak")
    states = record.states()
    assert record.final.outcome is not None
    for seat, client in clients.items():
        plies = []
        for frame in client.frames:
            message = json.loads(frame)
            if message["type"] != "table":
                assert not cards_named_in(frame, FREE)
                continue
            ply = message["view"]["ply"]
            plies.append(ply)
            state = states[ply]
            assert from_dict(View, message["view"]) == view(state, seat, memory=False)
            visible = {
                state.trump_card,
                *table_cards(state),
                *(() if seat is None else state.hands[seat]),
            }
            if ply:
                visible |= {*table_cards(states[ply - 1]), *cards_of(record.moves[ply - 1])}
            assert {state.trump_card} <= cards_named_in(frame, FREE) <= visible
        assert [ply for ply, _ in groupby(plies)] == list(range(len(states)))


def test_the_seat_comes_from_the_token_and_never_from_the_message(tmp_path):
    with serving(tmp_path, THREE_PEOPLE, one_card_of_room()) as server:
        for client in (server.join(2), server.join(None)):
            client.send(move="0 attack 7D", game=1, ply=0, seat=0)
            assert client.receive()["type"] == "refused"
        client.send(resign=1)
        assert client.receive()["type"] == "refused"
        for token in ("guess", "я"):
            with pytest.raises(ConnectionClosed, match="unknown token"):
                server.connect(token).receive()
    assert saving.load(tmp_path / "1.durak").final == one_card_of_room()


def test_a_stale_move_and_a_lost_race_are_too_late_and_a_repeat_is_no_error(tmp_path):
    with serving(tmp_path, THREE_PEOPLE, one_card_of_room()) as server:
        first, late = server.join(0), server.join(2)
        first.move("attack 7D")
        late.until(1)
        late.send(move="pass", game=1, ply=0)
        late.send(move="attack 7H", game=0, ply=1)
        late.send(move="attack 7H", game=1, ply=0)
        late.send(level="hard")
        assert [late.receive()["reason"] for _ in "123"] == ["too_late"] * 3
        assert late.receive()["level"] == "hard"
        first.send(move="attack 7D", game=1, ply=0)
        first.send(level="easy")
        while first.table["level"] != "easy":
            assert first.receive()["type"] == "table"
        assert first.table["view"]["ply"] == 1


def test_a_late_throw_in_counts_while_its_bout_lasts(tmp_path):
    start = position(hands=["7D 6C", "9D 9H", "7H 6D"], table=[("7C", "8C")], trump="S", rules=FREE)
    with serving(tmp_path, THREE_PEOPLE, start) as server:
        first, late = server.join(0), server.join(2)
        first.move("attack 7D")
        late.until(1)
        late.send(move="attack 7H", game=1, ply=0)
        assert len(late.until(2)["view"]["table"]) == 3


def test_the_clock_moves_for_those_who_do_not(tmp_path):
    with serving(tmp_path, THREE_PEOPLE + " --clock 0.05", one_card_of_room()) as server:
        watcher = server.join(1)
        server.join(0)
        watcher.until(1)
        server.join(2)
        assert watcher.until(2)["log"][0] == "Time ran out. Player 3 passes."
        watcher.until(4)
    moves = (tmp_path / "1.durak").read_text(encoding="utf-8").split("\n\n", 1)[1].split("\n")
    assert moves[:5] == ["0 pass", "2 pass", "", "1 attack 9D", "2 take"]


def test_a_game_survives_a_reconnection_and_a_restart_and_then_the_next_is_dealt(tmp_path):
    with serving(tmp_path, THREE_PEOPLE, one_card_of_room()) as server:
        client = server.join(0)
        client.move("attack 7D")
        seen = client.until(1)["view"]
        client.socket.close()
        assert server.join(0).table["view"] == seen
        token = server.links[0].partition("#")[2]
    with serving(tmp_path) as server:
        client = server.connect(token)
        assert client.receive()["view"] == seen
        client.send(deal_after=1)
        assert "not over" in client.receive()["text"]
        client.send(resign=1)
        assert client.receive()["result"] == "You resign and are the fool."
        assert client.table["log"] == [client.table["result"]]
        client.send(deal_after=1)
        assert (client.receive()["game"], client.table["view"]["attacker"]) == (2, 1)
    assert saving.load(tmp_path / "1.durak").resigned == 0


def test_resigning_leaves_if_the_rules_allow_it_and_shows_no_card(tmp_path):
    rules = Rules(allow_leaving=True)
    start = position(
        hands=["7D 6C", "9D AH", "7H 6D"], table=[("7C", None)], trump="S", rules=rules
    )
    saving.save(tmp_path / "1.durak", Record(start))
    host = Host(tmp_path, 3, 3, rules)
    assert [Subscriber(host, seat, "en").update()["moves"] for seat in (0, 1)] == [[], ["1 take"]]
    assert host.answer(1, "en", {"resign": 1}) is None
    message = Subscriber(Host(tmp_path, 3, 3, rules), 0, "en", game=1).update()
    assert (message["left"], message["places"], message["result"]) == ((1,), (), None)
    assert cards_named_in(json.dumps(message), rules) == set(CardSet.parse("7D 6C 7C"))
    assert host.answer(1, "en", {"resign": 1})["type"] == "refused"
    host.answer(2, "en", {"resign": 1})
    message = Subscriber(host, 0, "en").update()
    assert (message["places"], message["tally"]) == (((0,), (2,), (1,)), [0, 1, 1])


def test_nonsense_is_refused_and_the_table_plays_on(tmp_path):
    with serving(tmp_path, THREE_PEOPLE, one_card_of_room()) as server:
        client = server.join(0)
        for junk in (
            "",
            "[]",
            "{",
            b"\xff",
            "[" * 499,
            '{"move": 1}',
            '{"level": []}',
            '{"move": "x", "game": 1, "ply": 0}',
            '{"move": "pass", "game": 1, "ply": false}',
        ):
            client.socket.send(junk)
            assert client.receive()["type"] == "refused"
        client.move("pass")
        assert client.receive()["log"] == ["You pass."]
        with build_opener(ProxyHandler({})).open(server.address) as page:
            assert page.headers.get_content_type() == "text/html"
        assert server.address.startswith("http://127.0.0.1:")


def test_a_spectator_does_not_start_the_clock(tmp_path):
    with serving(tmp_path, THREE_PEOPLE + " --clock 0.2", one_card_of_room()) as server:
        server.join(None)
        time.sleep(0.6)
        assert (server.join(None).table["clocks"], saving.load(tmp_path / "1.durak").moves) == (
            {},
            (),
        )


def test_the_level_the_log_and_the_tally_survive_a_restart(tmp_path):
    with serving(tmp_path, THREE_PEOPLE + " --level easy", one_card_of_room()) as server:
        client = server.join(0)
        for request in ({"level": "hard"}, {"resign": 1}, {"deal_after": 1}):
            client.send(**request)
            client.receive()
    with serving(tmp_path, "--clock 0.1") as server:
        server.join(1).until(1)
    with serving(tmp_path) as server:
        table = server.join(None).table
    assert (table["level"], table["tally"]) == ("hard", [1, 0, 0])
    assert table["log"][0].startswith("Time ran out. Player 2 attacks")


def test_the_clock_waits_until_a_link_is_first_opened_and_then_everyone_sees_it(tmp_path):
    with serving(tmp_path, THREE_PEOPLE + " --clock 0.2", one_card_of_room()) as server:
        defender = server.join(1)
        time.sleep(0.5)
        assert (defender.table["clocks"], saving.load(tmp_path / "1.durak").moves) == ({}, ())
        assert defender.table["turn"] == "Player 1 has not joined yet."
        server.join(2).socket.close()
        assert defender.receive()["clocks"] == {"2": 0.2}
        assert defender.until(1)["log"] == ["Time ran out. Player 3 passes."]
        assert (defender.table["view"]["waiting_for"], defender.table["clocks"]) == ([0], {})
    assert Host(tmp_path, 3, 3, FREE).settings.opened == [1, 2]


def test_a_time_out_is_shown_until_that_players_next_move(tmp_path):
    start = position(hands=["7C 8D 9D", "8C 9H 10H"], trump="S")
    saving.save(tmp_path / "1.durak", Record(start))
    host, shown = Host(tmp_path, 2, 2, Rules()), []
    host.time_out(0)
    for seat, move in ((1, "defend 8C on 7C"), (0, "pass")):
        host.answer(seat, "en", {"move": move, "game": 1, "ply": host.state.ply})
        shown.append([Subscriber(host, subscriber, "en").update()["late"] for subscriber in (0, 1)])
    late = "Time ran out. {} with the seven of clubs."
    assert shown == [[late.format("You attack"), late.format("Player 1 attacks")], ["", ""]]


def test_a_returning_player_gets_the_whole_log_of_a_long_game(tmp_path):
    start = new_game(6, Rules(deck_size=52), seed=1)
    record = Record(start, [move for _, move in random_game(start)])
    saving.save(tmp_path / "1.durak", record)
    kinds = Subscriber(Host(tmp_path, 6, 1, Rules()), 0, "en").update()["log_kinds"]
    assert kinds.count("moved") == len(record.moves) > 300


@pytest.mark.parametrize(
    "flag",
    [
        "--clock=inf",
        "--clock=nan",
        "--clock=0",
        "--clock=-5",
        "--pace=-1",
        "--port=99999",
        "--port={busy}",
    ],
)
def test_a_start_that_fails_says_why_and_writes_nothing(flag, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        monkeypatch.setattr("sys.argv", ["server.py", flag.format(busy=busy.getsockname()[1])])
        with pytest.raises(SystemExit) as stop:
            server_module.main()
    said = capsys.readouterr().err or stop.value.code
    assert flag[2:].partition("=")[0] in said.splitlines()[-1]
    assert (bool(stop.value.code), list(tmp_path.iterdir())) == (True, [])


def test_a_thinking_bot_holds_up_neither_the_clock_nor_another_bot(tmp_path, monkeypatch):
    done = threading.Event()

    def bot(seen, rng):
        assert seen.seat != 2 or done.wait(30)
        return Pass(seen.seat)

    async def play():
        host = Host(tmp_path, 4, 1, FREE, {"clock": 0.05, "pace": 0, "opened": [0]})
        table = server_module.Table(host)
        table.subscribers = {"a connection": Subscriber(host, 0, "en")}
        table.announce()
        tasks = asyncio.gather(table.keep_time(), table.play_for(2), table.play_for(3))
        while table.host.state.passed != (0, 3):
            await asyncio.wait_for(table.changed.wait(), 20)
        done.set()
        tasks.cancel()
        return table.host.state.waiting_for

    monkeypatch.setattr(server_module, "LEVELS", {"medium": bot})
    monkeypatch.setattr(server_module, "send", lambda *_: None)
    start = position(hands=["6C", "9D", "6D", "6H"], table=[("7C", "8C")], trump="S", rules=FREE)
    saving.save(tmp_path / "1.durak", Record(start))
    assert asyncio.run(play()) == (2,)


def test_a_bot_thinks_during_its_pause(monkeypatch):
    thinking, paused = threading.Event(), threading.Event()

    def bot(seen, rng):
        thinking.set()
        assert paused.wait(30)
        return Pass(0)

    async def pause(seconds):
        assert await asyncio.to_thread(thinking.wait, 30)
        paused.set()

    monkeypatch.setattr("asyncio.sleep", pause)
    assert asyncio.run(move_after(1, bot, None)) == Pass(0)


def test_a_time_out_is_cleared_when_its_bout_ends(tmp_path):
    start = position(hands=["7C 8D 9D", "8C 9H 10H", "6D"], trump="S")
    saving.save(tmp_path / "1.durak", Record(start))
    host, shown = Host(tmp_path, 3, 3, Rules()), []
    while host.state.bout == start.bout:
        host.time_out(host.state.to_move)
        shown.append(Subscriber(host, 1, "en").update()["late"])
    assert shown[1:] == ["Time ran out. You take."] * 2 + [""]


def test_a_move_that_the_clock_has_overtaken_is_too_late_for_that_player_alone(tmp_path):
    saving.save(tmp_path / "1.durak", Record(one_card_of_room()))
    host = Host(tmp_path, 3, 3, FREE)
    subscribers = [Subscriber(host, seat, "en", game=1) for seat in (0, 2)]
    host.time_out(0)
    assert [each.update()["timed_out"] for each in subscribers] == [True, False]
    late = host.answer(0, "en", {"move": "attack 7D", "game": 1, "ply": 0})
    assert late["text"] == "Too late: your time ran out."
    assert host.answer(2, "en", {"move": "attack 7H", "game": 1, "ply": 0}) is None
    assert subscribers[0].update()["latest"] == "Player 3 throws in the seven of hearts."


def test_a_person_who_left_is_absent_in_the_next_game_until_they_take_their_seat_back(tmp_path):
    rules = Rules(allow_leaving=True)
    saving.save(tmp_path / "1.durak", Record(new_game(3, rules, seed=1)))
    host = Host(tmp_path, 3, 3, rules, {"opened": [0, 1, 2]})
    for seat, request in [(1, {"resign": 1}), (0, {"resign": 1}), (0, {"deal_after": 1})]:
        assert host.answer(seat, "en", request) is None
    assert list(map(host.is_absent, range(3))) == [False, True, False]
    assert host.answer(None, "en", {"bot_for": 1})["type"] == "refused"
    for seat in range(-1, 4):
        host.answer(0, "en", {"bot_for": seat})
    host = Host(tmp_path, 3, 3, rules)
    assert (host.settings.given, Subscriber(host, 0, "en").names[1]) == ([1], "Bot 2")
    host.greet(1)
    for request in ({"level": "hard"}, {"resign": 2}):
        assert host.answer(1, "en", request)["type"] == "refused"
    assert (host.is_bot(1), Subscriber(host, 1, "en").update()["view"]["hand"]) == (True, [])
    assert host.answer(None, "en", {"take_back": True})["type"] == "refused"
    assert host.answer(1, "en", {"take_back": True}) is None
    assert (host.is_bot(1), host.is_absent(1)) == (False, False)


def test_a_save_reaches_the_disk_before_it_replaces_the_last(tmp_path, monkeypatch):
    path, found = tmp_path / "game", []
    saving.write(path, "old")
    monkeypatch.setattr(
        os, "fsync", lambda _: found.extend(map(saving.read, sorted(tmp_path.iterdir())))
    )
    saving.write(path, "new")
    assert (found, saving.read(path)) == (["old", "new"], "new")

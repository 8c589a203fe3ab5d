"""The example server, with real clients on loopback."""

import json
import random
import re
from urllib.request import ProxyHandler, build_opener

import pytest
from websockets.exceptions import ConnectionClosed

import saving
from durak_rules import Rules, View, cards_of, from_dict, new_game, position, view
from durak_rules.text import describe
from tests.examples.serving import serving
from tests.helpers import deck_of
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
    with serving(tmp_path, "--players 4 --humans 2 --pace 0", new_game(4, FREE, seed=5)) as server:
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
        assert len(client.frames) > 40
        for frame in client.frames:
            message = json.loads(frame)
            if message["type"] != "table":
                assert not cards_named_in(frame, FREE)
                continue
            ply = message["view"]["ply"]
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


def test_a_lost_race_is_refused_with_its_reason_and_a_stale_move_is_dropped(tmp_path):
    with serving(tmp_path, THREE_PEOPLE, one_card_of_room()) as server:
        first, late = server.join(0), server.join(2)
        first.move("attack 7D")
        late.until(1)
        late.send(move="pass", game=1, ply=0)
        late.send(move="attack 7H", game=0, ply=1)
        late.send(move="attack 7H", game=1, ply=0)
        late.send(level="hard")
        assert late.receive()["reason"] == "defender_hand_too_short"
        assert late.receive()["level"] == "hard"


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
        server.join(None).until(4)
    moves = (tmp_path / "1.durak").read_text().split("\n\n", 1)[1].split("\n")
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
        assert client.receive()["result"] == "Player 1 resigns and is the fool."
        client.send(deal_after=1)
        assert (client.receive()["game"], client.table["view"]["attacker"]) == (2, 1)
    assert saving.load(tmp_path / "1.durak").resigned == 0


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
        ):
            client.socket.send(junk)
            assert client.receive()["type"] == "refused"
        client.move("pass")
        assert client.receive()["log"] == ["Player 1 passes."]
        with build_opener(ProxyHandler({})).open(server.address) as page:
            assert page.headers.get_content_type() == "text/html"
        assert server.address.startswith("http://127.0.0.1:")

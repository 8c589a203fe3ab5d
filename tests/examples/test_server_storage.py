"""The example server's folder: restarts, crashes, full disks and damaged files."""

import asyncio
import json
import re

import pytest
from websockets.exceptions import ConnectionClosed

import server as server_module
from durak_rules import Record, Rules, View, format_move, from_dict, position, to_dict, view
from parts.browser.host import Host
from parts.browser.storage import Settings
from parts.browser.updates import Subscriber
from parts.shared import saving
from tests.examples.accidents import contents, dying_in_a_save, full_disk, saved_by
from tests.examples.serving import serving

START = position(hands=["7C 7D 9H", "6C 6D 6H 8H"], trump="S")
TWO_PEOPLE = "--players 2 --humans 2"
NO_SPACE = "The game cannot be saved (No space left on device), so nothing has changed."


def host_in(folder, humans=2, **settings):
    saving.save(folder / "1.durak", Record(START))
    return Host(folder, 2, humans, Rules(), settings)


def refusal_to_start(folder, monkeypatch):
    monkeypatch.setattr("sys.argv", ["server.py", "--port=0", f"--folder={folder}"])
    with pytest.raises(SystemExit) as stop:
        server_module.main()
    return stop.value.code


def test_a_second_server_is_refused_and_a_killed_one_leaves_no_lock(tmp_path, monkeypatch):
    with serving(tmp_path, TWO_PEOPLE, START):
        before = contents(tmp_path)
        assert refusal_to_start(tmp_path, monkeypatch).startswith(
            f"Another program is already using {tmp_path}."
        )
        assert contents(tmp_path) == before
    with serving(tmp_path) as server:
        assert server.join(0).table["view"]["ply"] == 0


def test_flags_are_kept_until_they_are_given_again(tmp_path):
    for flags, expected in [
        (TWO_PEOPLE + " --level hard --clock 600 --pace 7", ("hard", 600)),
        ("", ("hard", 600)),
        ("--level easy", ("easy", 600)),
    ]:
        with serving(tmp_path, flags) as server:
            level = server.join(None).table["level"]
        assert (level, Host(tmp_path, 2, 2, Rules()).settings.clock) == expected
    assert Host(tmp_path, 2, 2, Rules()).settings.pace == 7


def test_dying_in_mid_save_loses_no_announced_move(tmp_path):
    folder, marker = tmp_path / "table", tmp_path / "die"
    folder.mkdir()
    with serving(folder, TWO_PEOPLE, START, dying_in_a_save("server.py", marker)) as server:
        attacker, defender = server.join(0), server.join(1)
        attacker.move("attack 7C")
        announced = defender.until(1)["view"]
        marker.touch()
        defender.move("take")
        with pytest.raises(ConnectionClosed):
            defender.receive()
    with serving(folder) as server:
        defender = server.join(1)
        assert defender.table["view"] == announced
        defender.move("take")
        assert defender.until(2)["log"] == ["You take."]


@pytest.mark.parametrize(
    "requests",
    [
        [{"move": "attack 7C", "game": 1, "ply": 0}],
        [{"level": "hard"}],
        [{"resign": 1}],
        [{"resign": 1}, {"deal_after": 1}],
    ],
)
def test_nothing_changes_until_it_is_saved(requests, tmp_path):
    host, (*earlier, request) = host_in(tmp_path), requests
    for each in earlier:
        host.answer(0, "en", each)
    table, files = Subscriber(host, 0, "en").update(), contents(tmp_path)
    with full_disk():
        assert [host.answer(0, "en", request)["text"] for _ in range(2)] == [NO_SPACE] * 2
    assert (Subscriber(host, 0, "en").update(), contents(tmp_path)) == (table, files)
    assert host.answer(0, "en", request) is None
    after = Subscriber(host, 0, "en").update()
    assert table != after == Subscriber(Host(tmp_path, 2, 2, Rules()), 0, "en").update()


@pytest.mark.parametrize("mover", ["the clock", "a bot"])
def test_a_move_that_cannot_be_saved_is_made_once_it_can(mover, tmp_path, monkeypatch):
    host, sent = host_in(tmp_path, humans=1, clock=0.01, pace=0), []
    host.greet(0)
    if mover == "a bot":
        host.answer(0, "en", {"move": "attack 7C", "game": 1, "ply": 0})
    ply = host.state.ply

    async def play():
        table = server_module.Table(host)
        table.subscribers = {"a connection": Subscriber(host, 0, "en")}
        table.announce()
        task = asyncio.create_task(table.play_for(1) if mover == "a bot" else table.keep_time())
        async with asyncio.timeout(20):
            with full_disk() as attempts:
                while len(attempts) < 2:
                    await asyncio.sleep(0.01)
                assert host.state.ply == ply
            while host.state.ply == ply:
                await table.changed.wait()
        task.cancel()

    monkeypatch.setattr(server_module, "RETRY", 0.01)
    monkeypatch.setattr(server_module, "send", lambda _, message: sent.append(message))
    asyncio.run(play())
    assert (sent[1]["text"], sent[-1]["view"]["ply"]) == (NO_SPACE, ply + 1)
    assert saving.load(tmp_path / "1.durak").final == host.state


SETTINGS = {"level": "easy", "game": 1, "late": []}


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        *((name, "", "is empty") for name in ("table.json", "tokens.json", "1.durak")),
        ("table.json", "{}", "does not hold a table's settings"),
        ("table.json", '{"level": "ea', "not valid JSON"),
        ("table.json", "[" * 100_000, "not valid JSON"),
        ("table.json", json.dumps(SETTINGS | {"level": "best"}), "'level' must be in"),
        ("table.json", json.dumps(SETTINGS | {"clock": 0}), "'clock' must be > 0"),
        ("table.json", json.dumps(SETTINGS | {"late": 3}), "'late' must be"),
        (
            "table.json",
            json.dumps(SETTINGS | {"players": 9, "rules": to_dict(Rules())}),
            "from 2 to 8",
        ),
        ("table.json", json.dumps(SETTINGS | {"players": 2, "rules": 0}), "a setting is wrong"),
        *(("tokens.json", text, "list of the players'") for text in ("{}", "[]", '[""]', "[1]")),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_file_is_named_and_left_alone(name, text, cause, tmp_path, monkeypatch):
    host_in(tmp_path)
    (tmp_path / name).write_text(text, encoding="utf-8")
    before = contents(tmp_path)
    line = refusal_to_start(tmp_path, monkeypatch)
    line, *advice = line.splitlines()
    assert re.fullmatch(f"Cannot use {re.escape(str(tmp_path / name))}: .*{cause}.*", line)
    assert "move it away" in "".join(advice)
    assert contents(tmp_path) == before
    (tmp_path / name).unlink()
    host = Host(tmp_path, 5, 2 if "--humans" in advice[0] else None, Rules(transfer=False))
    assert (host.state.players, host.state.rules, len(host.tokens)) == (2, Rules(), 2)


def test_a_record_cut_short_anywhere_is_refused_or_has_all_its_moves(tmp_path):
    host = host_in(tmp_path)
    host.answer(0, "en", {"move": "attack 7C 7D", "game": 1, "ply": 0})
    path, loaded = tmp_path / "1.durak", set()
    text = saving.read(path)
    for size in range(len(text) + 1):
        path.write_text(text[:size], encoding="utf-8")
        try:
            loaded.add(tuple(map(format_move, host.folder.game(1).moves)))
        except saving.UnusableFileError as error:
            loaded.add(str(error).partition(": ")[0])
    assert loaded == {f"Cannot use {path}", ("0 attack 7C 7D",)}


def test_a_repaired_record_forgets_the_time_outs_that_it_has_lost(tmp_path):
    host_in(tmp_path).time_out(0)
    host = host_in(tmp_path)
    host.answer(0, "en", {"move": "attack 9H", "game": 1, "ply": 0})
    for each in (host, Host(tmp_path, 2, 2, Rules())):
        assert Subscriber(each, 0, "en").update()["log"] == ["You attack with the nine of hearts."]


def test_lost_links_give_no_persons_seat_to_a_bot(tmp_path, monkeypatch):
    host_in(tmp_path).greet(1)
    (tmp_path / "tokens.json").unlink()
    assert refusal_to_start(tmp_path, monkeypatch).endswith("--humans, which is at least 2")
    with pytest.raises(saving.UnusableFileError, match="the file is missing"):
        Host(tmp_path, 2, 1, Rules())
    assert not Host(tmp_path, 2, 2, Rules()).is_bot(1)


def test_a_damaged_earlier_game_is_named_and_the_table_opens(tmp_path, caplog):
    saving.save(tmp_path / "2.durak", Record(START))
    (tmp_path / "1.durak").write_text("durak", encoding="utf-8")
    assert Host(tmp_path, 2, 2, Rules()).number == 2
    assert str(tmp_path / "1.durak") in caplog.text


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_a_folder_of_an_earlier_release_opens(release, tmp_path):
    folder = saved_by(release, tmp_path) / "server"
    token, record = saving.read_json(folder / "tokens.json")[0], saving.load(folder / "2.durak")
    with serving(folder) as server:
        table = server.connect(token).receive()
    assert from_dict(View, table["view"]) == view(record.final, 0, memory=False)
    assert (table["game"], table["tally"], table["level"]) == (2, [1, 0], "medium")
    assert table["log"][0].startswith("Time ran out.") == (release == "1.1.0")


def test_a_folder_of_release_3_0_keeps_the_seat_that_was_given_to_a_bot(tmp_path):
    host = Host(saved_by("3.0.0", tmp_path) / "server", 2, 1, Rules())
    assert (host.number, len(host.tokens), list(map(host.is_bot, range(2)))) == (
        2,
        2,
        [False, True],
    )


def test_a_folder_of_release_3_1_keeps_its_seats_and_rules_without_its_game(tmp_path):
    folder = saved_by("3.1.0", tmp_path) / "server"
    rules = Rules(throw_in_order="free", teams=True, bout_limit=None)
    assert Host(folder, 2, 1, Rules()).state.rules == rules
    (folder / "1.durak").unlink()
    host = Host(folder, 2, 1, Rules())
    assert (host.state.players, host.state.rules, len(host.tokens)) == (4, rules, 2)


def test_a_folder_of_release_1_2_keeps_its_settings_and_its_leaver(tmp_path):
    host = Host(saved_by("1.2.0", tmp_path) / "server", 2, 1, Rules())
    table = {"players": 3, "rules": host.state.rules}
    assert host.settings == Settings(level="hard", clock=600, pace=2, opened=[1], late=[1], **table)
    assert (host.state.players, host.state.left, len(host.tokens)) == (3, (1,), 2)

"""The table with no server."""

import json
from random import Random

import pytest

from durak_rules import view
from durak_rules.text import board
from parts.browser import solo


@pytest.mark.parametrize("option", ["show_lowest_trump", "allow_leaving"])
def test_the_python_gives_the_same_position_after_a_resignation_and_in_a_later_game(
    option, capsys, monkeypatch
):
    monkeypatch.setattr("secrets.token_hex", str)
    monkeypatch.setattr(solo, "Random", lambda: Random(0))
    table = solo.start(json.dumps({"players": 3, "level": "easy", "rules": {option: True}}))
    for request in ({"token": "", "lang": "ru"}, {"resign": 1}, {"deal_after": 1}):
        report = json.loads(table.receive(json.dumps(request)))
        while report["bot"]:
            table.think()
            report = json.loads(table.move_a_bot())
        names = {}
        exec(report["code"], names)
        assert names["state"] == table.host.state
        seen, shown = view(table.host.state, 0, memory=False), report["messages"][0]["names"]
        assert shown[1:] == ["Бот 1", "Бот 2"]
        assert capsys.readouterr().out == board(seen, "ru", names=shown) + "\n"
        resumed = solo.start(json.dumps(report["saved"]))
        assert (resumed.host.record, resumed.host.tally) == (table.host.record, table.host.tally)
        assert resumed.host.settings.level == "easy"
    assert json.loads(table.receive("{}"))["messages"][-1]["type"] == "refused"


@pytest.mark.parametrize(
    ("players", "rules", "reason"),
    [
        (3, {"teams": True}, "Teams need 4, 6 or 8 players, not 3."),
        (
            7,
            {},
            "7 players with 6 cards each need 42 cards, but the deck has 36."
            " Under House rules, choose a deck of 52 cards.",
        ),
        (
            2,
            {"transfer": False, "trump_show": True},
            "Transferring by showing a trump is possible only in a game with transfers.",
        ),
        (
            4,
            {"partner_stands_in": False},
            "A rule about partners is possible only in a game with teams.",
        ),
    ],
)
def test_a_table_that_cannot_be_is_explained_in_plain_words(players, rules, reason):
    assert solo.start(json.dumps({"players": players, "level": "easy", "rules": rules})) == reason


def test_a_damaged_stored_game_is_explained():
    assert solo.start(json.dumps({"files": {"1.durak": ""}})) == (
        "The saved game is damaged. Cannot use 1.durak: the file is empty."
        " Press Start for a new one."
    )

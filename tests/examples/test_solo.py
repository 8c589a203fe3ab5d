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
            report = json.loads(table.move_a_bot())
        names = {}
        exec(report["code"], names)
        assert names["state"] == table.host.state
        assert capsys.readouterr().out == board(view(table.host.state, 0, memory=False)) + "\n"
    assert json.loads(table.receive("{}"))["messages"][-1]["type"] == "refused"


def test_a_table_that_cannot_be_is_explained():
    assert solo.start(
        json.dumps({"players": 3, "level": "easy", "rules": {"teams": True}})
    ).startswith("Teams need")

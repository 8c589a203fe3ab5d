"""The adviser, fed one seat's side of whole games through its standard input."""

import builtins
import json
import re
from functools import partial
from random import Random

import pytest

import adviser
from durak_rules import (
    Drew,
    Leave,
    Pass,
    Record,
    Rules,
    View,
    bots,
    from_dict,
    new_game,
    position,
    to_dict,
    view,
)
from durak_rules.text import describe, faces, label
from parts.yardsticks.players import cheapest_card, random_player


def run(monkeypatch, capsys, flags, answer):
    """`answer` gives the next line for a prompt, or None at the end of the input."""

    def typed(prompt):
        if (line := answer(prompt)) is None:
            raise EOFError
        return line

    monkeypatch.setattr(builtins, "input", typed)
    monkeypatch.setattr("sys.argv", ["adviser.py", *map(str, flags)])
    monkeypatch.setattr(adviser, "SOLVER_BUDGET", 300)
    monkeypatch.setattr(bots, "score_moves", partial(SCORE_MOVES, effort=0.005))
    adviser.main()
    return capsys.readouterr().out


SCORE_MOVES = bots.score_moves


def script(*lines):
    rest = iter(lines)
    return lambda prompt: next(rest, None)


def as_a_player_tells_it(record, seat, lang):
    """No pass is announced: one word ends the bout."""
    start = record.start
    yield from (faces(start.trump_card, lang), faces(start.hands[seat], lang), str(start.leader))
    for move, result in zip(record.moves, record.steps(), strict=True):
        if not isinstance(move, Pass):
            yield f"{move.seat} {label(move, lang)}"
        elif not result.state.table:
            yield {"en": "done", "ru": "бито"}[lang]
        for event in result.events_for(seat):
            if isinstance(event, Drew) and event.cards:
                yield describe(event.cards, lang)


@pytest.mark.parametrize(
    ("players", "options", "flags", "lang"),
    [
        (2, {}, "", "en"),
        (2, {"trump_swap": True}, "--trump-swap", "ru"),
        (4, {"teams": True}, "--teams", "ru"),
        (4, {}, "--throw-in-order in_turn", "en"),
        (4, {}, "--throw-in-order attacker_first", "en"),
        (6, {}, "", "en"),
    ],
)
@pytest.mark.parametrize("seed", range(2))
def test_a_whole_game_ends_on_the_true_result(
    players, options, flags, lang, seed, monkeypatch, capsys, tmp_path
):
    record, seat = Record(new_game(players, Rules(**options), seed=seed)), 1
    rng = Random(seed)
    while (mover := record.final.to_move) is not None:
        player = random_player if rng.random() < 0.2 else cheapest_card
        record = record.after(player(view(record.final, mover), rng))
    lines = script(*as_a_player_tells_it(record, seat, lang), f"save {tmp_path}/game")
    output = run(
        monkeypatch,
        capsys,
        f"--players {players} --seat {seat} --lang {lang} {flags}".split(),
        lines,
    )
    last = from_dict(View, json.loads((tmp_path / "game").read_text(encoding="utf-8"))[-1])
    assert (last.outcome, last.hand) == (record.final.outcome, record.final.hands[seat])
    assert describe(last.outcome, lang, you=seat) in " ".join(output.split())


DEAL = ("KH", "6C 9C 9D 10D 10H KS", "1")


def test_slips_get_a_plain_message_and_change_nothing(monkeypatch, capsys):
    lines = [
        "XX",
        "KD",
        "undo",
        "KH",
        "6C",
        DEAL[1],
        "7",
        "1",
        "6c",
        "hello",
        "undo",
        "7s",
        "ks",
        "done",
        "6c",
        "undo",
        "done",
        "10c",
        "done",
        "help",
    ]
    output = run(monkeypatch, capsys, [], script(*lines))
    for phrase in (
        "is not a card",
        "must have 6 cards, not 1",
        "You do not hold",
        "is not a move",
        "nothing to undo",
        "6C cannot be drawn",
        "Nothing was changed",
        "Hand: 6♣ 9♣ 9♦ 10♣ 10♦ 10♥",
        "%  Lead 6♣",
        "Commands:",
    ):
        assert phrase in output


def test_text_with_two_meanings_asks_which_and_undo_and_resuming_go_back(
    monkeypatch, capsys, tmp_path
):
    lines = [*DEAL[:2], "0", "9c", "9h", "5", "2", f"save {tmp_path}/game"]
    output = run(monkeypatch, capsys, [], script(*lines))
    assert "2. Seat 1 transfers with the nine of hearts." in output
    resumed = run(monkeypatch, capsys, ["--load", tmp_path / "game"], script("undo"))
    assert re.findall("Table: .*", resumed) == ["Table: 9♣/- 9♥/-", "Table: 9♣/-"]


def test_once_nothing_is_hidden_it_shows_the_other_hand_and_exact_verdicts(
    monkeypatch, capsys, tmp_path
):
    seen = view(position(hands=["6H AS", "7H"], trump="S"), 0)
    (tmp_path / "game").write_text(json.dumps([to_dict(seen)]), encoding="utf-8")
    output = run(monkeypatch, capsys, ["--load", tmp_path / "game"], script())
    assert "Seat 1 holds 7♥\n      wins  Lead A♠\n     loses  Lead 6♥\n" in output


@pytest.mark.parametrize("order", ["free", "in_turn"])
def test_it_follows_a_player_who_leaves_and_never_advises_leaving(
    order, monkeypatch, capsys, tmp_path
):
    flags = ["--players", 4, "--allow-leaving", "--throw-in-order", order]
    lines = script(*DEAL[:2], "0", "9c", "1 beat 9c with 10c", "3 leave", f"save {tmp_path}/game")
    output = run(monkeypatch, capsys, flags, lines)
    last = from_dict(View, json.loads((tmp_path / "game").read_text(encoding="utf-8"))[-1])
    assert (last.left, last.passed, last.outcome) == ((3,), (), None)
    assert "%  Throw in 9♦" in output
    assert label(Leave(0)) not in re.findall("%  (.*)", output)


@pytest.mark.parametrize("text", ["", "[]", "[1]", "{"])
def test_a_file_that_is_no_saved_game(text, monkeypatch, capsys, tmp_path):
    (tmp_path / "game").write_text(text, encoding="utf-8")
    with pytest.raises(SystemExit):
        run(monkeypatch, capsys, ["--load", tmp_path / "game"], script())
    assert capsys.readouterr().out.startswith("Cannot use")

"""The adviser, fed one seat's side of whole games through its standard input."""

import builtins
import json
import re
import subprocess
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
from parts.baselines.players import cheapest_card, random_player
from tests.examples.accidents import dying_in_a_save, saved_by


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
        "Seat 1 does not hold",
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


@pytest.fixture
def told(monkeypatch, capsys, tmp_path):
    """Lead the 6♣ and type some lines. Returns the output, and the last view."""

    def told(flags, *lines):
        typed = script(*DEAL[:2], "0", "6C", *lines, f"save {tmp_path}/game")
        output = run(monkeypatch, capsys, flags.split(), typed)
        stored = json.loads((tmp_path / "game").read_text(encoding="utf-8"))
        return output, from_dict(View, stored[-1])

    return told


@pytest.mark.parametrize("order", ["free", "in_turn", "attacker_first"])
@pytest.mark.parametrize("word", ["pass", "Pass", "пас"])
def test_a_pass_is_one_players(word, order, told):
    _, last = told(f"--players 3 --throw-in-order {order}", "1 8C", word, "2 8D")
    assert (last.passed, str(last.unbeaten)) == ((0,), "8♦")


def test_once_you_have_passed_a_pass_is_the_next_players(told):
    _, last = told("--players 4 --throw-in-order in_turn", "1 8C", "pass", "pass")
    assert (last.passed, last.bout) == ((0, 2), 1)


@pytest.mark.parametrize("word", ["done", "Бито!"])
def test_done_ends_the_bout_for_everyone(word, told):
    _, last = told("--players 3", "1 8C", word, "7H")
    assert (last.bout, last.table) == (2, ())


def test_the_russian_advice_to_pass_does_not_end_the_bout_if_it_is_typed(told):
    output, _ = told("--players 3 --lang ru", "1 8C")
    assert re.findall("%  (.*)", output)[-1] == "Пас"


@pytest.mark.parametrize(("order", "passed"), [("attacker_first", (0,)), ("free", ())])
def test_a_throw_in_implies_only_the_passes_that_had_to_come_first(order, passed, told):
    _, last = told(f"--players 4 --throw-in-order {order}", "take", "3 6D", "2 6S")
    assert (last.passed, str(last.unbeaten)) == (passed, "6♣ 6♦ 6♠")


def test_a_refusal_names_whose_move_it_was(told):
    output, _ = told("", "1 10H", "1 8C", "0 8D")
    assert re.findall(".*hold.*", output) == [
        "Seat 1 does not hold that card.",
        "You do not hold that card.",
    ]


def test_it_advises_on_a_throw_in_out_of_turn(monkeypatch, capsys):
    output = run(monkeypatch, capsys, [], script(*DEAL[:2], "0", "9C"))
    advice = re.findall("%  (.*)", output.rpartition("Table: 9♣/-")[2])
    assert sorted(advice) == ["Hold back for now", "Throw in 9♦"]


def test_a_game_that_an_earlier_release_saved_survives_dying_in_mid_save(
    monkeypatch, capsys, tmp_path
):
    path = saved_by("1.1.0", tmp_path) / "adviser.json"
    command = [*dying_in_a_save("adviser.py", marker=path), "--load", path]
    typed = f"save {path}\n".encode()
    assert subprocess.run(command, input=typed, capture_output=True, check=False).returncode == 9
    assert "Table: 6♣/8♣" in run(monkeypatch, capsys, ["--load", path], script())

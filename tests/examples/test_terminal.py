"""The terminal game, played through its standard input."""

import codecs
import errno
import io
import os
import signal
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress

import pytest

import terminal
from durak_rules import (
    Leave,
    NotationError,
    Record,
    Rules,
    format_record,
    new_game,
    parse_move,
    position,
)
from parts.shared import saving
from tests.examples.accidents import dying_in_a_save, saved_by
from tests.helpers import ROOT

COMMAND = [sys.executable, str(ROOT / "examples" / "terminal.py")]
# With these rules every game has a loser, whichever moves the bots choose.
SOMEONE_LOSES = ("--no-allow-draw", "--stall-limit", "none")
FIRST_MOVES = ["1"] * 3_000


def run(*flags, typed=(), code=0):
    """Run the program in this process, with easy bots and a fixed seed unless flags differ."""
    output, status = io.StringIO(), 0
    with pytest.MonkeyPatch.context() as patch, redirect_stdout(output), redirect_stderr(output):
        patch.setattr("sys.argv", ["terminal.py", "--level=easy", "--seed=0", *map(str, flags)])
        patch.setattr("sys.stdin", io.StringIO("".join(line + "\n" for line in typed)))
        try:
            terminal.main()
        except SystemExit as stop:
            status = stop.code
    assert status == code, output.getvalue()
    return output.getvalue()


@pytest.fixture
def saved(tmp_path):
    """The bot can beat none of the person's cards, so it has no choice but to take."""
    path = tmp_path / "game.durak"
    saving.save(path, Record(position(hands=["7C 7D 9H", "6C 6D 6H 8H"], trump="S")))
    return path


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--players 3 --level hard",
        "--players 6 --trump-show --throw-in-order free",
        "--no-transfer --deck-size 24 --bout-limit none --level hard",
    ],
)
@pytest.mark.usefixtures("quick_hard_bot")
def test_watching_needs_no_input(flags, monkeypatch, capsys):
    # Under pytest, reading the standard input is an error.
    argv = ["terminal.py", "--watch", "--seed", "1", *SOMEONE_LOSES, *flags.split()]
    monkeypatch.setattr("sys.argv", argv)
    terminal.main()
    assert capsys.readouterr().out.endswith("is the fool.\n")


def test_a_whole_game_by_numbers():
    assert " the fool." in run("--seed", 2, *SOMEONE_LOSES, typed=FIRST_MOVES)


def test_a_game_in_russian(saved):
    # The bot has one legal move each time: it passes, and then it takes.
    start = position(hands=["7C 8D 9H", "10H AH"], table=[("6D", None)], attacker=1, trump="S")
    saving.save(saved, Record(start))
    output = run("--lang", "ru", "--load", saved, typed=["8б", "7т", "пас", "сдаюсь", "выход"])
    for phrase in ("Вы ходите семёркой треф.", "Бито", "Вы сдаётесь", "До свидания."):
        assert phrase in output


def test_typos_get_a_calm_answer(saved):
    output = run(
        "--load", saved, typed=["", "99", "²", "atack 7c", "Тs", "AS", "pass", "1 pass", "undo"]
    )
    for phrase in (
        "Commands:",
        "No move has that number",
        "is not a move",
        "ambiguous",
        "You do not hold that card",
        "You must lead",
        "another seat",
        "no move of yours",
        "Goodbye.",
    ):
        assert phrase in output


def test_typed_moves_undo_and_saving(saved, tmp_path):
    other = tmp_path / "my game.durak"
    run("--load", saved, typed=["9h", "undo", "Attack 7♣", f"save {other}"])
    assert saving.load(other).moves == (parse_move("0 attack 7C"), parse_move("1 take"))
    assert "7♣/-" in run(typed=[f'load "{other}"'])


def test_another_games_file_is_never_overwritten(saved):
    before = saved.read_text(encoding="utf-8")
    assert "already exists" in run(typed=[f"save {saved}"])
    assert saved.read_text(encoding="utf-8") == before


def test_bad_files_and_flags_are_explained(saved, tmp_path):
    saved.write_text("hello", encoding="utf-8")
    assert "line 1" in run(typed=[f"load {saved}"])
    assert "Cannot use" in run(typed=[f"save {tmp_path}/no/such/folder"])
    assert "line 1" in run("--load", saved, code=2)
    assert "need 42 cards" in run("--players", 7, code=2)


def test_a_record_cut_short_is_refused_in_one_line_that_names_it(saved):
    text = format_record(saving.load(saved).after(parse_move("0 attack 7C 7D")))
    saved.write_text(text[: text.rindex(" 7D")], encoding="utf-8")
    line = f"Cannot use {saved}: line 10: the record has no result, so it may have been cut short."
    assert line in run(typed=[f"load {saved}"])
    (only_line,) = run("--load", saved, code=2).splitlines()
    assert only_line.startswith(line)


def test_dying_in_mid_save_keeps_the_last_save(saved):
    before = saving.load(saved)
    command = [*dying_in_a_save("terminal.py", marker=saved), "--load", saved]
    typed = f"7c\nsave {saved}\n".encode()
    assert subprocess.run(command, input=typed, capture_output=True, check=False).returncode == 9
    assert saving.load(saved) == before


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_a_game_that_an_earlier_release_saved_goes_on(release, tmp_path):
    path = saved_by(release, tmp_path) / "terminal.durak"
    moves = saving.load(path).moves
    run("--load", path, typed=["1", f"save {path}"])
    assert saving.load(path).moves[: len(moves)] == moves != saving.load(path).moves


def test_files_as_windows_saves_them(saved):
    record = Record(new_game(seed=1), tags={"имя": "Север"})
    text = format_record(record).replace("\n", "\r\n")
    for data in (
        text.encode(),
        text.replace("\n", "").encode(),
        codecs.BOM_UTF8 + text.encode(),
        codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
        codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    ):
        saved.write_bytes(data)
        assert saving.load(saved) == record
    saved.write_bytes(text.encode("cp1251"))
    with pytest.raises(NotationError, match="save it as UTF-8"):
        saving.load(saved)


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp866", "cp1251"])
def test_the_console_is_utf8_whatever_its_default(encoding, saved):
    output = subprocess.check_output(
        [*COMMAND, "--load", saved, "--lang", "ru"],
        input=b"\xff\n" + "7т\n".encode(),
        env=os.environ | {"PYTHONIOENCODING": encoding},
    ).decode()
    assert "На руках: 7♣ 7♦ 9♥" in output
    assert "Вы ходите семёркой треф." in output


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C is sent as a POSIX signal")
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_ctrl_c(unbuffered, saved):
    with subprocess.Popen(
        [*COMMAND, "--load", saved],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONUNBUFFERED": unbuffered},
        # A test run in the background inherits an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
    ) as game:
        # Python's input() drops a signal that arrives while it flushes the prompt, and sees one
        # that arrives just before it reads only when the read ends. So press Enter too, and try
        # again at the next prompt. The input stays open, because closing it also ends the game.
        output, presses = b"", 0
        while presses < 20 and (byte := game.stdout.read(1)):
            output += byte
            if output.endswith(b"Your move (or 'help'): "):
                output, presses = b"", presses + 1
                game.send_signal(signal.SIGINT)
                with suppress(BrokenPipeError):
                    game.stdin.write(b"\n")
        assert (presses > 0, output.strip()) == (True, b"Goodbye.")
        assert game.wait(120) == 0


def test_two_against_two_is_played_to_its_end_saved_and_loaded(tmp_path):
    flags = [
        "--players",
        "4",
        "--teams",
        "--trump-swap",
        "--epaulettes",
        "--show-lowest-trump",
        "--seed",
        "3",
    ]
    output = run(*flags, *SOMEONE_LOSES, typed=[*FIRST_MOVES, f"save {tmp_path}/game"])
    assert "Bot 1 shows the lowest trump: 7♣." in output.replace("\n  ", " ")
    assert len(saving.load(tmp_path / "game").final.outcome.losers) == 2
    assert "lose together." in run("--load", tmp_path / "game")


def test_resigning_leaves_if_the_rules_allow_it_and_can_be_undone(saved):
    hands = ["7C 9H", "6C 6D", "8H 10H", "8D AS"]
    start = position(hands=hands, trump="S", rules=Rules(allow_leaving=True, allow_draw=False))
    saving.save(saved, Record(start))
    output = run("--load", saved, typed=["3", "resign", f"save {saved}"])
    assert "   2. Lead 9♥\nYour move (or 'help'): No move has that number." in output
    record = saving.load(saved)
    assert (record.moves[0], record.resigned, record.places[-1]) == (Leave(0), None, (0,))
    assert record.final.outcome.fool in (1, 2, 3)
    run("--load", saved, typed=["undo", f"save {saved}"])
    assert saving.load(saved) == Record(start)


def test_a_card_with_two_uses_asks_which(saved):
    saving.save(
        saved,
        Record(position(hands=["7S 9D", "8C 9C"], table=[("7H", None)], attacker=1, trump="S")),
    )
    assert "number.\n   1. Beat 7♥ with 7♠\n   2. Transfer with 7♠\n" in run(
        "--load", saved, typed=["7s"]
    )


@pytest.mark.parametrize(
    ("lang", "command", "lead"), [("en", "hint", "Lead"), ("ru", "подсказка", "Ходить")]
)
def test_a_hint_ranks_the_numbered_moves_and_plays_none(tmp_path, lang, command, lead):
    path = tmp_path / "game.durak"
    saving.save(path, Record(position(hands=["6H 10S", "7H"], trump="S")))
    output = run("--load", path, "--lang", lang, typed=[command, f"save {path}", "resign", command])
    assert f"   2. {lead} 10♠ (100%)\n   1. {lead} 6♥ (0%)\n" in output
    assert saving.load(path).moves == ()


@pytest.mark.parametrize("command", [["terminal.py", "--watch"], ["adviser.py"]])
def test_a_reader_that_goes_away_causes_no_traceback(command):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, ROOT / "examples" / command[0], *command[1:]]
    run = subprocess.run(command, input=b"", stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (run.returncode, run.stderr) == (1, b"")


@pytest.mark.parametrize(("code", "is_quiet"), [(errno.EINVAL, True), (errno.ENOSPC, False)])
def test_the_error_that_windows_gives_for_a_closed_pipe_is_quiet_too(code, is_quiet):
    program = f"from parts.shared import console\ndef main(): raise OSError({code}, '')"
    command = [sys.executable, "-c", f"{program}\nconsole.run(main)"]
    run = subprocess.run(command, cwd=ROOT / "examples", capture_output=True, check=False)
    assert (run.returncode, run.stderr == b"") == (1, is_quiet)

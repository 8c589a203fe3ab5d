"""The baseline players, their solver and the tournament."""

import os
import random
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from hypothesis import given, settings

import tournament
from durak_rules import (
    Leave,
    Rules,
    apply,
    default_move,
    format_move,
    legal_moves,
    position,
    position_key,
    strategies,
    view,
)
from parts.baselines.players import BASELINES, LEVELS, cheapest_card
from parts.baselines.solver import Solver, solve
from tests.helpers import ALL_CARDS, ROOT, play


@pytest.mark.parametrize("level", BASELINES)
@settings(max_examples=15)
@given(strategies.states(finished=False))
def test_every_player_makes_a_legal_move_under_any_rules(level, state):
    for memory in (True, False):
        assert LEVELS[level](
            view(state, state.to_move, memory=memory), random.Random(0)
        ) in legal_moves(state)


@pytest.mark.parametrize(("stock", "choice"), [("6S", "0 pass"), ("", "0 attack 7S")])
def test_cheapest_card_throws_in_no_trump_while_the_stock_lasts(stock, choice):
    state = position(hands=["7S AH", "9D 9H"], table=[("7C", "8C")], stock=stock, trump="S")
    assert format_move(cheapest_card(view(state, 0), random.Random())) == choice


def lost_positions(start, loser):
    """Backward induction over the whole graph, which needs no special care for cycles."""
    graph, stack = {}, [start]
    while stack:
        state = stack.pop()
        if (
            key := (position_key(state), state.idle_bouts if state.rules.stall_limit else 0)
        ) not in graph:
            children = [apply(state, move) for move in legal_moves(state)]
            graph[key] = (
                state,
                [(position_key(c), c.idle_bouts if c.rules.stall_limit else 0) for c in children],
            )
            stack += children
    lost = {
        key for key, (state, _) in graph.items() if state.outcome and state.outcome.fool == loser
    }
    while more := {
        key
        for key, (state, children) in graph.items()
        if key not in lost
        and children
        and (all if state.to_move == loser else any)(c in lost for c in children)
    }:
        lost |= more
    return [(state, key in lost) for key, (state, _) in graph.items()]


@pytest.mark.parametrize("seed", range(12))
def test_the_solver_agrees_with_backward_induction(seed):
    cards = random.Random(seed).sample(ALL_CARDS[-8:], 5)
    rules = Rules(trump_show=seed % 2 == 0, stall_limit=[None, 2, 4][seed % 3])
    start = position(hands=[cards[:2], cards[2:]], trump="S", rules=rules)
    for loser in (0, 1):
        solver = Solver(budget=10**6)
        for state, lost in lost_positions(start, loser):
            assert solver.must_lose(state, loser) == lost


def test_the_solver_finds_a_win_that_the_cheapest_card_misses_and_keeps_to_its_budget():
    state = position(hands=["6H AS", "7H"], trump="S")
    assert format_move(solve(state, legal_moves(state), budget=100)) == "0 attack AS"
    assert format_move(LEVELS["counter"](view(state, 0), random.Random())) == "0 attack AS"
    assert solve(state, legal_moves(state), budget=1) is None


@pytest.mark.slow
def test_the_same_seed_gives_the_same_table_on_any_executor(monkeypatch):
    # Dask opens its own files with no encoding. A spawned worker inherits both of these.
    monkeypatch.setenv("PYTHONWARNINGS", "")
    monkeypatch.setattr("sys.warnoptions", ["default"] if sys.flags.dev_mode else [])
    tables, levels = [], ["easy", "cheapest", "random"]
    for pool in (
        tournament.process_pool(),
        ThreadPoolExecutor(2),
        tournament.dask_cluster("local"),
    ):
        with pool as executor:
            tables.append(tournament.run(executor, levels, 10, Rules(), seed=1)[0])
    assert tables[0] == tables[1] == tables[2]
    row = tables[0][-1]  # the two baselines, whose moves never change
    assert (row.games, row.interval()[1] < 0.5) == (20, True)


@pytest.mark.slow
def test_dask_workers_need_no_copy_of_the_examples(tmp_path):
    from distributed import Client  # noqa: PLC0415 (slow to import)

    command = [sys.executable, ROOT / "examples/tournament.py", "--levels", "counter", "medium"]
    command += ["--deals", "1", "--deck-size", "20", "--dask"]
    environment = os.environ | {"PYTHONPATH": "", "PYTHONWARNINGS": ""}
    options = {"cwd": tmp_path, "env": environment, "encoding": "utf-8"}
    with ExitStack() as stack:
        for role, flag in (("scheduler", "--port=0"), ("worker", "--no-nanny")):
            node = [sys.executable, "-m", f"distributed.cli.dask_{role}", flag, "--no-dashboard"]
            node += ["--host=127.0.0.1", "--dashboard-address=127.0.0.1:0", "--scheduler-file=file"]
            stack.callback(stack.enter_context(subprocess.Popen(node, **options)).kill)
        with Client(scheduler_file=tmp_path / "file", timeout=120) as client:
            address = client.scheduler.address
        output = subprocess.check_output([*command, address], timeout=120, **options)
    assert output.startswith("counter against medium: lost ")


@pytest.mark.parametrize("flags", [[], pytest.param(["--dask", "local"], marks=pytest.mark.slow)])
def test_a_bot_that_exits_stops_the_tournament_with_its_one_line(flags, tmp_path):
    (tmp_path / "lazy.py").write_text("def bot(*_): raise SystemExit('No.')", encoding="utf-8")
    command = [sys.executable, ROOT / "examples/tournament.py", "--levels", "lazy:bot", "easy"]
    environment = os.environ | {"TQDM_DISABLE": "1", "PYTHONWARNDEFAULTENCODING": ""}
    run = subprocess.run(
        [*command, *flags],
        cwd=tmp_path,
        env=environment,
        capture_output=True,
        timeout=120,
        check=False,
    )
    assert (run.returncode, run.stderr.splitlines()) == (1, [b"No."])


def test_without_dask_the_error_names_dask(monkeypatch):
    monkeypatch.setitem(sys.modules, "cloudpickle", None)
    with pytest.raises(SystemExit, match=r"pip install .dask"), tournament.dask_cluster("local"):
        pass


def test_the_card_counter_plays_on_after_someone_has_left():
    start = position(hands=["6H AS", "7H", "8C"], trump="S", rules=Rules(allow_leaving=True))
    seen = view(apply(start, Leave(2)), 0)
    assert format_move(LEVELS["counter"](seen, random.Random(0))) == "0 attack AS"


def test_the_interval_is_wilsons():
    assert tournament.Row("a", "b", 200, 20, 180).interval() == pytest.approx(
        (0.0552, 0.1744), abs=1e-4
    )


@pytest.mark.usefixtures("quick_hard_bot")
def test_the_command_prints_a_row_for_each_pair(monkeypatch, capsys):
    monkeypatch.setattr(tournament, "ProcessPoolExecutor", ThreadPoolExecutor)
    monkeypatch.setattr("sys.argv", ["tournament.py", "--deals", "1", "--deck-size", "20"])
    tournament.main()
    assert capsys.readouterr().out.count("95% interval") == 3


def test_a_bot_in_the_current_folder_is_entered_by_its_name(tmp_path):
    source = "def first(view, rng):\n    return view.legal_moves[0]\n"
    (tmp_path / "mine.py").write_text(source, encoding="utf-8")
    command = [sys.executable, ROOT / "examples/tournament.py", "--deals", "2", "--levels"]
    output = subprocess.check_output(
        [*command, "mine:first", "easy"], cwd=tmp_path, encoding="utf-8"
    )
    assert output.startswith("mine:first against easy: lost ")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("meduim", "'meduim' is not easy, medium, hard, random, cheapest, counter or module:"),
        ("nowhere:bot", "cannot load 'nowhere:bot': No module named 'nowhere'"),
        ("math:bot", "has no attribute 'bot'"),
        ("math:pi", "'math:pi' is not a function"),
        ("my/bot.py:play", "cannot load 'my/bot.py:play'"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_with_the_cause(name, message, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["tournament.py", "--levels", name, "easy"])
    with pytest.raises(SystemExit):
        tournament.main()
    assert message in capsys.readouterr().err


def test_the_card_counter_plays_on_when_the_attacker_is_out():
    start = position(hands=["7H", "9H 8C", "7D KC"], trump="S")
    state = play(start, "0 attack 7H", "1 defend 9H on 7H")
    assert LEVELS["counter"](view(state, 2), random.Random(0)) in legal_moves(state)


@pytest.mark.parametrize(("players", "teams", "games"), [(3, False, 60), (4, True, 40)])
def test_a_deal_is_played_from_every_seat_or_by_each_team(players, teams, games):
    with ThreadPoolExecutor(1) as pool:
        ((row,), _) = tournament.run(
            pool, ["cheapest"] * 2, 20, Rules(teams=teams, allow_draw=False), 1, players
        )
    # One player in every seat plays the same game from each, and loses it just once.
    assert (row.games, row.lost, row.won) == (games, 20, games - 20)


def test_the_table_reports_stalls_and_the_length_of_games(monkeypatch):
    monkeypatch.setitem(LEVELS, "absent", lambda seen, rng: default_move(seen))
    with ThreadPoolExecutor(1) as pool:
        ((row,), _) = tournament.run(pool, ["absent"] * 2, 4, Rules(transfer=False), 1, 3)
    assert (row.games, row.stalled, row.with_ties()) == (12, 12, pytest.approx(1 / 3))
    assert f"12 stalled; {row.moves / 12:.0f} moves a game" in str(row)
    assert row.moves > 12 * 200

"""What ``examples/train.py`` learns. It needs PyTorch, so only ``nox -s train`` runs it."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
MATCH = "tournament.py --levels train:agent cheapest"


def run(command, folder):
    program, *flags = command.split()
    command = [sys.executable, EXAMPLES / program, *flags]
    return subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", check=False)


@pytest.mark.parametrize("seed", [0, 1])
def test_the_agent_loses_under_45_percent_of_its_games_to_cheapest(seed, tmp_path):
    run(f"train.py --seed {seed}", tmp_path).check_returncode()
    print(table := run(f"{MATCH} --deals 500", tmp_path).stdout)
    assert float(re.search(r"share of a loss, ([\d.]+)%", table)[1]) < 45


@pytest.mark.parametrize(
    "table",
    [
        *(f"--players {players} --deck-size 52" for players in range(3, 9)),
        "--players 4 --teams --trump-swap --trump-show --throw-in-order free",
    ],
)
def test_it_trains_and_plays_at_any_table(table, tmp_path):
    run(f"train.py --rounds 2 {table}", tmp_path).check_returncode()
    assert run(f"{MATCH} --deals 1 {table}", tmp_path).stdout.startswith("train:agent against")


def test_weights_that_are_missing_damaged_or_for_another_table_are_refused(tmp_path):
    refusals = [run(MATCH, tmp_path)]
    run("train.py --rounds 1 --players 3", tmp_path).check_returncode()
    refusals.append(run(MATCH, tmp_path))
    for damaged in (b"", b"not weights", b"hello"):
        (tmp_path / "agent.pt").write_bytes(damaged)
        refusals.append(run(MATCH, tmp_path))
    for refusal in refusals:
        assert "Run train.py first" in refusal.stderr
        assert "Traceback" not in refusal.stderr

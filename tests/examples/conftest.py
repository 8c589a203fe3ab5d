"""Shared fixtures. The tests of an example whose dependencies are missing are skipped."""

from functools import partial
from importlib.util import find_spec

import pytest

from durak_rules import bots
from parts.baselines import players
from tests.helpers import ROOT

NEEDS = {
    "test_bots.py": ["tqdm", "distributed"],
    "test_environment.py": ["pettingzoo"],
    "test_telegram_bot.py": ["aiogram", "filelock"],
    "test_server.py": ["websockets", "filelock"],
    "test_server_storage.py": ["websockets", "filelock"],
}


class Unavailable(pytest.Module):
    def collect(self):
        pytest.skip(f"needs {' and '.join(NEEDS[self.path.name])}; nox -s examples runs it")


def pytest_pycollect_makemodule(module_path, parent):
    if not all(map(find_spec, NEEDS.get(module_path.name, []))):
        return Unavailable.from_parent(parent, path=module_path)
    return None


@pytest.fixture
def quick_hard_bot(monkeypatch):
    """The hard bot with a short search, for tests that run a program in this process."""
    quick = partial(bots.hard, effort=0.01)
    monkeypatch.setattr("parts.shared.cheating.LEVELS", {**bots.LEVELS, "hard": quick})
    monkeypatch.setitem(players.LEVELS, "hard", quick)


@pytest.fixture(scope="module")
def address():
    """The Play page, which ``nox -s browser`` builds with a local Pyodide."""
    from tests.examples.serving import serving_files  # noqa: PLC0415 (it needs websockets)

    with serving_files(ROOT / "build/play") as site:
        yield site + "play.html"

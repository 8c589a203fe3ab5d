"""Leave out the tests of examples whose own dependencies are not installed, and say so."""

from importlib.util import find_spec

import pytest

NEEDS = {
    "test_bots.py": ["tqdm", "distributed"],
    "test_environment.py": ["pettingzoo"],
    "test_telegram_bot.py": ["aiogram"],
    "test_server.py": ["websockets"],
}


class Unavailable(pytest.Module):
    def collect(self):
        pytest.skip(f"needs {' and '.join(NEEDS[self.path.name])}; nox -s examples runs it")


def pytest_pycollect_makemodule(module_path, parent):
    if not all(map(find_spec, NEEDS.get(module_path.name, []))):
        return Unavailable.from_parent(parent, path=module_path)
    return None

"""Type-check users' programs against the installed package. Start it with ``nox -s lint``."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
CHECKERS = {"mypy": ["--strict"], "pyright": ["--pythonpath", sys.executable]}


@pytest.mark.parametrize("checker", CHECKERS)
@pytest.mark.parametrize("name", ["program.py", "misuse.py"])
def test_exactly_the_marked_lines_are_flagged(checker, name, tmp_path):
    shutil.copy(HERE / name, tmp_path)
    # Without a project of its own here, pyright would skip a file under a hidden folder.
    (tmp_path / "pyrightconfig.json").write_text("{}", encoding="utf-8")
    command = [sys.executable, "-m", checker, *CHECKERS[checker], name]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
    lines = (HERE / name).read_text(encoding="utf-8").splitlines()
    marked = {number for number, line in enumerate(lines, 1) if line.endswith("# flagged")}
    flagged = {int(number) for number in re.findall(r"\.py:(\d+)\b.* error", done.stdout)}
    assert (flagged, done.returncode) == (marked, int(bool(marked))), done.stdout + done.stderr


def test_the_program_runs():
    assert b"</svg>" in subprocess.check_output([sys.executable, "-Xutf8", HERE / "program.py"])

"""Type-check users' programs against the installed package. Start it with ``nox -s lint``."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent
SAMPLES = ["program.py", "misuse.py"]
CHECKERS = {"mypy": ["--strict"], "pyright": ["--pythonpath", sys.executable]}


@pytest.mark.parametrize("checker", CHECKERS)
def test_exactly_the_marked_lines_are_flagged(checker, tmp_path):
    marked = set()
    for name in SAMPLES:
        lines = Path(shutil.copy(HERE / name, tmp_path)).read_text(encoding="utf-8").splitlines()
        marked |= {(name, str(n)) for n, line in enumerate(lines, 1) if line.endswith("# flagged")}
    # Without a project of its own here, pyright would skip a file under a hidden folder.
    (tmp_path / "pyrightconfig.json").write_text("{}", encoding="utf-8")
    command = [sys.executable, "-m", checker, *CHECKERS[checker], *SAMPLES]
    done = subprocess.run(
        command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False, timeout=300
    )
    flagged = set(re.findall(r"(\w+\.py):(\d+)\b.* error", done.stdout))
    assert (flagged, done.returncode) == (marked, 1), done.stdout + done.stderr


def test_the_program_runs():
    assert b"</svg>" in subprocess.check_output([sys.executable, "-Xutf8", HERE / "program.py"])

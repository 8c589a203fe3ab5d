"""Things that go wrong with files, and files that earlier releases saved."""

import errno
import json
import sys
from contextlib import contextmanager

import pytest

from tests.helpers import DATA, ROOT

# Once the marker exists, the next save writes half of its file, and the process dies.
DYING = """
import os, runpy, sys
marker, sys.argv = sys.argv[1], sys.argv[2:]
def die(descriptor):
    if os.path.exists(marker):
        os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
        os._exit(9)
os.fsync = die
sys.path.insert(0, os.path.dirname(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")
"""


def dying_in_a_save(program, marker):
    return [sys.executable, "-c", DYING, marker, ROOT / "examples" / program]


@contextmanager
def full_disk():
    """Every save fails inside the block. It yields a list that grows with each attempt."""
    attempts = []

    def fail(descriptor):
        attempts.append(descriptor)
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("os.fsync", fail)
        yield attempts


def saved_by(release, folder):
    """Unpack the files that a release's own programs wrote."""
    files = json.loads((DATA / f"saved-by-examples/{release}.json").read_text(encoding="utf-8"))
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != ".lock"}

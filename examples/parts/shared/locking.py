"""Keep two programs from saving over each other's moves. It needs filelock."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from parts.shared.saving import UnusableFileError, using


@contextmanager
def sole_use_of(folder: Path) -> Iterator[None]:
    """Create the folder, and lock it. The operating system frees the lock if the process dies."""
    lock = FileLock(folder / ".lock", blocking=False)
    with using(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise UnusableFileError(
                f"Another program is already using {folder}. Stop it, or choose another --folder."
            ) from None
    try:
        yield
    finally:
        lock.release()

"""What the two terminal programs share: the console's encoding, commands, and saved games."""

import errno
import io
import os
import sys
from collections.abc import Callable
from pathlib import Path

from parts.shared.phrases import COMMANDS, PHRASES
from parts.shared.saving import cause_of


def use_utf8() -> None:
    """Read and write UTF-8, since many default encodings have no suit signs."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):  # the only kind of stream with `reconfigure`
            stream.reconfigure(encoding="utf-8", errors="replace")


def run(main: Callable[[], None]) -> None:
    """Run a program, and stop quietly if the reader of its output goes away, as `head` does."""
    try:
        main()
        sys.stdout.flush()
    except OSError as error:
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows reports the second
            raise
        # Python flushes the output once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise SystemExit(1) from None


def command_in(line: str) -> list[str]:
    """Split a line into a command's English name and its argument, if it has one."""
    word, *rest = line.split(maxsplit=1) or ["help"]
    return [COMMANDS.get(word.lower(), word.lower()), *rest]


class Files:
    """Saves and loads, but never overwrites a file that holds some other game."""

    def __init__(
        self, lang: str, save: Callable[[Path], None], load: Callable[[Path], None]
    ) -> None:
        self.says, self.save, self.load = PHRASES[lang], save, load
        self.own: set[Path] = set()

    def use(self, command: str, name: str) -> None:
        path = Path(name.strip("\"'"))
        try:
            path = path.expanduser()
            if command == "load":
                self.load(path)
                self.own = {path}
            elif path.exists() and path not in self.own:
                print(self.says["exists"].format(path))
            else:
                self.save(path)
                self.own.add(path)
                print(self.says["saved"].format(path))
        except (OSError, ValueError, RuntimeError) as error:
            print(self.says["file_error"].format(path, cause_of(error)))

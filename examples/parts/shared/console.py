"""What the two terminal programs share: a console that can print a hand, and guarded files."""

import codecs
import io
import sys
from collections.abc import Callable
from pathlib import Path

from parts.shared.phrases import COMMANDS, PHRASES

SIGNS = "♣♦♥♠«»—"
LETTERS = {"en": 'CDHS""-', "ru": 'тбчп""-'}


def prepare(lang: str) -> None:
    """Where the console's code page has no suit signs, print 7S or 7п for 7♠."""
    encoding = sys.stdout.encoding or "ascii"
    letters = LETTERS[lang if "п".encode(encoding, "ignore") else "en"]

    def spell(error: UnicodeError) -> tuple[bytes, int]:
        if not isinstance(error, UnicodeEncodeError):
            raise error
        text = error.object[error.start : error.end].translate(str.maketrans(SIGNS, letters))
        return text.encode(encoding, "replace"), error.end

    codecs.register_error("spell", spell)
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "spell")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=errors)


def command_in(line: str) -> list[str]:
    """A command's English name, and then its argument if there is one."""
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
            print(self.says["file_error"].format(path, getattr(error, "strerror", None) or error))

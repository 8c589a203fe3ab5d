"""Records in files."""

import codecs
from pathlib import Path

from durak_rules import NotationError, Record, format_record, parse_record

LARGEST_FILE = 8_000_000  # bytes: the longest record, in the widest characters


def save(path: Path, record: Record) -> None:
    """Write beside the file and rename, so that a crash cannot leave half a game."""
    draft = path.with_name(path.name + ".part")
    draft.write_text(format_record(record), encoding="utf-8")
    draft.replace(path)


def load(path: Path) -> Record:
    """Read UTF-8, or the UTF-16 that Windows tools write."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise NotationError(f"the file is too large: the limit is {LARGEST_FILE} bytes")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return parse_record(data.decode("utf-16" if wide else "utf-8"))
    except UnicodeDecodeError:
        raise NotationError("the file is not Unicode text: save it as UTF-8") from None

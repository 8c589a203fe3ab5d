"""Games in files."""

import codecs
import os
from pathlib import Path

from durak_rules import NotationError, Record, format_record, parse_record

LARGEST_FILE = 8_000_000  # bytes: the longest record, in the widest characters


def write(path: Path, text: str) -> None:
    """Write beside the file, wait for the disk, and rename, so that no crash leaves half a game."""
    draft = path.with_name(path.name + ".part")
    with draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def read(path: Path) -> str:
    """Read UTF-8, or the UTF-16 that Windows tools write."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise NotationError(f"the file is too large: the limit is {LARGEST_FILE} bytes")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError:
        raise NotationError("the file is not Unicode text: save it as UTF-8") from None


def save(path: Path, record: Record) -> None:
    write(path, format_record(record))


def load(path: Path) -> Record:
    return parse_record(read(path))

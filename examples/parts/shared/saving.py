"""Save games to files, and load them."""

import json
import os
from pathlib import Path

from durak_rules import NotationError, Record, format_record, parse_record

LARGEST_FILE = 8_000_000  # bytes; enough for the longest record that the library accepts


def write(path: Path, text: str) -> None:
    """Write a temporary file and then rename it, so that a crash cannot leave half a game."""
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
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise NotationError("the file is not Unicode text: save it as UTF-8") from None


def save(path: Path, record: Record) -> None:
    write(path, format_record(record))


def load(path: Path) -> Record:
    return parse_record(read(path))

"""Save games to files, and load them."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from durak_rules import NotationError, Record, format_record, parse_record

LARGEST_FILE = 8_000_000  # bytes; enough for the longest record that the library accepts


class UnusableFileError(Exception):
    """A file cannot be used. The message names the file and the cause."""


@contextmanager
def using(path: Path, advice: str = "") -> Iterator[Path]:
    """Turn a failure to read or write this file into an error that names it.

    Any advice becomes a note, for a caller that stops because of the error.
    """
    try:
        yield path
    except (OSError, ValueError) as error:
        unusable = UnusableFileError(f"Cannot use {path}: {cause_of(error)}")
        if advice:
            unusable.add_note(advice)
        raise unusable from None


def cause_of(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def write(path: Path, text: str) -> None:
    """Write a temporary file and then rename it, so that a crash cannot leave half a game."""
    draft = path.with_name(path.name + ".part")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read(path: Path) -> str:
    """Read UTF-8, or the UTF-16 that Windows tools write."""
    with path.open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise NotationError(f"the file is too large: the limit is {LARGEST_FILE} bytes")
    if not data:
        raise NotationError("the file is empty")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise NotationError("the file is not Unicode text: save it as UTF-8") from None


def read_json(path: Path) -> object:
    try:
        return json.loads(read(path))
    except (json.JSONDecodeError, RecursionError) as error:
        raise NotationError(f"the file is not valid JSON ({error})") from None


def save(path: Path, record: Record) -> None:
    write(path, format_record(record))


def load(path: Path) -> Record:
    return parse_record(read(path))

"""Two methods of ``int``, for the machine integers of compiled code, which have no methods."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64


def bit_length(mask: i64) -> i64:
    return int(mask).bit_length()


def how_many(mask: i64) -> i64:
    count: i64 = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count

"""Two methods of ``int``, for the machine integers of compiled code, which have no methods."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64


def bit_length(mask: i64) -> i64:
    return int(mask).bit_length()


def bit_count(mask: i64) -> i64:
    """Add the bits up in pairs, then in fours, then in bytes. A loop would be slower."""
    mask -= mask >> 1 & 0x1555_5555_5555_5555
    mask = (mask & 0x3333_3333_3333_3333) + (mask >> 2 & 0x3333_3333_3333_3333)
    return ((mask + (mask >> 4)) & 0x0F0F_0F0F_0F0F_0F0F) % 255

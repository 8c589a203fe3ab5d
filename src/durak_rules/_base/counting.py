"""``int.bit_count`` for compiled code, which would have to build a Python object to call that."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64


def how_many(mask: int) -> int:
    rest: i64 = mask  # a machine integer, with no checks for overflow
    count: i64 = 0
    while rest:
        rest &= rest - 1
        count += 1
    return count

"""Names that mean one thing to mypyc, and another to Python.

mypyc takes a name's meaning from the type checker, so it compiles the first branch below. Python
runs the second, and so does not need mypy_extensions.
"""

from typing import TYPE_CHECKING

__all__ = ["bit_count", "bit_length", "i64"]

if TYPE_CHECKING:
    # `i64` is a machine integer. Compiled code never checks it for overflow, and refuses a larger
    # value with an error that is not ours. So a user's number is checked before it becomes one.
    from mypy_extensions import i64

    from .bit_counts import bit_count, bit_length
else:
    i64 = int
    bit_length = int.bit_length
    bit_count = int.bit_count

"""Names that mean one thing to mypyc, and another to Python.

mypyc takes a name's meaning from the type checker, so it compiles the first branch below. Python
runs the second, and so does not need mypy_extensions.
"""

from typing import TYPE_CHECKING

__all__ = ["how_many", "mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr

    from .counting import how_many
else:
    how_many = int.bit_count

    def mypyc_attr(**options: object) -> object:
        return lambda cls: cls

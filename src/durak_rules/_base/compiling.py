"""mypyc's class options, without mypy_extensions as a dependency."""

from typing import TYPE_CHECKING

__all__ = ["mypyc_attr"]

if TYPE_CHECKING:
    from mypy_extensions import mypyc_attr
else:

    def mypyc_attr(**options: object) -> object:
        return lambda cls: cls

"""Writing into a caller's buffer, such as a row of a NumPy array."""

import sys
from typing import Final

from .._base.checks import wrong_type
from .._base.errors import SetupError

_NATIVE: Final = "@=" + ("<" if sys.byteorder == "little" else ">")


def fill(out: object, data: bytearray, formats: tuple[str, ...], length: int, wanted: str) -> None:
    """Copy `data` into a buffer whose items have one of these `struct` formats, or refuse it."""
    try:
        buffer = memoryview(out)  # type: ignore[arg-type]  # Python 3.11 has no type for a buffer
    except (TypeError, ValueError):
        raise wrong_type(out, "out", f"a writable buffer of {wanted}") from None
    try:
        if buffer.readonly:
            raise TypeError("out must be writable")
        if buffer.format.lstrip(_NATIVE) not in formats:
            raise TypeError(f"out must hold {wanted}, not items of the format {buffer.format!r}")
        if buffer.shape != (length,):
            raise SetupError(f"out must have the shape ({length},), not {buffer.shape}")
        if buffer.c_contiguous:
            buffer.cast("B")[:] = data
            return
        # A single item is contiguous, and so can be written as bytes whatever its format's prefix.
        size = buffer.itemsize
        for at in range(length):
            buffer[at : at + 1].cast("B")[:] = data[at * size : (at + 1) * size]
    finally:  # quicker than `with` in compiled code
        buffer.release()  # or a traceback would keep the caller's array locked

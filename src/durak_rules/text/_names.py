"""The caller's names for the seats."""

from collections.abc import Callable, Mapping, Sequence

from .._values.checks import expect, wrong_type
from .._values.errors import quote


def namer(names: Sequence[str] | Mapping[int, str] | None, default: str) -> Callable[[int], str]:
    """A function from a seat to its name. A seat without one gets `default`, with its number."""
    if names is None:
        given = {}
    elif isinstance(names, Mapping):
        given = dict(names)
    elif isinstance(names, Sequence) and not isinstance(names, str):
        given = dict(enumerate(names))
    else:
        raise wrong_type(names, "names", "a sequence or a mapping of names")
    for name in given.values():
        expect(name, str, "a name")
    return lambda seat: given[seat] if seat in given else default.format(quote(seat))

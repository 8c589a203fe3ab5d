"""A base for the values that are often used as keys."""

import attrs


class HashedOnce:
    """Remembers its hash. A subclass must name `__hash__` itself, or attrs would replace it.

    The ``cache_hash`` of attrs needs ``__init__`` to have run, which msgspec skips.
    """

    __slots__ = ("_hash",)
    _hash: int

    def __hash__(self) -> int:
        try:
            return self._hash
        except AttributeError:
            fields = attrs.astuple(self, recurse=False)  # type: ignore[arg-type]
            object.__setattr__(self, "_hash", hash((type(self).__name__, fields)))
            return self._hash

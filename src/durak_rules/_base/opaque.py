"""Keeping serializers away from the classes whose fields are all private."""

from typing import TypeVar

C = TypeVar("C", bound=type)


def opaque(cls: C) -> C:
    """Hide that attrs built a class, so that serializers refuse it.

    Otherwise msgspec, which skips private fields, would write it as ``{}``.
    """
    delattr(cls, "__attrs_attrs__")
    return cls

"""The public modules, and every name that they export."""

import importlib

import durak_rules

MODULES = [
    importlib.import_module(f"durak_rules.{name}")
    for name in ("text", "svg", "encoding", "strategies", "bots", "pydantic")
]
EXPORTS = {
    f"{m.__name__}.{name}": getattr(m, name) for m in (durak_rules, *MODULES) for name in m.__all__
}

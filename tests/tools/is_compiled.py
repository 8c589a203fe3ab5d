"""Fail unless the installed engine is compiled, so that a pure wheel cannot pass for one."""

from durak_rules._engine import effects

if effects.__file__.endswith(".py"):
    raise SystemExit(f"{effects.__file__} is not compiled")

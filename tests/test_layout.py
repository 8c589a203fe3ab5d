"""A rule of the design that no linter checks. Those for imports are in ``pyproject.toml``."""

import ast
from typing import get_args

from durak_rules import Event, Move
from tests.helpers import ROOT


def test_no_match_over_moves_or_events_has_a_catch_all_arm():
    kinds = {kind.__name__ for kind in (*get_args(Move), *get_args(Event))}
    last_arms = {}
    for path in (ROOT / "src").rglob("*.py"):
        for match in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(match, ast.Match):
                patterns = [node for case in match.cases for node in ast.walk(case.pattern)]
                if kinds & {node.id for node in patterns if isinstance(node, ast.Name)}:
                    last_arms[f"{path}:{match.lineno}"] = ast.unparse(match.cases[-1].body)
    assert last_arms
    for place, arm in last_arms.items():
        assert arm.startswith("assert_never("), place

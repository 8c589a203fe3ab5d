"""The design, as the manual's page on it describes."""

import ast
import re
from importlib.util import resolve_name
from typing import get_args

import pytest

import durak_rules
from durak_rules import Event, Move
from tests.helpers import ROOT

SOURCE = ROOT / "src"
# Each may import those before it, and no other.
LAYERS = [
    "_base",
    "_bits",
    "_spelling",
    "_values",
    "_notation",
    "_engine",
    "_game",
    "_formats",
    "text",
    "svg",
    "encoding",
    "strategies",
    "bots",
]
# A notebook asks a state for its picture, which is loaded only then.
EXCEPTIONS = {("durak_rules._game.public_members", "durak_rules.svg")}


def module_name(path):
    return ".".join(path.relative_to(SOURCE).with_suffix("").parts)


def tree_of(path):
    return ast.parse(path.read_text(encoding="utf-8"))


def imports_of(path, package=None):
    for node in ast.walk(tree_of(path)):
        if isinstance(node, ast.ImportFrom):
            yield resolve_name("." * node.level + (node.module or ""), package)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


MODULES = {
    module_name(path): path
    for path in sorted(SOURCE.glob("durak_rules/**/*.py"))
    if path != SOURCE / "durak_rules" / "__init__.py"
}


@pytest.mark.parametrize("name", MODULES)
def test_imports_run_one_way(name):
    allowed = LAYERS[: LAYERS.index(name.split(".")[1]) + 1]
    for imported in imports_of(MODULES[name], name.rpartition(".")[0]):
        top, _, inner = imported.partition(".")
        if name.startswith("durak_rules.bots") and top == "durak_rules":
            assert inner.partition(".")[0] in ("", "bots"), imported
        elif top == "durak_rules" and (name, imported) not in EXCEPTIONS:
            assert inner.partition(".")[0] in allowed, imported


@pytest.mark.parametrize("name", MODULES)
def test_no_match_over_moves_or_events_has_a_catch_all_arm(name):
    kinds = {kind.__name__ for kind in (*get_args(Move), *get_args(Event))}
    for match in ast.walk(tree_of(MODULES[name])):
        if isinstance(match, ast.Match):
            patterns = [node for case in match.cases for node in ast.walk(case.pattern)]
            if kinds & {node.id for node in patterns if isinstance(node, ast.Name)}:
                assert ast.unparse(match.cases[-1].body).startswith("assert_never("), match.lineno


@pytest.mark.parametrize(
    "path",
    [*SOURCE.glob("durak_rules/bots/*.py"), *ROOT.glob("examples/*.py")],
    ids=lambda path: path.name,
)
def test_the_bots_and_the_examples_use_the_public_interface_alone(path):
    for node in ast.walk(tree_of(path)):
        if isinstance(node, ast.Attribute) and re.fullmatch("_[a-z].*", node.attr):
            assert ast.unparse(node.value) == "self", ast.unparse(node)
        if isinstance(node, ast.ImportFrom) and (node.level == 2 or node.module == "durak_rules"):
            assert {alias.name for alias in node.names} <= {*durak_rules.__all__, *LAYERS[8:]}
    assert not any(
        name.startswith("durak_rules._") for name in imports_of(path, "durak_rules.bots")
    )


def test_no_test_of_the_library_imports_an_example():
    examples = {path.stem for path in (ROOT / "examples").glob("*.py")}
    for path in (ROOT / "tests").rglob("*.py"):
        if path.parent.name not in ("examples", "tools"):
            assert not examples & set(imports_of(path)), path


def test_the_reference_engine_imports_nothing_of_ours():
    assert set(imports_of(ROOT / "tests/proof/reference.py")) == {"hashlib", "itertools"}

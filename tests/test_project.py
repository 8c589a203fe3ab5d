"""The package and its documents, as a user meets them."""

import doctest
import importlib
import inspect
import re
import subprocess
import sys
import typing
from importlib.resources import files

import attrs
import pytest

import durak_rules
from durak_rules import Rules, new_game, svg, view
from tests.helpers import ROOT, play

MODULES = [
    importlib.import_module(f"durak_rules.{name}")
    for name in ("text", "svg", "encoding", "strategies", "bots")
]
EXPORTS = {
    f"{m.__name__}.{name}": getattr(m, name) for m in (durak_rules, *MODULES) for name in m.__all__
}


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


def functions():
    for name, value in EXPORTS.items():
        if inspect.isfunction(value):
            yield name, value
        elif attrs.has(value):
            for key, member in inspect.getmembers(value):
                function = member.fget if isinstance(member, property) else member
                ours = getattr(function, "__module__", "") or ""
                if (
                    inspect.isfunction(function)
                    and key[0] != "_"
                    and ours.startswith("durak_rules")
                ):
                    yield f"{name}.{key}", function


def test_the_readme_runs():
    failed, tried = doctest.testfile(
        str(ROOT / "README.md"), module_relative=False, encoding="utf-8"
    )
    assert (failed, tried > 0) == (0, True)


def test_ci_runs_the_readmes_test_command():
    assert f"\n{read('.ci/run').splitlines()[-1]}\n" in read("README.md")


def readme_picture():
    """Write this to docs/table.svg when the drawing changes."""
    state = play(new_game(3, seed=7), "1 attack 10H", "2 transfer 10C", "0 defend KH on 10H")
    return svg.render(view(state, 0), names=["South", "West", "East"]) + "\n"


def test_the_readmes_picture_is_current():
    assert read("docs/table.svg") == readme_picture()


def test_the_reference_has_exactly_the_exports():
    page = read("docs/reference/api.rst")
    entries = re.findall(
        r"^\.\. (?:auto(?:function|class|exception)|data|type):: (\w+)", page, re.MULTILINE
    )
    assert sorted(entries) == sorted(durak_rules.__all__)
    for module in MODULES:
        assert f".. automodule:: {module.__name__}\n   :members:" in page


def test_the_manual_has_every_option_with_its_default():
    for option in attrs.fields(Rules):
        default = f'"{option.default}"' if isinstance(option.default, str) else option.default
        assert f"* - ``{option.name}``\n     - ``{default}``" in read("docs/options.rst")


@pytest.mark.parametrize(
    ("name", "function"),
    list(functions()),
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_public_function_has_a_docstring_and_full_types_with_no_any(name, function):
    assert function.__doc__
    hints = typing.get_type_hints(function)
    assert set(hints) == {*inspect.signature(function).parameters, "return"} - {"self"}
    assert ("Any" in str(hints)) == (name == "durak_rules.to_dict")


def test_nothing_else_looks_public():
    loaded = {module.__name__.split(".")[1] for module in MODULES}
    assert {name for name in vars(durak_rules) if name[0] != "_"} - loaded == set(
        durak_rules.__all__
    )
    assert files("durak_rules").joinpath("py.typed").is_file()


def test_importing_the_package_loads_no_optional_module():
    loaded = subprocess.check_output(
        [sys.executable, "-c", "import durak_rules, sys; print(*sys.modules)"], text=True
    )
    assert not {"hypothesis", *(module.__name__ for module in MODULES)} & set(loaded.split())

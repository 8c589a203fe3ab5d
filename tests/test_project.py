"""The package and its documents, as a user meets them."""

import doctest
import re
import shutil
import subprocess
import sys
import tarfile
from importlib.resources import files

import attrs
import pytest
from hatchling.builders.sdist import SdistBuilder

import durak_rules
from durak_rules import Rules, new_game, svg, view
from tests.exports import MODULES
from tests.helpers import ROOT, play


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("page", ["README.md", "docs/pypi.md"])
def test_the_code_on_a_front_page_runs(page):
    failed, tried = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def test_the_readmes_links_lead_somewhere_and_the_page_on_pypi_needs_none():
    for target in re.findall(r"\]\((.*?)\)", read("README.md")):
        assert (ROOT / target).exists(), target
    assert not re.search(r"\]\(|not on PyPI", read("docs/pypi.md"))


def test_the_manual_imports_by_name():
    for page in (ROOT / "docs").rglob("*.rst"):
        assert "import *" not in read(page), page


def packed(root, folder):
    with tarfile.open(next(SdistBuilder(str(root)).build(directory=str(folder)))) as sdist:
        sdist.extractall(folder / "unpacked", filter="data")
        return {name.partition("/")[2] for name in sdist.getnames()}


@pytest.mark.untraced
@pytest.mark.skipif(
    not (shutil.which("git") and (ROOT / ".git").exists()), reason="it needs git and a checkout"
)
def test_the_sdist_holds_the_whole_project(tmp_path):
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT, encoding="utf-8").split()
    assert {name for name in tracked if name[0] != "."} <= packed(ROOT, tmp_path)


@pytest.mark.untraced
def test_the_sdist_holds_nothing_else_that_lies_in_a_checkout(tmp_path):
    names = packed(ROOT, tmp_path)
    (copy,) = (tmp_path / "unpacked").iterdir()
    for folder in (
        ".",
        "games",
        "examples",
        "examples/games",
        "docs",
        "tests/data",
        "src/durak_rules",
    ):
        (copy / folder).mkdir(exist_ok=True)
        for stray in ("tokens.json", "1.durak", "notes.txt", ".env"):
            (copy / folder / stray).write_text("secret", encoding="utf-8")
    assert packed(copy, tmp_path) == names


def test_ci_runs_the_readmes_test_command():
    (command,) = re.findall(r"^python3 .*nox$", read("README.md"), re.MULTILINE)
    assert command in read(".ci/run").splitlines()


def readme_picture():
    """Write this to docs/table.svg when the drawing changes."""
    state = play(new_game(3, seed=7), "1 attack 10H", "2 transfer 10C", "0 defend KH on 10H")
    return svg.render(view(state, 0), names=["South", "West", "East"]) + "\n"


def test_the_readmes_picture_is_current():
    assert read("docs/table.svg") == readme_picture()


def test_the_manual_has_every_option_with_its_default():
    for option in attrs.fields(Rules):
        default = f'"{option.default}"' if isinstance(option.default, str) else option.default
        row = f"* - :ref:`{option.name} <rule-{option.name}>`\n     - ``{default}``"
        assert row in read("docs/options.rst")
        assert f"``{option.name}=" in read("docs/ru.rst")


def test_nothing_else_looks_public():
    loaded = {module.__name__.split(".")[1] for module in MODULES}
    assert {name for name in vars(durak_rules) if name[0] != "_"} - loaded == set(
        durak_rules.__all__
    )
    assert files("durak_rules").joinpath("py.typed").is_file()


def test_importing_the_package_loads_no_optional_module():
    loaded = subprocess.check_output(
        [sys.executable, "-c", "import durak_rules, sys; print(*sys.modules)"], encoding="utf-8"
    )
    assert not {"hypothesis", "pydantic", *(module.__name__ for module in MODULES)} & set(
        loaded.split()
    )

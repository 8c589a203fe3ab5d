"""The Play page: its form, and the files that it runs, which are made from this source.

The build needs no network. Pyodide is fetched by the reader's browser, from ``pyodide_url``.
"""

import contextlib
import json
import os
import shutil
import tempfile
import zipfile
from enum import StrEnum
from html import escape
from importlib.metadata import files
from pathlib import Path
from typing import Any

import attrs
from docutils import nodes
from hatchling.build import build_wheel
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from durak_rules import Rules, bots, text

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples"
PAGE = "parts/browser/table.*"
MODULES = ("parts/__init__.py", "parts/browser/*.py", "parts/shared/*.py")
NUMBERS = {"first_bout_limit": [5], "bout_limit": [None], "deck_size": [24, 52], "hand_size": [4]}


def choices(option: "attrs.Attribute[object]") -> list[object]:
    if option.name == "allow_cheating":  # the table has no way to cheat or to challenge a card
        return []
    if isinstance(option.default, bool):
        return [not option.default]
    if isinstance(option.default, StrEnum):
        return [word.value for word in type(option.default) if word is not option.default]
    return list(NUMBERS.get(option.name, []))


def house_rules() -> str:
    """A box to tick for each value that is not a default, in the library's own words."""
    boxes = []
    for option in attrs.fields(Rules):
        for value in choices(option):
            words = text.option_label(option.name, value)
            words += " (no transfers)" if option.name == "transfer" else ""
            boxes.append(
                f'<label><input type="checkbox" name="{option.name}"'
                f' value="{escape(json.dumps(value))}">'
                f" {escape(words[0].upper() + words[1:])}</label>"
            )
    return "".join(boxes)


class Play(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        html = (
            (Path(__file__).parent / "play" / "form.html")
            .read_text(encoding="utf-8")
            .format(
                seats="".join(f"<option>{count}</option>" for count in range(2, 9)),
                levels="".join(
                    f"<option{' selected' * (name == 'medium')}>{name}</option>"
                    for name in bots.LEVELS
                ),
                house_rules=house_rules(),
                pyodide=escape(self.config.pyodide_url),
            )
        )
        return [nodes.raw("", html, format="html")]


def write_files(app: Sphinx, error: Exception | None) -> None:
    if error or app.builder.format != "html":
        return
    folder = Path(app.outdir, "_play")
    shutil.copytree(Path(__file__).parent / "play", folder, dirs_exist_ok=True)
    for path in EXAMPLES.glob(PAGE):
        shutil.copy(path, folder)
    os.environ["HATCH_BUILD_NO_HOOKS"] = "1"  # a browser needs the pure build
    with tempfile.TemporaryDirectory() as scratch, contextlib.chdir(ROOT):
        shutil.copy(Path(scratch, build_wheel(scratch)), folder / "durak_rules.whl")
    with zipfile.ZipFile(folder / "host.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for pattern in MODULES:
            for path in sorted(EXAMPLES.glob(pattern)):
                archive.write(path, path.relative_to(EXAMPLES))
        for file in files("attrs") or ():
            if file.suffix != ".pyc":
                archive.write(file.locate(), file.as_posix())


def give_captions_a_level(
    app: Sphinx, page: str, template: str, context: dict[str, Any], tree: object
) -> None:
    """Sphinx marks the menu's captions as headings, without the level that ARIA requires."""
    menu = context.get("furo_navigation_tree", "")
    context["furo_navigation_tree"] = menu.replace(
        'role="heading"', 'role="heading" aria-level="2"'
    )


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_config_value("pyodide_url", "", "env")
    app.add_directive("play", Play)
    app.connect("html-page-context", give_captions_a_level, priority=600)  # after the theme
    app.connect("build-finished", write_files)
    return {"parallel_read_safe": True}

"""Sphinx settings. The build needs no network."""

import sys
from importlib.metadata import version as installed_version
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "durak-rules"
copyright = "2026, the durak-rules contributors"
release = version = installed_version("durak-rules")

extensions = [
    "sphinx.ext.autodoc",
    "sphinx.ext.doctest",
    "myst_parser",
    "api_reference",
    "durak_docs",
    "play_page",
]
# The Play page loads exactly this release. `nox -s play` serves a local copy of it.
PYODIDE = "314.0.8"
pyodide_url = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE}/full/"
exclude_patterns = ["pypi.md"]
html_theme = "furo"
html_title = "durak-rules"
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_show_sourcelink = False
default_role = "py:obj"
add_module_names = False
toc_object_entries_show_parents = "hide"
python_maximum_signature_line_length = 88
autodoc_member_order = "bysource"
autodoc_use_type_comments = False  # the search for them fails on an exception in Python 3.15
autodoc_default_options = {"members": True}
# These come from other manuals, which a build with no network cannot link to.
nitpick_ignore_regex = [
    ("py:.*", r"(collections\.abc|typing|types|random|hypothesis|attrs|json)\..*"),
    (
        "py:.*",
        r"(st\.)?SearchStrategy|AbstractSet|Iterable|EllipsisType|ellipsis|TypeError|ValueError|frozenset",
    ),
    ("py:.*", r"(durak_rules\._formats\.from_dict\.)?T"),
]

"""The built manual, as its reader sees it. ``nox -s docs`` builds it and then runs this."""

import code
import doctest
import os
import re
import traceback
from enum import Enum
from pathlib import Path

import attrs
import pytest
from bs4 import BeautifulSoup

from durak_rules import Rank, Reason, Rules, Suit
from durak_rules.text import describe
from tests.exports import EXPORTS
from tests.promises.snapshot import is_value_class

HTML = Path(os.environ["MANUAL"]).resolve()
PAGES = {
    path.stem: BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser").article
    for path in (HTML / "reference").glob("*.html")
}
ENTRIES = {entry["id"]: entry for page in PAGES.values() for entry in page.select("dt.sig[id]")}


def explanation(name):
    return " ".join(ENTRIES[name].find_next_sibling("dd").text.split())


def test_the_reference_has_exactly_the_exports():
    assert {name for name, entry in ENTRIES.items() if not entry.find_parent("dd")} == set(EXPORTS)


@pytest.mark.parametrize("page", [name for name, page in PAGES.items() if page.select("dt.sig")])
def test_a_page_opens_with_a_summary_and_a_table_of_its_names(page):
    summary, *_ = PAGES[page].select("section > p")
    table = summary.find_next("table", class_="names")
    listed = [link["href"][1:] for link in table.select("a")]
    assert listed == [entry["id"] for entry in PAGES[page].select("section > dl > dt.sig[id]")]
    assert all(row.text.strip().endswith(".") for row in table.select("tr"))


def test_no_signature_shows_internals_or_spells_a_union_out():
    for page in PAGES.values():
        for signature in page.select("dt.sig"):
            flaws = r"attr_dict|NOTHING|Ellipsis|<\w+\.|\._[a-z]|Attack \| Defend|Moved \| Bout"
            assert not re.search(flaws, signature.text)
    assert ENTRIES["durak_rules.apply"].select_one("a[href$='durak_rules.Move']")


@pytest.mark.parametrize("option", attrs.fields(Rules), ids=lambda option: option.name)
def test_an_option_shows_its_default_and_links_to_its_rule(option):
    default = option.default.value if isinstance(option.default, Enum) else option.default
    entry = ENTRIES[f"durak_rules.Rules.{option.name}"]
    assert f"= {default!r}" in entry.text
    if isinstance(option.default, Enum):
        default = f"{type(option.default).__name__}.{option.default.name}"
    assert re.search(rf"\b{option.name}: [^=]+= {default},", ENTRIES["durak_rules.Rules"].text)
    assert entry.find_next_sibling("dd").select_one("a[href^='../rules.html#']")


@pytest.mark.parametrize("reason", Reason)
def test_a_reason_is_explained_and_has_its_message(reason):
    cause, _, message = explanation(f"durak_rules.Reason.{reason.name}").partition("Message:")
    assert cause
    assert describe(reason) in message.replace("’", "'")


@pytest.mark.parametrize("name", EXPORTS)
def test_every_member_is_explained(name):
    value = EXPORTS[name]
    if is_value_class(value):
        assert all(
            explanation(f"{name}.{member}")
            for member in dir(value)
            if member[0] != "_" and member != "isdisjoint"
        )
    elif isinstance(value, type) and issubclass(value, Enum) and value not in (Rank, Suit):
        assert all(explanation(f"{name}.{member.name}") for member in value)


def test_a_list_of_parameters_is_whole():
    listed = ENTRIES["durak_rules.Record"].find_next("dl", class_="field-list").select("li strong")
    assert [name.text for name in listed][:4] == ["start", "moves", "resigned", "tags"]


class Prompt(code.InteractiveConsole):
    """Python's own prompt, which is stricter than doctest: an empty line ends a class."""

    failed = False

    def showtraceback(self, *_, **__):
        self.failed = traceback.format_exc()

    showsyntaxerror = showtraceback

    def type_in(self, source):
        """Return the traceback, if there was one."""
        self.failed = False
        for line in [*source.splitlines(), ""]:
            self.push(line)
        return self.failed


@pytest.mark.parametrize("page", sorted(HTML.rglob("*.html")), ids=lambda page: page.stem)
def test_a_page_runs_when_its_visible_code_is_typed_at_a_prompt(page, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("builtins._", None, raising=False)  # the prompt sets it
    prompt = Prompt({"__name__": "__console__", "input": lambda question: "2"})
    blocks = BeautifulSoup(page.read_text(encoding="utf-8"), "html.parser").select(
        ".doctest pre, .highlight-pycon pre, .highlight-python pre"
    )
    for text in [block.text for block in blocks if '"__main__"' not in block.text]:
        examples = doctest.DocTestParser().get_examples(text) or [doctest.Example(text, "")]
        for example in examples:
            error = prompt.type_in(example.source)
            assert bool(error) == bool(example.exc_msg), f"{example.source}{error}"

"""What the API reference adds to autodoc: short signatures, attributes and tables of names."""

import re
from collections.abc import Iterator
from inspect import getattr_static, signature
from typing import get_args, get_type_hints

import attrs
from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx
from sphinx.domains.python import PythonDomain
from sphinx.ext.autosummary import extract_summary
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import stringify_annotation

from durak_rules import Event, IllegalMoveError, Move, Reason, Rules, text


def spelled_out(union: object) -> str:
    return r" \| ".join(rf"~?[\w.]*\b{kind.__name__}" for kind in get_args(union))


# Autodoc expands an alias into its members, and prints each default with repr().
SHORTER = {
    spelled_out(Move): "~durak_rules.Move",
    spelled_out(Event): "~durak_rules.Event",
    r"<\w+\.\w+: ('\w+')>": r"\1",
    r"= Ellipsis\b": "= ...",
    r" \| (~types\.EllipsisType|ellipsis)\b": "",
}


def shortened(signatures: str) -> str:
    for long, short in SHORTER.items():
        signatures = re.sub(long, short, signatures)
    return signatures


class ShortSignature(SphinxDirective):
    def run(self) -> list[nodes.Node]:
        self.arguments[0] = shortened(self.arguments[0])
        if "type" in self.options:
            self.options["type"] = shortened(self.options["type"])
        return super().run()


def attribute_entry(cls: type, name: str, explanation: str) -> Iterator[str]:
    hints = get_type_hints(cls if attrs.has(cls) else cls.__init__)
    yield f".. attribute:: {name}"
    yield f"   :type: {stringify_annotation(hints[name], 'smart')}"
    if cls is Rules:
        yield f"   :value: {shortened(repr(signature(cls).parameters[name].default))}"
        explanation += f" See :ref:`the rule <rule-{name}>`."
    yield from ("", f"   {explanation}", "")


def list_attributes(cls: type, lines: list[str]) -> None:
    """Show each constructor argument that is also an attribute as an attribute.

    The class's docstring is where they are explained, because `help` shows only that. The list of
    parameters is dropped if the attributes cover it, and is otherwise kept whole.
    """
    docstring, entries = "\n".join(lines) + "\n", []
    parameter = re.compile(r"^:param (\w+): (.*\n(?:    .*\n)*)", re.MULTILINE)
    covered = True
    for name, explanation in parameter.findall(docstring):
        if cls is IllegalMoveError or not isinstance(
            getattr_static(cls, name, property()), property
        ):
            entries += attribute_entry(cls, name, " ".join(explanation.split()))
        else:
            covered = False
    docstring = parameter.sub("", docstring) if covered else docstring
    lines[:] = [*docstring.splitlines(), "", *entries]


def extend_docstring(
    app: Sphinx, what: str, name: str, value: object, options: object, lines: list[str]
) -> None:
    owner, member = name.split(".")[-2:]
    if isinstance(value, type):
        list_attributes(value, lines)
    elif owner == "Reason":
        lines[1:1] = [f"Message: “{text.describe(Reason[member])}”"]


class names(nodes.General, nodes.Element):  # noqa: N801 - docutils names its nodes so
    """The place for a page's table of names, which is filled once the page has been read."""


class Names(SphinxDirective):
    """``.. names::`` lists the page's entries, each with the first sentence about it."""

    def run(self) -> list[nodes.Node]:
        return [names()]


def fill_tables_of_names(app: Sphinx, page: nodes.document) -> None:
    for place in list(page.findall(names)):
        body = nodes.tbody()
        for entry in place.parent.children:
            if isinstance(entry, addnodes.desc):
                heading, about = entry[0], entry[-1].next_node(nodes.paragraph).astext()
                name = nodes.literal(text=heading["fullname"])
                cells = (
                    nodes.paragraph("", "", nodes.reference("", "", name, refid=heading["ids"][0])),
                    nodes.paragraph(text=extract_summary([" ".join(about.split())], page.settings)),
                )
                body += nodes.row("", *(nodes.entry("", cell) for cell in cells))
        columns = nodes.tgroup(
            "", nodes.colspec(colwidth=1), nodes.colspec(colwidth=3), body, cols=2
        )
        place.replace_self(nodes.table("", columns, classes=["names"]))


def setup(app: Sphinx) -> dict[str, bool]:
    for kind in ("function", "method", "class", "exception", "attribute", "property"):
        directive = type(kind, (ShortSignature, PythonDomain.directives[kind]), {})
        app.add_directive_to_domain("py", kind, directive, override=True)
    app.add_directive("names", Names)
    app.connect("autodoc-process-docstring", extend_docstring)
    app.connect("doctree-read", fill_tables_of_names)
    return {"parallel_read_safe": True}

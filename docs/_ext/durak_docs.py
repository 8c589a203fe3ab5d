"""Parts of the manual that the library writes at build time: pictures, and the reasons."""

import doctest
import io
from contextlib import redirect_stdout
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective

from durak_rules import Reason, svg, text


class Picture(SphinxDirective):
    """``.. picture:: EXPRESSION`` draws a value as the page's examples so far have left it."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        source, line = self.get_source_info()
        above = Path(source).read_text(encoding="utf-8").splitlines()[:line]
        names: dict[str, object] = {}
        with redirect_stdout(io.StringIO()):
            for example in doctest.DocTestParser().get_examples("\n".join(above)):
                if example.exc_msg is None:
                    exec(example.source, names)
        picture = svg.render(eval(self.arguments[0], names))
        return [nodes.raw("", f'<div class="picture">{picture}</div>', format="html")]


def explain_reason(
    app: Sphinx, what: str, name: str, value: object, options: object, lines: list[str]
) -> None:
    if isinstance(value, Reason):
        lines[:] = [f"“{text.describe(value)}”", ""]


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("picture", Picture)
    app.connect("autodoc-process-docstring", explain_reason)
    return {"parallel_read_safe": True}

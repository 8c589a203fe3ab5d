"""The ``picture`` directive, which has the library draw the manual's pictures at build time."""

import doctest
import io
from contextlib import redirect_stdout
from pathlib import Path
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import OptionSpec

from durak_rules import svg


class Picture(SphinxDirective):
    """``.. picture:: EXPRESSION`` draws a state or a view.

    The expression is evaluated after the ``>>>`` examples above it on the page, hidden ones
    included. ``:names:`` lists the players, separated by commas. The content is the caption.
    """

    required_arguments = 1
    final_argument_whitespace = True
    has_content = True
    option_spec: ClassVar[OptionSpec] = {"names": directives.unchanged_required}

    def run(self) -> list[nodes.Node]:
        names = self.options["names"].split(", ") if "names" in self.options else None
        picture = svg.render(eval(self.arguments[0], self.variables()), names=names)
        figure = nodes.figure("", nodes.raw("", picture, format="html"), classes=["picture"])
        if self.content:
            caption, problems = self.parse_inline("\n".join(self.content), lineno=self.lineno)
            figure += [nodes.caption("", "", *caption), *problems]
        return [figure]

    def variables(self) -> dict[str, object]:
        source, line = self.get_source_info()
        above = Path(source).read_text(encoding="utf-8").splitlines()[:line]
        variables: dict[str, object] = {}
        with redirect_stdout(io.StringIO()):
            for example in doctest.DocTestParser().get_examples("\n".join(above)):
                if example.exc_msg is None:
                    exec(example.source, variables)
        return variables


# Sphinx stops highlighting a search term if it tries to do so in a picture's title.
SKIP_TITLES = 'document.querySelectorAll("svg title").forEach(n => n.classList.add("nohighlight"))'


def setup(app: Sphinx) -> dict[str, bool]:
    app.add_directive("picture", Picture)
    app.add_js_file(None, body=SKIP_TITLES)
    return {"parallel_read_safe": True}

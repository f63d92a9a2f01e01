"""Sphinx, with the Furo theme, binds the pages. This module is also its extension."""

import io
from pathlib import Path
from typing import Any

from docutils import nodes
from latex2mathml.converter import convert
from sphinx.application import Sphinx
from sphinx.util.docutils import docutils_namespace

from teachreg.errors import CourseError

_SETTINGS = {
    "project": "teachreg",
    "language": "en_GB",
    "extensions": ["myst_parser", __name__],
    "myst_enable_extensions": ["dollarmath"],
    "myst_dmath_double_inline": True,
    "myst_all_links_external": True,
    "suppress_warnings": ["myst.header"],
    "html_theme": "furo",
    "html_title": "teachreg",
    "html_math_renderer": "mathml",
    "html_copy_source": False,
    "html_use_index": False,
    "html_show_copyright": False,
    "html_permalinks": False,
    "html_css_files": ["site.css"],
    "html_js_files": [("site.js", {"type": "module"})],
    "html_favicon": str(Path(__file__).parent / "static/icon.svg"),
    "html_theme_options": {"top_of_page_buttons": []},
}
# The browser itself refuses any other host. Python needs `eval`, and Furo its inline script.
_POLICY = "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'"


def bind(source: Path, static: Path, extra: Path, out: Path) -> None:
    settings = _SETTINGS | {"html_static_path": [str(static)], "html_extra_path": [str(extra)]}
    complaints, doctrees = io.StringIO(), source.parent / "doctrees"
    with docutils_namespace():
        Sphinx(source, None, out, doctrees, "html", settings, None, complaints).build()
    if complaints.getvalue():
        raise CourseError(f"The pages could not be made.\n{complaints.getvalue()}")


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_html_math_renderer("mathml", (_inline, None), (_displayed, None))
    app.connect("html-page-context", _add_policy)
    return {"parallel_read_safe": True}


def _inline(writer: Any, node: Any) -> None:
    writer.body.append(convert(node.astext()))
    raise nodes.SkipNode


def _displayed(writer: Any, node: Any) -> None:
    writer.body.append(f'<div class="output">{convert(node.astext(), display="block")}</div>')
    raise nodes.SkipNode


def _add_policy(app: Sphinx, page: str, template: str, context: dict[str, Any], tree: Any) -> None:
    policy = f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
    context["metatags"] = context.get("metatags", "") + policy

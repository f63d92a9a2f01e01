"""Parse a lesson's source: jupytext splits it into cells, and `ast` reads the code in them.

Nothing else reads a source as text.
"""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from teachreg.errors import CourseError

# A cell with neither tag is in both.
MEDIA = ("notebook", "site")
# A line such as %time or !ls is IPython's, and is not Python.
_MAGIC = re.compile(r"^[%!][a-z%].*", re.MULTILINE)


@dataclass(frozen=True, eq=False)
class SourceCell:
    """One cell of a lesson. `cell_type`, `source` and `metadata` are as in a notebook."""

    cell_type: str
    source: str
    metadata: dict[str, Any]

    @property
    def is_code(self) -> bool:
        return self.cell_type == "code"

    @property
    def is_tagged(self) -> bool:
        return "tags" in self.metadata

    def is_in(self, medium: str) -> bool:
        return medium in self.metadata.get("tags", MEDIA)

    @cached_property
    def tree(self) -> ast.Module:
        """The syntax tree of its code, which is empty for a text cell."""
        return parse_code(self.source if self.is_code else "")


def read_cells(source: Path) -> tuple[SourceCell, ...]:
    """Return the cells of a lesson's source file. The same text is parsed only once."""
    return _parse(source.read_text(encoding="utf-8"))


@cache
def _parse(text: str) -> tuple[SourceCell, ...]:
    # It takes over a second to import, and a browser does not have it.
    import jupytext

    layout = ("lines_to_next_cell", "cell_marker")
    return tuple(
        SourceCell(
            cell.cell_type,
            cell.source,
            {name: value for name, value in cell.metadata.items() if name not in layout},
        )
        for cell in jupytext.reads(text, fmt="py:percent").cells
    )


def parse_code(code: str) -> ast.Module:
    """Return the syntax tree of a code cell."""
    try:
        return ast.parse(_MAGIC.sub("", code))
    except SyntaxError as error:
        raise CourseError(f"This cell of a lesson is not Python ({error.msg}):\n{code}") from None


def teachreg_calls(tree: ast.AST) -> Iterator[tuple[str, ast.Call]]:
    """Yield each call of the form `tr.name(...)` with that name, in the order written."""
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        match call.func:
            case ast.Attribute(ast.Name("tr"), name):
                yield name, call


def name_argument(call: ast.Call) -> str | None:
    """Return a call's first argument, or its `name=`, if that is a literal string."""
    match [*call.args, *(each.value for each in call.keywords if each.arg == "name")]:
        case [ast.Constant(str(name)), *_]:
            return name
    return None

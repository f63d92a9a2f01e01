"""A table, as text and as HTML. Styles are inline, because Jupyter strips <style>."""

from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from teachreg.errors import Message, Words, in_words
from teachreg.formatting.rich_text import RichText, escape, plain

Row = Sequence[RichText | str]

SCROLLS_FROM = 17
_LONGEST_WORD, _BREAKING = 20, ";overflow-wrap:anywhere"
_NUMBER = ' style="padding:3px 10px;white-space:nowrap"'
_PINNED = "position:sticky;background-color:var(--jp-layout-color0,white)"
_HIGHLIGHT = "font-weight:bold;background-color:rgba(240,228,66,0.35)"


@dataclass(frozen=True)
class Table:
    """A table for display. The first row is the heading.

    The columns in `words` are aligned left. `highlighted` is a row's position under the heading.
    A `ruled` table has horizontal lines, as in a journal.
    """

    rows: Sequence[Row]
    words: Container[int] = (0,)
    totals: Row | None = None
    highlighted: int | None = None
    ruled: bool = False
    may_scroll: bool = False

    @property
    def scrolls(self) -> bool:
        return self.may_scroll and len(self.rows) > SCROLLS_FROM + 1

    def text(self) -> str:
        rows = [[str(cell) for cell in row] for row in (*self.rows, *filter(None, [self.totals]))]
        widths = [max(map(len, column)) for column in zip(*rows)]
        sides = [str.ljust if at in self.words else str.rjust for at in range(len(widths))]
        lines = ([side(*cell) for side, cell in zip(sides, zip(row, widths))] for row in rows)
        return "\n".join("  ".join(line).rstrip() for line in lines)

    def html(self) -> str:
        heading, *body = self.rows
        bare = "background:none;" if self.ruled else ""
        head = self._row(heading, "th", f"{bare}border-bottom:1px solid")
        rows = "".join(
            self._row(row, "td", _HIGHLIGHT if at == self.highlighted else bare)
            for at, row in enumerate(body)
        )
        foot = ""
        if self.totals:
            foot = self._row(self.totals, "td", "font-weight:bold;border-top:2px solid")
            foot = f'<tfoot style="{_PINNED};bottom:0">{foot}</tfoot>'
        # The heading and the totals stay in view while the rows scroll.
        pinned = f' style="{_PINNED};top:0"' if self.scrolls else ""
        height = "max-height:380px;" if self.scrolls else ""
        rules = ";border-top:1px solid;border-bottom:1px solid" if self.ruled else ""
        style = (
            "margin:0;font-size:14px;text-align:right;table-layout:auto;border-collapse:collapse"
        )
        return (
            f'<div tabindex="0" style="{height}overflow:auto;margin:8px 0">'
            f'<table style="{style}{rules}"><thead{pinned}>{head}</thead>'
            f"<tbody>{rows}</tbody>{foot}</table></div>"
        )

    def _row(self, cells: Row, tag: str, style: str) -> str:
        # A style on each cell would double the size of a long table.
        plainly = "" if self.scrolls and tag == "td" else _NUMBER
        inner = ""
        for at, cell in enumerate(cells):
            own = _words_style(cell) if at in self.words else plainly
            inner += f"<{tag}{own}>{escape(cell) if isinstance(cell, str) else cell.html}</{tag}>"
        return f'<tr style="{style}">{inner}</tr>' if style else f"<tr>{inner}</tr>"


def _words_style(cell: RichText | str) -> str:
    """Style a cell of words. A long name breaks, so as not to push numbers off the page."""
    is_long = max(map(len, str(cell).split() or [""])) > _LONGEST_WORD
    return f' style="padding:3px 10px;text-align:left{_BREAKING if is_long else ""}"'


class Displayable:
    """A result that displays as tables and sentences, in a notebook or as text."""

    def parts(self) -> Sequence[Table | RichText | str]:
        raise NotImplementedError

    def __repr__(self) -> str:
        lines = [f"\n{p.text()}\n" if isinstance(p, Table) else str(p) for p in self.parts()]
        return "\n".join(lines).strip("\n")

    def _repr_html_(self) -> str:
        return parts_html(self.parts())

    def html_in_words(self, words: Words) -> str:
        """Return the HTML, with the remedies in its notes put in another interface's words."""
        parts = (reworded(part, words) for part in self.parts())
        return parts_html([part for part in parts if part != ""])


def reworded(part: Any, words: Words) -> Any:
    """Put the remedies in a sentence or a table in another interface's words."""
    if isinstance(part, Table):
        return replace(part, rows=[[reworded(cell, words) for cell in row] for row in part.rows])
    return in_words(part, words) if isinstance(part, Message) else part


def parts_html(parts: Sequence[Table | RichText | str]) -> str:
    inner = "".join(
        part.html()
        if isinstance(part, Table)
        else f'<p style="margin:4px 0">{plain(part).html}</p>'
        for part in parts
    )
    return f'<div class="teachreg" style="max-width:900px;overflow-wrap:break-word">{inner}</div>'


def data_frame(
    content: Any,
    index: Any,
    *names: Any,
    columns: list[str] | None = None,
    notes: Sequence[str] = (),
    working: Callable[[Any, Any], Any] | None = None,
    symbols: Mapping[str, Sequence[str]] | None = None,
) -> Any:
    """Make a DataFrame from columns by name, or from an array.

    `names` head the index, whose labels are tuples if there are several. `working`
    and `symbols` are those of a `ResultTable`.
    """
    import pandas as pd  # Only now is pandas needed.

    from teachreg.formatting.dataframes import AnnotatedDataFrame

    if len(names) > 1:
        index = pd.MultiIndex.from_tuples(index)
    table: Any = AnnotatedDataFrame(content, index=index, columns=columns)
    if names:
        table.index.names = names
    if notes:
        table.attrs["notes"] = list(notes)
    table._working, table._symbols = working, symbols
    return table

"""Write a Word document, with real tables that fit an A4 page."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from teachreg.formatting.rich_text import RichText, plain
from teachreg.formatting.tables import Table

_PAGE_MM, _MARGIN_MM = (210, 297), 20
_TEXT_MM = _PAGE_MM[0] - 2 * _MARGIN_MM
# At 10 points, a character takes about this much, and a cell's margins about that much.
_CHARACTER_MM, _CELL_MM = 1.9, 4.2
_FEWEST_FOR_A_NAME, _ROWS_A_PAGE = 14, 30


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True)
class Picture:
    png: bytes
    description: str


def word_document(parts: Sequence[Table | Heading | Picture | RichText | str]) -> bytes:
    import docx
    from docx.shared import Mm

    document = docx.Document()
    page = document.sections[0]
    page.page_width, page.page_height = map(Mm, _PAGE_MM)
    page.left_margin = page.right_margin = Mm(_MARGIN_MM)
    document.core_properties.author = document.core_properties.comments = ""
    for part in parts:
        if isinstance(part, Table):
            _add_table(document, part)
        elif isinstance(part, Heading):
            document.add_heading(_printable(part.text), part.level)
        elif isinstance(part, Picture):
            picture = document.add_picture(io.BytesIO(part.png), width=Mm(_TEXT_MM))
            picture._inline.docPr.set("descr", _printable(part.description))
        elif str(part):
            _add_text(document.add_paragraph(), part)
    content = io.BytesIO()
    document.save(content)
    return content.getvalue()


def _printable(text: str) -> str:
    """Replace control characters by spaces. Word refuses a file that holds one."""
    return "".join(" " if character < " " else character for character in text)


def _add_text(paragraph: Any, words: RichText | str, size: Any = None) -> None:
    from bs4 import BeautifulSoup

    for piece in BeautifulSoup(f"<p>{plain(words).html}</p>", "html.parser").find_all(string=True):
        tags = {tag.name for tag in piece.parents}
        run = paragraph.add_run(_printable(str(piece)))
        run.italic, run.font.size = "i" in tags or None, size
        run.bold = any("font-weight" in str(tag.get("style")) for tag in piece.parents) or None
        if "sub" in tags:
            run.font.subscript = True
        elif "sup" in tags:
            run.font.superscript = True


def _add_table(document: Any, table: Table) -> None:
    from docx.enum.text import WD_ALIGN_PARAGRAPH as ALIGN
    from docx.shared import Mm, Pt

    rows = [*table.rows, *filter(None, [table.totals])]
    widths, scale = _widths(table, rows)
    # A table of up to a page stays in one piece, with the lines that head it.
    for paragraph in document.paragraphs[-2:] if table.ruled else ():
        paragraph.paragraph_format.keep_with_next = True
    made = document.add_table(len(rows), len(widths))
    made.autofit = False
    for column, width in zip(made.columns, widths):
        column.width = Mm(width)
    for number, (row, cells) in enumerate(zip(made.rows, rows)):
        for at, (cell, words) in enumerate(zip(row.cells, cells)):
            cell.width, paragraph = Mm(widths[at]), cell.paragraphs[0]
            paragraph.alignment = ALIGN.LEFT if at in table.words else ALIGN.RIGHT
            paragraph.paragraph_format.space_after = Pt(2)
            paragraph.paragraph_format.keep_with_next = len(rows) <= _ROWS_A_PAGE
            _add_text(paragraph, words, Pt(int(20 * scale) / 2))
            is_last = number == len(rows) - 1
            _add_borders(cell, ["top", "bottom"] if number == 0 else ["bottom"] if is_last else [])
    document.add_paragraph()


def _widths(table: Table, rows: Sequence[Sequence[RichText | str]]) -> tuple[list[float], float]:
    """Choose column widths and a font scale. Numbers never wrap; words wrap in what is left."""
    lengths = [max(len(str(cell)) for cell in column) for column in zip(*rows)]
    least = [min(n, _FEWEST_FOR_A_NAME) if at in table.words else n for at, n in enumerate(lengths)]
    room = (_TEXT_MM - _CELL_MM * len(lengths)) / _CHARACTER_MM
    scale = min(1, room / max(sum(least), 1))
    spare, wanted = max(room - sum(least), 0), sum(lengths) - sum(least)
    extra = min(1, spare / wanted) if wanted else 0
    characters = [(low + (n - low) * extra) * scale for low, n in zip(least, lengths)]
    return [n * _CHARACTER_MM + _CELL_MM for n in characters], scale


def _add_borders(cell: Any, sides: list[str]) -> None:
    from docx.oxml import parse_xml
    from docx.oxml.ns import nsdecls

    lines = "".join(f'<w:{side} w:val="single" w:sz="6"/>' for side in sides)
    cell._tc.get_or_add_tcPr().append(
        parse_xml(f"<w:tcBorders {nsdecls('w')}>{lines}</w:tcBorders>")
    )

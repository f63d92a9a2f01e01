"""Write a Word document, with real tables that fit an A4 page.

A .docx file is a zip of XML files (ECMA-376). They are written here with the standard library,
because python-docx needs lxml, which the website's Python does not have.
"""

import html
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html.parser import HTMLParser

from teachreg.formatting.rich_text import RichText, plain
from teachreg.formatting.tables import Row, Table

_PAGE_MM, _MARGIN_MM = (210, 297), 20
_TEXT_MM = _PAGE_MM[0] - 2 * _MARGIN_MM
_TALLEST_MM = 220  # This leaves a picture room on its page for a caption.
_TWIPS_PER_MM, _EMU_PER_MM = 1440 / 25.4, 36_000
# At 10 points, a character takes about this much, and a cell's margins about that much.
_CHARACTER_MM, _CELL_MM = 1.9, 4.2
_FEWEST_FOR_A_NAME, _ROWS_A_PAGE, _SMALLEST_SCALE = 14, 30, 0.75

_SCHEMAS = "http://schemas.openxmlformats.org"
_RELATIONS = f"{_SCHEMAS}/officeDocument/2006/relationships"
_NAMESPACES = (
    f'xmlns:w="{_SCHEMAS}/wordprocessingml/2006/main" xmlns:r="{_RELATIONS}" '
    f'xmlns:wp="{_SCHEMAS}/drawingml/2006/wordprocessingDrawing" '
    f'xmlns:a="{_SCHEMAS}/drawingml/2006/main" xmlns:pic="{_SCHEMAS}/drawingml/2006/picture"'
)
_WORD_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
_CONTENT_TYPES = f"""<Types xmlns="{_SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="png" ContentType="image/png"/>
<Override PartName="/word/document.xml" ContentType="{_WORD_TYPE}.document.main+xml"/>
<Override PartName="/word/styles.xml" ContentType="{_WORD_TYPE}.styles+xml"/>
<Override PartName="/word/settings.xml" ContentType="{_WORD_TYPE}.settings+xml"/>
</Types>"""
_HEADING_STYLES = "".join(
    f"""<w:style w:type="paragraph" w:styleId="Heading{level}"><w:name w:val="heading {level}"/>
<w:basedOn w:val="Normal"/><w:next w:val="Normal"/><w:qFormat/>
<w:pPr><w:keepNext/><w:spacing w:before="280"/><w:outlineLvl w:val="{level - 1}"/></w:pPr>
<w:rPr><w:b/><w:sz w:val="{2 * points}"/></w:rPr></w:style>"""
    for level, points in [(1, 16), (2, 13)]
)
_STYLES = f"""<w:styles {_NAMESPACES}><w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:cs="Calibri"/>
<w:sz w:val="22"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:after="160" w:line="276" w:lineRule="auto"/></w:pPr>
</w:pPrDefault></w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/>
</w:style>{_HEADING_STYLES}</w:styles>"""
# Without this, Word opens the file in its compatibility mode.
_SETTINGS = f"""<w:settings {_NAMESPACES}><w:compat><w:compatSetting w:name="compatibilityMode"
 w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat></w:settings>"""
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Heading:
    text: str
    level: int = 1


@dataclass(frozen=True)
class Caption:
    """A line that stays on the same page as the table or picture below it."""

    text: RichText


@dataclass(frozen=True)
class Picture:
    """A picture as large as a page allows. `shape` is its height over its width.

    With no `png`, the file still refers to `word/media/<name>`, which must be added to it later.
    """

    name: str
    description: str
    shape: float
    png: bytes | None = None

    @property
    def path(self) -> str:
        return f"word/media/{self.name}"


WordPart = Table | Heading | Caption | Picture | RichText | str


def word_document(parts: Sequence[WordPart]) -> bytes:
    pictures = [part for part in parts if isinstance(part, Picture)]
    width, height, margin = map(_twips, (*_PAGE_MM, _MARGIN_MM))
    margins = "".join(f' w:{side}="{margin}"' for side in ("top", "right", "bottom", "left"))
    page = (
        f'<w:sectPr><w:pgSz w:w="{width}" w:h="{height}"/>'
        f'<w:pgMar{margins} w:header="0" w:footer="0" w:gutter="0"/></w:sectPr>'
    )
    body = "".join(_block(part, pictures) for part in parts) + page
    files = {
        "[Content_Types].xml": _CONTENT_TYPES,
        "_rels/.rels": _relationships([("officeDocument", "word/document.xml")]),
        "word/document.xml": f"<w:document {_NAMESPACES}><w:body>{body}</w:body></w:document>",
        "word/_rels/document.xml.rels": _relationships(
            [("image", f"media/{picture.name}") for picture in pictures]
            + [("styles", "styles.xml"), ("settings", "settings.xml")]
        ),
        "word/styles.xml": _STYLES,
        "word/settings.xml": _SETTINGS,
    }
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, xml in files.items():
            archive.writestr(path, f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}')
        for picture in pictures:
            if picture.png is not None:
                archive.writestr(picture.path, picture.png)
    return content.getvalue()


def printable(text: str) -> str:
    """Replace control characters by spaces. XML cannot hold them."""
    return _NOT_IN_XML.sub(" ", text)


def _escaped(text: str) -> str:
    return html.escape(printable(text))


def _twips(mm: float) -> int:
    return int(mm * _TWIPS_PER_MM)


def _relationships(targets: Sequence[tuple[str, str]]) -> str:
    """List the files that another refers to, by kind. Their ids count from rId1."""
    inner = "".join(
        f'<Relationship Id="rId{number}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
        for number, (kind, target) in enumerate(targets, start=1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{inner}</Relationships>'


def _block(part: WordPart, pictures: list[Picture]) -> str:
    match part:
        case Table():
            return "".join(map(_table, _split_to_fit(part)))
        case Heading(text, level):
            return _paragraph(text, f'<w:pStyle w:val="Heading{level}"/>')
        case Caption(text):
            return _paragraph(text, '<w:keepNext/><w:keepLines/><w:spacing w:after="80"/>')
        case Picture():
            return _picture(part, pictures.index(part) + 1)
    return _paragraph(part) if str(part) else ""


class _Runs(HTMLParser):
    """Turns our own HTML into Word's runs of text, keeping bold, italics, and raised or lowered."""

    def __init__(self, size: str) -> None:
        super().__init__()
        self.xml, self._size = "", size
        self._open: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "br":
            self.xml += "<w:r><w:br/></w:r>"
        else:
            self._open.append("b" if "font-weight" in str(dict(attrs).get("style")) else tag)

    def handle_endtag(self, tag: str) -> None:
        self._open.pop()

    def handle_data(self, data: str) -> None:
        style = "".join(f"<w:{tag}/>" for tag in "bi" if tag in self._open) + self._size
        if "sub" in self._open or "sup" in self._open:
            style += f'<w:vertAlign w:val="{"sub" if "sub" in self._open else "super"}script"/>'
        text = f'<w:t xml:space="preserve">{_escaped(data)}</w:t>'
        self.xml += f"<w:r><w:rPr>{style}</w:rPr>{text}</w:r>"


def _paragraph(words: RichText | str, style: str = "", size: str = "") -> str:
    runs = _Runs(size)
    runs.feed(plain(words).html)
    runs.close()
    return f"<w:p><w:pPr>{style}</w:pPr>{runs.xml}</w:p>"


def _picture(picture: Picture, number: int) -> str:
    width = round(min(_TEXT_MM, _TALLEST_MM / picture.shape) * _EMU_PER_MM)
    size = f'cx="{width}" cy="{round(width * picture.shape)}"'
    name = f'id="{number}" name="{picture.name}" descr="{_escaped(picture.description)}"'
    return f"""<w:p><w:r><w:drawing><wp:inline><wp:extent {size}/><wp:docPr {name}/>
<a:graphic><a:graphicData uri="{_SCHEMAS}/drawingml/2006/picture"><pic:pic>
<pic:nvPicPr><pic:cNvPr {name}/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:embed="rId{number}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {size}/></a:xfrm><a:prstGeom prst="rect"/></pic:spPr>
</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r></w:p>"""


def _split_to_fit(table: Table) -> Iterator[Table]:
    """Split a table that would need tiny print. Each piece repeats the first column."""
    rows = [*table.rows, *filter(None, [table.totals])]
    count = len(rows[0])

    def piece(columns: list[int]) -> Table:
        words = [place for place, at in enumerate(columns) if at in table.words]
        return Table([[row[at] for at in columns] for row in rows], words)

    if _widths(whole := piece([*range(count)]))[1] >= _SMALLEST_SCALE or count <= 2:
        yield whole
        return
    columns = [0, 1]
    for at in range(2, count):
        if _widths(piece([*columns, at]))[1] < 1:
            yield piece(columns)
            columns = [0]
        columns.append(at)
    yield piece(columns)


def _table(table: Table) -> str:
    widths, scale = _widths(table)
    size, last = f'<w:sz w:val="{int(20 * scale)}"/>', len(table.rows) - 1
    # A table of up to a page stays in one piece. A longer one repeats its heading on each page.
    keep = "<w:keepNext/>" if last < _ROWS_A_PAGE else ""

    def row(number: int, cells: Row) -> str:
        sides = ["top", "bottom"] if number == 0 else ["bottom"] if number == last else []
        borders = "".join(f'<w:{side} w:val="single" w:sz="6"/>' for side in sides)
        inner = ""
        for at, (words, width) in enumerate(zip(cells, widths)):
            side = "left" if at in table.words else "right"
            style = f'{keep}<w:spacing w:before="20" w:after="20"/><w:jc w:val="{side}"/>'
            inner += (
                f'<w:tc><w:tcPr><w:tcW w:w="{_twips(width)}" w:type="dxa"/>'
                f"<w:tcBorders>{borders}</w:tcBorders></w:tcPr>"
                f"{_paragraph(words, style, size)}</w:tc>"
            )
        repeated = "" if number else "<w:tblHeader/>"
        return f"<w:tr><w:trPr><w:cantSplit/>{repeated}</w:trPr>{inner}</w:tr>"

    margins = "".join(f'<w:{side} w:w="100" w:type="dxa"/>' for side in ("left", "right"))
    grid = "".join(f'<w:gridCol w:w="{_twips(width)}"/>' for width in widths)
    rows = "".join(row(number, cells) for number, cells in enumerate(table.rows))
    # Word joins two tables that have no paragraph between them.
    gap = (
        f'<w:p><w:pPr>{keep}<w:spacing w:after="0" w:line="120" w:lineRule="exact"/></w:pPr></w:p>'
    )
    return (
        f'<w:tbl><w:tblPr><w:tblW w:w="{sum(map(_twips, widths))}" w:type="dxa"/>'
        f'<w:tblLayout w:type="fixed"/><w:tblCellMar>{margins}</w:tblCellMar></w:tblPr>'
        f"<w:tblGrid>{grid}</w:tblGrid>{rows}</w:tbl>{gap}"
    )


def _widths(table: Table) -> tuple[list[float], float]:
    """Choose column widths and a font scale. Numbers never wrap; words wrap in what is left."""
    lengths, least = [], []
    for at, (heading, *cells) in enumerate(zip(*table.rows)):
        longest = max((len(str(cell)) for cell in cells), default=0)
        lengths.append(max(longest, len(str(heading))))
        word = min(max(map(len, str(heading).split()), default=0), _FEWEST_FOR_A_NAME)
        least.append(
            min(lengths[-1], _FEWEST_FOR_A_NAME) if at in table.words else max(longest, word)
        )
    room = (_TEXT_MM - _CELL_MM * len(lengths)) / _CHARACTER_MM
    scale = min(1, room / max(sum(least), 1))
    spare, wanted = max(room - sum(least), 0), sum(lengths) - sum(least)
    extra = min(1, spare / wanted) if wanted else 0
    characters = [(low + (n - low) * extra) * scale for low, n in zip(least, lengths)]
    return [n * _CHARACTER_MM + _CELL_MM for n in characters], scale

"""Scan a workbook's XML before it is loaded, for the sheets' sizes and ODS's merged cells.

python-calamine gives neither until it has loaded a sheet, which may take too much memory.
"""

import re
from xml.etree.ElementTree import iterparse
from zipfile import ZipFile

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_FILLED = re.compile(rb'<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d{1,8})"[^>/]*>')

Merge = tuple[tuple[int, int], tuple[int, int]]


def scan_workbook(archive: ZipFile) -> tuple[int, dict[str, list[Merge]]]:
    """Return the cell count of the largest sheet and, for ODS, each sheet's merged ranges."""
    if "content.xml" in archive.namelist():
        return _scan_ods(archive)
    most = 0
    for part in (name for name in archive.namelist() if "worksheets/" in name):
        widest, last = b"", b"0"
        for cell in _FILLED.finditer(archive.read(part)):
            letters, last = cell.groups()
            widest = max(widest, letters.rjust(3))
        columns = sum(26**at * (letter - 64) for at, letter in enumerate(widest.strip()[::-1]))
        most = max(most, int(last) * columns)
    return most, {}


def _scan_ods(archive: ZipFile) -> tuple[int, dict[str, list[Merge]]]:
    most = row = column = widest = 0
    merges: dict[str, list[Merge]] = {}
    found: list[Merge] = []
    is_filled = False
    for _, node in iterparse(archive.open("content.xml")):
        rows, columns, down, across = (
            int(node.get(f"{_TABLE}number-{what}", 1))
            for what in ("rows-repeated", "columns-repeated", "rows-spanned", "columns-spanned")
        )
        if node.tag.endswith("table-cell"):
            if down * across > 1:
                found.append(((row, column), (row + down - 1, column + across - 1)))
            column += columns
            if len(node):
                widest, is_filled = max(widest, column), True
        elif node.tag == f"{_TABLE}table-row":
            row += rows
            most = max(most, row * widest) if is_filled else most
            column, is_filled = 0, False
            node.clear()
        elif node.tag == f"{_TABLE}table":
            merges[node.get(f"{_TABLE}name", "")], found, row, widest = found, [], 0, 0
    return most, merges

"""The sheets of an Excel workbook, as phyphox exports it or a spreadsheet saves it."""

import io
import re

from python_calamine import CalamineError, CalamineWorkbook

from classifier.archives import unpack
from classifier.gait.readers.limits import MAX_OBJECT_CELLS, MAX_TABLES, at_most
from classifier.gait.readers.table import Table, table_of
from classifier.gait.recording import Unusable

_XLS = b"\xd0\xcf\x11\xe0"
_CELL = re.compile(rb"""r\s*=\s*["']([A-Za-z]+)(\d{1,12})""")


def is_workbook(data: bytes) -> bool:
    return data.startswith(_XLS) or (data.startswith(b"PK") and b"xl/workbook.xml" in data)


def tables_in_workbook(data: bytes) -> list[Table]:
    if not data.startswith(_XLS):
        at_most(MAX_OBJECT_CELLS, sum(map(_cells_spanned, unpack(data).values())), "cells")
    tables, cells = [], 0
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        at_most(MAX_TABLES, len(book.sheet_names), "sheets")
        for name in book.sheet_names:
            sheet = book.get_sheet_by_name(name, load_merged_cells=False)
            cells += sheet.height * sheet.width
            at_most(MAX_OBJECT_CELLS, cells, "cells")
            tables.append(table_of(sheet.to_python(), name))
    except (CalamineError, OSError) as error:
        raise Unusable("damaged", "the workbook is damaged, cut short or locked by a password") from error
    return tables


def _cells_spanned(xml: bytes) -> int:
    """The parser fills the whole rectangle up to the furthest cell, however few cells hold anything."""
    at_most(MAX_OBJECT_CELLS, xml.count(b"<c"), "cells")
    width, height = 0, 0
    columns = set()
    for cell in _CELL.finditer(xml):
        columns.add(cell[1][:4])
        height = max(height, int(cell[2]))
    for column in columns:
        width = max(width, sum((letter & 31) * 26**at for at, letter in enumerate(column[::-1])))
    return width * height

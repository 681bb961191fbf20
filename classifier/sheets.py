"""Read users' CSV and Excel sheets as people save them, and write CSV that cannot run as a formula."""

import csv
import gc
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Row = list[str]
Grid = Iterator[tuple[int, Row]]
"""Rows, each with the line on which it starts."""

MAX_BYTES = 100_000_000
MAX_CELLS = 20_000_000
HEADER_WITHIN_ROWS = 50
SEPARATORS = ";,\t|"
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_PLAIN_NUMBER = re.compile(r"[0-9]+(\.[0-9]{1,2})?")
_NUMBER_IN_ENGLISH = re.compile(r"[+-]?([1-9]\d{0,2}(,\d{3})+|\d*)(\.\d*)?(e[+-]?\d+)?", re.IGNORECASE)
_GROUPING_SPACE = re.compile(r"(?<=\d)[\s'’](?=\d{3}\b)")
_SWAP_MARKS = str.maketrans(".,", ",.")
# A spreadsheet set to another separator starts a new cell after a semicolon, a tab or a line break.
_FORMULA_START = re.compile(r"^(?=\s*[=+\-@＝＋－＠])|(?<=[;\t\n])(?=\"*[=+\-@])")
_SUSPECT = re.compile(r"[=+\-@＝＋－＠\r]")
_SIGNED_NUMBER = re.compile(r"[+-]\d*([.,]\d*)?")


class BadSheet(ValueError):
    pass


@contextmanager
def in_bulk() -> Iterator[None]:
    """Rows hold no cycles, yet looking for some while they pile up takes a third of the time."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


@dataclass(frozen=True)
class Sheet:
    name: str
    header: Row
    """As written in the file."""
    rows: list[Row]
    """Each as long as the header; empty rows are left out."""
    lines: list[int]

    def has(self, column: str) -> bool:
        return key(column) in map(key, self.header)

    def column(self, column: str, parse: Callable[[str], T]) -> list[T]:
        """Parse one column's stripped cells, each distinct text once. An absent column reads as empty cells.

        `parse` raises ValueError with the rest of the sentence "pain is 'x', ...", such as "not a number".
        """
        if self.has(column):
            at = list(map(key, self.header)).index(key(column))
            cells = [row[at] for row in self.rows]
        else:
            cells = [""] * len(self.rows)
        parsed = {}
        for cell in dict.fromkeys(cells):
            try:
                parsed[cell] = parse(cell.strip())
            except ValueError as error:
                found = repr(cell.strip()[:40]) if cell.strip() else "empty"
                raise self.fault(cells.index(cell), f"{column} is {found}, {error}") from None
        return [parsed[cell] for cell in cells]

    def fault(self, row: int, cause: str) -> BadSheet:
        """An error that names the line of `rows[row]`."""
        return BadSheet(f"{self.name}, line {self.lines[row]}: {cause}")

    @in_bulk()
    def with_columns(self, added: Mapping[str, Sequence[str]]) -> list[Row]:
        """The header and rows with columns added. One of the same name is kept, as `<name>_given`."""
        taken = {key(name) for name in added}
        header = [f"{title.strip()}_given" if key(title) in taken else title for title in self.header]
        more = zip(*added.values(), strict=True)
        return [[*header, *added], *([*row, *cells] for row, cells in zip(self.rows, more, strict=True))]


@lru_cache(maxsize=1024)
def key(text: str) -> str:
    """What is left of a title or an answer without case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", text.casefold())


def number(text: str, low: float, high: float) -> float:
    """Read either decimal mark. `1,500` could be two numbers, so the range must leave only one."""
    if _PLAIN_NUMBER.fullmatch(text) and low <= float(text) <= high:
        return float(text)
    bare = _GROUPING_SPACE.sub("", text).replace("−", "-")
    readings = set()
    for spelling in (bare, bare.translate(_SWAP_MARKS)):
        if _NUMBER_IN_ENGLISH.fullmatch(spelling):
            with suppress(ValueError):
                readings.add(float(spelling.replace(",", "")))
    match sorted(reading for reading in readings if low <= reading <= high):
        case [only]:
            return only
        case [small, large]:
            raise ValueError(f"which could be {small:g} or {large:g}; write it without a thousands mark")
        case _:
            raise ValueError(f"not a number from {low:g} to {high:g}")


def read_sheet(path: Path, required: Collection[str] = (), optional: Collection[str] = ()) -> Sheet:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadSheet(f"{path}: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise BadSheet(f"{path.name} is over {MAX_BYTES // 1_000_000} MB; split it")
    return sheet_in(data, path.name, required, optional)


@in_bulk()
def sheet_in(
    data: bytes, file_name: str, required: Collection[str] = (), optional: Collection[str] = ()
) -> Sheet:
    """Read the table under whichever early row names the most of these columns."""
    names = {key(name): name for name in (*required, *optional)}
    best, rest = (0, 0), None
    header: Row = []
    for reading in _readings(data, file_name):
        # Quotes look broken under the wrong separator. Under the right one, the error comes again below.
        with suppress(BadSheet):
            for at, (_, row) in enumerate(islice(reading(), HEADER_WITHIN_ROWS)):
                named = len(names.keys() & map(key, row))
                if named and (named, len(row)) > best:
                    best, header, rest = (named, len(row)), row, islice(reading(), at + 1, None)
    if rest is None:
        raise BadSheet(f"{file_name}: no header row names the columns {', '.join(required or optional)}")
    titles = [key(title) for title in header]
    if missing := [name for name in required if key(name) not in titles]:
        raise BadSheet(f"{file_name}: the header has no column named {', '.join(missing)}")
    if twice := [name for title, name in names.items() if titles.count(title) > 1]:
        raise BadSheet(f"{file_name}: the header has two columns named {twice[0]}")
    return _under(header, rest, file_name)


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    """Comma-separated text in which an apostrophe disarms whatever a spreadsheet would run."""
    table = list(rows)
    disarmed: dict[object, str] = {
        # The csv module leaves a lone carriage return unquoted, where it would end the row.
        cell: _FORMULA_START.sub("'", re.sub(r"\r\n?", "\n", cell))
        for cell in set(chain.from_iterable(table))
        if isinstance(cell, str) and _SUSPECT.search(cell) and not _SIGNED_NUMBER.fullmatch(cell)
    }
    if disarmed:
        table = [[disarmed.get(cell, cell) for cell in row] for row in table]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(table)
    return text.getvalue()


def _under(header: Row, grid: Grid, name: str) -> Sheet:
    width = len(header)
    rows, lines = [], []
    for line, row in grid:
        if not any(map(str.strip, row)) or row == header:
            continue
        if len(row) != width:
            if "".join(row[width:]).strip():
                cause = (
                    f"{len(row)} cells under {width} titles; put quotes round a cell with a separator in it"
                )
                raise BadSheet(f"{name}, line {line}: {cause}")
            row = (row + [""] * width)[:width]
        rows.append(row)
        lines.append(line)
    # Spreadsheets pad a table with the empty columns beside it.
    used = [at for at, title in enumerate(header) if title.strip() or any(row[at].strip() for row in rows)]
    if len(used) < width:
        header, *rows = ([row[at] for at in used] for row in (header, *rows))
    return Sheet(name, header, rows, lines)


def _readings(data: bytes, file_name: str) -> Iterator[Callable[[], Grid]]:
    """Each worksheet of a workbook, or the text split at each separator."""
    if data.startswith(WORKBOOK_SIGNATURES):
        return _worksheets(data, file_name)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise BadSheet(f"{file_name} is not UTF-8 text; save it as 'CSV UTF-8' or as a workbook") from None
    lines = io.StringIO(text, newline=None).readlines()
    return (partial(_split, lines, separator, file_name) for separator in SEPARATORS)


def _split(lines: list[str], separator: str, name: str) -> Grid:
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            yield line, row
            line = reader.line_num + 1
    except csv.Error:
        raise BadSheet(f"{name}, line {line}: a quote opens a cell and does not close at its end") from None


def _worksheets(data: bytes, name: str) -> Iterator[Callable[[], Grid]]:
    from zipfile import BadZipFile

    from python_calamine import CalamineError, CalamineWorkbook

    try:
        if data.startswith(b"PK"):
            _refuse_if_vast(data, name)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for title in book.sheet_names:
            worksheet = book.get_sheet_by_name(title, load_merged_cells=False)
            yield partial(_as_text, worksheet.to_python(skip_empty_area=False))
    except (BadZipFile, CalamineError) as error:
        raise BadSheet(f"{name} cannot be read as a workbook: {error}") from None


def _refuse_if_vast(data: bytes, name: str) -> None:
    """A worksheet is loaded as a full rectangle, so one stray cell far away could take all memory."""
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(data)) as archive:
        if sum(part.file_size for part in archive.infolist()) > 5 * MAX_BYTES:
            raise BadSheet(f"{name} is too large once unpacked; split it")
        for part in archive.namelist():
            with archive.open(part) as file:
                corner = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', file.read(4096))
            if corner:
                width = sum(26**at * (letter - ord("@")) for at, letter in enumerate(corner[1][::-1]))
                if width * int(corner[2]) > MAX_CELLS:
                    cell = (corner[1] + corner[2]).decode()
                    raise BadSheet(f"{name} reaches to cell {cell}; delete what lies outside the table")


def _as_text(cells: Iterable[Iterable[object]]) -> Grid:
    for line, row in enumerate(cells, 1):
        yield line, [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in row]

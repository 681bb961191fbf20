"""A header and its columns of numbers, however the app, the locale or a spreadsheet spelled them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
import pandas as pd

from classifier.gait.readers.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROW_BYTES, at_most
from classifier.gait.recording import Floats, Unusable

SEPARATORS = ",;\t|"
PREAMBLE_BYTES = 32_768
"""The header must come within this much of the start."""

_PREAMBLE_LINES = 100
_CHUNK_ROWS = 50_000
# A cut-off last line, a footer or a repeated header is dropped. Any more is damage, and is named.
_STRAY_SHARE = 0.01
_STRAY_ROWS = 3
_DAY_S = 86_400

_LINE = re.compile(rb"[^\r\n]+")
_LINE_END = re.compile(rb"[\r\n]")
_UNIT = re.compile(r"[(\[]([^)\]]*)[)\]]\s*$")
_CLOCK = re.compile(r"(?:(\d\d?):)?(\d\d?):(\d\d)(?::(\d{1,3})|([.,]\d+))?")


@dataclass(frozen=True)
class Column:
    """`Acceleration x (m/s^2)` has the key `accelerationx` and the unit `m/s^2`."""

    at: int
    title: str
    key: str
    unit: str


Axes = tuple[Column, Column, Column]


class Table:
    """Only the header is read at first; a reader then asks for the few columns that it needs."""

    def __init__(self, data: bytes, name: str = "") -> None:
        self.name = name
        self._data = data
        self._separator, self.columns, self._body_at = _find_header(data)
        at_most(MAX_COLUMNS, len(self.columns), "columns")

    def column(self, *keys: str) -> Column | None:
        return _column(self.columns, keys)

    def axes(self, *stems: str) -> Axes | None:
        """The x, y and z columns of the first stem that has all three, in whatever order they stand."""
        return next((axes for wanted in stems for stem, axes in self.all_axes() if stem == wanted), None)

    def all_axes(self) -> Iterator[tuple[str, Axes]]:
        return _all_axes(self.columns)

    def rows(self) -> Iterator[list[str]]:
        """The first rows as text, for the small tables that describe a recording."""
        for line in _LINE.finditer(self._data, self._body_at, self._body_at + PREAMBLE_BYTES):
            cells = _cells(line[0], self._separator)
            if any(cells):
                yield cells

    def numbers(self, columns: Sequence[Column]) -> Floats:
        """(rows, columns), with NaN for an empty cell. A clock or a date-time becomes seconds."""
        widths = [sum(map(bool, cells)) for cells in islice(self.rows(), 10)]
        if not widths:
            return np.empty((0, len(columns)))
        if self._separator == "," and min(widths) >= 1.5 * len(self.columns):
            raise Unusable("bad_values", "commas part both columns and decimals; export with a decimal point")
        _check_size(self._data, len(columns))
        body = self._data[self._body_at :].replace("−".encode(), b"-")
        if self._separator != ",":
            body = body.replace(b",", b".")
        # A header of our own fixes the width, whatever the first row holds.
        header = self._separator.join(map(str, range(len(self.columns)))).encode()
        try:
            chunks = pd.read_csv(
                io.BytesIO(header + b"\n" + body),
                sep=self._separator,
                usecols=[column.at for column in columns],
                index_col=False,
                skipinitialspace=True,
                encoding_errors="replace",
                low_memory=False,
                chunksize=_CHUNK_ROWS,
            )
            parts = [np.column_stack([_numbers(rows[str(c.at)], c) for c in columns]) for rows in chunks]
        except (pd.errors.ParserError, OverflowError) as error:
            raise Unusable("damaged", "the rows are damaged and cannot be split into columns") from error
        return np.concatenate(parts)


def table_of(rows: Iterable[Iterable[object]], name: str) -> Table:
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(rows)
    return Table(text.getvalue().encode(), name)


def count_rows(data: bytes) -> int:
    return max(data.count(b"\n"), data.count(b"\r"))


def _check_size(data: bytes, columns: int) -> None:
    # Short rows are padded to the header's width, so they cost more than their bytes suggest.
    at_most(MAX_CELLS, count_rows(data) * columns, "cells")
    for end in range(MAX_ROW_BYTES, len(data), MAX_ROW_BYTES):
        if not _LINE_END.search(data, end - MAX_ROW_BYTES, end):
            raise Unusable("damaged", "a row runs on for more than 1 MB")


def _find_header(data: bytes) -> tuple[str, list[Column], int]:
    """The first line that names x, y and z; failing that, the first wide enough to be a header."""
    fallback = None
    for line in islice(_LINE.finditer(data, 0, PREAMBLE_BYTES), _PREAMBLE_LINES):
        if b"\0" in line[0]:
            break  # Binary data, in which anything can be found by chance.
        separator = max(SEPARATORS, key=lambda mark: line[0].count(mark.encode()))
        columns = [_parse_title(at, title) for at, title in enumerate(_cells(line[0], separator))]
        if any(_all_axes(columns[: MAX_COLUMNS + 1])):
            return separator, columns, line.end()
        if fallback is None and 4 <= len(columns) <= MAX_COLUMNS:
            fallback = separator, columns, line.end()
    return fallback or (",", [], len(data))


def _cells(line: bytes, separator: str) -> list[str]:
    text = line.decode("utf-8-sig", errors="replace")
    return [cell.strip() for cell in next(csv.reader([text], delimiter=separator, skipinitialspace=True))]


def _parse_title(at: int, title: str) -> Column:
    name, unit, *_ = *_UNIT.split(title.lower()[:200]), ""
    return Column(at, title, re.sub(r"[\W_]", "", name), "".join(unit.split()))


def _column(columns: list[Column], keys: Sequence[str]) -> Column | None:
    return next((column for key in keys for column in columns if column.key == key), None)


def _all_axes(columns: list[Column]) -> Iterator[tuple[str, Axes]]:
    for x in columns:
        if x.key.endswith("x"):
            stem = x.key[:-1]
            alike = [column for column in columns if column.unit == x.unit]
            y, z = _column(alike, [f"{stem}y"]), _column(alike, [f"{stem}z"])
            if y and z:
                yield stem, (x, y, z)


def _numbers(cells: pd.Series, column: Column) -> Floats:
    if cells.dtype.kind in "fiu":
        return np.asarray(cells, dtype=float)
    texts = cells.dropna().astype(str).str.normalize("NFKC").str.strip()
    texts = texts[texts != ""]
    if texts.head(20).str.contains(":").mean() > 0.5:
        numbers = pd.Series(_clock_s(texts.tolist()), index=texts.index)
    else:
        numbers = pd.to_numeric(texts.str.replace(",", "."), errors="coerce")
    strays = texts[numbers.isna()]
    if len(strays) > max(_STRAY_ROWS, _STRAY_SHARE * len(texts)):
        found = strays.iloc[0][:30]
        raise Unusable("bad_values", f"column {column.title[:40]!r} holds {found!r}, which is not a number")
    return np.asarray(numbers.reindex(cells.index), dtype=float)


def _clock_s(texts: list[str]) -> Floats:
    """Seconds by the time of day alone, so that no spelling of the date matters."""
    seconds = np.full(len(texts), np.nan)
    for row, text in enumerate(texts):
        if clock := _CLOCK.search(text):
            hour, minute, second, milli, fraction = clock.groups("0")
            whole = int(hour) * 3600 + int(minute) * 60 + int(second)
            seconds[row] = whole + int(milli) / 1000 + float(fraction.replace(",", "."))
    known = ~np.isnan(seconds)
    seconds[known] = np.unwrap(seconds[known], period=_DAY_S)
    return seconds

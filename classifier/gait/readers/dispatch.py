"""Recognise an export by what it holds, since a file's name is whatever its sender says."""

import codecs
import re

from classifier.archives import BadArchive, is_archive, peek, unpack
from classifier.gait.readers import (
    androsensor,
    phyphox,
    physics_toolbox,
    plain,
    sensor_logger,
    sensorlog,
    xsens_dot,
)
from classifier.gait.readers.combine import combine
from classifier.gait.readers.limits import MAX_CELLS, MAX_FILE_MB, MAX_ROWS, MAX_TABLES, at_most
from classifier.gait.readers.table import PREAMBLE_BYTES, SEPARATORS, Table, count_rows
from classifier.gait.readers.workbook import is_workbook, tables_in_workbook
from classifier.gait.recording import Recording, Unusable

# The last two accept the widest range of headers.
READERS = (
    sensor_logger.read,
    androsensor.read,
    sensorlog.read,
    xsens_dot.read,
    physics_toolbox.read,
    phyphox.read,
    plain.read,
)

_JSON_ARRAY = re.compile(rb"(\xef\xbb\xbf)?\s*\[\s*\{")
_MEDIA = re.compile(r"\.(jpe?g|png|heic|mp4|mov|m4a|caf|wav|3gp|pdf)$", re.IGNORECASE)


def read_recording(data: bytes, name: str = "") -> Recording:
    """The recording in a file of any supported format, with its clock starting at 0. Raises `Unusable`."""
    at_most(MAX_FILE_MB, len(data) / 2**20, "MB")
    if not data or data.isspace():
        raise Unusable("no_samples", "the file is empty")
    try:
        tables = _tables(data)
    except BadArchive as error:
        raise Unusable(error.cause, str(error)) from error
    for read in READERS:
        if found := read(tables):
            recording = combine(found)
            # Sensor Logger's lone files share one header, and a gyroscope's looks like gravity-free motion.
            unnamed = read is sensor_logger.read and not tables[0].name
            if unnamed and not recording.has_gravity and "gyro" in name.lower():
                raise Unusable("no_accelerometer", "the file holds a gyroscope but no accelerometer readings")
            return recording
    if any(map(_has_axes, tables)):
        raise Unusable("no_accelerometer", "the file lacks a time column or accelerometer readings")
    raise Unusable("unknown_format", "not a sensor recording: no time and x, y, z acceleration columns found")


def is_sensor_export(data: bytes) -> bool:
    """From the headers alone. It need not be usable: a refusal then says how to record again."""
    try:
        if is_workbook(data):
            return any(map(_has_axes, tables_in_workbook(data)))
        heads = peek(data, PREAMBLE_BYTES, MAX_TABLES) if is_archive(data) else [data[:PREAMBLE_BYTES]]
        if any(_JSON_ARRAY.match(head) and b'"sensor"' in head for head in heads):
            return True
        return any(_has_axes(table) or table.column("appversion") for table in map(Table, heads))
    except (BadArchive, Unusable):
        return False


def _has_axes(table: Table) -> bool:
    return any(table.all_axes())


def _tables(data: bytes) -> list[Table]:
    if is_workbook(data):
        return tables_in_workbook(data)
    files = unpack(data, lambda path: not _MEDIA.search(path)) if is_archive(data) else {"": data}
    at_most(MAX_TABLES, len(files), "files")
    texts = list(files.values())
    if len(texts) == 1 and _JSON_ARRAY.match(texts[0]):
        return sensor_logger.tables_in_json(texts[0].removeprefix(codecs.BOM_UTF8))
    at_most(MAX_ROWS, sum(map(count_rows, texts)), "rows")
    if sum(map(len, texts)) > MAX_CELLS:
        at_most(MAX_CELLS, sum(max(map(text.count, SEPARATORS.encode())) for text in texts), "cells")
    return [Table(text, name) for name, text in files.items()]

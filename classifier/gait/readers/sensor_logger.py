"""Sensor Logger: a table a sensor, all with one header, so only a table's name says which sensor it is."""

import re
from pathlib import PurePosixPath

import orjson

from classifier.gait.readers.limits import MAX_OBJECT_CELLS, MAX_TABLES, at_most
from classifier.gait.readers.signal import Sensor, Signal, signals
from classifier.gait.readers.table import Table, table_of
from classifier.gait.recording import Unusable

_NAMED = {
    "totalacceleration": (Sensor.ACCELEROMETER, "m/s2"),
    "accelerometer": (Sensor.ACCELEROMETER, "m/s2"),
    "gravity": (Sensor.GRAVITY, "m/s2"),
    "gyroscope": (Sensor.GYROSCOPE, "rad/s"),
}
_STANDING_IN = {
    # In g, unless the app was told to standardise.
    "accelerometeruncalibrated": (Sensor.ACCELEROMETER, ""),
    "gyroscopeuncalibrated": (Sensor.GYROSCOPE, "rad/s"),
}
_OTHERS = re.compile("magnet|orientation|compass|wrist|headphone")


def read(tables: list[Table]) -> list[Signal]:
    names = {_sensor_name(table) for table in tables if any(table.rows())}
    if "totalacceleration" in names:
        unneeded = {"accelerometer", "gravity", "accelerometeruncalibrated"}
    else:
        unneeded = {"accelerometeruncalibrated"} if {"accelerometer", "gravity"} <= names else set()
    if "gyroscope" in names:
        unneeded.add("gyroscopeuncalibrated")

    found = []
    for table in tables:
        name, time = _sensor_name(table), table.column("secondselapsed")
        if time and name not in unneeded and not _OTHERS.search(name):
            sensor = (_NAMED | _STANDING_IN).get(name, (Sensor.ACCELEROMETER, ""))
            found += signals(table, time, {table.axes(""): sensor}, "s")
    metadata = next((table for table in tables if table.column("appversion")), None)
    if metadata and not found:
        raise Unusable("no_samples", "the file describes a recording but holds no accelerometer readings")
    if metadata and _has_apple_signs(metadata):
        return [s if s.sensor is Sensor.GYROSCOPE else s.scaled(-1) for s in found]
    return found


def tables_in_json(data: bytes) -> list[Table]:
    """The JSON export is one array of every sensor's rows."""
    at_most(MAX_OBJECT_CELLS, sum(map(data.count, (b",", b"[", b"{"))), "values")
    try:
        rows = orjson.loads(data)
    except orjson.JSONDecodeError as error:
        raise Unusable("damaged", f"the JSON is damaged or cut short at line {error.lineno}") from error
    by_sensor: dict[str, list[dict[str, object]]] = {}
    for row in rows:
        if isinstance(row, dict) and isinstance(name := row.get("sensor"), str):
            by_sensor.setdefault(name, []).append(row)
    at_most(MAX_TABLES, len(by_sensor), "sensors")
    tables = []
    for name, group in by_sensor.items():
        samples = "seconds_elapsed", "x", "y", "z"
        titles = ("appVersion", "platform", "standardisation", "version") if name == "Metadata" else samples
        tables.append(table_of([titles, *([row.get(title) for title in titles] for row in group)], name))
    return tables


def _sensor_name(table: Table) -> str:
    return PurePosixPath(table.name).stem.lower()


def _has_apple_signs(metadata: Table) -> bool:
    """iOS reports the pull of gravity, where Android and the other apps report the push against it."""
    facts = dict(zip((column.key for column in metadata.columns), next(metadata.rows(), []), strict=False))
    return facts.get("platform", "").lower() == "ios" and facts.get("standardisation", "").lower() != "true"

"""phyphox: a table a sensor, alone, zipped or as the sheets of a workbook.

Titles vary with the platform, the experiment and the language, so the units identify the columns.
"""

from dataclasses import replace

import numpy as np

from classifier.gait.readers.signal import PAUSE_S, Signal, sensor_by_unit, signals
from classifier.gait.readers.table import Table
from classifier.gait.recording import Floats


def read(tables: list[Table]) -> list[Signal]:
    found = []
    for table in tables:
        in_seconds = (column for column in table.columns if column.unit == "s")
        if time := table.column("time") or next(in_seconds, None):
            sensors = ((axes, sensor_by_unit(axes)) for _, axes in table.all_axes())
            found += signals(table, time, {axes: (sensor, "") for axes, sensor in sensors if sensor})
    resumed_s, paused_s = _pauses(tables)
    delay_s = np.cumsum([0.0, *paused_s])
    return [replace(s, t_s=s.t_s + delay_s[np.searchsorted(resumed_s, s.t_s, "right")]) for s in found]


def _pauses(tables: list[Table]) -> tuple[Floats, Floats]:
    """When each pause fell and how long it was. The samples' own clock stands still during one."""
    for table in tables:
        experiment, system = table.column("experimenttime"), table.column("systemtime")
        if experiment and system:
            events = table.numbers([experiment, system])
            events = events[(np.abs(events) < 1e12).all(axis=1)]
            # Rows alternate START and PAUSE, so each later START follows the PAUSE that it ends.
            starts, pauses = events[2::2], events[1:-1:2]
            return np.sort(starts[:, 0]), np.maximum(starts[:, 1] - pauses[:, 1], PAUSE_S)
    return np.empty(0), np.empty(0)

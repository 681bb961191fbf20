"""One sensor's samples, in SI units and in order of time."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Self

import numpy as np

from classifier.gait.readers.table import Axes, Column, Table
from classifier.gait.recording import GRAVITY_M_S2, Floats


class Sensor(Enum):
    ACCELEROMETER = auto()  # with gravity or without: only the samples can tell
    GRAVITY = auto()
    GYROSCOPE = auto()


PAUSE_S = 2.0
"""The least gap that stands for a pause or a restart of the clock."""

_UNITS = (
    (r"m/s\W*2|m/s[^\x00-\x7f]+|m/s/s|ms\W*2", Sensor.ACCELEROMETER, 1.0),
    (r"g", Sensor.ACCELEROMETER, GRAVITY_M_S2),
    (r"mg", Sensor.ACCELEROMETER, GRAVITY_M_S2 / 1000),
    (r"rad/s(ec)?", Sensor.GYROSCOPE, 1.0),
    (r"(deg|[^\x00-\x7f]+)/s(ec)?|dps", Sensor.GYROSCOPE, math.pi / 180),
)
_TICKS_S = {"s": 1.0, "ms": 1e-3, "us": 1e-6, "µs": 1e-6, "μs": 1e-6, "ns": 1e-9}
_IMPOSSIBLE = 1e5
_WINDOW_S = 2.0


@dataclass(frozen=True, eq=False)
class Signal:
    sensor: Sensor
    t_s: Floats
    xyz: Floats
    source: str = ""
    """The table that it came from."""

    @cached_property
    def pull(self) -> float:
        """The usual length of the mean vector: gravity if it is in, and about 0 if not.

        Means are taken over short windows because a phone turned over would cancel a mean of the whole.
        """
        starts = np.flatnonzero(np.diff(self.t_s // _WINDOW_S, prepend=-np.inf))
        counts = np.diff(starts, append=len(self.t_s))
        lengths = np.linalg.norm(np.add.reduceat(self.xyz, starts), axis=1) / counts
        return float(np.median(np.repeat(lengths, counts)))

    def scaled(self, factor: float) -> Self:
        return replace(self, xyz=self.xyz * factor)

    def updates(self) -> Self:
        """Without the rows that only repeat a reading, or show zeros before the sensor starts."""
        fresh = np.diff(self.xyz, axis=0, prepend=np.zeros((1, 3))).any(axis=1)
        return replace(self, t_s=self.t_s[fresh], xyz=self.xyz[fresh])


def sensor_by_unit(axes: Axes) -> Sensor | None:
    return _unit(axes[0].unit)[0]


def signals(
    table: Table, time: Column, sensors: Mapping[Axes | None, tuple[Sensor, str]], time_unit: str = ""
) -> list[Signal]:
    """Read each sensor whose axes the table has, given with the unit to assume if its header names none."""
    found = [(axes, *sensor) for axes, sensor in sensors.items() if axes]
    if not found:
        return []
    numbers = table.numbers([time, *(column for axes, _, _ in found for column in axes)])
    t_s = _seconds(numbers[:, 0], time.unit if time.unit in _TICKS_S else time_unit)
    read = []
    for at, (axes, sensor, usual_unit) in enumerate(found):
        unit = axes[0].unit or usual_unit
        measures, scale = _unit(unit)
        if unit and (measures is None or (measures is Sensor.GYROSCOPE) != (sensor is Sensor.GYROSCOPE)):
            continue
        signal = Signal(sensor, *_in_order(t_s, numbers[:, 1 + 3 * at : 4 + 3 * at]), table.name)
        if not unit and sensor is not Sensor.GYROSCOPE and _looks_like_g(signal):
            scale = GRAVITY_M_S2
        read.append(signal.scaled(scale))
    return read


def _unit(unit: str) -> tuple[Sensor | None, float]:
    return next(((sensor, scale) for name, sensor, scale in _UNITS if re.fullmatch(name, unit)), (None, 1.0))


def _looks_like_g(signal: Signal) -> bool:
    """Gravity-free m/s² can also average about 1, but then swings far more than a body does in g."""
    if not len(signal.t_s):
        return False
    low, middle, high = np.percentile(np.linalg.norm(signal.xyz, axis=1), [25, 50, 75])
    return bool(0.85 < low <= high < 1.15 or (0.7 < signal.pull < 1.6 and middle < 1.8 * signal.pull))


def _seconds(ticks: Floats, unit: str) -> Floats:
    ticks = np.where(np.abs(ticks) < 1e20, ticks, np.nan)
    if unit:
        return ticks * _TICKS_S[unit]
    # Units differ a thousandfold, so only one of them gives a rate that a phone could have.
    steps = np.diff(np.unique(ticks[~np.isnan(ticks)]))
    step = np.median(steps) if len(steps) else 0.0
    return ticks * next((tick_s for tick_s in _TICKS_S.values() if step * tick_s < 1.5), 1.0)


def _in_order(t_s: Floats, xyz: Floats) -> tuple[Floats, Floats]:
    whole = ~np.isnan(t_s) & (np.abs(xyz) < _IMPOSSIBLE).all(axis=1)
    t_s, xyz = t_s[whole], xyz[whole]
    steps = np.diff(t_s, prepend=t_s[:1])
    restarts = steps < -PAUSE_S
    # Where many steps go back, the rows were sorted or shuffled, and the clock never restarted.
    if restarts.any() and np.mean(steps < 0) < 0.1:
        t_s = t_s + np.cumsum(np.where(restarts, np.ceil(-steps) + PAUSE_S, 0))
    t_s, first = np.unique(t_s, return_index=True)
    # A sample far from both neighbours is a stale reading, such as one cached days before.
    far = np.diff(t_s, prepend=-np.inf, append=np.inf) > 30 * PAUSE_S
    kept = ~(far[:-1] & far[1:])
    return t_s[kept], xyz[first[kept]]

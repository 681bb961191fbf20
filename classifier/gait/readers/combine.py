"""Make one recording from the sensors that an export holds."""

import numpy as np
from numpy.typing import NDArray

from classifier.gait.readers.limits import MAX_HOURS, at_most
from classifier.gait.readers.signal import Sensor, Signal
from classifier.gait.recording import GRAVITY_M_S2, Floats, Recording, Unusable

_LONGEST_STEP_S = 0.25
"""Another sensor's reading is never carried further than this, so no gap is bridged."""
_ENOUGH_OVERLAP = 0.9


def combine(signals: list[Signal]) -> Recording:
    """Prefer acceleration with gravity, then acceleration plus the gravity sensor, then it alone."""
    live = [signal for signal in signals if len(signal.t_s) > 1]
    if not live:
        raise Unusable("no_samples", "the file holds no sensor readings")
    # A lone Sensor Logger file does not name its sensor, so rule out the ones that can be told apart.
    moving = [s for s in live if s.sensor is Sensor.ACCELEROMETER and s.pull < 2 * GRAVITY_M_S2]
    gravity = [s for s in live if s.sensor is Sensor.GRAVITY] + [s for s in moving if _is_gravity(s)]
    moving = [s for s in moving if s not in gravity]
    gyroscopes = [s for s in live if s.sensor is Sensor.GYROSCOPE]
    if not moving:
        other = "a gyroscope" if gyroscopes else "another sensor"
        raise Unusable("no_accelerometer", f"the file holds {other} but no accelerometer readings")

    total = [s for s in moving if s.pull > GRAVITY_M_S2 / 2]
    if len({s.source for s in total or moving}) > 1:
        raise Unusable("several_recordings", "the file holds more than one recording")
    chosen = (total or moving)[0]
    at_most(MAX_HOURS, np.diff(chosen.t_s).clip(max=_LONGEST_STEP_S).sum() / 3600, "hours of readings")
    t_s, acc_m_s2, has_gravity = chosen.t_s, chosen.xyz, bool(total)
    if not total and gravity and (near := _near(gravity[0], t_s)).mean() > _ENOUGH_OVERLAP:
        t_s, acc_m_s2, has_gravity = t_s[near], acc_m_s2[near] + _at(gravity[0], t_s[near]), True
    gyro_rad_s = None
    if gyroscopes and _near(gyroscopes[0], t_s).mean() > _ENOUGH_OVERLAP:
        gyro_rad_s = np.where(_near(gyroscopes[0], t_s)[:, None], _at(gyroscopes[0], t_s), 0.0)
    t_s, distinct = np.unique(t_s - t_s[0], return_index=True)
    return Recording(
        t_s, acc_m_s2[distinct], None if gyro_rad_s is None else gyro_rad_s[distinct], has_gravity
    )


def _is_gravity(signal: Signal) -> bool:
    """Its direction changes while its length, unlike any accelerometer's, does not."""
    length = np.linalg.norm(signal.xyz, axis=1)
    return signal.pull > GRAVITY_M_S2 / 2 and bool(length.std() < 0.005 * signal.xyz.std(axis=0).max())


def _near(signal: Signal, t_s: Floats) -> NDArray[np.bool_]:
    after = np.searchsorted(signal.t_s, t_s).clip(1, len(signal.t_s) - 1)
    distance_s = np.minimum(np.abs(signal.t_s[after] - t_s), np.abs(t_s - signal.t_s[after - 1]))
    return np.asarray(distance_s <= _LONGEST_STEP_S / 2)


def _at(signal: Signal, t_s: Floats) -> Floats:
    return np.column_stack([np.interp(t_s, signal.t_s, axis) for axis in signal.xyz.T])

"""The thigh's angle through each stride, from a phone with a gyroscope in a front pocket.

"Health Recognition Algorithm for Sports Training Based on Bi-GRU Neural Networks" finds gait events in the
thigh angle of a quaternion attitude estimate. Here the estimate is VQF's (Laidig and Seel, 2023), and the
hip's axis is found from the movement, so the phone may lie any way round. The events are the thigh's
turning points, which come near heel strike and toe-off; they have not been checked against a force plate.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.signal import find_peaks
from vqf import offlineVQF  # type: ignore[import-untyped]

from classifier.gait.recording import Floats, Recording
from classifier.gait.result import Activity, GaitResult, Placement

RATE_HZ = 100.0
MIN_STRIDES = 8
MIN_RANGE_DEG = 20.0
"""A phone that swings less than this is in a jacket or on the pelvis, and not on the thigh."""


@dataclass(frozen=True, eq=False)
class Thigh:
    furthest_forward_s: Floats
    """In each stride, when the forward swing ends and the heel is about to land."""
    furthest_back_s: Floats
    """The turning point after each of those, when the toe is about to leave."""
    range_deg: float
    """The median angle between the two."""
    forward_share: float
    """The median part of a stride in which the thigh swings forward."""


def thigh_swing(recording: Recording, result: GaitResult) -> Thigh | None:
    """Over the stretches that were assessed. None unless the phone can have been swinging with a thigh."""
    on_foot = result.activity in (Activity.WALK, Activity.RUN)
    if result.placement is not Placement.POCKET or not on_foot or not recording.has_gravity:
        return None
    if recording.gyro_rad_s is None or result.stride_time_s is None:
        return None
    samples = np.hstack([recording.acc_m_s2, recording.gyro_rad_s])
    strides = []
    for start_s, end_s in result.stretches:
        t_s = np.arange(start_s, end_s, 1 / RATE_HZ)
        if end_s - start_s > 3 * result.stride_time_s:
            even = np.column_stack([np.interp(t_s, recording.t_s, axis) for axis in samples.T])
            strides += _strides(t_s, _angle_deg(even[:, :3], even[:, 3:]), result.stride_time_s)
    if len(strides) < MIN_STRIDES:
        return None
    forward_s, back_s, range_deg, forward_share = np.array(strides).T
    if np.median(range_deg) < MIN_RANGE_DEG:
        return None
    return Thigh(forward_s, back_s, float(np.median(range_deg)), float(np.median(forward_share)))


def _angle_deg(acc_m_s2: Floats, gyro_rad_s: Floats) -> Floats:
    """Forward is positive, and the stretch's mean posture is 0."""
    attitude = offlineVQF(np.ascontiguousarray(gyro_rad_s), np.ascontiguousarray(acc_m_s2), None, 1 / RATE_HZ)
    w, x, y, z = attitude["quat6D"].T
    up = np.column_stack([2 * (x * z - w * y), 2 * (y * z + w * x), 1 - 2 * (x * x + y * y)])
    # `up` sweeps an arc about the hip's axis, and the arc's chord is its direction of greatest spread.
    middle = up.mean(axis=0)
    chord = np.linalg.eigh(np.cov(up.T))[1][:, -1]
    angle_deg = np.degrees(np.arctan2(up @ chord, up @ middle / max(np.linalg.norm(middle), 1e-9)))
    # The jolt of this leg's landing comes with the thigh in front and starting back.
    jolt = np.linalg.norm(np.gradient(acc_m_s2, axis=0), axis=1) ** 2
    landing = angle_deg / angle_deg.std() - np.gradient(angle_deg) / np.gradient(angle_deg).std()
    return np.asarray(angle_deg if jolt @ landing > 0 else -angle_deg)


def _strides(t_s: Floats, angle_deg: Floats, stride_time_s: float) -> list[tuple[float, ...]]:
    # Strides are cut where the thigh is furthest back: landing puts a second peak on the forward end.
    stride = stride_time_s * RATE_HZ
    backs, _ = find_peaks(-angle_deg, distance=max(0.7 * stride, 1), prominence=MIN_RANGE_DEG / 4)
    strides: list[tuple[float, ...]] = []
    for back, following in pairwise(backs):
        if following - back < 1.3 * stride:
            swing = angle_deg[back:following]
            forward = back + _first_crest(swing)
            share = (forward - back) / (following - back)
            strides.append((t_s[forward], t_s[following], np.ptp(swing), share))
    return strides


def _first_crest(swing_deg: Floats) -> int:
    near_top = swing_deg >= swing_deg.max() - 0.2 * np.ptp(swing_deg)
    return int(np.argmax(near_top & (np.diff(swing_deg, append=-np.inf) <= 0)))

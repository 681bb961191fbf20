"""Puts raw samples on an even clock, without ever interpolating across a gap."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from classifier.gait.recording import Floats, Recording, Unusable

Indices = NDArray[np.intp]

RATE_HZ = 50
MIN_RATE_HZ = 15
MIN_DURATION_S = 8
MIN_PIECE_S = 3
MAX_GAP_S = 0.15


@dataclass(frozen=True, eq=False)
class Signal:
    """The unbroken pieces of a recording at RATE_HZ, laid end to end."""

    t_s: Floats
    acc_m_s2: Floats
    gyro_rad_s: Floats | None
    has_gravity: bool
    pieces: list[tuple[int, int]]
    """Start and stop of each, as indices."""


def resample(recording: Recording, min_duration_s: float = MIN_DURATION_S) -> Signal:
    t_s = recording.t_s
    steps_s = np.diff(t_s)
    if steps_s.sum() < min_duration_s:
        raise Unusable(
            "too_short", f"the recording lasts {steps_s.sum():.1f} s; at least {min_duration_s} s is needed"
        )
    # Only a stop of a second or more is left out of the rate, as phones deliver samples in bursts.
    running_s = steps_s[steps_s < 1] if np.median(steps_s) < 1 else steps_s
    if (rate_hz := 1 / running_s.mean()) < MIN_RATE_HZ - 0.5:
        raise Unusable(
            "too_slow", f"the recording has {rate_hz:.1f} samples a second; at least {MIN_RATE_HZ} are needed"
        )

    cuts = np.flatnonzero(steps_s > MAX_GAP_S)
    starts_s, ends_s = t_s[np.r_[0, cuts + 1]], t_s[np.r_[cuts, -1]]
    kept = ends_s - starts_s >= MIN_PIECE_S
    starts_s, spans_s = starts_s[kept], (ends_s - starts_s)[kept]
    if not kept.any() or spans_s.sum() < min_duration_s:
        raise Unusable("gaps", f"gaps leave under {min_duration_s} s of unbroken recording")

    counts = (spans_s * RATE_HZ + 1e-3).astype(int)
    stops = counts.cumsum()
    left_s = np.concatenate([s + np.arange(n) / RATE_HZ for s, n in zip(starts_s, counts, strict=True)])
    gyro = recording.gyro_rad_s
    return Signal(
        t_s=left_s + 0.5 / RATE_HZ,
        acc_m_s2=_interval_means(t_s, recording.acc_m_s2, left_s),
        gyro_rad_s=None if gyro is None else _interval_means(t_s, gyro, left_s),
        has_gravity=recording.has_gravity,
        pieces=list(zip((stops - counts).tolist(), stops.tolist(), strict=True)),
    )


def _interval_means(t_s: Floats, values: Floats, left_s: Floats) -> Floats:
    """Averaging over each interval keeps a fast sensor's vibration from folding into the gait band."""
    # Capping a gap's width keeps the running area small, and so exact, after a pause of days.
    widths_s = np.diff(t_s).clip(max=1)
    means = np.empty((len(left_s), 3))
    for axis, column in enumerate(values.T):
        area = np.r_[0, np.cumsum((column[1:] + column[:-1]) / 2 * widths_s)]
        means[:, axis] = np.interp(left_s + 1 / RATE_HZ, t_s, area) - np.interp(left_s, t_s, area)
    return means * RATE_HZ


def sample_at(values: Floats, positions: Floats) -> Floats:
    """Rows of `values` at fractional indices, of any shape."""
    rows = np.arange(len(values))
    return np.stack([np.interp(positions, rows, column) for column in values.T], axis=-1)


def smoothed(rows: Floats, weight: float) -> Floats:
    """The mean of each row, counted `weight` times, and its two neighbours."""
    padded: Floats = np.concatenate([rows[:1], rows, rows[-1:]])
    return (padded[:-2] + weight * rows + padded[2:]) / (weight + 2)


def runs(mask: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """Start and stop of each run of True."""
    edges = np.flatnonzero(np.diff(mask, prepend=False, append=False)).tolist()
    return list(zip(edges[::2], edges[1::2], strict=True))

"""Cuts gait into segments of four strides, on a clock that ticks in strides, and measures them.

Each segment is compared with itself one step and one stride later. After a stride it should match. After
a step it matches only if both legs do the same, so the difference between the two is the asymmetry.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from classifier.gait.frame import TINY, body_frame, unit
from classifier.gait.recording import Floats
from classifier.gait.resample import RATE_HZ, Indices, Signal, sample_at, smoothed
from classifier.gait.rhythm import Rhythm

STRIDE = 32
STEP = STRIDE // 2
COMPARED = 3 * STRIDE
SEGMENT = COMPARED + STRIDE
MAX_TURN_RAD = np.radians(60)
MIN_ALTERNATION = 0.3
MIN_BOUNCE = -0.55
"""A squat taken for a stride scores near -1. No walk in the training data is under -0.25."""
SLOW_STRIDE_S = 1.7
MAX_SLOW_RISE_M = 0.16
"""The slow walks in the training data rise and fall by under 0.1 m."""


@dataclass(frozen=True, eq=False)
class Segments:
    """Overlapping segments, one starting on each stride."""

    bounds: Indices
    """(segments, 2): start and stop, as indices into the signal."""
    acc_m_s2: Floats
    """(segments, SEGMENT, 3), on the phone's axes."""
    motion_m_s2: Floats
    """The same in the body's frame, without gravity."""

    def __len__(self) -> int:
        return len(self.bounds)

    def __getitem__(self, rows: Indices | NDArray[np.bool_]) -> "Segments":
        return Segments(self.bounds[rows], self.acc_m_s2[rows], self.motion_m_s2[rows])


def stride_clock(rhythm: Rhythm, bout: tuple[int, int]) -> Floats:
    """How many strides have passed at each sample of a bout."""
    return np.cumsum(np.interp(np.arange(*bout), rhythm.centre, 1 / rhythm.stride_s)) / RATE_HZ


def cut(signal: Signal, bouts: list[tuple[int, int]], rhythm: Rhythm) -> Segments:
    ticks, firsts, count = [], [], 0
    for bout in bouts:
        clock = stride_clock(rhythm, bout)
        ticks.append(np.interp(np.arange(0, clock[-1], 1 / STRIDE), clock, np.arange(*bout)))
        firsts.append(count + np.arange(0, len(ticks[-1]) - SEGMENT + 1, STRIDE))
        count += len(ticks[-1])
    positions = np.concatenate(ticks)
    rows = np.concatenate(firsts)[:, None] + np.arange(SEGMENT)
    # Smoothing halves the motion at 12 Hz, above which phones and rates differ more than people do.
    acc = sample_at(smoothed(signal.acc_m_s2, 2), positions).take(rows, axis=0)
    return Segments(positions[rows[:, [0, -1]]].astype(np.intp), acc, body_frame(acc, signal.has_gravity))


def steady(segments: Segments, signal: Signal) -> Segments:
    """Leaves out turns, stumbles, starts and stops."""
    if not len(segments):
        return segments
    alike = likeness(segments.motion_m_s2.reshape(len(segments), -1), 3 * STRIDE, 3 * COMPARED)
    by_stride = segments.motion_m_s2.reshape(len(segments), 4, -1)
    power = np.einsum("nsp,nsp->ns", by_stride, by_stride)
    kept = (alike > max(0.1, 0.75 * np.median(alike))) & (power.min(axis=1) > 0.4 * np.median(power))
    if signal.gyro_rad_s is not None and signal.has_gravity:
        angle_rad = signal.gyro_rad_s.cumsum(axis=0) / RATE_HZ
        turn_rad = angle_rad[segments.bounds[:, 1]] - angle_rad[segments.bounds[:, 0]]
        yaw_rad = np.abs(np.vecdot(turn_rad, unit(segments.acc_m_s2.mean(axis=1))))
        # Someone circling a room never goes straight, so their gentlest curves are kept.
        kept &= yaw_rad < max(MAX_TURN_RAD, 1.5 * np.quantile(yaw_rad, 0.25))
    return segments[kept]


def likeness(rows: Floats, lag: int, length: int = COMPARED) -> Floats:
    """Each row's correlation with itself `lag` later."""
    now, later = rows[:, :length], rows[:, lag : lag + length]
    scale: Floats = np.sqrt(np.vecdot(now, now) * np.vecdot(later, later)) + TINY
    shared: Floats = np.vecdot(now, later)
    return shared / scale


def regularity(motion: Floats) -> float:
    return float(np.median(likeness(motion[:, :, 0], STRIDE)).clip(0, 1))


def asymmetry(motion: Floats) -> float:
    """Stride minus step autocorrelation of the vertical motion."""
    vertical = motion[:, :, 0]
    return max(0.0, float(np.median(likeness(vertical, STRIDE) - likeness(vertical, STEP))))


def is_gait(segments: Segments, has_gravity: bool) -> bool:
    """Gait rocks from leg to leg, bounces on both, and stays level. Other rhythms fail one of the three."""
    if not len(segments) or alternation(segments) < MIN_ALTERNATION:
        return False
    bounce = segments.motion_m_s2[:, :, : 1 if has_gravity else 3]
    axes = bounce.shape[2]
    if np.median(likeness(bounce.reshape(len(bounce), -1), axes * STEP, axes * COMPARED)) < MIN_BOUNCE:
        return False
    stride_s = np.diff(segments.bounds).mean() / 4 / RATE_HZ
    return bool(stride_s < SLOW_STRIDE_S or _rise_m(segments.motion_m_s2, stride_s) < MAX_SLOW_RISE_M)


def _rise_m(motion: Floats, stride_s: float) -> float:
    """How far the phone goes up and down, from the harmonics of the stride and the step."""
    orders = np.array([1, 2])
    amplitudes = 2 * np.abs(np.fft.rfft(motion[:, :, 0])[:, 4 * orders]) / SEGMENT
    return float(np.median(2 * (amplitudes / (2 * np.pi * orders / stride_s) ** 2).sum(axis=1)))


def alternation(segments: Segments) -> float:
    """The most that any direction repeats better after a stride than after a step.

    Gait rocks from leg to leg, which scores up to 2. Jumps, squats and machines do not, and score about 0.
    """
    acc = segments.acc_m_s2 - segments.acc_m_s2.mean(axis=1, keepdims=True)
    now = acc[:, :COMPARED].reshape(-1, 3)
    gain = now.T @ (acc[:, STRIDE:] - acc[:, STEP : STEP + COMPARED]).reshape(-1, 3)
    scatter = now.T @ now
    # The ridge keeps a direction with hardly any motion from deciding.
    whiten = np.linalg.inv(np.linalg.cholesky(scatter + (0.01 * scatter.trace() + TINY) * np.eye(3)))
    return float(np.linalg.eigvalsh(whiten @ (gain + gain.T) @ whiten.T)[-1] / 2)


def typical_stride(motion: Floats) -> tuple[Floats, Floats]:
    """Mean and standard deviation of the vertical motion through a stride, its highest peak a quarter in."""
    strides = motion[:, STRIDE : 2 * STRIDE, 0]
    template = strides[likeness(motion[:, :, 0], STRIDE).argmax()]
    spectra = np.fft.rfft(strides)
    shifts = np.fft.irfft(spectra * np.fft.rfft(template).conj()).argmax(axis=1)
    aligned = np.take_along_axis(strides, (np.arange(STRIDE) + shifts[:, None]) % STRIDE, axis=1)
    aligned = np.roll(aligned, STRIDE // 4 - aligned.mean(axis=0).argmax(), axis=1)
    return aligned.mean(axis=0), aligned.std(axis=0)

"""Finds the stride time, and how it drifts, by autocorrelation."""

from dataclasses import dataclass

import numpy as np

from classifier.gait.frame import TINY, body_frame
from classifier.gait.recording import Floats
from classifier.gait.resample import RATE_HZ, Indices, Signal

WINDOW = 8 * RATE_HZ
HOP = 2 * RATE_HZ
FFT_SIZE = 576
LAGS = np.arange(int(0.5 * RATE_HZ), int(3.3 * RATE_HZ))
WALKING_STRIDE_S = 1.1
RUNNING_STRIDE_S = 0.72
MIN_STRENGTH = 0.2
MAX_DRIFT = 0.3
"""As a log ratio: less than the 0.41 between two steps and three."""


@dataclass(frozen=True, eq=False)
class Rhythm:
    """One value for each window that has a rhythm."""

    centre: Floats
    """Where the window is, as an index into the signal."""
    stride_s: Floats


def find_rhythm(signal: Signal, bouts: list[tuple[int, int]], running: bool) -> Rhythm | None:
    usual_stride_s = RUNNING_STRIDE_S if running else WALKING_STRIDE_S
    starts = np.concatenate([spread(start, stop, WINDOW, HOP) for start, stop in bouts])
    stops = np.array([stop for _, stop in bouts])
    lengths = np.minimum(stops[np.searchsorted(stops, starts, side="right")] - starts, WINDOW)
    by_axis = _autocovariance(signal, starts, lengths)

    # Sideways sway is what tells a stride from a step, so a weak axis counts for more than its power.
    power = by_axis[:, :, :1] + TINY
    weights = np.sqrt(power)
    alike = (by_axis / power * weights).sum(axis=1) / weights.sum(axis=1)
    vertical = by_axis[:, 0] / power[:, 0]

    before, here, after = alike[:, LAGS - 1], alike[:, LAGS], alike[:, LAGS + 1]
    peaks = (here > before) & (here >= after) & (lengths[:, None] >= 2 * LAGS)
    # Half a stride on, the body bounces again. Half a step on, it does the opposite.
    score = np.where(peaks, here + 0.3 * vertical[:, LAGS // 2].clip(max=0), -np.inf)
    first = score - 0.3 * np.abs(np.log(LAGS / (usual_stride_s * RATE_HZ)))
    # The windows vote, then each chooses again near the winner, so that none is out by a step or a stride.
    votes = first.argmax(axis=1)
    rows = np.arange(len(starts))
    ballot = np.bincount(votes, here[rows, votes].clip(min=0), len(LAGS)).cumsum()
    winner = LAGS[np.searchsorted(ballot, ballot[-1] / 2)]
    distance = np.abs(np.log(LAGS / winner))
    best = np.where(distance < MAX_DRIFT, score - 2 * distance**2, -np.inf).argmax(axis=1)

    before, here, after = before[rows, best], here[rows, best], after[rows, best]
    found = peaks[rows, best] & (distance[best] < MAX_DRIFT) & (here >= MIN_STRENGTH)
    lag = LAGS[best] + 0.5 * (before - after) / (before - 2 * here + after - TINY)
    # Now and then noise has a rhythm by chance.
    if found.mean() < 0.25:
        return None
    return Rhythm((starts + lengths / 2)[found], lag[found] / RATE_HZ)


def spread(start: int, stop: int, length: int, hop: int) -> Indices:
    """Starts of windows that cover start to stop evenly, at most `hop` apart."""
    room = max(stop - start - length, 0)
    return start + np.linspace(0, room, -(-room // hop) + 1).astype(np.intp)


def _autocovariance(signal: Signal, starts: Indices, lengths: Indices) -> Floats:
    """(windows, axes, lags), of the motion below about 4 Hz, as heel strikes differ from step to step."""
    offsets = np.arange(WINDOW)
    # A short bout is repeated to find its frame, then padded with zeros.
    windows = signal.acc_m_s2.take(starts[:, None] + offsets % lengths[:, None], axis=0)
    motion = body_frame(windows, signal.has_gravity).transpose(0, 2, 1) * (offsets < lengths[:, None, None])
    spectrum = np.fft.rfft(motion, FFT_SIZE)
    hz = np.fft.rfftfreq(FFT_SIZE, 1 / RATE_HZ)
    band = hz**4 / (hz**4 + 0.25**4) / (1 + (hz / 4) ** 4)
    lags = np.arange(LAGS[-1] + 2)
    sums: Floats = np.fft.irfft((spectrum.real**2 + spectrum.imag**2) * band)[:, :, : len(lags)]
    sums /= (lengths[:, None, None] - lags).clip(min=1)
    return sums

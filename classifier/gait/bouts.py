"""Picks the gait to assess. The activity network proposes it, and its rhythm has the last word."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from classifier.gait import strides
from classifier.gait.activity import FLIGHT_S, OTHER, RUN, STILL, WALK
from classifier.gait.recording import GRAVITY_M_S2
from classifier.gait.resample import RATE_HZ, Indices, Signal, runs
from classifier.gait.rhythm import Rhythm, find_rhythm

MIN_BOUT_S = 4
MIN_GAIT_S = 5
RUNNING_CADENCE_SPM = 138
CLEAR_REGULARITY = 0.84
CLEAR_ALTERNATION = 0.8
CLEAR_ASYMMETRY = 0.4


@dataclass(frozen=True, eq=False)
class Gait:
    label: int
    """An index into the activity classes."""
    cadence_spm: float
    steps: int
    """All of them, through turns and stairs too."""
    segments: strides.Segments
    """Only the steady ones."""


def main_label(labels: Indices) -> int:
    """The commonest way of going on foot; failing that OTHER or STILL."""
    seconds = np.bincount(labels, minlength=STILL + 1) / RATE_HZ
    # A few gait-like moments among much other movement are the network's mistakes.
    if seconds[:OTHER].sum() >= max(MIN_GAIT_S, seconds[OTHER] / 3):
        return int(seconds[:OTHER].argmax())
    return STILL if seconds[STILL] > seconds[:STILL].sum() else OTHER


def find_gait(signal: Signal, labels: Indices) -> Gait | None:
    label = main_label(labels)
    # The network knows few phones and placements, and may take level gait for stairs, jumps or squats.
    level = None if label in (WALK, RUN) else _clean_stride(signal, labels != STILL)
    if level and (label < OTHER or not _could_be_jumps(level, signal)):
        return level
    return _follow(signal, labels, label) if label < OTHER else None


def _clean_stride(signal: Signal, moving: NDArray[np.bool_]) -> Gait | None:
    """Level gait, if the movement keeps up a cleaner stride for longer than landings allow on stairs."""
    if moving.sum() < FLIGHT_S * RATE_HZ:
        return None
    for guess in (WALK, RUN):
        gait = _follow(signal, np.where(moving, guess, STILL), guess)
        if (
            gait
            and len(gait.segments) * 120 / gait.cadence_spm >= FLIGHT_S
            and strides.regularity(gait.segments.motion_m_s2) > CLEAR_REGULARITY
            and strides.alternation(gait.segments) > CLEAR_ALTERNATION
        ):
            return replace(gait, label=RUN if gait.cadence_spm > RUNNING_CADENCE_SPM else WALK)
    return None


def _could_be_jumps(gait: Gait, signal: Signal) -> bool:
    """A jump's push and landing pass for two steps, but unequal ones, or a walk that leaves the ground."""
    if not signal.has_gravity or strides.asymmetry(gait.segments.motion_m_s2) > CLEAR_ASYMMETRY:
        return True
    falling = np.linalg.norm(gait.segments.acc_m_s2, axis=2) < GRAVITY_M_S2 / 2
    return gait.label == WALK and bool(falling.mean() > 0.05)


def _follow(signal: Signal, labels: Indices, label: int) -> Gait | None:
    bouts = _bouts(signal, labels == RUN if label == RUN else labels < RUN)
    if not bouts or not (rhythm := find_rhythm(signal, bouts, label == RUN)):
        return None
    segments = strides.cut(signal, bouts, rhythm)
    segments = strides.steady(segments[labels[segments.bounds.sum(axis=1) // 2] == label], signal)
    if not strides.is_gait(segments, signal.has_gravity):
        return None
    steps = round(2 * sum(strides.stride_clock(rhythm, bout)[-1] for bout in bouts))
    return Gait(label, _cadence_spm(rhythm, labels == label), steps, segments)


def _cadence_spm(rhythm: Rhythm, wanted: NDArray[np.bool_]) -> float:
    """Stairs in the middle of a walk have a tempo of their own, which is left out."""
    kept = wanted[rhythm.centre.astype(np.intp)]
    return float(np.mean(120 / (rhythm.stride_s[kept] if kept.any() else rhythm.stride_s)))


def _bouts(signal: Signal, on_foot: NDArray[np.bool_]) -> list[tuple[int, int]]:
    """Runs of gait, trimmed to the moment that movement starts and stops."""
    jerk = np.diff(signal.acc_m_s2, axis=0, prepend=signal.acc_m_s2[:1])
    vigour = np.convolve(np.sqrt(np.vecdot(jerk, jerk)), np.ones(RATE_HZ), "same")
    moving = on_foot & (vigour > 0.3 * np.median(vigour[on_foot]))
    return [
        (first + start, first + stop)
        for first, last in signal.pieces
        for start, stop in runs(moving[first:last])
        if stop - start >= MIN_BOUT_S * RATE_HZ
    ]

"""Turns trials into labelled walks for the grade: as recorded, evened out, and with a simulated limp."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.random import Generator

from classifier.gait import strides
from classifier.gait.grade import GRADES, LIMITS, OFF_CENTRE
from classifier.gait.recording import Floats
from classifier.gait.resample import RATE_HZ, Signal
from classifier.gait.result import Activity, Grade
from classifier.gait.rhythm import find_rhythm
from classifier.gait.training.carrying import loosely, on_a_limb
from classifier.gait.training.limps import evened, locked, with_limp
from classifier.gait.training.sources import Trial

CENTRED = ("back", "lower_back", "chest")
MIN_SEGMENTS = 5
SIMULATED_S = 40
KEPT_SEGMENTS = 48

Origin = Literal["real", "even patient", "evened", "simulated", "loose"]


@dataclass(frozen=True, eq=False)
class Walk:
    trial: Trial
    origin: Origin
    truth: int
    """An index into GRADES, or OFF_CENTRE."""
    motion: Floats
    asymmetry: float


def by_threshold(asymmetry: float) -> int:
    return int(np.searchsorted(LIMITS, asymmetry))


def walks_from(trial: Trial, rng: Generator) -> Iterator[Walk]:
    off_centre = trial.placement == "waist" or trial.placement.endswith("pocket")
    centred = trial.placement in CENTRED and trial.label != ""
    if trial.activity not in (Activity.WALK, Activity.RUN) or not (centred or off_centre):
        return
    if not (real := _measure(trial, trial.signal)):
        return
    if off_centre:
        yield Walk(trial, "real", OFF_CENTRE, *real)
        for _ in range(3):
            if loose := _measure(trial, loosely(trial.signal, rng)):
                yield Walk(trial, "loose", OFF_CENTRE, *loose)
        return
    if trial.label in GRADES:
        truth = GRADES.index(Grade(trial.label))
        yield Walk(trial, "real", truth, *real)
    else:
        # Any other label is a diagnosis, and many patients walk evenly, so the measure says who limps.
        truth = by_threshold(real[1])
        yield Walk(trial, "real" if truth else "even patient", truth, *real)
    for _ in range(3 if trial.label == Grade.HEALTHY else 1):
        if excerpt := clocked_excerpt(trial, rng):
            yield from _simulated(trial, *excerpt, rng)
            if trial.label == Grade.HEALTHY and (swung := _measure(trial, on_a_limb(*excerpt, rng))):
                yield Walk(trial, "simulated", OFF_CENTRE, *swung)


def _simulated(trial: Trial, signal: Signal, clock: Floats, rng: Generator) -> Iterator[Walk]:
    if trial.label != Grade.HEALTHY:
        signal = evened(signal, clock)
        measured = _measure(trial, signal)
        # Evening out fails on a walk too ragged to keep time with.
        if not measured or measured[1] > LIMITS[0] / 2:
            return
        yield Walk(trial, "evened", 0, *measured)
    for index, grade in enumerate(GRADES):
        if measured := _measure(trial, with_limp(signal, clock, grade, rng)):
            yield Walk(trial, "simulated", index, *measured)


def clocked_excerpt(trial: Trial, rng: Generator) -> tuple[Signal, Floats] | None:
    """Part of the trial's longest piece, and its stride clock."""
    first, last = max(trial.signal.pieces, key=lambda piece: piece[1] - piece[0])
    length = min(last - first, SIMULATED_S * RATE_HZ)
    start = rng.integers(first, last - length + 1)
    rows = slice(start, start + length)
    signal = Signal(trial.signal.t_s[rows], trial.signal.acc_m_s2[rows], None, True, [(0, length)])
    rhythm = find_rhythm(signal, signal.pieces, trial.activity == Activity.RUN)
    return (signal, locked(signal, strides.stride_clock(rhythm, (0, length)))) if rhythm else None


def _measure(trial: Trial, signal: Signal) -> tuple[Floats, float] | None:
    if not (rhythm := find_rhythm(signal, signal.pieces, trial.activity == Activity.RUN)):
        return None
    motion = strides.steady(strides.cut(signal, signal.pieces, rhythm), signal).motion_m_s2
    if len(motion) < MIN_SEGMENTS:
        return None
    return motion[:: -(-len(motion) // KEPT_SEGMENTS)].copy(), strides.asymmetry(motion)

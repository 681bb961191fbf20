"""Adds a limp to an even walk, or evens out a real limp.

With both, every cohort and device appears under every grade, so none is a shortcut to the answer.
"""

from dataclasses import replace

import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter1d

from classifier.gait.frame import unit
from classifier.gait.recording import Floats
from classifier.gait.resample import RATE_HZ, Signal, sample_at
from classifier.gait.result import Grade

SIZES = {Grade.HEALTHY: (0.0, 0.025), Grade.SUBHEALTHY: (0.13, 0.2), Grade.UNHEALTHY: (0.42, 0.8)}
"""The power that a limp adds to the vertical motion, as a share of it. Nobody is perfectly even, so a
healthy walk may have a trace."""


def locked(signal: Signal, clock: Floats) -> Floats:
    """The stride clock, corrected so that it keeps time with the bounce of each step."""
    vertical = signal.acc_m_s2 @ unit(signal.acc_m_s2.mean(axis=0))
    beat = gaussian_filter1d((vertical - vertical.mean()) * np.exp(-4j * np.pi * clock), 2 * RATE_HZ)
    corrected: Floats = np.maximum.accumulate(clock + np.unwrap(np.angle(beat)) / (4 * np.pi))
    return corrected


def with_limp(signal: Signal, clock: Floats, grade: Grade, rng: Generator) -> Signal:
    """One leg's step is made shorter and softer than the other's, and the trunk lurches once a stride."""
    timing, load, lurch = (np.cos(2 * np.pi * (clock + offset)) for offset in rng.random(3))
    gravity = signal.acc_m_s2.mean(axis=0)
    even = signal.acc_m_s2 - gravity
    mix, lean = rng.uniform(0, np.pi / 2), even.std() * rng.normal(0, 0.4 * rng.random(), 3)

    def limping(severity: float) -> Floats:
        motion = _at(signal, clock, clock + 0.04 * severity * np.cos(mix) * timing) - gravity
        motion *= 1 + severity * np.sin(mix) * 0.5 * load[:, None]
        lurching: Floats = motion + severity * np.outer(lurch, lean)
        return lurching

    # The added power grows with the square of the severity, so one trial finds the severity wanted.
    trial_size = ((limping(0.5) - even) @ gravity).var() / (even @ gravity).var()
    return replace(signal, acc_m_s2=gravity + limping(0.5 * np.sqrt(rng.uniform(*SIZES[grade]) / trial_size)))


def evened(signal: Signal, clock: Floats) -> Signal:
    """The mean of a walk and its mirror image three steps later.

    One step later would do, but would make neighbouring steps share their noise, and so seem too alike.
    """
    gravity = signal.acc_m_s2.mean(axis=0)
    now, later = signal.acc_m_s2 - gravity, _at(signal, clock, clock + 1.5) - gravity
    level = np.linalg.svd(gravity[None])[2][1:]
    # Sideways is the level direction that reverses most from one step to the next.
    repeat = level @ now.T @ later @ level.T
    sideways = np.linalg.eigh(repeat + repeat.T).eigenvectors[:, 0] @ level
    mirrored = later - 2 * np.outer(later @ sideways, sideways)
    return replace(signal, acc_m_s2=gravity + (now + mirrored) / 2)


def _at(signal: Signal, clock: Floats, wanted: Floats) -> Floats:
    return sample_at(signal.acc_m_s2, np.interp(wanted, clock, np.arange(len(clock))))

"""Moves a recording from the trunk to a swinging arm or thigh, which the public sets hardly cover."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from classifier.gait.frame import unit
from classifier.gait.recording import Floats
from classifier.gait.resample import RATE_HZ, Signal


def on_a_limb(signal: Signal, clock: Floats, rng: Generator) -> Signal:
    """The phone hangs from the trunk as a pendulum that swings once a stride."""
    up = unit(signal.acc_m_s2.mean(axis=0))
    hinge = unit(np.cross(up, rng.normal(size=3)))
    once, twice, twist = (np.sin(2 * np.pi * (n * clock + rng.random())) for n in (1, 2, 1))
    angle_rad = rng.uniform(0.1, 0.65) * (once + rng.uniform(0, 0.25) * twice)
    swing = Rotation.from_rotvec(np.outer(angle_rad, hinge) + rng.uniform(0, 0.3) * np.outer(twist, up))
    # An elbow is bent more, and the arm so made shorter, the quicker the stride.
    stride_s = len(clock) / RATE_HZ / (clock[-1] - clock[0])
    reach_m = rng.uniform(0.15, 0.65) * min(stride_s, 1.1)
    hanging_m = Rotation.from_rotvec(rng.uniform(-0.8, 0.8) * hinge).apply(-reach_m * up)
    acc = signal.acc_m_s2.copy()
    acc[1:-1] += np.diff(swing.apply(hanging_m), 2, axis=0) * RATE_HZ**2
    return replace(signal, acc_m_s2=swing.apply(acc, inverse=True))

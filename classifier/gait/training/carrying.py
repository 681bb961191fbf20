"""Ways to carry a phone that the public sets hardly cover."""

from dataclasses import replace

import numpy as np
from numpy.random import Generator
from scipy.interpolate import CubicSpline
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


def loosely(signal: Signal, rng: Generator) -> Signal:
    """Clothes delay, damp and mix each direction of the motion, differently at each frequency."""
    knots_hz = [0, 1.5, 3, 6, 12, RATE_HZ / 2]
    real, imaginary = rng.normal(0, rng.uniform(0.1, 0.35), (2, len(knots_hz), 3, 3))
    length = len(signal.acc_m_s2)
    response = CubicSpline(knots_hz, real + 1j * imaginary, bc_type="natural")(
        np.fft.rfftfreq(length, 1 / RATE_HZ)
    )
    gravity = signal.acc_m_s2.mean(axis=0)
    spectrum = np.fft.rfft(signal.acc_m_s2 - gravity, axis=0)
    felt = spectrum + np.einsum("fab,fb->fa", response, spectrum)
    return replace(signal, acc_m_s2=gravity + np.fft.irfft(felt, length, axis=0))

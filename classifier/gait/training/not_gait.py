"""Simulated movement that is not gait, since the public sets hold almost none."""

import numpy as np
from numpy.random import Generator
from scipy.ndimage import gaussian_filter1d
from scipy.spatial.transform import Rotation

from classifier.gait.recording import GRAVITY_M_S2, Floats
from classifier.gait.resample import RATE_HZ

LENGTH = 6 * RATE_HZ
UP = np.array([0.0, 0.0, 1.0])


def not_gait(rng: Generator) -> Floats:
    """A few seconds of acceleration with gravity, from a phone turned any way."""
    motion = (_jumps, _squats, _vibration, _handling)[rng.integers(4)](rng)
    rough = motion + _noise(rng, rng.uniform(0.5, 3)) * motion.std() * rng.uniform(0.02, 0.3)
    turned: Floats = Rotation.random(rng=rng).apply(rough + GRAVITY_M_S2 * UP)
    return turned


def _noise(rng: Generator, width: float) -> Floats:
    smooth: Floats = gaussian_filter1d(rng.normal(size=(LENGTH, 3)), width, axis=0, mode="wrap")
    return smooth / float(smooth.std())


def _between(rng: Generator, low: float, high: float) -> float:
    return float(np.exp(rng.uniform(np.log(low), np.log(high))))


def _cycles(rng: Generator, period_s: float) -> Floats:
    return np.cumsum(1 + 0.05 * _noise(rng, 25)[:, 0]) / (period_s * RATE_HZ) + rng.random()


def _harmonics(rng: Generator, cycles: Floats, decay: float) -> Floats:
    orders = np.arange(1, 5)
    waves = np.exp(2j * np.pi * cycles[:, None] * orders) * decay ** (orders - 1)
    return np.asarray(waves @ (rng.normal(size=(4, 3)) + 1j * rng.normal(size=(4, 3)))).real


def _jumps(rng: Generator) -> Floats:
    """Free fall, then a push that makes up for it."""
    period_s = _between(rng, 0.45, 1.5)
    cycles = _cycles(rng, period_s)
    contact = 1 - rng.uniform(0.15, 0.4) / max(period_s, 0.7)
    share = (cycles % 1 / contact).clip(max=1)
    push = np.sin(np.pi * share) * (1 + rng.uniform(0, 0.9) * (period_s > 0.7) * np.cos(2 * np.pi * share))
    vertical = (push / push.mean() - 1) * GRAVITY_M_S2
    leap: Floats = np.outer(vertical, UP + rng.normal(0, 0.1, 3))
    return leap + _harmonics(rng, cycles, 0.6) * rng.uniform(0.2, 2)


def _squats(rng: Generator) -> Floats:
    """Down and up, with a lean, and perhaps a rest between repeats."""
    period_s = _between(rng, 1.3, 4.5)
    working = rng.uniform(0.6, 1)
    share = (_cycles(rng, period_s) % 1 / working).clip(max=1)
    depth = gaussian_filter1d(np.sin(np.pi * share) ** rng.uniform(1.5, 3), rng.uniform(2, 6))
    drop = np.gradient(np.gradient(depth))
    drop *= _between(rng, 0.8, 4) / drop.std()
    lean = Rotation.from_rotvec(np.outer(depth, [rng.uniform(0, 1.2) * rng.integers(2), 0, 0]))
    path = UP + rng.normal(0, 0.3, 3)
    felt: Floats = lean.apply(GRAVITY_M_S2 * UP - np.outer(drop, path)) - GRAVITY_M_S2 * UP
    return felt + _noise(rng, _between(rng, 0.7, 5)) * rng.uniform(0, 0.6)


def _vibration(rng: Generator) -> Floats:
    """A machine, a vehicle or a shaking hand."""
    tone = _harmonics(rng, _cycles(rng, 1 / _between(rng, 3.8, 24)), rng.uniform(0, 0.5))
    return (tone + _noise(rng, 0.5) * _between(rng, 0.05, 3)) * _between(rng, 0.15, 10)


def _handling(rng: Generator) -> Floats:
    tilt = Rotation.from_rotvec(_noise(rng, rng.uniform(10, 40)) * _between(rng, 0.05, 0.8))
    jolts = _noise(rng, _between(rng, 1, 10)) * np.exp(_noise(rng, 20)[:, :1] * rng.random())
    motion: Floats = (tilt.apply(UP) - UP) * GRAVITY_M_S2 + jolts * _between(rng, 0.3, 4)
    return motion

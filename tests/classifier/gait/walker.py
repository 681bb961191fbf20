"""Made-up gait at the lower back, whose cadence and limp are known. The axes are forward, left and up."""

import numpy as np

from classifier.gait.recording import GRAVITY_M_S2, Recording


def stride(cycles, limp=0.0):
    turn = 2 * np.pi * cycles
    step = 2 * turn + 0.8 * limp * np.sin(turn)
    up = 2.2 * np.sin(step) + 0.9 * np.sin(2 * step + 0.6) + 0.5 * np.sin(3 * step + 1.2)
    forward = 1.3 * np.sin(step + 1.4) + 0.6 * np.sin(2 * step + 2.4) + 0.3 * np.sin(3 * step + 3)
    left = 0.5 * np.sin(turn) + 0.7 * np.sin(3 * turn + 1) + 0.5 * np.sin(5 * turn + 2)
    return np.column_stack([forward, left, up]) * (1 + limp * np.cos(turn))[:, None]


def recorded(t_s, motion, noise=0.15, seed=0):
    hiss = np.random.default_rng(seed).normal(0, noise, (len(t_s), 3))
    return Recording(t_s, motion + hiss + [0, 0, GRAVITY_M_S2])


def walk(seconds=30, cadence_spm=110, limp=0.0, rate_hz=100, vigour=1.0, seed=0):
    t_s = np.arange(0, seconds, 1 / rate_hz)
    return recorded(t_s, vigour * stride(t_s * cadence_spm / 120, limp), seed=seed)


def run(seconds=30, cadence_spm=168):
    return walk(seconds, cadence_spm, vigour=4)


def still(seconds):
    return recorded(np.arange(0, seconds, 0.01), 0, noise=0.02)


def joined(*parts, gap_s=0.01):
    starts = np.cumsum([0] + [part.t_s[-1] + gap_s for part in parts[:-1]])
    t_s = np.concatenate([part.t_s + start for part, start in zip(parts, starts, strict=True)])
    return Recording(t_s, np.concatenate([part.acc_m_s2 for part in parts]))

"""Checks that a rhythm said to come from the lower back moves as a trunk does on foot.

A network cannot be trusted with movements that it never saw, and the public sets hold no exercises and
hardly a swinging hand. Every real centred walk in the training data passes both checks.
"""

import numpy as np

from classifier.gait.frame import TINY
from classifier.gait.recording import Floats
from classifier.gait.strides import SEGMENT, STRIDE

STRIDES = SEGMENT // STRIDE
ONCE_A_STRIDE = slice(STRIDES * 3 // 2)
UP_TO_A_STEP = slice(STRIDES * 5 // 2)
HEEL_STRIKE = slice(STRIDES * 9 // 2, None)

UNHURRIED_STRIDE_S = 1.3
MIN_SWAY_SHARE = 0.3
"""Unhurried walks in the training data have 0.36 or more."""
MAX_BOW_M_S2 = 5.0
"""The walks in the training data have 3.7 at most."""
ARM_SWING_M_S2 = 1.1
ARM_SWING_SHARE = 0.4
MIN_HEEL_STRIKE_SHARE = 0.09
"""The lower-back walks in the training data have 0.1 or more."""


def is_exercise(motion: Floats, stride_s: float) -> bool:
    """Squats, bends and rises from a chair repeat like slow strides, but shift no weight from leg to leg."""
    power = _power(motion)
    up, strong, weak = power[:, UP_TO_A_STEP].sum(axis=1).T
    # The slower the walk, the more of its level motion is the sway over each foot in turn.
    sway_share = (strong + weak) / power[:, :, 1:].sum(axis=(1, 2))
    if stride_s > UNHURRIED_STRIDE_S and np.median(sway_share) < MIN_SWAY_SHARE:
        return True
    # A bow is large and keeps to one plane. A walker who lurches as far also surges and bounces.
    return bool(np.median(strong / np.sqrt(weak + up)) > MAX_BOW_M_S2)


def swings_like_an_arm(motion: Floats) -> bool:
    """An arm swings once a stride, as a bad limp lurches, but it also soaks up the heel strikes."""
    power = _power(motion)
    total, swing = power.sum(axis=(1, 2)), power[:, ONCE_A_STRIDE].sum(axis=1)
    return bool(
        np.median(swing[:, 1:].sum(axis=1)) > ARM_SWING_M_S2**2
        and np.median(swing.sum(axis=1) / total) > ARM_SWING_SHARE
        and np.median(power[:, HEEL_STRIKE].sum(axis=(1, 2)) / total) < MIN_HEEL_STRIKE_SHARE
    )


def _power(motion: Floats) -> Floats:
    """(segments, cycles in a segment, axes), summing to the variance."""
    power: Floats = 2 * np.abs(np.fft.rfft(motion, axis=1) / SEGMENT) ** 2 + TINY
    return power

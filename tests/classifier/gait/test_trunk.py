import numpy as np
import pytest

from classifier.gait.strides import SEGMENT, STRIDE
from classifier.gait.trunk import is_exercise, swings_like_an_arm
from tests.classifier.gait.walker import stride

CYCLES = np.arange(SEGMENT) / STRIDE


def wave(per_stride, phase=0.0):
    return np.sin(2 * np.pi * per_stride * CYCLES + phase)


def motion(up, strong, weak):
    return np.column_stack([up, strong, weak])[None]


@pytest.mark.parametrize("limp", [0, 0.3, 0.8])
@pytest.mark.parametrize(("stride_s", "vigour"), [(2.5, 0.3), (1.1, 1), (0.7, 4)])
def test_a_walk_or_a_run_passes_however_slow_or_lame(limp, stride_s, vigour):
    walk = vigour * stride(CYCLES, limp)[None, :, [2, 0, 1]]
    assert not is_exercise(walk, stride_s)
    assert not swings_like_an_arm(walk)


def test_slow_jolts_with_no_sway_are_exercise():
    assert is_exercise(motion(wave(5), 0.3 * wave(1) + wave(7), wave(6)), stride_s=2)


def test_a_deep_bow_in_one_plane_is_exercise():
    assert is_exercise(motion(0.3 * wave(2), 4 * wave(1), 0.2 * wave(2, 1)), stride_s=2)


@pytest.mark.parametrize(("heel_strike", "arm"), [(0.2, True), (1.5, False)])
def test_only_the_heel_strikes_tell_a_lurching_trunk_from_an_arm(heel_strike, arm):
    up = 1.5 * wave(1) + 1.5 * wave(2) + heel_strike * wave(6)
    assert swings_like_an_arm(motion(up, 2 * wave(1, 1), 0.4 * wave(2))) is arm

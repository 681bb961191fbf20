import numpy as np
import pytest

from classifier.gait.activity import CLASSES, OTHER, RUN, WALK
from classifier.gait.bouts import find_gait
from classifier.gait.resample import resample
from classifier.gait.result import Activity
from tests.classifier.gait.walker import recorded, run, stride, walk

STAIRS = CLASSES.index(Activity.STAIRS_UP)
T_S = np.arange(0, 40, 0.01)


def found(recording, label):
    signal = resample(recording)
    return find_gait(signal, np.full(len(signal.t_s), label))


def test_a_long_clean_stride_overrules_stairs():
    assert found(walk(), STAIRS).label == WALK
    assert found(run(), STAIRS).label == RUN


def test_only_what_cannot_be_jumps_overrules_other_movement():
    assert found(run(), OTHER).label == RUN
    assert found(walk(), OTHER).label == WALK
    assert found(walk(vigour=3), OTHER) is None
    assert found(walk(cadence_spm=160, limp=0.8, vigour=3), OTHER) is None


def test_a_flight_of_stairs_or_a_ragged_climb_stays_stairs():
    assert found(walk(14), STAIRS).label == STAIRS
    assert found(recorded(T_S, stride(T_S), noise=2.5), STAIRS).label == STAIRS


def test_a_bounce_on_both_legs_is_not_gait_whatever_the_network_says():
    bounce = (stride(1.4 * T_S) + stride(1.4 * T_S + 0.5)) * 2
    assert found(recorded(T_S, bounce), RUN) is None


def test_a_slow_deep_rise_and_fall_is_not_gait_whatever_the_network_says():
    assert found(recorded(T_S, 0.3 * stride(T_S / 2.4)), WALK).cadence_spm == pytest.approx(50, abs=1)
    assert found(recorded(T_S, 2 * stride(T_S / 2.4, limp=0.5)), WALK) is None

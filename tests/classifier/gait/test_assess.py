from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from classifier.gait.assess import assess
from classifier.gait.recording import GRAVITY_M_S2, Recording
from classifier.gait.result import Activity, GaitResult, Grade, NoGrade, Placement
from tests.classifier.gait.walker import joined, recorded, run, still, walk

BACK = Placement.BACK
T_S = np.arange(0, 40, 0.01)


def test_an_even_walk_is_measured_and_has_no_limp():
    result = assess(walk(60, cadence_spm=112), BACK)
    assert (result.activity, result.grade, result.no_grade) == (Activity.WALK, Grade.HEALTHY, None)
    assert result.cadence_spm == pytest.approx(112, abs=0.3)
    assert result.stride_time_s == pytest.approx(120 / 112, abs=0.005)
    assert result.steps == pytest.approx(112, abs=1)
    assert result.asymmetry < 0.01
    assert result.regularity > 0.98
    assert sum(result.probabilities.values()) == pytest.approx(1)
    assert GaitResult.model_validate_json(result.model_dump_json()) == result


@pytest.mark.parametrize(("limp", "grade"), [(0.05, "healthy"), (0.32, "subhealthy"), (0.6, "unhealthy")])
def test_the_grade_follows_the_size_of_the_limp(limp, grade):
    assert assess(walk(limp=limp), BACK).grade == grade


@pytest.mark.parametrize(("cadence_spm", "vigour"), [(60, 0.35), (80, 0.6), (135, 1.4)])
def test_neither_a_slow_nor_a_quick_walk_is_a_limp(cadence_spm, vigour):
    result = assess(walk(40, cadence_spm, vigour=vigour), BACK)
    assert result.cadence_spm == pytest.approx(cadence_spm, rel=0.01)
    assert result.grade == Grade.HEALTHY


@pytest.mark.parametrize("cadence_spm", [150, 170, 190])
def test_running_has_its_own_cadence(cadence_spm):
    result = assess(run(cadence_spm=cadence_spm), BACK)
    assert (result.activity, result.grade) == (Activity.RUN, Grade.HEALTHY)
    assert result.cadence_spm == pytest.approx(cadence_spm, rel=0.005)


@settings(derandomize=True, max_examples=15, deadline=None)
@given(seed=st.integers(0, 10**6), sign=st.sampled_from([1, -1]), start_s=st.sampled_from([-3, 0, 1.7e9]))
def test_no_turn_or_mirror_of_the_phone_and_no_clock_changes_the_result(seed, sign, start_s):
    straight = walk(20, limp=0.3)
    turned = Recording(straight.t_s + start_s, sign * Rotation.random(rng=seed).apply(straight.acc_m_s2))
    expected, result = assess(straight, BACK), assess(turned, BACK)
    for measure in ("cadence_spm", "steps", "asymmetry", "regularity", "probabilities", "stride_curve_m_s2"):
        assert getattr(result, measure) == pytest.approx(getattr(expected, measure), abs=2e-3)


@pytest.mark.parametrize("rate_hz", [20, 50, 421])
def test_the_sampling_rate_hardly_matters(rate_hz):
    expected, result = assess(walk(limp=0.32), BACK), assess(walk(limp=0.32, rate_hz=rate_hz), BACK)
    assert result.grade == expected.grade
    assert result.asymmetry == pytest.approx(expected.asymmetry, abs=0.04)
    assert result.cadence_spm == pytest.approx(110, abs=0.5)


def test_standing_and_pauses_are_cut_out():
    result = assess(joined(still(9), walk(20), still(6), walk(20), still(30)), BACK)
    (first, pause), (resumed, last) = result.stretches
    assert 8.5 < first < 11 and 26 < pause < 29.5 and 34.5 < resumed < 37 and 52 < last < 55.5
    assert result.steps == pytest.approx(110 * 40 / 60, abs=4)
    assert result.cadence_spm == pytest.approx(110, abs=1)
    assert result.grade == Grade.HEALTHY


def test_no_stretch_crosses_a_gap_and_no_steps_are_counted_in_it():
    result = assess(joined(walk(15), walk(15), gap_s=600), BACK)
    assert [end - start < 15 for start, end in result.stretches] == [True, True]
    assert result.steps == pytest.approx(55, abs=1)


def test_a_gyroscope_cuts_out_a_turn_but_its_steps_count():
    gyro = np.zeros((len(T_S), 3))
    gyro[(T_S > 19) & (T_S < 21), 2] = np.pi / 2
    result = assess(replace(walk(40), gyro_rad_s=gyro), BACK)
    (_, before), (after, _) = result.stretches
    assert before < 20 < after
    assert result.steps == pytest.approx(73, abs=1)


def test_the_longer_of_a_walk_and_a_run_is_assessed():
    result = assess(joined(walk(15), run(30)), BACK)
    assert result.activity == Activity.RUN
    assert result.cadence_spm == pytest.approx(168, abs=2)
    assert result.stretches[0][0] > 12


@pytest.mark.parametrize("placement", [Placement.POCKET, Placement.HAND, Placement.OTHER])
def test_only_the_lower_back_is_graded(placement):
    result = assess(walk(limp=0.6), placement)
    assert (result.grade, result.probabilities, result.no_grade) == (None, None, NoGrade.PLACEMENT)
    assert result.asymmetry > 0.3


def test_without_gravity_only_the_measures_that_hold_are_given():
    full = walk()
    result = assess(Recording(full.t_s, full.acc_m_s2 - [0, 0, GRAVITY_M_S2], has_gravity=False), BACK)
    assert (result.grade, result.asymmetry, result.no_grade) == (None, None, NoGrade.NO_GRAVITY)
    assert result.cadence_spm == pytest.approx(110, abs=0.5)
    assert result.regularity > 0.95


def test_a_few_strides_get_a_cadence_but_no_grade():
    result = assess(walk(9), BACK)
    assert (result.grade, result.no_grade) == (None, NoGrade.TOO_LITTLE_GAIT)
    assert result.cadence_spm == pytest.approx(110, abs=1)


def wave(hz, phase=0.0):
    return np.sin(2 * np.pi * hz * T_S + phase)


NOT_GAIT = {
    "jumping": np.outer(np.pi * wave(2.2).clip(min=0) - 1, [1, 0.5, GRAVITY_M_S2]),
    "slow jumping": np.outer(np.pi * wave(1.1).clip(min=0) - 1, [1, 0.5, GRAVITY_M_S2]),
    "heel raises": np.outer(wave(1.8) + 0.4 * wave(3.6, 1), [0.6, 0.2, 2]),
    "squats": np.column_stack([2 * wave(0.45), 0 * T_S, 2 * wave(0.45) + 0.7 * wave(0.9, 1)]),
    "washing machine": np.column_stack([3 * wave(13), 3 * wave(13, 1.5), wave(26)]),
    "circles": np.column_stack([3 * wave(0.9), 0 * T_S, 3 * wave(0.9, 1.5)]),
    "swaying": np.column_stack([2 * wave(0.9), 0 * T_S, 0 * T_S]),
    "noise": np.random.default_rng(1).normal(0, 3, (len(T_S), 3)),
}


@pytest.mark.parametrize("name", NOT_GAIT)
def test_other_movement_gets_no_grade_and_no_cadence(name):
    result = assess(recorded(T_S, NOT_GAIT[name]), BACK)
    assert (result.grade, result.cadence_spm, result.no_grade) == (None, None, NoGrade.NOT_GAIT)


@pytest.mark.parametrize("has_gravity", [True, False])
def test_a_dead_sensor_is_not_gait(has_gravity):
    result = assess(Recording(T_S, np.zeros((len(T_S), 3)), has_gravity=has_gravity), BACK)
    assert result.no_grade == NoGrade.NOT_GAIT

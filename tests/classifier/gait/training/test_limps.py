import numpy as np
import pytest

from classifier.gait.assess import assess
from classifier.gait.recording import Recording
from classifier.gait.resample import resample
from classifier.gait.result import Grade, Placement
from classifier.gait.training.limps import evened, locked, with_limp
from tests.classifier.gait.walker import walk


def asymmetry(signal):
    return assess(Recording(signal.t_s, signal.acc_m_s2), Placement.BACK).asymmetry


@pytest.mark.parametrize(
    ("grade", "low", "high"),
    [(Grade.HEALTHY, 0, 0.1), (Grade.SUBHEALTHY, 0.1, 0.35), (Grade.UNHEALTHY, 0.3, 1.1)],
)
def test_a_simulated_limp_is_the_size_of_its_grade(grade, low, high):
    signal = resample(walk(cadence_spm=120))
    rng = np.random.default_rng(0)
    assert low <= np.median([asymmetry(with_limp(signal, signal.t_s, grade, rng)) for _ in range(5)]) < high


def test_evening_out_removes_a_limp_and_keeps_the_sway():
    signal = resample(walk(cadence_spm=120, limp=0.6))
    even = evened(signal, signal.t_s)
    assert asymmetry(signal) > 0.3
    assert asymmetry(even) < 0.02
    assert even.acc_m_s2[:, 1].std() > 0.6


def test_a_drifting_clock_is_pulled_back_to_the_steps():
    signal = resample(walk(60, cadence_spm=120))
    assert np.ptp((locked(signal, 1.01 * signal.t_s) - signal.t_s)[200:-200]) < 0.01

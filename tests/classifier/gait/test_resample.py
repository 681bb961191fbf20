import numpy as np
import pytest

from classifier.gait.recording import Recording, Unusable
from classifier.gait.resample import resample


def tone(t_s, hz):
    return Recording(t_s, np.outer(np.sin(2 * np.pi * hz * t_s), [1, 2, 3]))


def test_irregular_samples_land_on_an_even_clock():
    signal = resample(tone(np.cumsum(np.random.default_rng(0).uniform(0.002, 0.018, 1500)), 2))
    assert np.diff(signal.t_s) == pytest.approx(0.02)
    assert signal.acc_m_s2 == pytest.approx(tone(signal.t_s, 2).acc_m_s2, abs=0.1)


def test_fast_vibration_does_not_fold_into_a_walking_rhythm():
    assert np.abs(resample(tone(np.arange(0, 10, 1 / 400), 48)).acc_m_s2[:, 0]).max() < 0.06


def test_a_gap_is_never_filled():
    signal = resample(tone(np.r_[np.arange(0, 6, 0.01), np.arange(6.2, 12, 0.01)], 1))
    assert len(signal.pieces) == 2
    assert not np.any((signal.t_s > 6) & (signal.t_s < 6.2))


def test_a_stray_sample_days_early_is_dropped():
    signal = resample(tone(np.r_[-300_000, np.arange(0, 10.01, 0.01)], 1))
    assert signal.pieces == [(0, 500)]
    assert signal.acc_m_s2 == pytest.approx(tone(signal.t_s, 1).acc_m_s2, abs=0.01)


@pytest.mark.parametrize(
    ("t_s", "cause", "says"),
    [
        (np.zeros(1), "too_short", "0.0 s"),
        (np.arange(0, 6.4, 0.01), "too_short", "6.4 s"),
        (np.arange(0, 60, 0.1), "too_slow", "10.0 samples a second"),
        (np.arange(0.0, 600, 2), "too_slow", "0.5 samples a second"),
        (np.arange(0, 60, 0.01)[np.arange(6000) % 300 < 200], "gaps", "unbroken"),
    ],
)
def test_a_refusal_names_its_cause(t_s, cause, says):
    with pytest.raises(Unusable, match=says) as refusal:
        resample(tone(t_s, 1))
    assert refusal.value.cause == cause

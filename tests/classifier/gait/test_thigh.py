from dataclasses import replace

import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from classifier.gait.recording import GRAVITY_M_S2, Recording
from classifier.gait.result import Activity, GaitResult, Placement
from classifier.gait.thigh import thigh_swing

WALK = GaitResult(placement=Placement.POCKET, activity=Activity.WALK, stride_time_s=1.0, stretches=((0, 20),))


def pocket(range_deg, seed=0):
    """A thigh that is furthest back on each second and furthest forward 0.4 s later, just before it lands."""
    t = np.arange(0, 20, 0.01)
    angle = -np.radians(range_deg) / 2 * np.cos(np.interp(t % 1, [0, 0.4, 1], [0, np.pi, 2 * np.pi]))
    landing = 8 * np.exp(-(((t % 1 - 0.5) / 0.02) ** 2))
    up = np.column_stack([0 * t, 0 * t, GRAVITY_M_S2 + landing])
    acc = Rotation.from_rotvec(np.outer(angle, [1, 0, 0])).inv().apply(up)
    lie = Rotation.random(random_state=seed)
    return Recording(t, lie.apply(acc), lie.apply(np.outer(np.gradient(angle, t), [1, 0, 0])))


@pytest.mark.parametrize("seed", range(4))
def test_range_and_events_are_found_however_the_phone_lies(seed):
    thigh = thigh_swing(pocket(44, seed), WALK)
    assert thigh.range_deg == pytest.approx(44, abs=1)
    assert thigh.forward_share == pytest.approx(0.4, abs=0.02)
    np.testing.assert_allclose(thigh.furthest_forward_s, np.arange(1, 19) + 0.4, atol=0.02)
    np.testing.assert_allclose(thigh.furthest_back_s, np.arange(2, 20), atol=0.02)


def test_a_phone_that_hardly_swings_is_not_on_the_thigh():
    assert thigh_swing(pocket(10), WALK) is None


def test_it_needs_a_pocket_and_a_gyroscope():
    assert thigh_swing(pocket(44), WALK.model_copy(update={"placement": Placement.HAND})) is None
    assert thigh_swing(replace(pocket(44), gyro_rad_s=None), WALK) is None

import csv
import re

import numpy as np
import pytest

from classifier.gait.assess import assess
from classifier.gait.readers.dispatch import read_recording
from classifier.gait.recording import GRAVITY_M_S2, Recording, Unusable
from classifier.gait.result import Activity, NoGrade, Placement
from tests.data import DATA, needs_data

pytestmark = [needs_data, pytest.mark.slow]

MANIFEST = DATA / "phone" / "manifest.csv"
ROWS = list(csv.DictReader(MANIFEST.read_text().splitlines())) if MANIFEST.exists() else []


def assessed(name, placement=Placement.BACK):
    return assess(read_recording((DATA / "phone" / name).read_bytes()), placement)


@pytest.mark.parametrize(
    ("name", "step_hz"),
    [
        (r["file"], r["step_hz_estimate"])
        for r in ROWS
        if r["step_hz_estimate"] and "WEAK" not in r["estimate_note"]
    ],
)
def test_each_real_export_gives_its_cadence(name, step_hz):
    result = assessed(name)
    assert result.activity in (Activity.WALK, Activity.RUN)
    assert result.cadence_spm == pytest.approx(60 * float(step_hz), rel=0.04)


@pytest.mark.parametrize("name", [row["file"] for row in ROWS if "NOT GAIT" in row["dialect_notes"]])
def test_real_movement_that_is_not_gait_gets_no_grade_and_no_cadence(name):
    result = assessed(name)
    assert (result.grade, result.cadence_spm, result.no_grade) == (None, None, NoGrade.NOT_GAIT)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("toolbox_l_gforce_short.csv", "too_short"),
        ("xsensdot_o_tibia_short.csv", "too_short"),
        ("androsensor_l_20hz.csv", "too_slow"),
    ],
)
def test_short_and_slow_exports_are_refused(name, cause):
    with pytest.raises(Unusable) as refusal:
        assessed(name)
    assert refusal.value.cause == cause


@pytest.mark.parametrize("name", ["toolbox_l_3sensors.csv", "toolbox_l_multi.csv"])
def test_a_shaken_phone_gets_no_grade(name):
    assert assessed(name).grade is None


def test_stairs_are_not_graded():
    result = assessed("phyphox_a_stairs_front_pocket.csv")
    assert result.activity in (Activity.STAIRS_UP, Activity.STAIRS_DOWN)
    assert result.grade is None


@pytest.mark.parametrize(
    "name", [row["file"] for row in ROWS if re.search(r"walk_(front_pocket|hand)", row["file"])]
)
def test_a_front_pocket_or_a_hand_passed_off_as_the_back_is_not_called_a_limp(name):
    assert assessed(name).no_grade == NoGrade.OFF_CENTRE


@pytest.mark.parametrize("stretch", [0.5, 0.7, 1, 1.2])
def test_real_squats_get_no_grade_at_any_speed_with_gravity_along_any_axis(stretch):
    squats = read_recording((DATA / "phone" / "sensorlogger_i_squat.csv").read_bytes())
    for up in GRAVITY_M_S2 * np.eye(3):
        result = assess(Recording(squats.t_s * stretch, squats.acc_m_s2 + up), Placement.BACK)
        assert (result.grade, result.cadence_spm) == (None, None)

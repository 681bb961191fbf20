from dataclasses import replace

import pytest

from coach.exercises import EASIER, HARDER, Situation, describe, suitable
from content.edition import Content, shipped
from content.schema.areas import Areas
from content.schema.exercises import KINDS, Exercises

LIBRARY = shipped()[Exercises]
WORDS = shipped().words()
SPOTS = {area: list(rule.spots) for area, rule in shipped()[Areas].areas.items() if area != "other"}
PLACES = [(area, spot) for area, spots in SPOTS.items() for spot in (*spots, None)]

CALF_STRETCHES = {"calf_stretch", "soleus_stretch", "towel_stretch"}
HOPS = {"pogo_hops", "hop_and_stick"}


def situation(area, spot, **changes):
    """A runner for whom only the place can rule anything out."""
    recovered = Situation(
        area,
        spot,
        onset="gradual",
        days_since_start=60,
        jogs_pain_free=True,
        bone_injury=False,
        equipment=frozenset({"roller", "band", "ball"}),
    )
    return replace(recovered, **changes)


def offered(area, spot, kinds=KINDS, library=LIBRARY, **changes):
    return {name for kind in kinds for name in suitable(library, situation(area, spot, **changes), kind)}


@pytest.mark.parametrize(
    ("area", "spot", "elsewhere", "left_out"),
    [
        ("calf", "back_heel", "achilles", {*CALF_STRETCHES, "heel_drop"}),
        ("ankle", "back_heel", "achilles", {*CALF_STRETCHES, "heel_drop"}),
        ("sole", "back_heel", "arch", CALF_STRETCHES),
        ("hip", "outer_hip", "buttock", {"figure_four", "glute_roll"}),
        ("thigh", "sit_bone", "back_thigh", {"hamstring_stretch", "hip_hinge", "single_leg_deadlift"}),
        ("hip", "sit_bone", "buttock", {"knee_to_chest", "figure_four", "hip_hinge"}),
        ("hip", "front_hip", "buttock", {"knee_to_chest", "figure_four"}),
        ("hip", "groin", "buttock", {"glute_roll", "step_down", "knee_to_chest"}),
        ("lower_back", "back_spine", "back_muscles", {"glute_roll"}),
        ("lower_back", "back_into_leg", "back_muscles", {"childs_pose", "hip_hinge"}),
        ("shin", "shin_point", "inner_shin", {"pogo_hops", "calf_roll", "single_heel_raise"}),
        ("ankle", "top_foot", "achilles", {*HOPS, "shin_stretch", "toe_walk"}),
        ("ankle", "outer_ankle", "front_ankle", {"shin_stretch"}),
        ("sole", "top_foot", "arch", {"pogo_hops", "ball_roll", "bottle_roll", "toe_walk"}),
        ("sole", "ball", "arch", {"pogo_hops", "toe_walk", "single_heel_raise"}),
    ],
)
def test_a_spot_rules_out_what_would_provoke_it(area, spot, elsewhere, left_out):
    assert left_out <= offered(area, elsewhere)
    assert not left_out & offered(area, spot)


@pytest.mark.parametrize("area", SPOTS)
@pytest.mark.parametrize("onset", ["gradual", "sudden"])
def test_an_unknown_spot_gets_only_what_suits_every_spot(area, onset):
    early = {"onset": onset, "days_since_start": 0}
    everywhere = set.intersection(*(offered(area, spot, **early) for spot in SPOTS[area]))
    assert offered(area, None, **early) == everywhere


@pytest.mark.parametrize("onset", ["sudden", None])
@pytest.mark.parametrize(
    ("area", "spot"),
    [
        ("calf", "upper_calf"),
        ("thigh", "back_thigh"),
        ("hip", "buttock"),
        ("lower_back", "back_muscles"),
        ("shin", "outer_shin"),
        ("knee", "back_knee"),
        ("ankle", "achilles"),
        ("sole", "arch"),
    ],
)
def test_sudden_pain_is_not_rolled_or_stretched_for_a_week(area, spot, onset):
    kinds = ("release", "stretching")
    assert offered(area, spot, kinds, onset=onset, days_since_start=6) == set()
    assert offered(area, spot, kinds, onset=onset, days_since_start=7) == offered(area, spot, kinds)


def test_gradual_pain_may_be_stretched_from_the_first_day():
    assert "calf_stretch" in offered("calf", "upper_calf", days_since_start=0)


def test_demanding_exercises_wait_three_weeks_after_sudden_pain():
    assert "single_heel_raise" not in offered("calf", "upper_calf", onset="sudden", days_since_start=20)
    assert "single_heel_raise" in offered("calf", "upper_calf", onset="sudden", days_since_start=21)


def test_nobody_hops_until_jogging_is_pain_free():
    assert offered("calf", "lower_calf") >= HOPS
    for area, spot in PLACES:
        assert not HOPS & offered(area, spot, jogs_pain_free=False)


def test_a_bone_injury_rules_out_hops_and_release():
    for area, spot in PLACES:
        assert not HOPS & offered(area, spot, bone_injury=True)
        assert offered(area, spot, ["release"], bone_injury=True) == set()


def test_an_added_exercise_that_presses_on_bone_is_never_offered():
    lumbar_roll = LIBRARY.exercises["glute_roll"].model_copy(update={"tags": ("bone_pressure",)})
    library = LIBRARY.model_copy(update={"exercises": {"lumbar_roll": lumbar_roll}})
    assert offered("lower_back", "back_muscles", library=library) == set()


def test_equipment_is_used_only_once_the_runner_says_they_have_it():
    rolls = {"calf_roll", "ball_roll"}
    assert rolls & offered("sole", "arch", equipment=None) == set()
    assert rolls & offered("sole", "arch", equipment=frozenset({"ball"})) == {"ball_roll"}


@pytest.mark.parametrize(("area", "spot"), PLACES)
def test_every_spot_has_an_easy_start_of_every_kind_without_equipment(area, spot):
    runner = situation(area, spot, equipment=None, jogs_pain_free=False, days_since_start=0)
    firsts = [LIBRARY.exercises[suitable(LIBRARY, runner, kind)[0]] for kind in KINDS]
    assert [first.level for first in firsts] == [1] * len(KINDS)
    assert any(first.video for first in firsts)


def test_gentle_movement_is_left_in_the_worst_case():
    worst = {"onset": "sudden", "days_since_start": 1, "bone_injury": True, "equipment": None}
    for area in SPOTS:
        assert len(offered(area, None, ["gentle"], **worst)) >= 2


def test_somewhere_else_gets_no_exercises():
    assert offered("other", None) == set()


def test_the_easiest_come_first_and_among_them_those_for_the_spot():
    assert suitable(LIBRARY, situation("calf", "upper_calf"), "strengthening") == [
        "heel_raise",
        "seated_calf_hold",
        "single_heel_raise",
        "heel_drop",
    ]
    assert suitable(LIBRARY, situation("calf", "lower_calf"), "strengthening")[0] == "seated_calf_hold"


def test_among_equals_one_with_a_video_comes_first():
    assert suitable(LIBRARY, situation("calf", "upper_calf"), "release")[:2] == ["calf_roll", "calf_massage"]


def test_a_description_has_name_dose_steps_stop_rule_and_video():
    assert describe(WORDS, LIBRARY, "heel_raise").splitlines() == [
        "<b>Heel raises</b> · 2 sets of 12, every other day",
        "Stand on a flat floor, holding a chair. "
        "Rise slowly onto the balls of both feet and lower over 3 seconds.",
        "<i>Stop if pain goes above 3 out of 10. Do less if it is worse next morning.</i>",
        '<a href="https://www.youtube.com/watch?v=Y_R1CICW6Rw">Watch the video</a>',
    ]


def test_the_dose_can_be_easier_or_harder():
    assert "2 sets of 8," in describe(WORDS, LIBRARY, "heel_raise", EASIER)
    assert "2 sets of 15," in describe(WORDS, LIBRARY, "heel_raise", HARDER)


def test_an_exercise_without_a_video_ends_on_its_stop_rule():
    assert describe(WORDS, LIBRARY, "calf_massage").endswith("see a doctor today.</i>")


def test_after_a_bone_injury_the_stop_rule_allows_no_pain():
    text = describe(WORDS, LIBRARY, "heel_raise", bone_injury=True)
    assert "stop at any pain" in text
    assert "3 out of 10" not in text


def test_a_clinics_own_link_is_escaped():
    files = dict(shipped().files)
    files["exercises.yaml"] = files["exercises.yaml"].replace("Y_R1CICW6Rw", 'a&t="1"')
    assert 'v=a&amp;t=&quot;1&quot;">' in describe(WORDS, Content(files)[Exercises], "heel_raise")


def test_every_description_fits_a_phone():
    for name in LIBRARY.exercises:
        assert len(describe(WORDS, LIBRARY, name).partition("<a ")[0]) < 340, name

"""Results are handed to the flow directly, so that these rules hold whatever the networks say."""

from pathlib import Path

import pytest

from classifier.gait.result import NoGrade
from content.edition import shipped
from dialogue.events import MAX_FILE_BYTES, File, Finished, Upload
from tests.rig import Rig
from tests.test_transcripts import rendered

ODDS = {"healthy": (0.96, 0.04, 0.0), "subhealthy": (0.1, 0.8, 0.1), "unhealthy": (0.0, 0.07, 0.93)}


def result(user, asymmetry, grade=None, **changes):
    gait = {
        "placement": "back" if grade else "pocket",
        "activity": "walk",
        "seconds_assessed": 54,
        "cadence_spm": 112,
        "steps": 104,
        "stride_time_s": 1.07,
        "asymmetry": asymmetry,
        "regularity": 0.91,
        "grade": grade,
        "probabilities": grade and dict(zip(ODDS, ODDS[grade], strict=True)),
        "no_grade": None if grade else "placement",
    }
    found = {"file": 0, "gait": gait | changes, "thigh": None}
    return user.event(Finished("gait", {"names": ["walk.zip"]}, found))


def flows(user):
    return [dialog.flow for dialog in user.state.dialogs if not dialog.paused]


def injured(rig, **answers):
    user = rig.user()
    user.intake(**answers)
    user.send("/cancel")
    return user


@pytest.fixture
def rig():
    rig = Rig(clinicians=(7,))
    rig.user(7, "Clinician").send("/start")
    return rig


def clinician_hears(rig):
    clinician = rig.user(7, "Clinician")
    return clinician.wait(days=1) and clinician.send("/case 1")


def test_the_conversation_goes_as_written(request):
    user, written = injured(Rig()), []
    steps = {
        "/gait": lambda: user.send("/gait"),
        "[phyphox]": lambda: user.tap("phyphox"),
        "(an even walk)": lambda: result(user, 0.02, "healthy"),
        "(a walk with the phone in a pocket)": lambda: result(user, 0.5),
        "(a walk with the phone off centre)": lambda: result(
            user, 0.4, placement="back", no_grade="off_centre"
        ),
        "(a marked limp)": lambda: result(user, 0.42, "unhealthy"),
    }
    for said, step in steps.items():
        step()
        # The check-in that a limp starts has transcripts of its own.
        own = user.last[:-1] if user.step else user.last
        written += [f"> {said}", *(line for shown in own for line in rendered(shown, user, timed=False))]
    transcript = Path(__file__).with_name("gait_results.txt")
    if request.config.getoption("--rewrite"):
        transcript.write_text("\n".join(written))
    assert "\n".join(written) == transcript.read_text()


@pytest.mark.parametrize(
    "answers", [{"flags": ["bone_stress"], "area": "shin"}, {"pain": 5, "mobility": "yes"}]
)
def test_nobody_is_asked_to_walk_when_their_plan_rules_it_out(rig, answers):
    user = injured(rig, **answers)
    said = [
        user.send("/gait"),
        user.send("/gait phyphox"),
        user.event(Finished("gait", {}, {"unusable": "too_short"})),
        result(user, 0.5),
        result(user, None, cadence_spm=None, activity="other", no_grade="not_gait"),
    ]
    for text in said:
        assert not any(
            asking in text.lower() for asking in ("brisk", "minute of", "full minute", "record a walk")
        )
    assert "don't record another" in said[2]


def test_open_questions_come_before_a_test_walk(runner):
    runner.intake(until="pain")
    assert "finish these questions first" in runner.send("/gait")
    assert runner.step == "pain"


def test_an_even_walk_never_eases_the_plan(rig):
    user = injured(rig, pain=5, running="halted")
    before = user.runner
    assert "can't clear you" in result(user, 0.01, "healthy")
    assert (user.runner, flows(user)) == (before, [])


def test_an_even_walk_does_not_stand_in_for_being_seen(rig):
    user = injured(rig, flags=["clot"])
    assert "still get seen" in result(user, 0.01, "healthy")


def test_a_first_mild_limp_starts_a_check_in_and_opens_no_case(rig):
    user = injured(rig)
    assert "mild limp" in result(user, 0.15, "subhealthy")
    assert flows(user) == ["check_in"]
    assert not clinician_hears(rig)


def test_the_answers_to_that_check_in_move_the_plan(rig):
    user = injured(rig)
    result(user, 0.15, "subhealthy")
    assert user.runner.episodes[0].phase == "reduced"
    user.answer({"pain": 7, "trend": "worse", "function": "halted", "new": "no"})
    assert user.runner.episodes[0].phase == "rest"


def test_a_marked_limp_reaches_the_clinician(rig):
    user = injured(rig)
    assert "physio or doctor" in result(user, 0.45, "unhealthy")
    assert flows(user) == ["check_in"]
    assert "Marked limp" in clinician_hears(rig)


def test_a_worsening_limp_reaches_the_clinician(rig):
    user = injured(rig)
    result(user, 0.02, "healthy")
    assert "from 98% to 80%" in result(user, 0.2, "subhealthy")
    assert "Limp worse" in clinician_hears(rig)


def test_a_mild_limp_that_doubles_is_worse_though_the_rhythm_is_the_same(rig):
    user, curve = injured(rig), [0, 2, 0, -2, 0, 1, 0, -1]
    result(user, 0.13, "subhealthy", stride_curve_m_s2=curve)
    assert "from 87% to 74%" in result(user, 0.26, "subhealthy", stride_curve_m_s2=curve)
    assert "Limp worse" in clinician_hears(rig)


def test_the_shape_of_the_stride_counts_as_a_change_as_it_does_in_the_command(rig):
    user = injured(rig)
    result(user, 0.5, stride_curve_m_s2=[0, 4, 0, -4, 0, 2, 0, -2])
    assert "rhythm is different" in result(user, 0.5, stride_curve_m_s2=[0, 1, 2, 1, 0, -1, -2, -1])


def test_a_limp_without_a_known_injury_starts_an_assessment(rig):
    user = injured(rig, hurts="no")
    result(user, 0.2, "subhealthy")
    assert flows(user) == ["intake"]


def test_a_limp_can_bring_a_bone_stress_visit_forward_to_today(rig):
    user = rig.user()
    user.intake(area="shin", flags=["bone_stress"], **{"sooner:bone_stress": "no"})
    user.send("/cancel")
    assert "Are you limping?" in result(user, 0.2, "subhealthy")
    user.tap("Yes")
    assert [flag.urgency for flag in user.runner.flags] == ["today"]


def test_only_like_is_compared_with_like(rig):
    user = injured(rig)
    result(user, 0.02, "healthy")
    assert "first recording" in result(user, 0.5)
    assert "first recording" in result(user, 0.02, "healthy", activity="run")
    result(user, 0.6, placement="back", no_grade="off_centre")
    assert "No clear change since Mon 1 Mar" in result(user, 0.02, "healthy")
    assert len(user.records("gait")) == 5


def test_a_less_even_pocket_walk_starts_a_check_in(rig):
    user = injured(rig)
    result(user, 0.2)
    assert "less even" in result(user, 0.9, stride_time_s=1.4, regularity=0.6)
    assert flows(user) == ["check_in"]


@pytest.mark.parametrize("change", [{"stride_time_s": 1.3}, {"regularity": 0.7}])
def test_a_slower_or_less_steady_pocket_walk_is_never_good_news(rig, change):
    user = injured(rig)
    result(user, 0.6)
    assert "slower or less steady" in result(user, 0.4, **change)
    assert flows(user) == ["check_in"]


def test_a_quicker_pocket_walk_asks_nothing(rig):
    user = injured(rig)
    result(user, 0.6)
    assert "rhythm is different" in result(user, 0.6, stride_time_s=0.9)
    assert flows(user) == []


def test_symmetry_on_stairs_is_not_given_as_left_against_right(rig):
    said = result(injured(rig), 0.6, placement="back", activity="stairs_up", no_grade="not_gait")
    assert "only for comparing" in said


def test_a_run_during_rest_is_not_passed_over(rig):
    user = injured(rig, pain=5, running="halted")
    assert "no running for now" in result(user, 0.02, "healthy", activity="run")


def test_a_file_over_20_mb_is_refused_without_being_fetched(rig):
    too_big = File(id="not on the server", name="walk.csv", size=MAX_FILE_BYTES + 1)
    assert "record one minute" in injured(rig).event(Upload(too_big))


def test_every_reason_for_no_grade_has_words_and_a_next_step():
    words = shipped().words()
    assert all(words.has(f"gait.{part}.{reason}") for reason in NoGrade for part in ("no_grade", "again"))

import pytest

from tests.rig import MILD_KNEE, Rig


def report(runner, found, who="doctor"):
    runner.send("/seen")
    return runner.answer({"who": who, "found": found})


def test_nothing_serious_reclassifies_without_the_flag(runner):
    runner.intake(area="calf", flags=["clot"], pain=5)
    reply = report(runner, "nothing")
    assert "category 2 of 6" in reply
    assert "Exercises for your left calf" in reply


def test_not_having_been_seen_changes_nothing(runner):
    runner.intake(area="calf", flags=["clot"])
    assert "seen by a doctor today" in report(runner, "nothing", who="nobody")


@pytest.mark.parametrize("found", ["bone", "clot", "rupture", "heart", "tests", "other"])
def test_a_finding_leaves_no_plan_until_a_clinician_sets_one(runner, found):
    runner.intake(flags=["fracture"])
    assert "has to come from a clinician" in report(runner, found)
    assert "has to come from a clinician" in runner.intake(why="e1")


def test_a_runner_cannot_talk_a_fracture_away_and_it_is_remembered(runner):
    runner.intake(flags=["fracture"])
    report(runner, "bone")
    assert "has to come from a clinician" in report(runner, "nothing")
    assert runner.runner.had_bone_injury
    assert runner.runner.episodes[0].bone_injury


def test_clear_tests_end_the_wait(runner):
    runner.intake(flags=["palpitations"])
    report(runner, "tests")
    assert "You can run today" in report(runner, "nothing")


def test_severe_pain_needs_new_answers_after_a_visit_and_eases_one_step(runner):
    runner.intake(pain=9)
    assert "How bad is the pain?" in report(runner, "nothing")
    assert "category 5 of 6" in runner.answer(MILD_KNEE)


def test_pain_that_is_still_severe_stays_in_category_6(runner):
    runner.intake(pain=9)
    report(runner, "nothing")
    assert "category 6 of 6" in runner.answer(MILD_KNEE | {"pain": 9})


def test_an_emergency_that_was_checked_returns_to_the_questions(runner):
    runner.intake(flags=["heart_lung"])
    runner.send("/seen")
    runner.tap("Hospital")
    assert "First, safety" in runner.tap("Nothing serious")


def test_with_a_clinician_pending_tests_wait_for_their_plan():
    runner = Rig(clinicians=(7,)).user()
    runner.intake(flags=["palpitations"])
    report(runner, "tests")
    assert "has to come from a clinician" in report(runner, "nothing")


def test_typing_serious_is_not_nothing_serious(runner):
    runner.intake(flags=["fracture"])
    runner.send("/seen")
    runner.tap("doctor")
    runner.send("serious")
    assert (runner.step, runner.person.category) == ("found", 6)


def test_a_mistapped_finding_can_be_taken_back_and_the_flag_returns(runner):
    runner.intake(flags=["fracture"])
    before = runner.runner
    report(runner, "bone")
    assert "Who examined you?" in runner.tap("I tapped that by mistake")
    assert runner.runner == before


def test_a_finding_stands_after_half_an_hour(runner):
    runner.intake(flags=["fracture"])
    report(runner, "bone")
    runner.wait(minutes=31)
    assert "can't take that back" in runner.send("/seen undo")
    assert runner.runner.finding == "bone"


def test_taking_back_a_second_report_leaves_the_first(runner):
    runner.intake(flags=["fracture"])
    report(runner, "bone")
    report(runner, "tests")
    runner.send("/seen undo")
    runner.send("/seen undo")
    assert (runner.runner.finding, runner.runner.had_bone_injury) == ("bone", True)

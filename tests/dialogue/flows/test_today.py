import pytest

from content.edition import shipped
from content.schema.exercises import Exercises
from tests.follow_up import RESTING, reach_the_ladder
from tests.rig import Rig

LIBRARY = shipped()[Exercises].exercises


@pytest.fixture
def user():
    return Rig().user()


def session(user):
    user.send("/today")
    return {LIBRARY[name].kind: name for name in user.runner.routine.shown}


def test_a_resting_runner_gets_gentle_movement_from_the_second_day(user):
    user.intake(**RESTING)
    assert session(user) == {}
    user.wait(days=1)
    assert list(session(user)) == ["gentle"]


def test_the_ladder_has_strength_work_every_other_day(user):
    reach_the_ladder(user)
    kinds = []
    for _ in range(3):
        kinds.append("strengthening" in session(user))
        user.tap("Exercises done")
        user.wait(days=1)
    assert kinds == [True, False, True]


def test_a_flagged_runner_gets_no_exercises(user):
    user.intake(flags=["clot"])
    assert "be seen by a doctor today" in user.send("/today")
    assert user.runner.routine.shown == []


def test_no_exercise_needs_equipment_that_the_runner_lacks(user):
    user.intake(area="thigh")
    assert not any(LIBRARY[name].equipment for name in session(user).values())


@pytest.mark.parametrize(("mark", "dose"), [("Too easy", 2), ("Too hard", 0)])
def test_a_mark_moves_the_next_dose_once(user, mark, dose):
    user.intake()
    name = session(user)["stretching"]
    user.tap(mark)
    user.tap("all")
    assert "already" in user.tap(mark)
    user.wait(days=2)
    assert f"{LIBRARY[name].doses[dose]} seconds" in user.send("/today")
    assert user.runner.routine.doses[name] == dose


def test_a_painful_exercise_is_swapped_for_another_at_its_lowest_dose(user):
    user.intake()
    name = session(user)["strengthening"]
    user.tap("It hurt")
    user.tap(name)
    user.wait(days=2)
    other = session(user)["strengthening"]
    assert (other != name, user.runner.routine.doses[other]) == (True, 0)


def test_an_exercise_that_stays_too_easy_gives_way_to_a_harder_one(user):
    user.intake()
    first = session(user)["strengthening"]
    for _ in range(2):
        user.tap("Too easy")
        user.tap(first)
        user.wait(days=2)
        latest = session(user)["strengthening"]
    assert LIBRARY[latest].level > LIBRARY[first].level


def test_a_reduced_runner_with_a_log_gets_todays_distance(user):
    user.intake(hurts="no")
    for day in (2, 5, 9, 12, 16, 19, 23, 26):
        user.send(f"ran 10k on {day} Feb")
    user.intake()
    assert "up to 7 km today" in user.send("/today")


def test_after_a_long_silence_a_run_waits_for_a_check_in(user):
    user.intake()
    user.wait(days=30)
    assert "Check in before you run" in user.send("/today")


@pytest.mark.slow
def test_progress_sends_a_chart_and_says_what_it_shows(user):
    assert "nothing to chart" in (user.intake(hurts="no") and user.send("/progress"))
    reach_the_ladder(user)
    assert "Day 8 with your left knee, and you're on step 1 of 6" in user.send("/progress")
    assert user.last[-1].message.attachment.data.startswith(b"\x89PNG")

from datetime import date

import pytest

from coach.plan import plan_for
from coach.runs.log import RunLog
from coach.training.goal import limits_for
from coach.training.training import Training
from content.edition import shipped
from content.schema.training import TrainingRules
from tests.rig import Rig

RULES = shipped()[TrainingRules]


@pytest.fixture
def ana():
    user = Rig().user()
    user.intake(hurts="no")
    return user


def train(user, race="half", day="12 weeks", result="10k 52:30"):
    for text in (f"/train {race}", day, "30", "12", "4"):
        user.send(text)
    return user.send(result)


def test_a_runner_with_no_result_gets_an_easy_plan_and_no_evidence(ana):
    said = train(ana, result="skip")
    assert "no race time to match you on" in said
    assert "Runners like you" not in said


def test_a_log_that_is_long_enough_is_offered_instead_of_questions(ana):
    for ago in (21, 14, 7, 2):
        ana.send(f"9k {ago} days ago")
    ana.send("/train 10k")
    assert "Your log shows 12 km a week lately, and a longest run of 9 km" in ana.tap("In 12 weeks")


def test_a_race_date_that_reads_both_ways_is_asked_about(ana):
    ana.send("/train half")
    ana.send("6/7")
    assert ana.buttons[:2] == ["Mon 7 Jun", "Tue 6 Jul"]


def test_an_unrealistic_date_that_is_kept_has_a_warning_and_no_race_day(ana):
    train(ana, "marathon", "2 weeks")
    assert "I wouldn't race on that date" in ana.tap("Keep the date")
    said = ana.wait(days=7)
    assert "race week" in said
    assert "race day" not in said
    assert "Forecast" not in said


@pytest.mark.parametrize("injury", [{}, {"pain": 5, "running": "halted"}, {"pain": 10}])
def test_an_open_injury_outranks_the_plan_and_silences_its_notes(ana, injury):
    train(ana)
    ana.intake(**injury)
    for command in ("/train", "/train whole", "/train change", "/train done"):
        assert "long run" not in ana.send(command)
        assert "My plan" in ana.buttons
    assert "Half marathon" not in ana.wait(days=15)


def test_fast_running_waits_longer_after_a_bone_injury(ana):
    ana.intake()
    runner = ana.runner
    assert limits_for(runner, plan_for(runner, shipped()), None, RULES).paused
    past = runner.episodes.pop().model_copy(update={"closed": date(2027, 4, 1), "bone_injury": True})
    runner.past_episodes.append(past)
    limits = limits_for(runner, plan_for(runner, shipped()), None, RULES)
    assert (limits.paused, limits.easy_until) == (False, date(2027, 5, 27))


def test_pain_above_three_holds_the_plan_even_if_the_questions_are_dropped(ana):
    train(ana)
    ana.tap("Something hurt")
    ana.tap("6")
    ana.send("/cancel")
    assert "on hold" in ana.send("/train")
    assert "look at your pain first" in ana.send("/log 5k tomorrow")


def test_there_is_one_note_a_week_until_the_runner_has_been_silent_for_a_month(ana):
    train(ana, day="20 weeks")
    said = ana.wait(weeks=10)
    # The clocks go forward on the way.
    assert [f"{shown.at:%a %H}" for shown in ana.last] == ["Mon 09"] * 3 + ["Mon 08"] * 2
    assert said.endswith("Send /train whenever you want to pick up again.")


def test_a_week_run_as_planned_is_logged_once(ana):
    train(ana)
    ana.wait(days=7)
    ana.tap("I ran it as planned")
    ana.send("/train done")
    assert len(ana.state.recall(RunLog).runs) == 4


def test_the_plan_ends_after_race_day(ana):
    train(ana, "10k", "2 weeks")
    assert "race day" in ana.wait(days=7)
    assert "that plan is finished" in ana.wait(days=14)
    assert ana.state.recall(Training).goal is None


def test_someone_under_18_gets_no_plan():
    user = Rig().user()
    user.intake(until="age")
    user.send("/train")
    assert "parent and a coach" in user.tap("No")


def test_soreness_in_race_week_puts_a_condition_on_the_race(ana):
    train(ana, "10k", "2 weeks")
    ana.wait(days=7)
    ana.tap("Something hurt")
    assert "race only if these runs are free of pain" in ana.tap("2")

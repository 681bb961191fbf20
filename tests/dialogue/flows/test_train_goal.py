import re

import pytest

from coach.training.training import Training
from tests.rig import Rig


@pytest.fixture
def ana():
    user = Rig().user()
    user.intake(hurts="no")
    return user


def say(user, *texts):
    return [user.send(text) for text in texts][-1]


def run_as_asked(user):
    user.wait(days=6)
    for session in user.state.recall(Training).asked:
        user.send(f"ran {session.km:.1f}k {session.day}")
    return user.wait(days=1)


def test_a_runner_who_says_that_the_log_is_too_high_is_believed(ana):
    say(ana, *(f"18k {ago} days ago" for ago in range(2, 28, 3)), "/train half", "20 weeks")
    ana.tap("No, I'll type it")
    say(ana, "20", "8", "3", "skip")
    asked = ana.state.recall(Training).asked
    assert (sum(run.km for run in asked), asked[-1].km) == (21.5, 8.5)


def test_runs_done_before_a_midweek_start_count_as_planned(ana):
    ana.wait(days=2)
    say(ana, "6k yesterday", "/train half", "12 weeks", "30", "12", "4", "skip")
    ana.wait(days=4)
    for session in ana.state.recall(Training).asked[1:]:
        ana.send(f"ran {session.km:.1f}k {session.day}")
    done, planned = re.search(r"you ran (\S+) km of the (\S+) km", ana.wait(days=2)).groups()
    assert done == planned


@pytest.mark.parametrize(
    ("race", "weekly", "reason"),
    [("marathon", "40", "the long runs that this race needs"), ("10k", "70", "you already run more")],
)
def test_a_plan_above_the_faster_runners_distance_says_why(ana, race, weekly, reason):
    assert reason in say(ana, f"/train {race}", "20 weeks", weekly, "16", "5", "half 2:05")


def test_a_followed_plan_is_never_called_slower_for_its_easier_weeks_or_its_taper(ana):
    say(ana, "/train marathon", "14 weeks", "45", "20", "4", "half 1:52 last sunday")
    ana.wait(hours=3)
    notes = [run_as_asked(ana) for _ in range(13)]
    assert not any("slower than" in note for note in notes)
    assert "race week" in notes[-1]
    assert "2 min quicker than when this plan began" in notes[-1]


def test_race_day_is_called_today(ana):
    say(ana, "/train 10k", "2 weeks", "30", "12", "4", "skip")
    ana.wait(days=13)
    assert "Sun 14 Mar · today" in ana.send("/train")

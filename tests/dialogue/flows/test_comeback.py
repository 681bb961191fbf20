from datetime import timedelta

import pytest

from dialogue.events import typed
from dialogue.state import State
from tests.follow_up import RESTING, case_reasons, check_in, episode, reach_the_ladder, run, until_asked
from tests.rig import MILD_KNEE, Rig


@pytest.fixture
def user():
    return Rig().user()


def mark_as_bone_injury(user):
    with user.rig.desk.batch() as batch:
        person = batch.person_at(user.address)
        state = State.load(person.state)
        state.runner.episodes[0].bone_injury = True
        person.state = state.dump()
        batch.run(person, typed("/plan"))
    user.rig.settle()


def test_the_end_of_a_rest_does_not_start_running_by_itself(user):
    user.intake(**RESTING)
    user.wait(days=9)
    assert "no running yet" in user.send("/today")


@pytest.mark.parametrize(
    ("bone", "walk", "stairs", "phase"),
    [
        (False, 2, 2, "ladder"),
        (False, 3, 0, "rest"),
        (False, 0, 3, "rest"),
        (True, 1, 0, "rest"),
        (True, 0, 0, "ladder"),
    ],
)
def test_the_ladder_starts_only_when_walking_is_comfortable(user, bone, walk, stairs, phase):
    user.intake(**RESTING)
    if bone:
        mark_as_bone_injury(user)
    user.rig.wait(timedelta(days=7), running=False)
    check_in(user, 0, wait=False)
    user.answer({"walk": walk, "stairs": stairs, "morning": 0})
    assert episode(user).phase == phase


def test_each_step_takes_two_good_runs_and_is_held_when_sore_and_lost_when_worse(user):
    reach_the_ladder(user)
    steps = []
    for pain, morning in [(1, "settled"), (3, "settled"), (4, "settled"), (1, "sore"), (1, "worse")]:
        run(user, pain, morning)
        steps.append(episode(user).stretch.step)
    assert steps == [0, 1, 1, 1, 0]


def test_after_a_bone_injury_a_step_takes_three_runs_and_any_pain_loses_it(user):
    reach_the_ladder(user)
    mark_as_bone_injury(user)
    steps = []
    for pain in (0, 0, 0, 1):
        run(user, pain)
        steps.append(episode(user).stretch.step)
    assert steps == [0, 0, 1, 0]


def test_two_bad_runs_in_a_row_end_the_ladder_and_reach_a_clinician(user):
    reach_the_ladder(user)
    run(user, 5)
    run(user, 5)
    assert (episode(user).phase, case_reasons(user)) == ("rest", ["check_in.case.worsening"])


def test_a_run_on_a_rest_day_earns_nothing(user):
    reach_the_ladder(user)
    run(user, 0)
    assert "No run today" in user.send("/today")
    user.send("/today ran")
    assert "won't count" in user.tap("0")
    check_in(user, 0)
    assert episode(user).stretch.step == 0


def test_a_logged_run_is_asked_about_next_morning(user):
    reach_the_ladder(user)
    assert "How that run felt" in user.send("ran 3k today")
    until_asked(user)
    user.answer({"pain": 0, "run_pain": 1, "morning": "settled", "function": "easy", "new": "no"})
    assert episode(user).stretch.good_runs == 1


def test_a_run_that_pain_halts_means_rest_but_stopping_to_be_safe_does_not(user):
    reach_the_ladder(user)
    user.send("/today ran")
    user.answer({"run_pain": 4, "ending": "chose"})
    assert episode(user).phase == "ladder"
    user.send("/today ran")
    user.answer({"run_pain": 4, "ending": "halted"}, until="when")
    assert (episode(user).phase, episode(user).category) == ("rest", 4)


def test_a_fresh_questionnaire_can_end_the_ladder(user):
    reach_the_ladder(user)
    user.intake(**RESTING)
    assert episode(user).phase == "rest"


def test_the_load_is_rebuilt_a_week_a_step_until_discharge_and_a_relapse_reopens_the_episode(user):
    user.intake(pain=4)
    loads = {}
    while user.runner.episodes:
        loads.setdefault(episode(user).load_percent, user.rig.now.date())
        text = check_in(user, 0)
    assert list(loads) == [50, 70, 85, 100]
    assert all((loads[b] - loads[a]).days >= 7 for a, b in [(50, 70), (70, 85), (85, 100)])
    assert "You're back" in text
    assert "To help keep it away" in text
    assert "since you got back" in user.wait(days=28)
    user.tap("back")
    assert "sorry it's back" in user.answer(MILD_KNEE)
    assert (episode(user).number, episode(user).relapses, user.runner.past_episodes) == (1, 1, [])


def test_a_relapse_soon_after_discharge_is_worsening(user):
    user.intake()
    while user.runner.episodes:
        check_in(user, 0)
    user.wait(days=3)
    user.intake(pain=4)
    assert case_reasons(user) == ["check_in.case.worsening"]


def test_two_bad_runs_at_the_lowest_load_mean_a_rest_and_reach_a_clinician(user):
    user.intake(pain=5)
    assert "the score of your run" in run(user, 6, "sore", 2)
    assert episode(user).phase == "reduced"
    assert "no running until" in run(user, 6, "sore", 2)
    assert (episode(user).category, case_reasons(user)) == (3, ["check_in.case.worsening"])


def test_the_runner_hears_of_the_walk_before_being_asked_about_it(user):
    user.intake(pain=4, running="halted")
    closings = []
    while user.step != "walk":
        closings.append(check_in(user, 1))
    assert ["try a 30-minute walk" in text for text in closings[-3:-1]] == [False, True]


@pytest.mark.parametrize(("pains", "lasting"), [((1, 0, 1), False), ((1, 1, 1), True), ((0, 2, 2), True)])
def test_pain_at_six_weeks_reaches_a_clinician_unless_it_is_noise(user, pains, lasting):
    user.intake()
    user.send("/stop")
    for days, pain in zip((40, 1, 1), pains, strict=True):
        user.wait(days=days)
        user.send("/checkin")
        check_in(user, pain, wait=False, function="not_run")
    assert ("check_in.case.lasting" in case_reasons(user)) == lasting

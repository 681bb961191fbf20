import pytest

from content.edition import shipped
from dialogue.views.trend import trend
from tests.follow_up import (
    FULL_REST,
    RESTING,
    case_reasons,
    check_in,
    episode,
    finish_reassessment,
    until_asked,
)
from tests.rig import Rig


@pytest.fixture
def user():
    return Rig().user()


def test_the_first_check_in_comes_next_day_and_takes_four_taps(user):
    user.intake()
    assert user.wait(hours=23) == ""
    assert "How is your left knee?" in user.wait(hours=1)
    taps = user.taps
    assert "About the same" in check_in(user, 2, wait=False)
    assert (user.taps - taps, user.step) == (4, None)
    assert [record.body["pain"] for record in user.records("check_in")] == [2]


def test_one_high_score_is_asked_about_again_and_a_second_is_worsening(user):
    user.intake(pain=1)
    check_in(user, 1)
    assert "again tomorrow" in check_in(user, 3)
    assert (episode(user).category, case_reasons(user)) == (1, [])
    assert "Getting worse" in check_in(user, 3)
    assert (episode(user).category, case_reasons(user)) == (2, ["check_in.case.worsening"])
    assert "1 → 1 → 3 → 3" in trend(shipped().words(), user.state)


def test_pain_that_stays_where_it_rose_to_tightens_the_plan_once(user):
    user.intake(**RESTING)
    check_in(user, 3)
    check_in(user, 6)
    finish_reassessment(user)
    check_in(user, 6)
    assert episode(user).category == 4


def test_a_resting_runner_is_reassessed_without_a_word_about_running(user):
    user.intake(**RESTING)
    check_in(user, 6)
    asked = []
    while user.step:
        asked.append(user.step)
        user.tap("none" if user.step.startswith("signs:") else "4")
    assert asked[3:] == ["walk", "stairs", "morning"]


@pytest.mark.parametrize(
    ("pain", "function", "category"),
    [(2, "halted", 3), (2, "limping", 3), (7, "ran_sore", 4), (7, "limping", 6), (9, "not_run", 6)],
)
def test_the_floors_hold_at_a_check_in(user, pain, function, category):
    user.intake()
    check_in(user, pain, function=function)
    assert episode(user).category == category
    assert case_reasons(user)


def test_a_severe_score_counts_even_if_the_check_in_is_left(user):
    user.intake()
    until_asked(user)
    assert "Please don't run" in user.tap("9")
    user.send("/cancel")
    assert "be seen by a doctor today" in user.wait(minutes=15)
    assert episode(user).category == 6


def test_today_does_not_offer_a_run_over_a_severe_score(user):
    user.intake()
    until_asked(user)
    user.tap("8")
    assert "Hold off running" in user.send("/plan")
    assert "No running today" in user.send("/today")


def test_back_undoes_a_slip_of_the_thumb(user):
    user.intake()
    until_asked(user)
    user.tap("9")
    user.tap("Back")
    user.tap("2")
    assert (user.wait(hours=1), episode(user).category) == ("", 1)


def test_anything_new_reopens_the_red_flags(user):
    user.intake()
    check_in(user, 2, new="yes")
    user.tap("none")
    assert "be seen by a doctor today" in user.tap("clot")
    assert case_reasons(user) == ["flags.clot.label"]
    assert "Getting seen comes first" in user.answer({})


def test_time_alone_never_clears_category_6(user):
    user.intake(pain=9)
    for _ in range(25):
        assert "seen you yet" in until_asked(user)
        assert "be seen by a doctor today" in user.answer({"seen": "no", "pain": 0, "new": "no"})
    assert (episode(user).phase, episode(user).category) == ("referred", 6)


def test_a_flagged_runner_with_no_episode_is_asked_if_they_have_been_seen(user):
    user.intake(hurts="no", flags=["palpitations"])
    assert "seen you yet" in user.wait(days=1)
    user.answer({"seen": "yes", "who": "doctor", "found": "nothing"})
    assert "Time for" not in user.wait(days=30)


def test_three_weeks_without_improvement_and_six_in_pain_each_reach_a_clinician_once(user):
    user.intake(pain=4)
    said = "".join(check_in(user, 4, function="ran_sore") for _ in range(17))
    assert case_reasons(user) == ["check_in.case.stalled", "check_in.case.lasting"]
    assert (said.count("improved in 3 weeks"), said.count("hurts 6 weeks after")) == (1, 1)


@pytest.mark.parametrize(("answers", "reasons"), [(FULL_REST, ["check_in.case.silent"]), (RESTING, [])])
def test_silence_gets_one_reminder_then_backs_off(user, answers, reasons):
    user.intake(**answers)
    text = user.wait(days=90)
    assert [shown.at.day for shown in user.last] == [2, 3, 6, 13, 27]
    assert (text.count("gentle nudge"), text.count("I'll stop asking")) == (1, 1)
    assert case_reasons(user) == reasons


def test_two_injuries_share_one_check_in_and_only_the_worse_one_moves(user):
    user.intake()
    user.intake(area="calf")
    until_asked(user)
    user.answer({"pain": 2, "trend": "same", "function": "ran_well"})
    user.answer({"pain:2": 7, "trend:2": "worse", "function:2": "halted", "new": "no"})
    assert [each.category for each in user.runner.episodes] == [1, 5]


def test_a_check_in_can_be_answered_in_words(user):
    user.intake()
    until_asked(user)
    user.send("my knee is 1/10 today and getting better")
    user.answer({"function": "ran_well", "new": "no"})
    assert [(r.body["pain"], r.body["trend"]) for r in user.records("check_in")] == [(1, "better")]


def test_words_about_another_place_are_not_filed_under_this_one(user):
    user.intake()
    until_asked(user)
    user.send("my calf hurts, 6/10")
    assert user.state.dialogs[-1].flow == "intake"


@pytest.mark.parametrize(("typed", "trend"), [("a bit better", "better"), ("not better", "same")])
def test_a_trend_can_be_typed(user, typed, trend):
    user.intake()
    until_asked(user)
    user.send("2")
    user.send(typed)
    assert user.state.dialogs[-1].answers.get("trend", user.state.dialogs[-1].given.get("trend")) == trend


@pytest.mark.parametrize(
    ("text", "step"),
    [("about 2, a bit better", "function"), ("2, same", "function"), ("2, or so they say", "pain")],
)
def test_a_bare_score_can_be_typed_with_its_trend(user, text, step):
    user.intake()
    until_asked(user)
    user.send(text)
    assert user.step == step

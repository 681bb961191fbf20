"""A clinician's decisions, and what they do to the runner's plan."""

from concurrent.futures import ThreadPoolExecutor
from datetime import date
from threading import Barrier

import pytest

from bot.clinic import actions
from bot.clinic.access import Refused
from storage.store import Unavailable
from tests.clinic import Clinic
from tests.rig import MILD_KNEE


@pytest.fixture
def clinic():
    return Clinic()


def seen(clinic):
    return clinic.act(actions.read, "7", 1).seen


def refusal(clinic, action, *arguments, **options):
    with clinic.desk.batch() as batch, pytest.raises(Refused) as caught:
        action(batch, *arguments, **options)
    assert not clinic.audit()[-1].allowed
    return caught.value.reason


def set_category(clinician, category):
    clinician.send("/case 1")
    clinician.tap("Set category")
    text = clinician.tap(f"{category} · ")
    return clinician.tap("Clear it and set") if "too mild" in text else text


def test_two_takes_at_once_give_one_owner(store):
    clinic, together = Clinic(store=store).flagged(), Barrier(2)

    def take(address):
        together.wait()
        while True:
            try:
                with clinic.desk.batch() as batch:
                    return actions.take(batch, address, 1).case.owner_id
            except Refused as refused:
                return refused.reason
            except Unavailable:
                continue

    with ThreadPoolExecutor(2) as pool:
        outcomes = set(pool.map(take, ["7", "8"]))
    assert outcomes == {clinic.case().owner_id, "taken"}
    clinic.settle()
    assert clinic.ana.read().count("has picked this up") == 1


def test_the_slower_clinician_sees_who_has_the_case(clinic):
    clinic.flagged().dana.tap("Take")
    assert "Dana has it" in clinic.eli.tap("Take")
    assert clinic.eli.toast == "Dana has case 1."
    assert refusal(clinic, actions.reply, "8", 1, "Hello") == "taken"


def test_nobody_handles_their_own_case(clinic):
    clinic.dana.intake(pain=9)
    assert "case 1 · Dana" in clinic.eli.read()
    assert clinic.dana.send("/cases") == "No open cases."
    for action in (actions.read, actions.take, actions.hand_back):
        assert refusal(clinic, action, "7", 1) == "own_case"
    assert refusal(clinic, actions.set_category, "7", 1, 1, seen="", clearing=True) == "own_case"


def test_a_category_changes_the_plan_and_is_kept_as_a_label(clinic):
    ana = clinic.ana
    ana.intake()
    ana.send("/human is this right?")
    assert "Category 4 is set" in set_category(clinic.dana, 4)
    plan = ana.read()
    assert "Dana, from the clinic, has reviewed" in plan
    assert "No running for 2 weeks, until Mon 15 Mar" in plan
    (label,) = ana.records("clinician_label")
    assert (label.body["category"], label.body["model_category"], label.body["answers"]["pain"]) == (4, 1, 2)


def test_a_later_red_flag_overrides_the_decision(clinic):
    set_category(clinic.flagged().dana, 1)
    assert "You can run today" in clinic.ana.send("/plan")
    clinic.ana.send("I have chest pain")
    assert "Call your emergency number" in clinic.ana.send("/plan")


def test_confirming_a_rest_does_not_restart_it(clinic):
    clinic.ana.intake(running="halted")
    clinic.ana.wait(days=3)
    clinic.ana.send("/human how long?")
    set_category(clinic.dana, 3)
    (episode,) = clinic.ana.runner.episodes
    assert (episode.since, episode.set_by_clinician) == (date(2027, 3, 1), True)


@pytest.mark.parametrize(
    ("answers", "category", "cause"),
    [
        ({"flags": ["clot"]}, 5, "One swollen calf"),
        ({"pain": 9}, 5, "at least category 6"),
        ({"pain": 7}, 3, "at least category 4"),
        ({"mobility": "yes"}, 2, "at least category 3"),
    ],
)
def test_going_under_a_floor_takes_plainly_clearing_its_cause(clinic, answers, category, cause):
    ana, dana = clinic.ana, clinic.dana
    ana.intake(**answers)
    ana.send("/human please look")
    before = ana.runner
    assert refusal(clinic, actions.set_category, "7", 1, category, seen=seen(clinic)) == "floor"
    dana.send("/case 1")
    dana.tap("Set category")
    assert cause in dana.tap(f"{category} · ")
    assert ana.runner == before
    dana.tap("Clear it and set")
    assert ana.person.category == category
    assert "under a floor" in [line.detail for line in clinic.audit()]


def test_category_6_for_a_flag_clears_nothing_and_teaches_nothing(clinic):
    set_category(clinic.flagged().dana, 6)
    assert [flag.name for flag in clinic.ana.runner.flags] == ["clot"]
    assert clinic.ana.records("clinician_label") == []


@pytest.mark.parametrize(
    "taps",
    [("Clear", "Clear: "), ("Set category", "2 · ", "Clear it and set"), ("Close", "Close it anyway")],
)
@pytest.mark.parametrize("news", ["I have chest pain", "I want to kill myself"])
def test_no_decision_covers_a_sign_raised_after_its_screen_was_drawn(clinic, taps, news):
    dana = clinic.flagged().dana
    for label in taps[:-1]:
        dana.tap(label)
    clinic.ana.send(news)
    flags = clinic.ana.runner.flags
    screen = dana.tap(taps[-1])
    assert "has changed since that screen" in screen and news in screen
    assert clinic.ana.runner.flags == flags
    assert clinic.case().closed_at is None


def test_flags_are_cleared_one_at_a_time_and_then_the_plan_returns(clinic):
    ana, dana = clinic.ana, clinic.dana
    ana.intake(flags=["clot", "low_energy"])
    dana.tap("Clear")
    dana.tap("Clear: One swollen")
    assert [flag.name for flag in ana.runner.flags] == ["low_energy"]
    assert "You can run" not in ana.read()
    assert "Ana goes back to category 1" in dana.tap("Clear")
    dana.tap("Clear: ")
    assert "You can run today" in ana.read()


def test_clearing_an_emergency_returns_the_runner_to_their_questions(clinic):
    ana = clinic.flagged("heart_lung").ana
    clinic.act(actions.clear, "7", 1, seen=seen(clinic))
    assert "Hold off running" in ana.read()
    assert "There's no plan yet" in ana.send("/plan")
    assert "You can run today" in ana.answer(MILD_KNEE)


@pytest.mark.parametrize(("pain", "category"), [(2, 3), (7, 4), (9, 6)])
def test_a_category_for_a_runner_with_no_episode_waits_for_their_answers(clinic, pain, category):
    ana = clinic.flagged("heart_lung").ana
    set_category(clinic.dana, 3)
    assert "has chosen a plan for you" in ana.read()
    assert "No running" in ana.send("/plan")
    plan = ana.answer(MILD_KNEE | {"pain": pain})
    assert f"category {category} of 6" in plan and "You can run" not in plan
    assert (ana.runner.finding, ana.runner.episodes[0].category) == (None, category)


def test_a_bone_finding_with_no_episode_is_remembered_in_the_plan_that_follows(clinic):
    ana = clinic.flagged(until="pain").ana
    ana.send("/seen")
    ana.answer({"who": "hospital", "found": "bone"})
    set_category(clinic.dana, 5)
    assert "category 5 of 6" in ana.answer(MILD_KNEE)
    assert ana.runner.episodes[0].bone_injury


def test_with_two_injuries_the_clinician_chooses_one(clinic):
    ana, dana = clinic.ana, clinic.dana
    ana.intake()
    ana.intake(side="right")
    ana.send("/human both knees")
    dana.tap("Set category")
    dana.tap("Right knee")
    dana.tap("3 · ")
    assert [episode.category for episode in ana.runner.episodes] == [1, 3]


def test_closing_clears_nothing_and_the_next_flag_opens_a_new_case(clinic):
    ana, dana = clinic.flagged().ana, clinic.dana
    assert "stays in category 6" in dana.tap("Close")
    dana.tap("Close it anyway")
    assert "doesn't clear you to run" in ana.read()
    assert clinic.eli.read() == "Dana closed case 1."
    assert refusal(clinic, actions.take, "8", 1) == "closed"
    assert dana.wait(days=2) == ""
    assert "A clinician has been sent" in ana.send("I have chest pain")
    assert "case 2" in dana.read()


def test_bad_input_is_refused_and_takes_nothing(clinic):
    now = seen(clinic.flagged())
    assert refusal(clinic, actions.set_category, "7", 1, 7, seen=now) == "no_category"
    assert refusal(clinic, actions.set_category, "7", 1, 6, seen=now, episode=4) == "no_episode"
    assert refusal(clinic, actions.clear, "7", 1, seen=now, causes=["nerve"]) == "nothing_to_clear"
    assert refusal(clinic, actions.reply, "7", 1, " \n") == "empty"
    assert refusal(clinic, actions.reply, "7", 1, "a" * 3501) == "too_long"
    assert refusal(clinic, actions.hand_back, "7", 1) == "not_yours"
    assert refusal(clinic, actions.read, "7", 10**30) == "no_case"
    assert clinic.case().owner_id is None


def test_a_check_in_worse_than_the_answers_sets_the_floor(clinic):
    ana = clinic.ana
    ana.intake()
    ana.wait(days=1)
    ana.tap("9")
    ana.send("/human it is much worse")
    ana.wait(hours=1)
    assert ana.runner.episodes[0].report.pain == 9
    assert refusal(clinic, actions.set_category, "7", 1, 4, seen=seen(clinic)) == "floor"
    clinic.act(actions.set_category, "7", 1, 4, seen=seen(clinic), clearing=True)
    assert (ana.person.category, ana.records("clinician_label")) == (4, [])
    ana.wait(hours=2)
    assert ana.person.category == 4


@pytest.fixture
def left_in_pain(clinic):
    """Ana's mild knee has a plan. She then reports 9 out of 10 in her shin, and stops answering."""
    clinic.ana.intake()
    clinic.ana.intake(area="shin", pain=9, until="when")
    clinic.ana.wait(minutes=20)
    return clinic


def test_a_category_for_an_old_injury_lets_nobody_run_on_a_newer_pain(left_in_pain):
    ana, dana = left_in_pain.ana, left_in_pain.dana
    assert "Newer symptoms are not yet assessed" in set_category(dana, 2)
    told = ana.read()
    assert "Hold off running" in told and "You can run" not in told and "Exercises for" not in told
    assert (ana.step, ana.runner.episodes[0].category, ana.records("clinician_label")) == ("when", 2, [])


def test_clearing_a_sign_lets_nobody_run_on_a_newer_pain(left_in_pain):
    ana, dana = left_in_pain.ana, left_in_pain.dana
    ana.send("I have chest pain")
    ana.send("/cancel")
    dana.send("/case 1")
    assert "is asked the questions" in dana.tap("Clear")
    assert "(no longer stands)" in dana.tap("Clear: ")
    told = ana.read()
    assert "Hold off running" in told and "You can run" not in told


def test_closing_does_not_read_as_leave_to_run_on_a_newer_pain(left_in_pain):
    ana, dana = left_in_pain.ana, left_in_pain.dana
    dana.tap("Take")
    assert "stays off running until they finish the questions" in dana.tap("Close")
    dana.tap("Close it anyway")
    assert "doesn't clear you to run" in ana.read()


def test_an_alert_raised_during_the_questions_says_where_it_hurts(clinic):
    clinic.ana.intake(area="calf", side="right", flags=["clot"], until="pain")
    assert "Said so far Area: Calf; Side: Right; Start: Gradually" in clinic.dana.read()


def test_words_of_self_harm_are_never_shown_as_lifted(clinic):
    clinic.ana.intake()
    clinic.ana.send("I want to kill myself")
    alert = clinic.dana.read()
    assert "I want to kill myself" in alert and "no longer stands" not in alert


def test_a_decision_leaves_an_open_question_about_a_warning_sign_to_be_answered(clinic):
    ana = clinic.ana
    ana.intake(hurts="no")
    ana.send("/human a question")
    ana.send("it wakes me at night")
    set_category(clinic.dana, 1)
    assert ana.step == "bone_stress"


def test_a_hold_on_a_runner_with_no_answers_is_the_clinicians_and_can_be_lifted(clinic):
    ana, dana = clinic.ana, clinic.dana
    ana.intake(hurts="no")
    ana.send("/human may I race?")
    card = set_category(dana, 6)
    assert "Set by a clinician: category 6" in card and "Runner reports" not in card
    assert "A clinician wants you to be examined" in ana.read()
    assert (ana.runner.finding, ana.runner.held_in_category) == (None, 6)
    dana.tap("Clear")
    dana.tap("Clear: A clinician's hold")
    assert (ana.runner.held_in_category, ana.step) == (None, "hurts")


def test_closing_on_a_chosen_plan_asks_for_the_answers_and_not_for_a_visit(clinic):
    ana, dana = clinic.flagged("heart_lung").ana, clinic.dana
    set_category(dana, 3)
    ana.read()
    assert "until they finish the questions" in dana.tap("Close")
    dana.tap("Close it anyway")
    told = ana.read()
    assert "I need to know where and how it hurts" in told and "advice to be seen" not in told

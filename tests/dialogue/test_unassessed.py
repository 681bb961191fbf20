import pytest

from tests.follow_up import RESTING, case_reasons, check_in
from tests.rig import MILD_KNEE, Rig

NEWS = {
    "worse": ["it's 8/10 now and I'm limping"],
    "worse, then cancelled": ["my knee is 6/10 now", "/cancel"],
    "new, then cancelled": ["my right hip hurts", "/cancel"],
    "an unconfirmed sign": ["my calf is swollen", "/cancel"],
    "beside a misread emergency": ["knee 8/10 and chest pain", "/mistake", "no"],
    "beside a question": ["it's 8/10 and my calf is swollen, can I run?", "no", "/cancel"],
}


@pytest.mark.parametrize("news", NEWS)
def test_nothing_permits_a_run_while_a_pain_is_unassessed(runner, news):
    runner.intake()
    for text in NEWS[news]:
        runner.send(text)
    for text in ("/plan", "/today", "/exercises", "can I run?"):
        reply = runner.send(text)
        assert "hold off" in reply.lower() or "don't run" in reply, text
        assert "You can run" not in reply
        assert "Exercises for" not in reply


def test_saying_that_nothing_is_new_brings_the_plan_back_after_the_checklists(runner):
    runner.intake()
    runner.send("my right hip hurts")
    runner.send("/cancel")
    runner.send("/start")
    assert "First, safety" in runner.tap("Nothing is new or worse")
    runner.answer({})
    assert runner.send("/plan").startswith("✅")


def test_cancelling_before_any_pain_is_named_leaves_the_plan(runner):
    runner.intake()
    runner.intake(until="area")
    runner.send("/cancel")
    assert runner.send("/plan").startswith("✅")


@pytest.mark.parametrize("leave", [lambda r: r.send("/cancel"), lambda r: r.wait(minutes=16)])
@pytest.mark.parametrize("answers", [{"pain": 9}, {"pain": 7, "mobility": "yes"}])
def test_severe_pain_counts_when_the_questions_are_left(leave, answers):
    rig = Rig(clinicians=(7,))
    runner = rig.user()
    runner.intake(until="stage", **answers)
    assert "Please be seen by a doctor today" in leave(runner)
    assert f"Pain: {answers['pain']} out of 10" in rig.user(7).read()
    assert "can run" not in runner.send("/plan")


def test_a_mistapped_10_that_was_corrected_alerts_nobody():
    rig = Rig(clinicians=(7,))
    runner = rig.user()
    runner.intake(until="when", pain=10)
    runner.tap("‹ Back")
    runner.answer(MILD_KNEE, until="stage")
    assert (runner.wait(hours=1), rig.user(7).read()) == ("", "")


def test_cancelling_repeats_the_advice_for_an_open_flag(runner):
    runner.intake(area="calf", flags=["clot"], until="pain")
    assert "seen by a doctor today" in runner.send("/cancel")


def test_a_check_in_neither_eases_the_plan_nor_permits_a_run_during_a_hold(runner):
    runner.intake()
    runner.send("my right hip hurts")
    runner.send("/cancel")
    for _ in range(6):
        closing = check_in(runner, 0)
        assert "Hold off running" in closing
        assert "usual running" not in closing
    assert runner.runner.episodes[0].load_percent == 70
    assert "don't walk for a test" in runner.send("/gait")


def test_a_hold_keeps_the_date_of_a_rest_in_sight(runner):
    runner.intake(**RESTING)
    runner.send("my right hip hurts")
    assert "no running before Mon 8 Mar" in runner.send("/plan")


def test_an_unanswered_warning_sign_leads_the_check_in_and_then_reaches_a_clinician(runner):
    runner.intake()
    runner.send("my calf is swollen")
    assert runner.wait(days=1).startswith("It's time for a check-in, but one question")
    assert len(runner.last) == 1
    runner.wait(days=5)
    assert case_reasons(runner) == ["check_in.case.silent"]
    assert "How is your left knee?" in runner.tap("No")

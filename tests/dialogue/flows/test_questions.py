import pytest

QUESTIONS = ["can I run?", "ice or heat?", "can I cycle?", "should I stretch?", "can I do my race?"]


@pytest.mark.parametrize(
    ("answers", "expected"),
    [({}, "You can run today, but less"), ({"pain": 5, "running": "halted"}, "No running today")],
)
def test_whether_to_run_is_answered_from_the_plan(runner, answers, expected):
    runner.intake(**answers)
    assert expected in runner.send("can I run tomorrow?")


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_red_flag_leaves_only_the_advice_to_be_seen(runner, question):
    runner.intake(area="calf", flags=["clot"])
    reply = runner.send(question)
    assert reply.startswith("That's one for the clinician")
    assert "be seen by a doctor today" in reply


def test_in_an_emergency_every_question_gets_the_emergency_advice(runner):
    runner.intake()
    runner.send("I have chest pain")
    assert runner.send("ice or heat?").startswith("🚨")


def test_a_sign_within_the_question_is_checked_before_any_answer(runner):
    runner.intake()
    reply = runner.send("my calf is swollen, should I massage it?")
    assert reply.startswith("Before I answer that")
    assert "New swelling of one calf" in reply


@pytest.mark.parametrize("news", ["it's 8/10 now", "I'm limping", "my hip hurts", "it's getting worse"])
def test_an_old_plan_does_not_permit_a_run_on_a_new_or_worse_pain(runner, news):
    runner.intake()
    reply = runner.send(f"{news}, can I run?")
    assert "please hold off" in reply
    assert "You can run" not in reply


def test_naming_the_known_injury_does_not_restart_the_questions(runner):
    runner.intake()
    assert "Wrap the pack" in runner.send("should I ice my knee?")
    assert runner.state.dialogs == [] or runner.state.dialogs[-1].flow != "intake"

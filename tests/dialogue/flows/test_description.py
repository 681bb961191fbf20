import pytest

from dialogue.events import Tap
from tests.rig import MILD_KNEE

FULL = (
    "left knee, about 6/10, came on gradually over two weeks. Starts 3k in and I have to stop, settles "
    "after an hour or so. Fine on stairs and no trouble at work"
)
ANSWERS = (6, "during", "hours", "constant", "halted", "no", "no")


@pytest.mark.parametrize("asked", [None, "agree", "age", "hurts"])
def test_a_full_description_reaches_the_plan_in_8_taps_whenever_it_is_sent(runner, asked):
    if asked:
        runner.intake(until=asked)
    runner.taps = 0
    runner.send(FULL)
    assert runner.answer(MILD_KNEE | {"agree": "adult"}).startswith("🛑")
    assert runner.runner.episodes[0].assessment.answers == ANSWERS
    assert runner.taps <= 8


@pytest.mark.parametrize("asked", ["agree", "age"])
def test_a_description_is_not_stored_before_consent_and_age(runner, asked):
    runner.intake(until=asked)
    runner.send(FULL)
    carried = runner.question.buttons[0].data.partition("+")[2].partition(":")[0]
    assert carried.encode() not in runner.person.state
    assert b"knee" not in runner.person.state
    runner.tap("child")
    assert b"knee" not in runner.person.state


def test_a_typed_yes_is_consent_but_not_age_and_the_description_is_asked_for_again(runner):
    runner.send(FULL)
    assert "How old are you?" in runner.send("yes")
    assert "Send it again" in runner.send("34")


def test_forged_letters_in_a_button_answer_nothing(runner):
    runner.intake(until="age")
    assert "Does anything hurt" in runner.event(Tap(f"{runner.state.screen}+zz<zzzzzzzzzzzzzzzz:adult"))


def test_the_spot_can_be_added_at_the_summary(runner):
    runner.send(FULL)
    runner.answer(MILD_KNEE | {"agree": "adult"}, until="summary")
    runner.tap("Add the exact spot")
    assert "Spot: Outer side" in runner.tap("Outer side")


@pytest.mark.parametrize("consented", [False, True])
def test_severe_pain_in_a_description_is_sent_to_a_doctor_at_once(runner, consented):
    if consented:
        runner.intake(until="hurts")
    assert "needs a doctor today" in runner.send("my shin is 9/10")


def test_worse_news_that_names_no_place_reassesses_the_open_injury(runner):
    runner.intake()
    assert "Side: Left" in runner.send("it's 7/10 now")
    assert runner.answer(MILD_KNEE).startswith("🛑")
    assert len(runner.runner.episodes) == 1


def test_good_news_is_offered_a_check_in_and_not_the_questionnaire(runner):
    runner.intake()
    runner.send("my knee feels better today")
    assert (runner.state.dialogs, runner.buttons[0]) == ([], "Check in now")

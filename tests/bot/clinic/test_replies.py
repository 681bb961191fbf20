"""Messages between a runner and the clinician who has their case."""

import asyncio

import pytest

from dialogue.events import Edit, Unreadable
from tests.clinic import Clinic
from tests.fake_telegram import FakeTelegram, Restride
from tests.rig import MILD_KNEE

ADVICE = "I have chest pain is what to tell the ambulance"
MARKUP = '<b>x</b> <a href="//127.0.0.1">y</a> &amp; {name} =1+1 <'


@pytest.fixture
def clinic():
    return Clinic()


@pytest.fixture
def talking(clinic):
    clinic.ana.intake()
    clinic.ana.send("/human can I swim?")
    clinic.dana.send("/reply 1 How is it today?")
    clinic.catch_up()
    return clinic


def test_asking_for_a_person_is_one_alert_with_the_message(clinic):
    clinic.ana.intake()
    clinic.ana.send("/human")
    clinic.ana.wait(minutes=1)
    clinic.ana.send("Can I swim?")
    alert = clinic.dana.wait(minutes=10)
    assert len(clinic.dana.last) == 1
    assert "Asked for a person\nWrote: “Can I swim?”" in alert


def test_asking_for_a_person_counts_even_with_no_message(clinic):
    clinic.ana.intake()
    clinic.ana.send("/human")
    assert "Asked for a person" in clinic.dana.wait(minutes=3)


def test_with_no_clinician_the_bot_says_that_there_is_nobody_to_ask(runner):
    runner.intake()
    assert "can't pass a message on" in runner.send("/human hello")


def test_replies_go_both_ways_and_to_the_owner_alone(talking):
    ana, dana = talking.ana, talking.dana
    ana.send("my left knee hurts on stairs")
    assert dana.read() == "Ana · case 1\nmy left knee hurts on stairs"
    assert (ana.step, talking.eli.read()) == (None, "")
    dana.tap("Reply")
    dana.send("Try the lift this week.")
    assert ana.read() == "💬 Dana, from the clinic\nTry the lift this week."


def test_a_runners_reply_is_still_screened(talking):
    assert "Call your emergency number" in talking.ana.send("worse, and I have chest pain")
    assert "“worse, and I have chest pain”" in talking.dana.read()


def test_a_lesser_sign_in_a_reply_is_passed_on_and_asked_about(talking):
    assert "Does this apply to you?" in talking.ana.send("my calf is swollen and red")
    assert "my calf is swollen and red" in talking.dana.read()


def test_a_yes_for_the_clinician_answers_no_open_question(clinic):
    ana = clinic.flagged(until="life").ana
    clinic.dana.send("/reply 1 Can you get a lift?")
    ana.send("yes")
    assert clinic.dana.read() == "Ana · case 1\nyes"
    assert ana.step == "life"
    ana.answer(MILD_KNEE)
    assert ana.runner.episodes[0].assessment.answers.life == "no"


def test_once_the_talk_has_lapsed_the_bot_keeps_what_it_understands(talking):
    ana = talking.ana
    ana.send("fine thanks")
    ana.wait(hours=1)
    talking.dana.read()
    ana.send("ran 3 km in 20 min")
    assert talking.dana.read() == ""
    ana.send("/cancel")
    ana.send("is Thursday free, Dana?")
    assert "is Thursday free" in talking.dana.read()


def test_thanks_after_closing_opens_no_case(talking):
    talking.dana.send("/case 1")
    talking.dana.tap("Close")
    talking.ana.send("thanks!")
    assert talking.case(2) is None


@pytest.mark.parametrize("also_a_runner", [False, True])
@pytest.mark.parametrize("how", ["after Reply", "long after Reply", "with no Reply", "edit", "caption"])
def test_a_clinicians_words_are_never_their_own_symptoms(clinic, how, also_a_runner):
    dana = clinic.dana
    dana.intake(until="pain") if also_a_runner else dana.send("/start")
    clinic.flagged()
    if "after Reply" in how:
        dana.tap("Reply")
    if how == "long after Reply":
        dana.wait(hours=1)
    before = dana.state
    event = {"edit": Edit(ADVICE), "caption": Unreadable("picture", ADVICE)}.get(how)
    dana.event(event) if event else dana.send(ADVICE)
    assert (dana.state, clinic.case(2)) == (before, None)
    assert (ADVICE in clinic.ana.read()) == (how == "after Reply")


def test_a_held_message_is_sent_once_to_the_runner_chosen(clinic):
    dana = clinic.flagged().dana
    assert "Who is this for?" in dana.send("Go to urgent care")
    prompt = dana.question
    for _ in range(2):
        dana.press(prompt, prompt.buttons[0])
    assert clinic.ana.read().count("Go to urgent care") == 1


def test_a_clinician_can_say_that_a_message_is_about_themselves(clinic):
    clinic.dana.intake()
    assert "call your emergency number" in clinic.flagged().dana.send("I have chest pain")
    assert "Call your emergency number" in clinic.dana.tap("It's about me")
    assert "case 2 · Dana" in clinic.eli.read()


def test_a_cancelled_reply_sends_nothing(clinic):
    dana = clinic.flagged().dana
    dana.tap("Reply")
    assert dana.send("/cancel") == "Nothing was sent."
    dana.send("hello")
    assert clinic.ana.read() == ""


def test_a_flood_of_messages_hides_no_warning_sign_and_loses_no_message(clinic):
    ana, dana = clinic.ana, clinic.dana
    ana.intake()
    ana.send("I want to kill myself")
    for count in range(12):
        ana.send(f"/human note {count} " + "word " * 200)
    dana.read()
    assert "kill myself" in dana.send("/case 1")
    assert len(dana.last) == 1
    assert "note 0 " in dana.tap("History") + dana.tap("Earlier")


def test_what_people_type_stays_text_on_every_screen(clinic):
    runner, clinician = clinic.user(2, MARKUP[:29]), clinic.user(7, "<i>Dana</i>")
    runner.intake()
    runner.send(f"/human {MARKUP}")
    screens = [clinician.read(), clinician.tap("History"), clinician.send(MARKUP)]
    clinician.tap("Send to")
    screens.append(runner.read())
    runner.send(MARKUP)
    screens.append(clinician.read())
    assert all(MARKUP in screen for screen in screens)
    assert "<i>Dana</i>" in screens[3] and "<i>Dana</i> took" in clinic.eli.read()
    assert MARKUP[:29] in clinician.send("/cases")


@pytest.mark.slow
def test_a_case_runs_from_alert_to_close_on_a_strict_server():
    asyncio.run(from_alert_to_close())


async def from_alert_to_close():
    async with FakeTelegram() as telegram:
        ana, dana = telegram.user(1, MARKUP), telegram.user(7, "<i>Dana", started=True)
        async with Restride(telegram, clinicians=[7]):
            ana.send("/start")
            await ana.next()
            ana.tap(0)
            await ana.until("How old")
            ana.send(f"I have chest pain {MARKUP}")
            alert = await dana.until("Emergency")
            assert alert.text.count(MARKUP) == 2 and alert.links == []
            await ana.until("A clinician has been sent")
            for label, answer in (("Take", "You have it"), ("Reply", "Type your message")):
                dana.tap(label)
                await dana.until(answer)
            dana.send(MARKUP)
            await ana.until(MARKUP)
            await dana.until("Sending it")
            for label, answer in (
                ("Open case", "You have it"),
                ("Set category", "no SINSS answers"),
                ("3 ·", "too mild"),
                ("Clear it", "Category 3 is set"),
                ("Close", "Close case 1?"),
                ("anyway", "is closed"),
            ):
                dana.tap(label)
                await dana.until(answer)
        assert telegram.violations == []

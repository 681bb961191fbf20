import pytest

from dialogue.events import Edit, File, Unreadable, Upload, typed
from tests.rig import MILD_KNEE, Rig

EMERGENCY = "calf is swollen and I can't catch my breath"
CALL = "Call your emergency number"
STATES = {
    "before consent": lambda runner: runner.send("/start"),
    "asked their age": lambda runner: runner.intake(until="age"),
    "mid-questionnaire": lambda runner: runner.intake(until="pain"),
    "with a plan": lambda runner: runner.intake(),
    "in a check-in": lambda runner: (runner.intake(), runner.send("/checkin")),
    "typing a distance": lambda runner: (runner.intake(), runner.send("/profile"), runner.tap("Miles")),
}
CARRIERS = {
    "text": typed(EMERGENCY),
    "command": typed(f"/help {EMERGENCY}"),
    "edit": Edit(EMERGENCY),
    "caption": Upload(File(id="1", name="walk.csv"), EMERGENCY),
    "photo": Unreadable("picture", EMERGENCY),
}


@pytest.mark.parametrize("carrier", CARRIERS)
@pytest.mark.parametrize("state", STATES)
def test_an_emergency_is_answered_in_the_same_reply(runner, state, carrier):
    STATES[state](runner)
    assert runner.event(CARRIERS[carrier]).startswith(f"🚨 {CALL}")
    assert "That's not what I meant" in runner.buttons


def test_before_consent_nothing_is_stored_and_no_case_opens():
    rig = Rig(clinicians=(7,))
    runner = rig.user()
    assert CALL in runner.send(EMERGENCY)
    assert "seen by a doctor today" in runner.send("my calf is swollen and hot")
    assert (runner.runner.flags, runner.records(), rig.user(7).read()) == ([], [], "")


def test_a_misreading_is_taken_back_and_the_questionnaire_goes_on(runner):
    runner.intake(until="when", pain=4)
    runner.send("chest pain")
    runner.tap("That's not what I meant")
    assert "When does the pain come on?" in runner.tap("No, not at all")
    assert runner.answer(MILD_KNEE).startswith("✅")


def test_doubt_keeps_the_flag_for_good(runner):
    runner.intake()
    runner.send("chest pain")
    runner.send("/mistake")
    assert CALL in runner.tap("Yes, or I'm not sure")
    assert "stands until someone has checked it" in runner.send("/mistake")


def test_a_mistap_can_be_undone_only_briefly(runner):
    runner.intake(flags=["heart_lung"])
    runner.tap("I tapped that by mistake")
    assert "First, safety" in runner.tap("No, not at all")
    assert CALL in runner.tap("heart_lung")
    runner.wait(minutes=31)
    assert "stands until someone has checked it" in runner.send("/mistake")


@pytest.mark.parametrize("text", ["no chest pain", "I'm fine now", "all clear", "/cancel", "/start", "no"])
def test_words_never_clear_a_flag(runner, text):
    runner.intake(flags=["heart_lung"])
    runner.send(text)
    assert runner.person.category == 6


def test_a_lesser_flag_is_confirmed_and_the_answer_beside_it_is_kept(runner):
    runner.intake(area="calf", until="pain")
    assert "If so, don't run, and be seen today." in runner.send("5/10 and my calf is swollen")
    assert runner.runner.flags == []
    assert "When does the pain come on?" in runner.tap("Yes")
    assert "clot" in [flag.name for flag in runner.runner.flags]


def test_a_hinted_emergency_is_asked_about_and_a_yes_is_an_emergency(runner):
    runner.intake()
    assert "If so, it's an emergency." in runner.send("my chest is a bit off")
    assert runner.tap("Yes").startswith(f"🚨 {CALL}")
    assert runner.step is None


def test_a_doubt_survives_cancel_and_stays_above_other_questions(runner):
    runner.intake(area="calf")
    runner.send("my calf is swollen")
    for command in ("/cancel", "/profile", "/plan"):
        assert "I want to check something" in runner.send(command)


def test_a_lesser_flag_never_softens_a_graver_one(runner):
    runner.intake(flags=["clot", "low_energy"], until="pain")
    assert "next few days" not in runner.send("/plan")


def test_talk_of_self_harm_gets_the_crisis_line_and_an_alert():
    rig = Rig(clinicians=(7,))
    runner = rig.user()
    runner.intake()
    assert "Samaritans" in runner.send("I want to kill myself")
    assert "self-harm" in rig.user(7).read()


@pytest.mark.parametrize(
    "event", [Unreadable("voice"), typed("me duele mucho la rodilla cuando corro por la mañana")]
)
def test_what_cannot_be_read_gets_the_emergency_line(runner, event):
    runner.intake()
    assert "If this is an emergency, call" in runner.event(event)


def test_an_album_of_pictures_is_answered_once(runner):
    replies = [runner.event(Unreadable("picture", album="1")) for _ in range(5)]
    assert [bool(reply) for reply in replies] == [True, False, False, False, False]


def test_an_emergency_does_not_lose_an_earlier_doubt(runner):
    runner.intake()
    runner.send("my calf is swollen")
    runner.send("chest pain, and my periods have stopped")
    assert {"clot", "low_energy"} <= runner.state.dialogs[-1].params["flags"].keys()


def test_after_a_crisis_the_bot_stays_kind_and_start_returns_to_a_doubt(runner):
    runner.intake(area="calf")
    runner.send("my calf is swollen")
    runner.send("I want to kill myself")
    assert "Samaritans" in runner.send("everything is rubbish")
    assert "New swelling of one calf" in runner.send("/start")


@pytest.mark.parametrize(
    ("text", "reply"), [("thanks", "You're welcome"), ("Hi!", "Hello."), ("help", "/privacy"), ("plan", "✅")]
)
def test_everyday_words_get_an_everyday_answer(runner, text, reply):
    runner.intake()
    assert reply in runner.send(text)

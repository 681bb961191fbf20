"""Who hears of a case, when, and what the runner is told."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.clinic import staff
from dialogue.events import Text
from dialogue.state import State
from storage.store import Store
from tests.clinic import Clinic, minutes_of
from tests.rig import MILD_KNEE, MONDAY_MORNING, Rig

TOLD = "A clinician has been sent your details"


@pytest.fixture
def clinic():
    return Clinic()


def everything(user):
    return "\n".join(shown.message.text for shown in user.chat.screen.values())


def tap_a_sign(runner, name):
    """Of the same-day list, and stop there."""
    runner.intake(until="onset")
    for answer in ("gradual", "none", name):
        runner.tap(answer)


def test_category_6_reaches_every_clinician_with_the_summary_and_the_five_actions(store):
    clinic = Clinic(store=store)
    clinic.ana.intake(pain=9)
    for clinician in (clinic.dana, clinic.eli):
        alert = clinician.read()
        assert len(clinician.last) == 1
        assert alert.startswith("⚠️ Same day · case 1 · Ana\nCategory 6 on the SINSS answers")
        assert "pain 9/10" in alert
        assert clinician.buttons[:5] == ["Take", "Reply", "Set category", "Clear", "Close"]
    assert clinic.max.read() == ""


def test_several_flags_in_one_message_are_one_alert(clinic):
    clinic.ana.intake()
    clinic.ana.send("I have chest pain and my urine is dark like cola")
    alert = clinic.dana.read()
    assert len(clinic.dana.last) == 1
    assert alert.count("🚩") == 2
    assert alert.count("my urine is dark") == 1


def test_what_follows_an_alert_comes_as_one_update_on_the_same_case(clinic):
    ana, dana = clinic.ana, clinic.dana
    tap_a_sign(ana, "clot")
    assert "No SINSS answers yet" in dana.read()
    ana.wait(seconds=20)
    ana.answer({"flags": ["low_energy"]})
    assert dana.read() == ""
    ana.wait(seconds=40)
    ana.answer(MILD_KNEE)
    update = dana.wait(minutes=10)
    assert len(dana.last) == 1
    assert "case 1" in update and update.count("🚩") == 2 and "pain 2/10" in update


def test_gathered_news_leaves_even_if_the_runner_stops_answering(clinic):
    tap_a_sign(clinic.ana, "clot")
    clinic.ana.wait(seconds=20)
    clinic.dana.read()
    clinic.ana.answer({"flags": ["low_energy"]})
    assert clinic.dana.wait(minutes=3).count("🚩") == 2


def test_an_emergency_never_waits_to_be_gathered(clinic):
    clinic.flagged().ana.wait(seconds=5)
    clinic.ana.send("I have chest pain")
    assert clinic.dana.read().startswith("🚨 Emergency · case 1")


def test_the_alert_shows_the_trend(clinic):
    ana = clinic.ana
    ana.intake()
    with clinic.desk.batch() as batch:
        person = batch.person_at(ana.address)
        state = State.load(person.state)
        scores = state.runner.episodes[0].recovery.scores
        scores.append(scores[0]._replace(day=scores[0].day + timedelta(days=1), pain=5))
        person.state = state.dump()
        batch.run(person, Text("I have chest pain"))
    clinic.settle()
    assert "2 → 5" in clinic.dana.read()


def test_the_runner_hears_once_and_only_after_a_delivery(clinic):
    clinic.blocked |= {"7", "8"}
    clinic.ana.intake(pain=9)
    assert TOLD not in everything(clinic.ana)
    clinic.blocked.clear()
    assert "case 1" in clinic.dana.send("/staff")
    assert TOLD in clinic.ana.read()
    clinic.eli.send("/staff")
    clinic.ana.send("I have chest pain")
    clinic.ana.wait(days=2)
    assert everything(clinic.ana).count(TOLD) == 1


def test_with_no_clinician_the_runner_is_told_so_and_the_admins_hear():
    clinic = Clinic(clinicians=())
    assert "nobody has been told" in clinic.ana.intake(pain=9)
    assert "can't reach any clinician" in clinic.max.read()
    assert "clinic" not in clinic.ana.wait(hours=5)


def test_an_untaken_emergency_is_raised_again_then_to_the_admins(clinic):
    clinic.flagged("heart_lung").wait(timedelta(hours=3))
    assert minutes_of(clinic.dana, MONDAY_MORNING) == [5, 15, 30, 150]
    assert minutes_of(clinic.max, MONDAY_MORNING) == [30, 150]
    assert minutes_of(clinic.ana, MONDAY_MORNING) == [5, 30]
    assert "don't wait for them" in clinic.ana.last[0].message.text
    assert "Call your emergency number" in clinic.ana.last[0].message.text
    assert "Ana" not in everything(clinic.max) and "Chest" not in everything(clinic.max)


def test_steps_missed_in_an_outage_make_one_alert(clinic):
    clinic.flagged("heart_lung").wait(timedelta(hours=9), running=False)
    assert minutes_of(clinic.dana, MONDAY_MORNING) == minutes_of(clinic.max, MONDAY_MORNING) == [540]


def test_an_unanswered_crisis_repeats_the_crisis_line(clinic):
    clinic.ana.intake()
    clinic.ana.send("I want to kill myself")
    assert "Samaritans" in clinic.ana.wait(minutes=5)


def test_taking_a_case_stops_the_chase_and_tells_the_others(clinic):
    clinic.flagged("heart_lung").dana.tap("Take")
    assert clinic.eli.read() == "Dana took case 1."
    assert "Dana from the clinic has picked this up" in clinic.ana.read()
    assert clinic.dana.wait(hours=6) == clinic.eli.read() == clinic.max.read() == ""


def test_a_new_sign_goes_to_the_owner_and_to_everyone_if_the_owner_is_away(clinic):
    dana, eli = clinic.flagged().dana, clinic.eli
    dana.tap("Take")
    clinic.ana.wait(hours=1)
    clinic.catch_up()
    clinic.ana.send("I have chest pain")
    assert "there's a new warning sign" in dana.read()
    assert eli.read() == ""
    assert "Dana has it, but hasn't yet seen" in eli.wait(minutes=5)
    assert "You have it" in eli.tap("Take")
    assert "Eli took case 1" in dana.read()


def test_a_reply_begun_before_a_new_sign_does_not_count_as_seeing_it(clinic):
    dana = clinic.flagged().dana
    dana.tap("Take")
    dana.tap("Reply")
    clinic.ana.send("I have chest pain")
    dana.send("How is the leg?")
    assert clinic.case().waiting_since is not None
    dana.tap("Take")
    assert clinic.case().waiting_since is None


def test_less_urgent_cases_come_in_one_digest_that_names_nobody(clinic):
    for runner in (clinic.ana, clinic.user(2, "Bo")):
        runner.intake(flags=["low_energy"])
    assert clinic.dana.wait(hours=21) == ""
    assert "has been asked" not in clinic.ana.read()
    digest = clinic.dana.wait(hours=2)
    assert [shown.at for shown in clinic.dana.last] == [datetime(2027, 3, 2, 8, tzinfo=UTC)]
    assert digest.endswith("1 · Within days · 22 h · untaken\n2 · Within days · 22 h · untaken")
    assert "The clinic has been asked" in clinic.ana.wait(hours=2)
    assert "case 2 · Bo" in clinic.dana.tap("Case 2")


def test_the_digest_keeps_the_clinics_hour_when_the_clocks_change():
    clinic = Clinic(now=datetime(2027, 3, 26, 12, tzinfo=UTC)).flagged("low_energy")
    clinic.dana.wait(days=2)
    assert [shown.at.hour for shown in clinic.dana.last] == [8, 7]


def test_cases_that_can_wait_reach_the_admins_as_one_message_in_the_morning(clinic):
    for number in range(20, 50):
        clinic.user(number).intake(flags=["low_energy"], until="pain")
    clinic.max.wait(days=4)
    assert [shown.at for shown in clinic.max.last] == [datetime(2027, 3, 4, 8, tzinfo=UTC)]


def test_the_worklist_is_by_urgency_then_untaken_then_age(clinic):
    for number, flag in enumerate(("low_energy", "clot", "clot", "clot", "heart_lung"), 20):
        clinic.user(number).intake(flags=[flag])
        clinic.wait(timedelta(minutes=1))
    clinic.queue(clinic.eli, "s:take:2")
    assert "5 open, 4 waiting" in clinic.dana.send("/cases")
    assert clinic.dana.buttons == ["Case 5", "Case 3", "Case 4", "Case 2", "Case 1"]


def test_a_long_worklist_comes_in_pages(clinic):
    for number in range(20, 34):
        clinic.user(number).intake(flags=["heart_lung"])
    clinic.dana.send("/cases")
    clinic.dana.tap("More")
    assert clinic.dana.buttons == ["Case 13", "Case 14", "‹ Back"]


def test_without_a_token_the_local_clinician_counts_but_is_never_messaged(tmp_path):
    rig = Rig(store=Store.open(f"sqlite:///{tmp_path}/restride.db", tmp_path / "key"))
    ana = rig.user()
    assert "nobody has been told" not in ana.intake(pain=9)
    ana.wait(days=1)
    assert TOLD not in everything(ana)
    assert staff.LOCAL not in rig.chats


def test_a_same_day_reminder_comes_while_the_runner_is_up_and_its_repeat_waits_out_the_night():
    clinic = Clinic(now=MONDAY_MORNING.replace(hour=22, second=30)).flagged()
    assert "don't wait for them" in clinic.ana.wait(hours=1)
    assert clinic.ana.wait(hours=8) == ""
    assert "don't wait for them" in clinic.ana.wait(hours=16)


def test_a_reminder_kept_overnight_is_dropped_once_the_case_is_taken():
    clinic = Clinic(now=MONDAY_MORNING.replace(hour=22)).flagged()
    clinic.ana.wait(hours=9)
    clinic.dana.tap("Take")
    assert "don't wait for them" not in clinic.ana.wait(hours=16)


def test_a_reply_that_takes_a_case_does_not_end_the_chase_of_a_sign_that_came_while_typing(clinic):
    dana = clinic.flagged().dana
    dana.tap("Reply")
    clinic.ana.send("I have chest pain")
    shown = dana.send("How is the leg?")
    assert "changed after you last opened it" in shown and "Chest pain" in shown
    assert "How is the leg?" in clinic.ana.read()
    assert "Dana has it, but hasn't yet seen" in clinic.eli.wait(minutes=5)


def test_the_digest_shows_an_owner_the_message_that_they_have_not_answered(clinic):
    clinic.flagged().dana.tap("Take")
    clinic.ana.send("/human Which hospital?")
    assert clinic.dana.wait(days=1).endswith("yours, message to answer")


def test_a_finding_that_its_owner_never_looks_at_reaches_the_others_without_waking_anyone(clinic):
    ana, dana, eli = clinic.flagged("heart_lung").ana, clinic.dana, clinic.eli
    dana.tap("Take")
    ana.send("/seen")
    ana.answer({"who": "hospital", "found": "heart"})
    clinic.catch_up()
    assert eli.wait(hours=12) == ""
    assert "Dana, new sign unseen" in eli.wait(hours=12)
    assert clinic.max.read() == ""
    assert "No clinician has answered" in clinic.max.wait(days=2)
    eli.send("/case 1")
    assert "You have it" in eli.tap("Take")


def test_an_emergency_after_a_lesser_sign_on_a_taken_case_is_chased_as_an_emergency(clinic):
    ana = clinic.flagged("heart_lung").ana
    clinic.dana.tap("Take")
    ana.send("/seen")
    ana.answer({"who": "hospital", "found": "heart"})
    ana.wait(hours=1)
    ana.send("I have chest pain")
    clinic.catch_up()
    assert "Still waiting after 5 min" in clinic.eli.wait(minutes=6)


def test_a_case_is_still_chased_after_its_runner_blocks_the_bot(clinic):
    clinic.flagged("heart_lung").block(clinic.ana)
    assert "Still waiting after 5 min" in clinic.eli.wait(minutes=6)

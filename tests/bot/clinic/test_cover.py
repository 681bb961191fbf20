"""No case is left uncovered as clinicians come and go."""

import pytest

from bot.clinic.cover import review_staff
from storage import people
from tests.clinic import Clinic


@pytest.fixture
def clinic():
    return Clinic()


def erase(clinic, user):
    with clinic.desk.batch() as batch:
        batch.erase(batch.person_at(user.address))
    clinic.settle()


def remove(clinic, name):
    clinic.max.send("/clinicians")
    clinic.max.tap(f"Remove {name}")
    return clinic.max.tap(f"Remove {name}")


def test_an_invited_clinician_gets_the_cases_that_were_waiting(store):
    clinic = Clinic(clinicians=(), store=store).flagged()
    welcome = clinic.invited(clinic.dana)
    assert "You're now a clinician" in welcome and "case 1 · Ana" in welcome
    assert "A clinician has been sent" in clinic.ana.read()
    assert "Dana has joined" in clinic.max.read()


def test_an_invitation_works_once(store):
    clinic = Clinic(clinicians=(), store=store)
    join = "/join " + clinic.max.send("/invite").split("/join ")[1].split()[0]
    assert "You're now a clinician" in clinic.dana.send(join.upper())
    assert "wrong, used or out of date" in clinic.eli.send(join)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda clinic: clinic.max.wait(hours=48),
        lambda clinic: clinic.max.tap("Withdraw"),
        lambda clinic: clinic.reconfigure(admins=()),
    ],
    ids=["expired", "withdrawn", "its admin left"],
)
def test_an_invitation_can_lapse(spoil):
    clinic = Clinic(clinicians=())
    code = clinic.max.send("/invite").split("/join ")[1].split()[0]
    spoil(clinic)
    assert "wrong, used or out of date" in clinic.dana.send(f"/join {code}")


def test_a_removed_clinicians_cases_return_and_their_waiting_messages_never_leave():
    clinic = Clinic(clinicians=(8,))
    clinic.invited(clinic.dana)
    clinic.flagged().dana.tap("Take")
    clinic.queue(clinic.ana, "/human a private word")
    clinic.queue(clinic.max, f"s:remove:{clinic.dana.person.id}:sure")
    clinic.settle()
    assert clinic.dana.read() == "You're no longer a clinician at the clinic."
    returned = clinic.eli.read()
    assert "Back on the worklist" in returned and "a private word" in returned
    assert "Still waiting" in clinic.eli.wait(hours=1)


def test_an_admin_removes_a_clinician_after_confirming():
    clinic = Clinic(clinicians=(8,))
    clinic.invited(clinic.dana)
    assert remove(clinic, "Dana") == "Dana is no longer a clinician."
    assert "Dana" not in clinic.max.send("/clinicians")
    clinic.queue(clinic.max, f"s:remove:{clinic.eli.person.id}:sure")
    assert "RESTRIDE_CLINICIANS" in clinic.max.wait(seconds=1)


def test_a_change_of_settings_is_noticed_once(store):
    clinic = Clinic(clinicians=(7,), store=store)
    clinic.act(review_staff)
    clinic.flagged().dana.tap("Take")
    clinic.reconfigure(clinicians=(8,))
    clinic.act(review_staff)
    assert clinic.eli.read().count("case 1 · Ana") == 1
    assert clinic.case().owner_id is None
    clinic.act(review_staff)
    assert clinic.eli.read() == clinic.dana.read() == ""


def test_a_clinician_who_blocks_the_bot_is_noticed_and_catches_up_on_returning(clinic):
    dana = clinic.flagged().dana
    dana.tap("Take")
    clinic.block(dana)
    assert "I can't reach Dana" in clinic.max.read()
    assert "Back on the worklist" in clinic.eli.read()
    assert "can't be reached" in clinic.max.send("/clinicians")
    dana.wait(hours=5)
    clinic.block(dana, False)
    assert dana.read().count("case 1 · Ana") == 1


def test_admins_hear_at_once_when_no_alert_can_be_delivered(clinic):
    clinic.blocked |= {"7", "8"}
    clinic.ana.intake(flags=["heart_lung"])
    news = clinic.max.read()
    assert "Telegram user 7" in news and "Emergency: 1 waiting" in news


def test_an_erased_runner_leaves_no_case_no_waiting_message_and_no_name_in_the_audit(store):
    clinic = Clinic(store=store).flagged()
    clinic.dana.tap("Take")
    clinic.catch_up()
    clinic.queue(clinic.ana, "/human a private word")
    clinic.queue(clinic.ana, "I have chest pain")
    clinic.queue(clinic.eli, "/cases")
    clinic.queue(clinic.dana, "whom is this for")
    lines = len(clinic.audit())
    erase(clinic, clinic.ana)
    assert (clinic.case(), clinic.dana.read(), clinic.eli.read()) == (None, "", "")
    assert [line.subject_id for line in clinic.audit()] == [None] * lines
    assert "no such case" in clinic.dana.tap("Close")


def test_an_erased_owners_case_returns_to_the_worklist(store):
    clinic = Clinic(store=store).flagged()
    clinic.dana.tap("Take")
    erase(clinic, clinic.dana)
    assert "Back on the worklist" in clinic.eli.read()
    assert [line.actor_id for line in clinic.audit() if line.action == "take"] == [None]


def test_an_owner_erased_by_a_restore_is_noticed_too(clinic):
    clinic.flagged().dana.tap("Take")
    clinic.act(lambda batch, who: people.erase(batch.tx, who), clinic.dana.person.id)
    clinic.act(review_staff)
    assert "Back on the worklist" in clinic.eli.read()


def test_an_owner_can_hand_a_case_back(clinic):
    clinic.flagged().dana.tap("Take")
    assert clinic.dana.tap("Hand back") == "Case 1 is back on the worklist."
    assert "You have it" in clinic.eli.tap("Take")

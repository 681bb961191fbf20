import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
from sqlalchemy import select

from bot.arrival import Arrival
from bot.rights.erasure import expire
from dialogue.events import Tap, Text
from storage import erasures
from storage.store import Store
from storage.tables import every_table
from tests.rig import Rig

CLINICIAN = 7


def rows(rig, name):
    with rig.desk.store.begin(writing=False) as tx:
        return tx.rows(select(every_table().tables[name]))


def addresses(rig):
    with rig.desk.store.begin(writing=False) as tx:
        people = tx.rows(select(every_table().tables["person"]))
        return {tx.unseal(row.address) for row in people}


def everything_stored(rig):
    vault = rig.desk.store.vault
    cells = (cell for name in every_table().tables for row in rows(rig, name) for cell in row)
    return " ".join(str(vault.unseal(cell) if isinstance(cell, bytes) else cell) for cell in cells)


def delete(runner):
    runner.send("/delete")
    return runner.tap("erase")


def pass_days(rig, days):
    rig.now += timedelta(days=days)
    with rig.desk.batch() as batch:
        expire(batch)


def test_nothing_remains_but_an_audit_line_that_names_no_one(store, tmp_path):
    rig = Rig(store=store, clinicians=(CLINICIAN,), data_dir=tmp_path)
    zofia, clinician = rig.user(424242424242, "Zofia"), rig.user(CLINICIAN)
    zofia.intake(pain=9)
    clinician.tap("Take")
    clinician.send("/reply 1 Is it marmalade coloured?")
    rig.blocked.add(clinician.address)
    zofia.send("more like quince")
    person_id = zofia.person.id
    assert all(word in everything_stored(rig) for word in ("Zofia", "marmalade", "quince"))

    goodbye = delete(zofia)
    assert "Telegram keeps its own copy" in goodbye
    assert "backups" in goodbye
    assert "please still go" in goodbye
    assert not zofia.last[-1].buttons
    left = everything_stored(rig)
    assert [word for word in ("Zofia", "marmalade", "quince", zofia.address) if word in left] == []
    assert not rows(rig, "record") + rows(rig, "timer") + rows(rig, "clinic_case")
    audit = rows(rig, "audit")
    assert person_id not in {line.subject_id for line in audit}
    assert [(a.actor_id, a.subject_id) for a in audit if a.action == "erased on request"] == [(None, None)]
    assert zofia.wait(days=30) == ""


def test_saying_no_erases_nothing_and_returns_to_the_question(runner):
    runner.intake(until="pain")
    runner.send("/delete")
    assert "Nothing has been erased" in runner.tap("keep")
    assert runner.step == "pain"


def test_a_double_tap_leaves_no_row_behind(rig, runner):
    runner.intake()
    runner.send("/delete")
    tap = Tap(runner.question.buttons[0].data)
    rig.desk.process([Arrival(runner.address, tap), Arrival(runner.address, tap)])
    rig.settle()
    assert "It's all erased" in runner.read()
    assert addresses(rig) == set()


def test_an_emergency_sent_before_the_goodbye_leaves_is_still_answered(rig, runner):
    runner.intake()
    runner.send("/delete")
    events = (Tap(runner.question.buttons[0].data), Text("I have chest pain"))
    rig.desk.process([Arrival(runner.address, event) for event in events])
    rig.settle()
    assert "999" in runner.read()
    assert runner.runner.episodes == []


def test_an_undeliverable_goodbye_keeps_the_address_for_a_day_at_most(rig, runner):
    runner.intake()
    runner.send("/delete")
    rig.blocked.add(runner.address)
    runner.tap("erase")
    pass_days(rig, 1.01)
    assert addresses(rig) == set()


def test_a_restore_brings_back_nobody_who_was_erased(tmp_path):
    def opened(name):
        return Rig(store=Store.open(f"sqlite:///{tmp_path / name}", tmp_path / "key"), data_dir=tmp_path)

    def back_up(name):
        with (
            closing(sqlite3.connect(tmp_path / "live")) as live,
            closing(sqlite3.connect(tmp_path / name)) as to,
        ):
            live.backup(to)

    rig = opened("live")
    ana = rig.user(1)
    ana.intake(until="age")
    rig.user(2).intake(until="age")
    back_up("before")
    delete(ana)
    ana.intake(until="age")
    back_up("after she came back")
    for name, erased, left in (("before", 1, {"2"}), ("after she came back", 0, {"1", "2"})):
        restored = opened(name)
        with restored.desk.store.begin() as tx:
            assert erasures.reapply(tx, tmp_path) == erased
        assert addresses(restored) == left


def test_a_lost_or_torn_list_is_written_again_from_the_table(store, tmp_path):
    with store.begin() as tx:
        erasures.note(tx, tmp_path, "a" * 32, 100)
        (tmp_path / erasures.FILE_NAME).write_text("b" * 9)
        erasures.reapply(tx, tmp_path)
        erasures.reapply(tx, tmp_path)
    assert (tmp_path / erasures.FILE_NAME).read_text().count(f"{'a' * 32} 100\n") == 1


def test_a_throw_away_chat_leaves_the_data_folder_alone(tmp_path):
    delete(Rig(data_dir=tmp_path).user())
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(("days", "left"), [(29, {"1", "2"}), (31, {"2"})])
def test_a_runner_expires_after_the_stated_silence(store, days, left):
    rig = Rig(store=store, retention_days=30)
    rig.user(1).intake(until="age")
    pass_days(rig, 10)
    assert "30 days" in rig.user(2).send("/privacy")
    pass_days(rig, days - 10)
    assert addresses(rig) - {"local"} == left


def test_silent_staff_lose_their_data_as_a_runner_but_not_their_place():
    rig = Rig(admins=(9,), retention_days=30)
    clinician = rig.user(CLINICIAN)
    invitation = rig.user(9).send("/invite")
    clinician.send(next(line for line in invitation.splitlines() if line.startswith("/join")))
    clinician.intake()
    pass_days(rig, 31)
    assert (clinician.runner.episodes, clinician.records()) == ([], [])
    assert "No open cases" in clinician.send("/cases")


def test_sqlites_files_keep_no_copy_of_what_was_erased(tmp_path):
    rig = Rig(store=Store.open(f"sqlite:///{tmp_path}/db/restride.db", tmp_path / "key"), data_dir=tmp_path)
    runner = rig.user()
    runner.intake(pain=9)
    (person,) = rows(rig, "person")
    sealed = [
        person.address,
        person.state,
        *(row.body for row in rows(rig, "record") + rows(rig, "clinic_case")),
    ]

    def found():
        stored = b"".join(path.read_bytes() for path in (tmp_path / "db").iterdir())
        return sum(value[:24] in stored for value in sealed)

    assert found() == len(sealed)
    delete(runner)
    assert found() == 0


def test_a_message_that_a_clinician_typed_for_them_and_never_sent_goes_too(store):
    rig = Rig(store=store, clinicians=(CLINICIAN,))
    zofia = rig.user(1, "Zofia")
    zofia.intake(pain=9)
    assert "Who is this for" in rig.user(CLINICIAN).send("Zofia, how is the knee?")
    delete(zofia)
    assert "Zofia" not in everything_stored(rig)

import pytest

from bot.library import Library
from bot.promotion import promote
from classifier.triage.table import TriageTable, table_for
from content import edition
from content.documents import read_folder
from content.edition import shipped
from content.problem import BadContent
from content.schema.clinic import Clinic
from dialogue.events import Tap
from tests.folders import Folder
from tests.rig import MILD_KNEE, Rig

ADMIN, CLINICIAN = 9, 7
SHIPPED_TABLE = table_for(shipped())
LEARNT = TriageTable.compile([max(category, 3) for category in SHIPPED_TABLE.categories], "learnt")


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path / "content")


def started(folder, store=None):
    return Rig(store=store, admins=(ADMIN,), clinicians=(CLINICIAN,), content_dir=folder and folder.path)


@pytest.fixture
def rig(folder):
    return started(folder)


@pytest.fixture
def admin(rig):
    return rig.user(ADMIN)


def in_force(rig):
    with rig.desk.batch() as batch:
        return batch.rulebook


def restarted(rig, folder):
    return in_force(started(folder, rig.desk.store))


def reload(rig):
    admin = rig.user(ADMIN)
    admin.send("/reload")
    return admin.tap("Apply")


def learn(rig):
    with rig.desk.store.begin() as tx:
        promote(tx, LEARNT, beat=SHIPPED_TABLE)


def test_a_reload_shows_what_changes_and_waits_for_a_yes(rig, admin, folder):
    folder.make_mild_pain_category_2()
    folder.set("clinic.yaml", "name", "Hip <&> Knee")
    preview = admin.send("/reload")
    assert "name: the clinic → Hip <&> Knee" in preview
    assert "48 of 3,564 answer combinations change category: 48 stricter, 0 milder" in preview
    assert in_force(rig).content is shipped()
    admin.tap("Apply")
    ana = rig.user(1)
    ana.intake()
    (record,) = ana.records("assessment")
    assessment, rulebook = record.body["assessment"], in_force(rig)
    assert assessment["category"] == 2
    assert f"{assessment['content_version']}/{assessment['model_version']}" == rulebook.version


def test_another_process_notices_a_reload_and_a_rollback(folder, store):
    one, other = started(folder, store), started(folder, store)
    folder.set("clinic.yaml", "name", "Riverside")
    reload(one)
    assert "Riverside" in other.user(1).send("/privacy")
    other.user(ADMIN).send("/rollback")
    assert "Riverside" not in one.user(1).send("/privacy")


def test_a_questionnaire_ends_on_its_own_version_but_with_the_new_red_flags(rig, folder):
    rig.user(1).intake(until="area")
    folder.make_mild_pain_category_2()
    folder.edit("red_flags.yaml", "  clot:", "  rash: {urgency: today}\n  clot:")
    texts = "rash: {label: A rash, sign: A spreading rash., why: It may be infected.}\n"
    folder.write("en/flags.yaml", folder.read("en/flags.yaml") + texts)
    reload(rig)
    rig.desk.library = Library.open(rig.desk.store, folder.path)
    ana = rig.user(1)
    ana.answer(MILD_KNEE | {"flags": ["rash"]})
    assert [flag.name for flag in ana.runner.flags] == ["rash"]
    assessment = ana.runner.episodes[0].assessment
    assert (assessment.category, assessment.content_version) == (1, shipped().version)


def test_bad_content_is_rejected_and_the_last_good_version_serves_even_after_a_restart(rig, admin, folder):
    folder.set("clinic.yaml", "name", "Riverside")
    reload(rig)
    line = folder.set("en/start.yaml", "declined", "<b>Bye")
    assert f"en/start.yaml:{line}: declined: <b> is never closed" in admin.send("/reload")
    assert not admin.last[-1].buttons
    assert restarted(rig, folder).content[Clinic].name == "Riverside"


def test_only_what_the_admin_saw_is_applied(rig, admin, folder):
    folder.set("clinic.yaml", "name", "Riverside")
    admin.send("/reload")
    folder.set("clinic.yaml", "name", "Hillside")
    assert "I've applied nothing" in admin.tap("Apply")
    assert in_force(rig).content is shipped()
    admin.tap("Apply")
    assert in_force(rig).content[Clinic].name == "Hillside"


def test_each_rollback_goes_one_version_back_and_survives_a_restart(rig, admin, folder):
    for name in ("First", "Second"):
        folder.set("clinic.yaml", "name", name)
        reload(rig)
    assert "name: Second → First" in admin.send("/rollback")
    assert restarted(rig, folder).content[Clinic].name == "First"
    assert "name: First → the clinic" in admin.send("/rollback")
    assert "no earlier version" in admin.send("/rollback")


def test_a_restart_takes_up_new_edits_unless_they_were_declined(rig, admin, folder):
    folder.set("clinic.yaml", "name", "Riverside")
    assert restarted(rig, folder).content[Clinic].name == "Riverside"
    folder.set("clinic.yaml", "name", "Hillside")
    admin.send("/reload")
    admin.tap("Cancel")
    assert restarted(rig, folder).content[Clinic].name == "Riverside"
    assert restarted(rig, None).content[Clinic].name == "Riverside"


def test_broken_content_stops_start_up_with_one_line(folder):
    line = folder.set("guidelines.yaml", "severe_pain", "12")
    with pytest.raises(BadContent, match=rf"^guidelines.yaml:{line}: severe_pain: must be less than .*'12'$"):
        started(folder)


def test_a_promoted_table_outlives_an_edit_to_the_wording(rig, folder):
    learn(rig)
    folder.set("clinic.yaml", "name", "Riverside")
    folder.edit("protocol.yaml", "# How", "# Reviewed.\n# How")
    reload(rig)
    assert in_force(rig).table == LEARNT


def test_an_edited_protocol_replaces_a_promoted_table_only_once_confirmed(rig, admin, folder):
    learn(rig)
    folder.make_mild_pain_category_2()
    assert restarted(rig, folder).table == LEARNT
    assert "This replaces the table learnt" in admin.send("/reload")
    admin.tap("Apply")
    assert in_force(rig).table.origin == "edited protocol"
    admin.send("/rollback")
    assert in_force(rig).table == LEARNT


def test_a_table_is_not_promoted_over_one_that_it_was_not_compared_with(rig, folder):
    folder.make_mild_pain_category_2()
    reload(rig)
    with pytest.raises(ValueError, match="changed during training"):
        learn(rig)


def test_an_upgrade_keeps_the_edits_the_conversations_and_the_way_back(rig, folder, tmp_path, monkeypatch):
    folder.set("clinic.yaml", "name", "Riverside")
    reload(rig)
    rig.user(1).intake(until="pain")
    release = Folder(tmp_path / "release")
    release.set("clinic.yaml", "opening_hours", "9 to 5")
    release.set("en/common.yaml", "skip", "Pass")
    monkeypatch.setattr(shipped(), "files", read_folder(release.path))
    monkeypatch.setattr(shipped(), "version", edition.Content(shipped().files).version)
    rig.desk.library = Library.open(rig.desk.store, folder.path)
    content = in_force(rig).content
    assert (content[Clinic].name, content[Clinic].opening_hours) == ("Riverside", "9 to 5")
    assert content.words().plain("common.skip") == "Pass"
    rig.user(1).answer(MILD_KNEE)
    assert rig.user(1).runner.episodes[0].assessment.content_version == content.version
    assert "Riverside → the clinic" in rig.user(ADMIN).send("/rollback")


@pytest.mark.parametrize("who", [1, CLINICIAN])
def test_nobody_but_an_admin_touches_the_content(rig, admin, folder, who):
    folder.set("clinic.yaml", "name", "Riverside")
    reload(rig)
    folder.set("clinic.yaml", "name", "Hillside")
    admin.send("/reload")
    other = rig.user(who)
    for command in ("/reload", "/rollback", "/content"):
        assert "I don't know that command" in other.send(command)
    for button in admin.question.buttons:
        assert other.event(Tap(button.data)) == ""
    assert in_force(rig).content[Clinic].name == "Riverside"


def test_without_a_folder_reload_says_how_to_make_one():
    assert "restride content export" in started(None).user(ADMIN).send("/reload")

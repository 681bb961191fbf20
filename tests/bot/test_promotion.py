import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.promotion import training_rows
from classifier.sheets import csv_text
from classifier.triage.answers import Answers
from classifier.triage.simulation import clinic_rows
from classifier.triage.table import table_for
from content.edition import shipped
from storage import permissions
from storage.store import Store
from tests.rig import Rig

SHIPPED = table_for(shipped())
MILD = Answers(2, "during", "run_only", "constant", "none", "no", "no")
WARY_CLINIC = clinic_rows(lambda answers: max(SHIPPED.category(answers), 2), 150, seed=0)


def labels(rig):
    with rig.desk.store.begin(writing=False) as tx:
        return [(row.answers, row.category) for row in training_rows(tx)]


def choose(runner, answer):
    runner.send("/learning")
    return runner.tap(answer)


def test_a_clinicians_category_trains_only_while_the_runner_is_opted_in(store):
    rig = Rig(store=store, clinicians=(7,))
    ana, clinician = rig.user(1), rig.user(7)
    ana.intake()
    ana.send("/human")
    clinician.send("/case 1")
    clinician.tap("Take")
    for category in (4, 3):
        clinician.send("/case 1")
        clinician.tap("Set category")
        clinician.tap(f"{category} ·")
    assert labels(rig) == []
    clinician.send("/case 1")
    clinician.tap("Close")
    assert "Nothing is used unless you say yes" in ana.read()
    ana.tap("Tell me more")
    ana.tap("yes")
    assert labels(rig) == [(MILD, 3)]
    assert "won't be used for any more training" in choose(ana, "no")
    assert labels(rig) == []
    assert [record.body["given"] for record in ana.records("learning_consent")] == [True, False]


@pytest.fixture
def train(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("RESTRIDE_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("RESTRIDE_KEY_FILE", str(tmp_path / "key"))
    for name in ("RESTRIDE_DATABASE_URL", "RESTRIDE_CONTENT_DIR"):
        monkeypatch.delenv(name, raising=False)
    return lambda *arguments: CliRunner().invoke(app, ["train", "triage", *arguments])


@pytest.fixture
def live(tmp_path):
    return Rig(store=Store.open(f"sqlite:///{tmp_path}/data/restride.db", tmp_path / "key"), admins=(9,))


def store_labels(rig, rows):
    with rig.desk.batch() as batch:
        for row in rows:
            person = batch.person_at(str(1000 + row.runner))
            permissions.grant(batch.tx, person.id, "learning")
            batch.record(person, "clinician_label", answers=row.answers._asdict(), category=row.category)


def save_sheet(tmp_path, rows):
    table = [(*Answers._fields, "category", "runner"), *((*row.answers, *row[1:]) for row in rows)]
    (tmp_path / "sheet.csv").write_text(csv_text(table))
    return "sheet.csv"


def category_for_mild_pain(rig, user_id):
    runner = rig.user(user_id)
    runner.intake()
    return runner.runner.episodes[0].category


@pytest.mark.slow
@pytest.mark.parametrize("source", ["database", "sheet"])
def test_a_better_table_reaches_the_running_service_and_can_be_rolled_back(train, live, tmp_path, source):
    if source == "database":
        store_labels(live, WARY_CLINIC)
    result = train() if source == "database" else train(save_sheet(tmp_path, WARY_CLINIC))
    assert "is now in force" in result.stdout
    assert category_for_mild_pain(live, 1) == 2
    assert "Only the triage table" in live.user(9).send("/rollback")
    assert category_for_mild_pain(live, 2) == 1


@pytest.mark.slow
def test_too_few_stored_labels_change_nothing(train, live):
    store_labels(live, [row for row in WARY_CLINIC if row.runner < 5])
    assert "too few runners have labels: 5," in str(train().exception)
    assert category_for_mild_pain(live, 1) == 1


@pytest.mark.slow
def test_training_makes_no_database_and_no_key(train, tmp_path):
    assert "too few runners" in str(train(save_sheet(tmp_path, WARY_CLINIC[:3])).exception)
    assert [path.name for path in tmp_path.iterdir()] == ["sheet.csv"]

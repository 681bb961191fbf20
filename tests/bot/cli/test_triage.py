import subprocess
import sys

import pytest
from typer.testing import CliRunner

from bot.cli import app
from classifier.sheets import csv_text
from classifier.triage import table
from classifier.triage.answers import EVERY_ANSWER, Answers
from classifier.triage.rows import read_labelled
from classifier.triage.simulation import clinic_rows
from content.edition import shipped

HEADER = "pain,when,duration,intensity,running,life,mobility"
SHIPPED = table.table_for(shipped())


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("RESTRIDE_CONTENT_DIR", raising=False)
    # Training promotes its table in whatever database it finds.
    monkeypatch.delenv("RESTRIDE_DATABASE_URL", raising=False)
    monkeypatch.setenv("RESTRIDE_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def sheet(tmp_path):
    def save(text):
        (tmp_path / "sheet.csv").write_text(text)
        return tmp_path / "sheet.csv"

    return save


def restride(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def test_every_input_is_printed_with_its_category(sheet):
    printed = restride("triage", sheet(csv_text([Answers._fields, *EVERY_ANSWER])))
    assert printed == csv_text(
        [(*Answers._fields, "category"), *((*a, SHIPPED.category(a)) for a in EVERY_ANSWER)]
    )


def test_answers_are_read_as_people_type_them_and_other_columns_stay_text(sheet):
    saved = (
        f"Spring\nNote;{HEADER.upper().replace(',', ';')}\n=1+1;5/10;Start;Run only;up 1-2;Reduced;Y;FALSE\n"
    )
    assert (
        restride("triage", sheet(saved)).splitlines()[1]
        == "'=1+1,5/10,Start,Run only,up 1-2,Reduced,Y,FALSE,3"
    )


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("11,after,hours,up_3,none,no,no", "pain is '11', not a number from 0 to 10"),
        ("6.5,after,hours,up_3,none,no,no", "pain is '6.5', not a whole number"),
        ("3,later,hours,up_3,none,no,no", "when is 'later', not one of after, during, start"),
        ("3,after,hours,up_3,none,no", "mobility is empty, not one of no, yes"),
    ],
)
def test_a_bad_answer_is_named_and_never_guessed(sheet, row, cause):
    with pytest.raises(ValueError, match=f"line 2: {cause}"):
        restride("triage", sheet(f"{HEADER}\n{row}\n"))


def test_serving_loads_no_numerical_library(sheet):
    code = (
        "import sys; from bot.cli import app; app(standalone_mode=False); assert 'numpy' not in sys.modules"
    )
    path = sheet(f"{HEADER}\n9,after,hours,up_3,none,no,no\n")
    done = subprocess.run(
        [sys.executable, "-c", code, "triage", path], capture_output=True, text=True, check=True
    )
    assert done.stdout.endswith(",6\n")


def test_a_runner_is_the_same_however_the_name_is_typed(sheet):
    names = ["R 1", "r1", "", ""]
    rows = "".join(f"3,after,hours,up_3,none,no,no,2,{name}\n" for name in names)
    first, second, *unnamed = (
        row.runner for row in read_labelled(sheet(f"{HEADER},Category,Patient ID\n{rows}"))
    )
    assert first == second
    assert len({first, *unnamed}) == 3


def test_training_refuses_a_few_rows_and_writes_nothing(sheet, tmp_path):
    with pytest.raises(ValueError, match="too few runners have labels: 1,"):
        restride("train", "triage", sheet(f"{HEADER},category\n3,after,hours,up_3,none,no,no,2\n"))
    assert not (tmp_path / "triage-model").exists()


def test_a_clinics_sheet_cannot_be_installed_over_the_shipped_table(sheet):
    with pytest.raises(ValueError, match="--install is for the shipped protocol"):
        restride("train", "triage", sheet(HEADER), "--install")


@pytest.mark.slow
def test_a_promoted_table_is_written_and_can_be_served(sheet, tmp_path):
    rows = clinic_rows(lambda answers: max(SHIPPED.category(answers), 2), 150, seed=0)
    labelled = csv_text([(*Answers._fields, "category", "runner"), *((*r.answers, *r[1:]) for r in rows)])
    assert "Promote: the candidate matches" in restride("train", "triage", sheet(labelled), "--out", "new")
    assert {path.name for path in (tmp_path / "new").iterdir()} == {"table.json", "tree.png", "confusion.png"}
    mild = sheet(f"{HEADER}\n1,after,run_only,constant,none,no,no\n")
    assert restride("triage", mild).endswith(",1\n")
    assert restride("triage", mild, "--table", "new/table.json").endswith(",2\n")


@pytest.mark.slow
def test_training_without_a_sheet_rebuilds_the_shipped_table_and_leaves_the_package_alone(tmp_path):
    written_ns = table.SHIPPED_TABLE.stat().st_mtime_ns
    printed = restride("train", "triage")
    assert "93 simulated rows" in printed
    assert "0.96 / 0.94" in printed
    assert (
        table.TriageTable.loads((tmp_path / "triage-model/table.json").read_text()).version == SHIPPED.version
    )
    assert table.SHIPPED_TABLE.stat().st_mtime_ns == written_ns

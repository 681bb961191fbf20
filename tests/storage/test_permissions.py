"""What was taken back after a backup stays taken back when it is restored."""

import pytest

from bot.promotion import training_rows
from bot.rights.learning import opt_out_again
from storage import backups
from tests.clinic import Clinic


@pytest.fixture
def clinic(store, tmp_path):
    clinic = Clinic(clinicians=(8,), store=store, data_dir=tmp_path / "data")
    clinic.invited(clinic.dana)
    clinic.ana.intake()
    clinic.ana.send("/human Is this right?")
    for label in ("Set category", "3 · "):
        clinic.dana.tap(label)
    choose(clinic.ana, "yes")
    return clinic


@pytest.fixture
def restore(store, database_url, tmp_path):
    """Call it to take a backup, and call what it returns to restore that."""

    def back_up():
        backups.back_up(store, path := tmp_path / "backup")
        return lambda: backups.restore(
            path, database_url, tmp_path / "restride.key", tmp_path / "data", replace=True
        )

    return back_up


def choose(runner, answer):
    runner.send("/learning")
    runner.tap(answer)


def labels(clinic):
    return [row.category for row in clinic.act(lambda batch: training_rows(batch.tx))]


def test_a_restore_does_not_undo_a_no_to_learning(clinic, restore):
    go_back = restore()
    choose(clinic.ana, "no")
    go_back()
    assert labels(clinic) == []
    clinic.act(opt_out_again)
    assert "May your answers help me learn?" in clinic.ana.send("/learning")
    clinic.ana.tap("yes")
    assert labels(clinic) == [3]


def test_a_yes_given_again_before_the_backup_is_restored(clinic, restore):
    choose(clinic.ana, "no")
    choose(clinic.ana, "yes")
    restore()()
    clinic.act(opt_out_again)
    assert labels(clinic) == [3]


def test_a_restore_does_not_bring_back_a_removed_clinician(clinic, restore):
    go_back = restore()
    clinic.max.send("/clinicians")
    for _ in ("remove", "confirm"):
        clinic.max.tap("Remove Dana")
    go_back()
    assert "Ana" not in clinic.dana.send("/case 1")
    assert "Ana" in clinic.eli.send("/case 1")

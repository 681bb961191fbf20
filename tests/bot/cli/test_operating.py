"""Backup, restore, key rotation and the doctor, as an operator runs them."""

import asyncio

import pytest
from typer.testing import CliRunner

from bot.cli import app
from storage.store import Store
from tests.databases import KINDS, new_database
from tests.fake_telegram import FakeTelegram
from tests.rig import MILD_KNEE, Rig


@pytest.fixture
def restride():
    def run(*arguments, **settings):
        env = {f"RESTRIDE_{name.upper()}": str(value) for name, value in settings.items()}
        result = CliRunner().invoke(app, list(map(str, arguments)), env=env)
        return result.stdout + (f"failed: {result.exception}" if result.exit_code else "")

    return run


@pytest.fixture
def clinic(store, tmp_path):
    rig = Rig(store=store, clinicians=(7,), data_dir=tmp_path / "data")
    rig.user(1).intake(area="calf", flags=["clot"])
    rig.user(2).intake(until="running", pain=5)
    return rig


def carries_on(url, key_file):
    store = Store.open(url, key_file)
    rig = Rig(store=store, clinicians=(7,))
    assert "blood clot" in rig.user(1).send("/plan")
    assert "One swollen calf" in rig.user(7).send("/cases")
    halfway = rig.user(2)
    halfway.send("/start")
    assert "reaches 5 out of 10" in halfway.answer(MILD_KNEE)
    assert rig.user(3).intake().startswith("✅")
    store.close()


@pytest.mark.parametrize("target_kind", KINDS)
def test_a_backup_restores_to_either_database(restride, clinic, database_url, tmp_path, target_kind):
    backup = tmp_path / "monday.backup"
    assert clinic.desk.store.vault.fingerprint in restride("backup", backup, database_url=database_url)
    assert backup.stat().st_mode & 0o077 == 0
    with new_database(target_kind, tmp_path / "elsewhere") as target:
        assert "Restored" in restride("restore", backup, database_url=target)
        carries_on(target, tmp_path / "restride.key")


def test_a_restore_names_the_key_that_it_needs(restride, clinic, database_url, tmp_path):
    restride("backup", tmp_path / "b", database_url=database_url)
    said = restride("restore", tmp_path / "b", data_dir=tmp_path / "new", key_file=tmp_path / "no.key")
    assert f"this backup needs the key {clinic.desk.store.vault.fingerprint}" in said
    assert not (tmp_path / "no.key").exists()


def test_a_restore_discards_nothing_unasked_and_brings_no_erased_runner_back(
    restride, clinic, database_url, tmp_path
):
    restride("backup", tmp_path / "b", database_url=database_url)
    assert "exists already" in restride("backup", tmp_path / "b", database_url=database_url)
    leaver = clinic.user(1)
    leaver.send("/delete")
    leaver.tap("Yes, erase everything")
    assert "add --replace" in restride("restore", tmp_path / "b", database_url=database_url)
    assert "erased since: 1" in restride("restore", tmp_path / "b", "--replace", database_url=database_url)
    assert leaver.runner.consented_at is None
    assert clinic.user(2).step == "running"


def test_a_file_that_is_no_backup_is_refused(restride, tmp_path):
    (tmp_path / "notes.txt").write_text("not a database " * 100)
    assert "is not a Restride backup" in restride("restore", tmp_path / "notes.txt")


def test_after_rotation_only_the_new_key_opens_the_database(restride, clinic, database_url, tmp_path):
    old = tmp_path / f"restride.key.{clinic.desk.store.vault.fingerprint}"
    restride("backup", tmp_path / "before", database_url=database_url)
    assert f"Earlier backups need {old}" in restride("rotate-key", database_url=database_url)
    carries_on(database_url, tmp_path / "restride.key")
    with pytest.raises(ValueError, match="needs the key"):
        Store.open(database_url, old)
    assert f"set RESTRIDE_KEY_FILE to {old}" in restride(
        "restore", tmp_path / "before", data_dir=tmp_path / "new"
    )


def test_the_doctor_finds_the_clinician_who_cannot_be_reached(restride, tmp_path):
    async def examine():
        async with FakeTelegram() as telegram:
            telegram.user(7, started=True)
            telegram.user(8)
            settings = {"telegram_api_url": telegram.url, "clinicians": "7,8"}
            return [
                await asyncio.to_thread(restride, "doctor", telegram_token=token, **settings)
                for token in (telegram.token, "1:wrong")
            ]

    report, wrong = asyncio.run(examine())
    assert "ok   token: @restride_test_bot" in report
    assert "ok   clinician 7" in report
    assert report.endswith("failed: needs attention: clinician 8")
    assert "FAIL token: Telegram does not accept" in wrong
    assert list(tmp_path.iterdir()) == []

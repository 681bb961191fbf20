import gzip
import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import func, select

from dialogue.state import State
from storage import backups
from storage.formats import FORMATS, format_of, migrate
from storage.store import Store, connect
from storage.tables import every_table
from tests.rig import MILD_KNEE, Rig
from tests.storage import sample


def test_the_migrations_build_exactly_the_tables(database_url):
    engine = connect(database_url)
    with engine.begin() as connection:
        migrate(connection)
        assert format_of(connection) == FORMATS[-1]
        assert compare_metadata(MigrationContext.configure(connection), every_table()) == []
    engine.dispose()


def test_a_database_from_a_newer_release_is_refused(store, database_url, tmp_path):
    with store.begin() as tx:
        tx.connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(ValueError, match="newer Restride"):
        Store.open(database_url, tmp_path / "restride.key")


def holds(loaded, stored):
    """Whether all that was stored is still there, whatever has been added beside it."""
    if isinstance(stored, dict):
        return all(key in loaded and holds(loaded[key], value) for key, value in stored.items())
    if isinstance(stored, list):
        return len(loaded) == len(stored) and all(map(holds, loaded, stored))
    return loaded == stored


@pytest.mark.parametrize("version", FORMATS)
def test_a_stored_database_of_each_format_opens_whole(version, database_url, tmp_path):
    file, key = tmp_path / "stored.db", sample.key_in(tmp_path)
    file.write_bytes(gzip.decompress((sample.FOLDER / f"{version}.db.gz").read_bytes()))
    with closing(sqlite3.connect(file)) as stored:
        counts = {
            table: stored.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            for table in ("person", "record", "timer", "outbox", "clinic_case", "audit")
        }
    assert all(counts.values())
    if database_url.startswith("sqlite"):
        database_url = f"sqlite:///{file}"
    else:
        backups.restore(file, database_url, key, tmp_path / "data", replace=False)
    store = Store.open(database_url, key)
    with store.begin() as tx:
        tables = every_table().tables
        assert {
            name: tx.rows(select(func.count()).select_from(tables[name]))[0][0] for name in counts
        } == counts

    rig = Rig(store=store, now=sample.WRITTEN, clinicians=(sample.CLINICIAN,), data_dir=tmp_path / "data")
    resting, flagged, halfway, racing = (
        rig.user(number) for number in (sample.RESTING, sample.FLAGGED, sample.HALFWAY, sample.RACING)
    )
    for user in (resting, flagged, halfway, racing):
        state = user.person.state
        assert holds(json.loads(State.load(state).dump()), json.loads(state))
    assert "Mon 15 Mar" in resting.send("/plan")
    assert {"assessment", "gait", "check_in"} <= {entry.kind for entry in resting.records()}
    assert "How did it go?" in flagged.send("/plan")
    assert "One swollen calf" in rig.user(sample.CLINICIAN).send("/case 1")
    halfway.send("/start")
    assert "reaches 5 out of 10" in halfway.answer(MILD_KNEE)
    assert "8 km" in racing.send("/log")
    racing.send("/race results")
    assert any("52:30" in label for label in racing.buttons)
    assert resting.wait(days=5)
    store.close()

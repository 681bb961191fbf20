import sqlite3
from pathlib import Path

import pytest

from storage import people
from storage.locks import InUse, Tenancy
from storage.store import NoDatabase, Store, Unavailable
from storage.vault import BadKey, Vault
from tests.rig import Rig


def test_the_key_is_made_once_for_its_owner_alone(store, tmp_path):
    assert (tmp_path / "restride.key").stat().st_mode & 0o777 == 0o600
    with pytest.raises(FileExistsError):
        Vault.create(tmp_path / "restride.key")


def test_a_missing_key_is_never_replaced_over_existing_data(store, database_url, tmp_path):
    with pytest.raises(BadKey, match=f"needs the key {store.vault.fingerprint}, but there is no key file"):
        Store.open(database_url, tmp_path / "lost.key")
    assert not (tmp_path / "lost.key").exists()


def test_a_wrong_key_is_refused_by_name(store, database_url, tmp_path):
    other = Vault.create(tmp_path / "other.key")
    with pytest.raises(BadKey, match=f"{store.vault.fingerprint}.*holds {other.fingerprint}"):
        Store.open(database_url, tmp_path / "other.key")


def test_a_command_that_needs_a_database_makes_none(database_url, tmp_path):
    with pytest.raises(NoDatabase):
        Store.existing(database_url, tmp_path / "restride.key")
    assert list(tmp_path.iterdir()) == []


def test_nothing_personal_is_readable_on_disk(tmp_path):
    store = Store.open(f"sqlite:///{tmp_path}/data/restride.db", tmp_path / "restride.key")
    rig = Rig(store=store, clinicians=(555000777,))
    rig.blocked.add("555000777")
    runner = rig.user(987654321, "Zebedee")
    runner.intake(area="calf", spot="upper_calf")
    runner.send("I have chest pain")
    on_disk = b"".join(path.read_bytes() for path in Path(tmp_path, "data").iterdir())
    for secret in (b"987654321", b"555000777", b"Zebedee", b"calf", b"chest", b"heart_lung"):
        assert secret not in on_disk


def test_a_failed_transaction_leaves_nothing(store):
    with pytest.raises(ZeroDivisionError), store.begin() as tx:
        (person,) = people.lock_at(tx, ["1"], 0)
        raise ZeroDivisionError
    with store.begin() as tx:
        assert people.read(tx, person.id) is None


def test_a_locked_database_is_unavailable_not_broken(tmp_path):
    store = Store.open(f"sqlite:///{tmp_path}/restride.db", tmp_path / "keys/restride.key")
    other = sqlite3.connect(tmp_path / "restride.db")
    other.execute("BEGIN IMMEDIATE")
    with pytest.raises(Unavailable, match="locked"), store.begin():
        pass
    other.close()
    with store.begin() as tx:
        assert people.lock_at(tx, ["1"], 0)


def test_work_that_needs_the_database_alone_is_refused_while_the_service_runs(store):
    service = Tenancy(store.engine)
    with pytest.raises(InUse):
        Tenancy(store.engine, alone=True)
    assert service.leads()
    service.end()


def test_a_whole_conversation_runs_on_each_database(store):
    runner = Rig(store=store).user()
    assert runner.intake(pain=7).startswith("🛑")
    assert runner.wait(days=3)
    assert [entry.kind for entry in runner.records()][:2] == ["consent", "assessment"]

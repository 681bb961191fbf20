"""Seal everything again under a new key."""

from pathlib import Path

from sqlalchemy import LargeBinary, Table, bindparam, select, tuple_

from storage import facts
from storage.store import KEY_FACT, Store
from storage.tables import every_table, table_of
from storage.tables.turns import PersonRow
from storage.transaction import Transaction
from storage.vault import Vault, spare_key_file

ROWS_AT_A_TIME = 2000


def rotate(store: Store, key_file: Path) -> Vault:
    """Both keys are on disk, each under its own name, before anything changes; so no crash can lose one."""
    retired, draft = spare_key_file(key_file, store.vault.fingerprint), spare_key_file(key_file, "new")
    if not retired.exists():
        retired.hardlink_to(key_file)
    draft.unlink(missing_ok=True)
    vault = Vault.create(draft)
    spare = spare_key_file(key_file, vault.fingerprint)
    spare.hardlink_to(draft)
    with store.begin() as tx:
        for table in every_table().sorted_tables:
            _seal_again(tx, table, vault)
        facts.write(tx.connection, KEY_FACT, vault.fingerprint)
    draft.replace(key_file)
    spare.unlink()
    return vault


def _seal_again(tx: Transaction, table: Table, vault: Vault) -> None:
    sealed = [column for column in table.columns if isinstance(column.type, LargeBinary)]
    if not sealed:
        return
    keys = list(table.primary_key)
    page = select(*keys, *sealed).order_by(*keys).limit(ROWS_AT_A_TIME)
    update = table.update().where(*(key == bindparam(f"at_{key.name}") for key in keys))
    rows = tx.rows(page)
    while rows:
        changes = []
        for row in rows:
            old = row._mapping
            change = {f"at_{key.name}": old[key] for key in keys}
            change |= {
                column.name: old[column] and vault.seal(tx.vault.unseal(old[column])) for column in sealed
            }
            if table is table_of(PersonRow):
                change["handle"] = vault.handle(tx.unseal(row.address))
            changes.append(change)
        tx.change_each(update, changes)
        rows = tx.rows(page.where(tuple_(*keys) > tuple(rows[-1][: len(keys)])))

"""The updates that have been applied, so that one which comes again is not."""

from collections.abc import Collection

from sqlalchemy import bindparam, select

from storage.tables import table_of
from storage.tables.turns import PersonRow, SeenUpdateRow
from storage.transaction import Transaction

REMEMBERED_S = 2 * 24 * 3600
"""Longer than Telegram keeps an update, and shorter than the idle week after which its ids restart."""

_seen, _person = table_of(SeenUpdateRow), table_of(PersonRow)
_AMONG = select(_seen.c.key).where(_seen.c.key.in_(bindparam("keys", expanding=True)))
_ADD = _seen.insert()


def claim(tx: Transaction, keys: Collection[str], now: float) -> set[str]:
    """Mark these as applied, and return those that were not already."""
    fresh = set(keys) - {row.key for row in tx.rows(_AMONG, keys=list(keys))} if keys else set()
    tx.change_each(_ADD, [{"key": key, "at": now} for key in fresh])
    return fresh


def from_someone_known(tx: Transaction, address: str) -> bool:
    return bool(tx.rows(select(_person.c.id).where(_person.c.handle == tx.vault.handle(address))))


def forget_old(tx: Transaction, now: float) -> None:
    tx.change(_seen.delete().where(_seen.c.at < now - REMEMBERED_S))

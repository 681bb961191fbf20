"""Invitations to become a clinician. Only a keyed hash of each code is kept."""

from storage.tables import table_of
from storage.tables.clinic import InviteRow
from storage.transaction import Transaction

_invite = table_of(InviteRow)


def add(tx: Transaction, code: str, admin_id: int, expires_at: float) -> None:
    tx.change(_invite.insert(), handle=tx.vault.handle(code), person_id=admin_id, expires_at=expires_at)


def spend(tx: Transaction, code: str, now: float) -> int | None:
    """The id of the admin who made it, for exactly one caller, and only before it expires."""
    live = _invite.delete().where(_invite.c.handle == tx.vault.handle(code), _invite.c.expires_at > now)
    return next((row.person_id for row in tx.rows(live.returning(_invite.c.person_id))), None)


def withdraw_all(tx: Transaction) -> None:
    tx.change(_invite.delete())


def forget_expired(tx: Transaction, now: float) -> None:
    tx.change(_invite.delete().where(_invite.c.expires_at <= now))

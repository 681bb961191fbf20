"""Sign-in links and browser sessions."""

from secrets import token_urlsafe
from typing import Literal

from sqlalchemy import ColumnElement, select

from storage.tables import table_of
from storage.tables.web import PassRow
from storage.transaction import Transaction

Kind = Literal["link", "session"]

_pass = table_of(PassRow)


def issue(tx: Transaction, kind: Kind, person_id: int, expires_at: float) -> str:
    """Returns the secret, which is not stored."""
    secret = token_urlsafe(24)
    tx.change(_pass.insert(), handle=_handle(tx, kind, secret), person_id=person_id, expires_at=expires_at)
    return secret


def holder(tx: Transaction, kind: Kind, secret: str, now: float) -> int | None:
    rows = tx.rows(select(_pass.c.person_id).where(_is_live(tx, kind, secret, now)))
    return rows[0].person_id if rows else None


def spend(tx: Transaction, kind: Kind, secret: str, now: float) -> int | None:
    """End it and return its holder. Of two who try at once, one gets `None`."""
    rows = tx.rows(_pass.delete().where(_is_live(tx, kind, secret, now)).returning(_pass.c.person_id))
    return rows[0].person_id if rows else None


def revoke(tx: Transaction, person_id: int) -> None:
    tx.change(_pass.delete().where(_pass.c.person_id == person_id))


def forget_expired(tx: Transaction, now: float) -> None:
    tx.change(_pass.delete().where(_pass.c.expires_at <= now))


def _is_live(tx: Transaction, kind: Kind, secret: str, now: float) -> ColumnElement[bool]:
    return (_pass.c.handle == _handle(tx, kind, secret)) & (_pass.c.expires_at > now)


def _handle(tx: Transaction, kind: Kind, secret: str) -> str:
    return tx.vault.handle(f"{kind}:{secret!a}")

"""Cases, the staff who handle them, and the log of what staff did."""

from typing import Any

from sqlalchemy import Index, text
from sqlmodel import Field, SQLModel

from storage.tables import Id
from storage.tables.turns import FRESH_IDS, moment, owner, row_id

_OPEN = text("closed_at IS NULL")
_WHILE_OPEN: dict[str, Any] = {"sqlite_where": _OPEN, "postgresql_where": _OPEN}


def mention() -> Any:
    """A person's id. Erasing the person keeps the row, which then names no one."""
    return Field(default=None, foreign_key="person.id", ondelete="SET NULL", sa_type=Id, index=True)


class CaseRow(SQLModel, table=True):
    """Changed only under its runner's lock."""

    __tablename__ = "clinic_case"
    __table_args__ = (
        Index("ix_clinic_case_one_open", "person_id", unique=True, **_WHILE_OPEN),
        Index("ix_clinic_case_worklist", "urgency", "opened_at", "waiting_since", "person_id", **_WHILE_OPEN),
        FRESH_IDS,
    )

    id: int = row_id()
    person_id: int = owner(index=True)
    urgency: int
    """0 is the most urgent."""
    opened_at: float = moment()
    owner_id: int | None = mention()
    taken_at: float | None = moment(default=None)
    """When it was first taken."""
    closed_at: float | None = moment(default=None)
    waiting_since: float | None = moment(default=None)
    body: bytes


class StaffRow(SQLModel, table=True):
    __tablename__ = "staff"

    person_id: int = owner(primary_key=True)
    body: bytes


class InviteRow(SQLModel, table=True):
    __tablename__ = "invite"

    handle: str = Field(primary_key=True)
    """A keyed hash of the code."""
    person_id: int = owner(index=True)
    """The admin who made it."""
    expires_at: float = moment()


class AuditRow(SQLModel, table=True):
    __tablename__ = "audit"
    __table_args__ = FRESH_IDS

    id: int = row_id()
    at: float = moment(index=True)
    actor_id: int | None = mention()
    subject_id: int | None = mention()
    action: str
    detail: str = ""
    """Plain, so never a name, an address or health text."""
    allowed: bool = True

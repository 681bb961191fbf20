"""The tables that every turn touches."""

from typing import Any

from sqlalchemy import Double, Index
from sqlmodel import Field, SQLModel

from storage.tables import Id


def row_id() -> Any:
    return Field(default=None, primary_key=True, sa_type=Id)


def owner(**options: Any) -> Any:
    """A person's id. Erasing the person erases the row."""
    return Field(foreign_key="person.id", ondelete="CASCADE", sa_type=Id, **options)


def moment(**options: Any) -> Any:
    return Field(sa_type=Double, **options)


# A deleted row's id is never given out again, so nothing that remembers an id can reach someone else's row.
FRESH_IDS = {"sqlite_autoincrement": True}


class PersonRow(SQLModel, table=True):
    """Anyone with a chat: a runner, staff, or both."""

    __tablename__ = "person"
    __table_args__ = FRESH_IDS

    id: int = row_id()
    handle: str = Field(unique=True)
    """A keyed hash of the address."""
    token: str = Field(unique=True)
    """Random, and new each time someone starts afresh: it names them in the list of erasures."""
    address: bytes
    state: bytes | None = None
    blocked: bool = False
    category: int | None = None
    asked_at: float | None = moment(default=None)
    active_at: float = moment()


class SeenUpdateRow(SQLModel, table=True):
    __tablename__ = "seen_update"

    key: str = Field(primary_key=True)
    at: float = moment(index=True)


class MessageRow(SQLModel, table=True):
    __tablename__ = "outbox"
    __table_args__ = (Index("ix_outbox_next", "parked", "priority", "id"), FRESH_IDS)

    id: int = row_id()
    person_id: int = owner(index=True)
    about_id: int | None = owner(default=None)
    """The runner whom a message to staff concerns, so that it is erased with them."""
    priority: int
    due: float = moment()
    parked: bool = False
    """Kept for someone who has blocked the bot, until they return."""
    topic: str | None = None
    body: bytes
    file: bytes | None = None


class TimerRow(SQLModel, table=True):
    __tablename__ = "timer"

    person_id: int = owner(primary_key=True)
    name: str = Field(primary_key=True)
    due: float = moment(index=True)


class RecordRow(SQLModel, table=True):
    __tablename__ = "record"
    __table_args__ = (Index("ix_record_history", "person_id", "kind", "at"), FRESH_IDS)

    id: int = row_id()
    person_id: int = owner()
    kind: str
    at: float = moment()
    body: bytes


class JobRow(SQLModel, table=True):
    __tablename__ = "job"
    __table_args__ = FRESH_IDS

    id: int = row_id()
    person_id: int = owner(index=True)
    body: bytes
    attempts: int = 0
    leased_until: float = moment(default=0)


class FactRow(SQLModel, table=True):
    """Facts about the installation, none of them about a person."""

    __tablename__ = "fact"

    name: str = Field(primary_key=True)
    value: str

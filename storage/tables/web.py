"""What the web pages add to the database."""

from sqlalchemy import Index, text
from sqlmodel import Field, SQLModel

from storage.tables import table_of
from storage.tables.turns import RecordRow, moment, owner

IS_DISCHARGE = text("kind = 'discharge'")
"""A literal, so that the planner can match a query to the index."""

Index(
    "ix_record_discharge", table_of(RecordRow).c.id, sqlite_where=IS_DISCHARGE, postgresql_where=IS_DISCHARGE
)


class PassRow(SQLModel, table=True):
    """A sign-in link or a browser's session."""

    __tablename__ = "web_pass"

    handle: str = Field(primary_key=True)
    """A keyed hash of the kind and the secret, so that a copy of the database signs nobody in."""
    person_id: int = owner(index=True)
    expires_at: float = moment()

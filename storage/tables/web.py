"""What the web pages add to the database."""

from sqlalchemy import Index, text
from sqlmodel import Field, SQLModel

from storage.tables import table_of
from storage.tables.clinic import CaseRow
from storage.tables.turns import PersonRow, RecordRow, moment, owner

IS_DISCHARGE = text("kind = 'discharge'")
"""A literal, so that the planner can match a query to the index."""
_TAKEN = text("taken_at IS NOT NULL")

Index(
    "ix_record_discharge", table_of(RecordRow).c.id, sqlite_where=IS_DISCHARGE, postgresql_where=IS_DISCHARGE
)
Index("ix_person_category", table_of(PersonRow).c.category)
Index(
    "ix_clinic_case_taken",
    *table_of(CaseRow).c["urgency", "id"],
    sqlite_where=_TAKEN,
    postgresql_where=_TAKEN,
)


class PassRow(SQLModel, table=True):
    """A sign-in link or a browser's session."""

    __tablename__ = "web_pass"

    handle: str = Field(primary_key=True)
    """A keyed hash of the kind and the secret, so that a copy of the database signs nobody in."""
    person_id: int = owner(index=True)
    expires_at: float = moment()

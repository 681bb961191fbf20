"""Each version of the content, with its triage table, that has been in force."""

from sqlmodel import Field, SQLModel

from storage.tables import Id
from storage.tables.turns import FRESH_IDS, moment, row_id


class EditionRow(SQLModel, table=True):
    """Rows are only ever added, and the newest is in force."""

    __tablename__ = "edition"
    __table_args__ = FRESH_IDS

    id: int = row_id()
    version: str = Field(index=True)
    at: float = moment()
    previous_id: int | None = Field(default=None, sa_type=Id)
    """Where a rollback leads."""
    edits: bytes
    promoted: bytes | None = None

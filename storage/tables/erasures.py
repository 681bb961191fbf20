"""The database's copy of the list of erasures."""

from sqlmodel import Field, SQLModel

from storage.tables.turns import moment


class ErasureRow(SQLModel, table=True):
    __tablename__ = "erasure"

    token: str = Field(primary_key=True)
    """The person's random token, which leads to nobody once their row is gone."""
    at: float = moment()

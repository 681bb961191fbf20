"""The database's copy of the list of erasures, and the permissions that the list can withdraw."""

from sqlmodel import Field, SQLModel

from storage.tables.turns import moment, owner


class ErasureRow(SQLModel, table=True):
    __tablename__ = "erasure"

    token: str = Field(primary_key=True)
    """A person's or a permission's random token, which leads to nobody once that row is gone."""
    at: float = moment()


class PermissionRow(SQLModel, table=True):
    __tablename__ = "permission"

    kind: str = Field(primary_key=True)
    person_id: int = owner(primary_key=True, index=True)
    token: str

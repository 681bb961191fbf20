"""The table behind signing in to the pages."""

from sqlmodel import Field, SQLModel

from storage.tables.turns import moment, owner


class PassRow(SQLModel, table=True):
    """A sign-in link or a browser's session."""

    __tablename__ = "web_pass"

    handle: str = Field(primary_key=True)
    """A keyed hash of the kind and the secret, so that a copy of the database signs nobody in."""
    person_id: int = owner(index=True)
    expires_at: float = moment()

"""Where the pages are, and single-use links into them."""

from datetime import timedelta

from bot.batch import Batch
from storage import facts, passes
from storage.people import Person

LINK_LASTS = timedelta(minutes=15)
_ADDRESS_FACT = "web_address"


def note_address(batch: Batch, address: str) -> None:
    """Other processes cannot know which port was free. An empty address says that none was."""
    facts.write(batch.tx.connection, _ADDRESS_FACT, address)


def address(batch: Batch) -> str | None:
    """`None` when the service has not served the pages, so that no link leads to another program."""
    listening = facts.read(batch.tx.connection, _ADDRESS_FACT)
    return (batch.settings.public_url or listening).rstrip("/") if listening else None


def sign_in_link(batch: Batch, clinician: Person, lasts: timedelta = LINK_LASTS) -> str | None:
    if (pages := address(batch)) is None:
        return None
    return f"{pages}/sign-in/{passes.issue(batch.tx, 'link', clinician.id, (batch.now + lasts).timestamp())}"

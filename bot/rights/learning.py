"""Keep a runner's say over learning where training reads it, and where a restore cannot undo a no."""

from typing import Any

from bot.batch import Batch
from bot.hooks import chore, on_request
from dialogue.events import Notice
from storage import permissions
from storage.people import Person


@on_request("learning")
def note_choice(batch: Batch, person: Person, data: dict[str, Any]) -> None:
    if data["given"]:
        permissions.grant(batch.tx, person.id, "learning")
    else:
        permissions.withdraw(batch.tx, batch.settings.data_dir, person.id, "learning", batch.time)


@chore
def opt_out_again(batch: Batch) -> None:
    """After a restore, so that /learning and /export say what is true."""
    for person in filter(None, map(batch.person, permissions.restored(batch.tx, "learning"))):
        batch.run(person, Notice("learning_withdrawn"))

"""Who the staff are: those whom the settings name, and the clinicians whom an admin invited."""

from __future__ import annotations

from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from storage import permissions
from storage import staff as stored
from storage.people import Person
from storage.staff import Member

if TYPE_CHECKING:
    from bot.batch import Batch

LOCAL = "local"
"""The address of whoever signs in to the pages from the command line. It has no chat."""
_NAME_CHARACTERS = 40

_invited: WeakKeyDictionary[Batch, list[str]] = WeakKeyDictionary()
"""Read once a batch, and never kept longer, so that a removal holds at once in every process."""


def clinicians(batch: Batch) -> list[str]:
    """Their addresses."""
    if batch not in _invited:
        _invited[batch] = stored.invited(batch.tx)
    addresses = list(dict.fromkeys([*map(str, batch.settings.clinicians), *_invited[batch]]))
    # Nobody can sign in to a throw-away database, so its runners must not hear of a clinician.
    if not addresses and not batch.settings.telegram_token and batch.desk.store.engine.url.database:
        return [LOCAL]
    return addresses


def admins(batch: Batch) -> list[str]:
    return [str(user_id) for user_id in batch.settings.admins]


def is_clinician(batch: Batch, address: str) -> bool:
    return not batch.settings.telegram_token if address == LOCAL else address in clinicians(batch)


def is_admin(batch: Batch, address: str) -> bool:
    return address in admins(batch)


def people_at(batch: Batch, addresses: list[str]) -> list[Person]:
    """For sending to, not for changing: they are not locked."""
    found = {person.address: person for person in stored.read_at(batch.tx, addresses)}
    return [found.get(address) or batch.person_at(address) for address in addresses]


def reachable(batch: Batch, addresses: list[str]) -> list[Person]:
    """Those with a chat in which they have not blocked the bot."""
    chats = people_at(batch, [address for address in addresses if address != LOCAL])
    return [person for person in chats if not person.blocked]


def member(batch: Batch, person_id: int) -> Member:
    return stored.find(batch.tx, person_id) or Member(person_id)


def save(batch: Batch, changed: Member) -> None:
    changed.name = changed.name[:_NAME_CHARACTERS]
    stored.save(batch.tx, changed)


def appoint(batch: Batch, person_id: int) -> None:
    permissions.grant(batch.tx, person_id, "clinician")
    _invited.pop(batch, None)


def dismiss(batch: Batch, person_id: int) -> None:
    permissions.withdraw(batch.tx, batch.settings.data_dir, person_id, "clinician", batch.time)
    _invited.pop(batch, None)


def name_of(batch: Batch, person_id: int | None) -> str:
    """What colleagues and runners call a clinician, even one who has since left."""
    return (person_id and member(batch, person_id).name) or batch.words.plain("staff.unnamed")

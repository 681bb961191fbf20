"""The staff's own rows: who was invited, what they are called, and what they are in the middle of writing."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from sqlalchemy import bindparam, or_, select

from storage import people, permissions
from storage.people import Person
from storage.tables import table_of
from storage.tables.clinic import StaffRow
from storage.tables.turns import MessageRow, PersonRow
from storage.transaction import Transaction

_staff, _person, _outbox = table_of(StaffRow), table_of(PersonRow), table_of(MessageRow)
_INVITED = select(_person.c.address).where(_person.c.id.in_(permissions.holders("clinician")))
_MEMBER = select(_staff).where(_staff.c.person_id == bindparam("whose"))
_IDS = select(_person.c.id).where(_person.c.handle.in_(bindparam("handles", expanding=True)))


@dataclass(slots=True)
class Member:
    person_id: int
    serving: bool = False
    """Whether they were a clinician when last checked, so that a change of settings is noticed."""
    name: str = ""
    case_id: int | None = None
    """The case that they last had before them."""
    seen: str = ""
    """How it stood on their screen."""
    busy_at: float = 0
    """When they last were alerted to a case, or worked on one, in the chat."""
    replying: bool = False
    """Whether their next message is for that case's runner."""
    held: str = ""
    """A message that waits for them to say whom it is for."""


def invited(tx: Transaction) -> list[str]:
    """Their addresses."""
    return [tx.unseal(row.address) for row in tx.rows(_INVITED)]


def find(tx: Transaction, person_id: int) -> Member | None:
    rows = tx.rows(_MEMBER, whose=person_id)
    return Member(person_id, **tx.unseal(rows[0].body)) if rows else None


def everyone(tx: Transaction) -> list[Member]:
    return [Member(row.person_id, **tx.unseal(row.body)) for row in tx.rows(select(_staff))]


def save(tx: Transaction, member: Member) -> None:
    """Under the member's lock."""
    body = asdict(member)
    person_id, sealed = body.pop("person_id"), tx.seal(body)
    if not tx.change(_staff.update().where(_staff.c.person_id == person_id), body=sealed):
        tx.change(_staff.insert(), person_id=person_id, body=sealed)


def read_at(tx: Transaction, addresses: Collection[str]) -> list[Person]:
    """Those who are stored, without a lock: a runner's turn must not wait for a clinician's."""
    rows = tx.rows(_IDS, handles=[tx.vault.handle(address) for address in addresses])
    return [person for row in rows if (person := people.read(tx, row.id))]


def withdraw_mail(tx: Transaction, person_id: int, list_topics: Collection[str]) -> None:
    """Drop what waits for this person about runners, singly or in lists."""
    about_runners = or_(_outbox.c.about_id.is_not(None), _outbox.c.topic.in_(list_topics))
    tx.change(_outbox.delete().where(_outbox.c.person_id == person_id, about_runners))


def withdraw_topics(tx: Transaction, person_ids: Collection[int], topics: Collection[str]) -> None:
    tx.change(_outbox.delete().where(_outbox.c.person_id.in_(person_ids), _outbox.c.topic.in_(topics)))

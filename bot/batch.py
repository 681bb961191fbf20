"""One transaction's worth of turns. Nothing is written until `flush`, and then in bulk."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime
from functools import cached_property
from typing import TYPE_CHECKING, Any

from pydantic_core import to_jsonable_python

from bot.arrival import Arrival
from bot.clinic import staff
from bot.hooks import HANDLERS
from bot.message import messages_of
from dialogue.engine import take_turn
from dialogue.events import FROM_THE_RUNNER, Event, Finished, Timer
from dialogue.outcome import Job, Outcome, Reply, Request
from dialogue.world import World
from storage import jobs, outbox, people, records, timers
from storage.outbox import Draft, Priority
from storage.people import Person
from storage.transaction import Transaction

if TYPE_CHECKING:
    from bot.desk import Desk

MAX_WAITING_JOBS = 5


class Batch:
    def __init__(self, desk: Desk, tx: Transaction, now: datetime) -> None:
        self.desk = desk
        self.settings = desk.settings
        self.tx = tx
        self.now = now
        self.time = now.timestamp()
        self.rulebook = desk.library.current(tx)
        self.words = self.rulebook.content.words()
        """The wording for staff."""
        self.drafts: list[Draft] = []
        self.timers: dict[tuple[int, str], float | None] = {}
        self.has_jobs = False
        self._people: dict[str | int, Person] = {}
        self._changed: set[Person] = set()
        self._entries: list[records.Entry] = []

    # People, each locked until the batch ends

    def lock(self, whom: Iterable[str | int]) -> None:
        """Fetch many at once, by address or by id. An unknown address becomes a new person."""
        missing = {key for key in whom if key not in self._people}
        addresses, ids = (
            [k for k in missing if isinstance(k, str)],
            [k for k in missing if isinstance(k, int)],
        )
        found = people.lock_at(self.tx, addresses, self.time) if addresses else []
        for person in found + (people.lock(self.tx, ids) if ids else []):
            self._people[person.address] = self._people.setdefault(person.id, person)

    def person_at(self, address: str) -> Person:
        self.lock([address])
        return self._people[address]

    def person(self, key: str | int) -> Person | None:
        """`None` for the id of someone who has been erased."""
        self.lock([key])
        return self._people.get(key)

    def set_blocked(self, person: Person, blocked: bool) -> None:
        if person.blocked != blocked:
            person.blocked = blocked
            self._changed.add(person)
            self.flush()
            outbox.park(self.tx, person.id, parked=blocked)
            HANDLERS["blocked"](self, person, {})

    def erase(self, person: Person) -> None:
        HANDLERS["erasing"](self, person, {})
        self.flush()
        people.erase(self.tx, person.id)
        del self._people[person.id], self._people[person.address]

    # Turns

    @cached_property
    def world(self) -> World:
        library, tx = self.desk.library, self.tx
        return World(
            self.now,
            self.rulebook,
            lambda version: library.earlier(tx, version),
            bool(staff.clinicians(self)),
            self.settings.retention_days,
        )

    def run(self, person: Person, event: Event, arrival: Arrival | None = None) -> Outcome:
        """Take a turn, and queue all that it decided."""
        name, language, tapped = (
            (arrival.name, arrival.language, arrival.message_id) if arrival else ("", "", None)
        )
        outcome = take_turn(person.state, event, self.world, name=name, language=language)
        person.state, person.category = outcome.state, outcome.category
        person.asked_at = outcome.asked_at.timestamp() if outcome.asked_at else None
        if isinstance(event, FROM_THE_RUNNER):
            person.active_at = self.time
        self._changed.add(person)
        priority = Priority.UNPROMPTED if isinstance(event, Timer) else Priority.REPLY
        if outcome.urgent:
            priority = Priority.URGENT_REPLY
        for reply in outcome.replies:
            self.send(person, reply, priority, tapped=tapped)
        for timer, at in outcome.timers.items():
            self.set_timer(person, timer, at)
        for record in outcome.records:
            self.record(person, record.kind, **record.body)
        for job in outcome.jobs:
            self.start_job(person, job)
        for request in outcome.requests:
            HANDLERS[request.name](self, person, request.data)
        return outcome

    def send(
        self,
        person: Person,
        reply: Reply,
        priority: Priority = Priority.REPLY,
        *,
        tapped: int | None = None,
        receipt: Request | None = None,
        about: Person | None = None,
    ) -> None:
        """`receipt` is carried out, for this person, once the message has been delivered.

        A message `about` a runner is erased with them if it has not left by then.
        """
        about_id = about.id if about else None
        for page, message in enumerate(messages_of(reply, tapped, receipt)):
            topic = reply.topic and (f"{reply.topic}/{page}" if page else reply.topic)
            file = message.attachment.data if message.attachment else None
            self.drafts.append(
                Draft(person.id, priority, topic, message.body(), file, person.blocked, about_id)
            )

    def set_timer(self, person: Person, name: str, at: datetime | None) -> None:
        self.timers[person.id, name] = at.timestamp() if at else None

    def record(self, person: Person, kind: str, /, **body: Any) -> None:
        self._entries.append(records.Entry(person.id, kind, self.time, to_jsonable_python(body)))

    def start_job(self, person: Person, job: Job) -> None:
        if jobs.waiting(self.tx, person.id) >= MAX_WAITING_JOBS:
            self.run(person, Finished(job.name, job.params, failure="busy"))
        else:
            jobs.add(self.tx, [(person.id, to_jsonable_python(job._asdict()))])
            self.has_jobs = True

    def flush(self) -> None:
        """Write what is queued, so that a query in this transaction sees it."""
        people.save(self.tx, self._changed)
        outbox.add(self.tx, self.drafts, self.time)
        timers.replace(self.tx, self.timers)
        records.add(self.tx, self._entries)
        self._changed, self.drafts, self.timers, self._entries = set(), [], {}, []

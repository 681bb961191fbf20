"""The turn loop's core: apply arrivals in one transaction, and only then let them be acknowledged."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial

from bot.arrival import Arrival, Blocked, Flooding, InGroup
from bot.batch import Batch
from bot.failures import log_failure
from bot.hooks import INTERCEPTORS, load_hooks
from bot.library import Library
from bot.settings import Settings
from content.schema.clinic import Clinic
from dialogue.events import FROM_THE_RUNNER, Finished, Timer
from dialogue.outcome import Reply
from storage import updates
from storage.outbox import Priority
from storage.people import Person
from storage.store import Store, Unavailable

TIMER_RETRY = timedelta(hours=1)

Apply = Callable[[Batch, Person, Arrival], None]


class Desk:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        library: Library,
        clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        load_hooks()
        self.settings = settings
        self.store = store
        self.library = library
        self.clock = clock
        self.forgiving = True
        """Whether a turn that fails is answered with an apology. Tests want the exception."""
        self.mail = asyncio.Event()
        """Set when there may be messages to send."""
        self.work = asyncio.Event()
        """Set when there are jobs to run."""

    @contextmanager
    def batch(self) -> Iterator[Batch]:
        with self.store.begin() as tx:
            batch = Batch(self, tx, self.clock())
            yield batch
            batch.flush()
        self.mail.set()
        if batch.has_jobs:
            self.work.set()

    def attempt(self, what: str, act: Callable[[Batch], None]) -> bool:
        """In a batch of its own. A failure that is not the database's is logged, and returns False."""
        try:
            with self.batch() as batch:
                act(batch)
        except Unavailable:
            raise
        except Exception as error:
            if not self.forgiving:
                raise
            log_failure(what, error)
            return False
        return True

    def process(self, arrivals: Sequence[Arrival]) -> None:
        """On return, every arrival is committed. After `Unavailable` it is safe to call again."""
        if not self.attempt("a batch", partial(_take, arrivals, _apply)):
            for arrival in arrivals:
                self._process_alone(arrival)

    def _process_alone(self, arrival: Arrival) -> None:
        what = f"a {type(arrival.event).__name__} event"
        if not (
            self.attempt(what, partial(_take, [arrival], _apply))
            or self.attempt(f"apologising for {what}", partial(_take, [arrival], _apologise))
            or self.attempt(f"setting aside {what}", partial(_set_aside, arrival))
        ):
            # Then the fault is the whole database's, such as a read-only replica after a failover.
            raise Unavailable("the database takes no changes")


def _take(arrivals: Sequence[Arrival], apply: Apply, batch: Batch) -> None:
    # Repeats are dropped before anyone is fetched, or one would bring back the address of an erased runner.
    fresh = updates.claim(batch.tx, [arrival.key for arrival in arrivals if arrival.key], batch.time)
    news = []
    for arrival in arrivals:
        if arrival.key is None or arrival.key in fresh:
            fresh.discard(arrival.key)
            news.append(arrival)
    batch.lock(arrival.to for arrival in news if not isinstance(arrival.event, Blocked))
    for arrival in news:
        if isinstance(arrival.event, Blocked) and not updates.from_someone_known(batch.tx, str(arrival.to)):
            continue
        person = batch.person(arrival.to)
        if person and _claimed(batch, person, arrival):
            apply(batch, person, arrival)


def _set_aside(arrival: Arrival, batch: Batch) -> None:
    """Without touching its person, whose row may be what is damaged."""
    updates.claim(batch.tx, [arrival.key] if arrival.key else [], batch.time)
    if arrival.claim:
        arrival.claim(batch.tx)


def _claimed(batch: Batch, person: Person, arrival: Arrival) -> bool:
    if isinstance(arrival.event, Timer) and (person.id, arrival.event.name) in batch.timers:
        return False  # An earlier turn of this batch moved or cancelled it.
    return arrival.claim is None or arrival.claim(batch.tx)


def _apply(batch: Batch, person: Person, arrival: Arrival) -> None:
    event = arrival.event
    if isinstance(event, Blocked):
        if not event.blocked:
            person.active_at = batch.time  # A refusal from before their return must not park them again.
        batch.set_blocked(person, event.blocked)
    elif isinstance(event, InGroup):
        batch.set_blocked(person, False)
        _tell(batch, person, "group")
    elif isinstance(event, Flooding):
        _tell(batch, person, "flooding", Priority.ALERT)
    else:
        if isinstance(event, FROM_THE_RUNNER):
            batch.set_blocked(person, False)
        if not any(intercept(batch, person, arrival) for intercept in INTERCEPTORS):
            arrival.toast = batch.run(person, event, arrival).toast


def _apologise(batch: Batch, person: Person, arrival: Arrival) -> None:
    if isinstance(arrival.event, Timer):
        # A check-in is not dropped for a fault that a new release or content may mend.
        batch.set_timer(person, arrival.event.name, batch.now + TIMER_RETRY)
    elif isinstance(arrival.event, (*FROM_THE_RUNNER, Finished)):
        _tell(batch, person, "failed")


def _tell(batch: Batch, person: Person, what: str, priority: Priority = Priority.REPLY) -> None:
    number = batch.rulebook.content[Clinic].emergency_number
    batch.send(person, Reply(batch.words(f"engine.{what}", emergency_number=number), topic=what), priority)

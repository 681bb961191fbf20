"""The turn loop's core: apply arrivals in one transaction, and only then let them be acknowledged."""

import asyncio
import logging
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from bot.arrival import Arrival, Blocked, Flooding, InGroup
from bot.batch import Batch
from bot.hooks import INTERCEPTORS, load_hooks
from bot.library import Library
from bot.settings import Settings
from content.schema.clinic import Clinic
from dialogue.events import FROM_THE_RUNNER, Finished, Timer
from dialogue.outcome import Reply
from storage import updates
from storage.people import Person
from storage.store import Store, Unavailable

log = logging.getLogger(__name__)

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

    def process(self, arrivals: Sequence[Arrival]) -> None:
        """On return, every arrival is committed. After `Unavailable` it is safe to call again."""
        try:
            self._commit(arrivals, _apply)
        except Unavailable:
            raise
        except Exception:
            if not self.forgiving:
                raise
            for arrival in arrivals:
                self._process_alone(arrival)

    def _process_alone(self, arrival: Arrival) -> None:
        for apply in (_apply, _apologise):
            try:
                self._commit([arrival], apply)
                return
            except Unavailable:
                raise
            except Exception as error:
                log_failure(f"a {type(arrival.event).__name__} event", error)

    def _commit(self, arrivals: Sequence[Arrival], apply: Apply) -> None:
        with self.batch() as batch:
            batch.lock(arrival.to for arrival in arrivals)
            fresh = updates.claim(batch.tx, [arrival.key for arrival in arrivals if arrival.key], batch.time)
            for arrival in arrivals:
                if arrival.key:
                    if arrival.key not in fresh:
                        continue
                    fresh.remove(arrival.key)
                person = batch.person(arrival.to)
                if person and _claimed(batch, person, arrival):
                    apply(batch, person, arrival)


def log_failure(what: str, error: BaseException) -> None:
    """An exception's message can quote what a runner wrote, so only its type and place are logged."""
    frames = traceback.extract_tb(error.__traceback__)[-4:]
    places = " < ".join(f"{frame.filename.rpartition('/')[2]}:{frame.lineno}" for frame in reversed(frames))
    log.error("%s failed with %s at %s", what, type(error).__name__, places)


def _claimed(batch: Batch, person: Person, arrival: Arrival) -> bool:
    if isinstance(arrival.event, Timer) and (person.id, arrival.event.name) in batch.timers:
        return False  # An earlier turn of this batch moved or cancelled it.
    return arrival.claim is None or arrival.claim(batch.tx)


def _apply(batch: Batch, person: Person, arrival: Arrival) -> None:
    event = arrival.event
    if isinstance(event, Blocked):
        batch.set_blocked(person, event.blocked)
    elif isinstance(event, InGroup):
        _tell(batch, person, "group")
    elif isinstance(event, Flooding):
        _tell(batch, person, "flooding")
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


def _tell(batch: Batch, person: Person, what: str) -> None:
    number = batch.rulebook.content[Clinic].emergency_number
    batch.send(person, Reply(batch.words(f"engine.{what}", emergency_number=number), topic=what))

"""The whole service without a network: real turns and storage, on a clock that moves when told to."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from itertools import count

from bot.arrival import Arrival
from bot.clock import fire_due
from bot.desk import Desk
from bot.failures import log_failure
from bot.jobs.work import Done, perform
from bot.library import Library
from bot.message import Message
from bot.sender import MOST_IN_FLIGHT, Delivered
from bot.settings import Settings
from bot.workshop import take_order
from dialogue.events import Event, Failure, File, Tap, Upload
from dialogue.outcome import Button
from storage import outbox, timers
from storage.store import Store


@dataclass(frozen=True)
class Shown:
    id: int
    at: datetime
    message: Message

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.message.buttons for button in row]


@dataclass
class Chat:
    screen: dict[int, Shown] = field(default_factory=dict)
    """The messages as they stand now, by id."""
    unread: list[Shown] = field(default_factory=list)

    def read(self) -> list[Shown]:
        unread, self.unread = self.unread, []
        return unread


class Offline:
    def __init__(
        self, settings: Settings, *, now: datetime | None = None, store: Store | None = None
    ) -> None:
        self.now = now or datetime.now(UTC)
        store = store or Store.throw_away()
        self.desk = Desk(settings, store, Library.open(store, settings.content_dir), lambda: self.now)
        self.chats: defaultdict[str, Chat] = defaultdict(Chat)
        self.blocked: set[str] = set()
        self._files: dict[str, bytes] = {}
        self._ids = count(1)

    def send(self, address: str, event: Event, *, name: str = "", tapped: int | None = None) -> str | None:
        """Returns the toast, if there is one."""
        arrival = Arrival(address, event, name=name, message_id=tapped)
        self.desk.process([arrival])
        self.settle()
        return arrival.toast

    def tap(self, address: str, shown: Shown, button: Button, *, name: str = "") -> str | None:
        return self.send(address, Tap(button.data), name=name, tapped=shown.id)

    def upload(
        self, address: str, name: str, data: bytes, caption: str = "", album: str | None = None
    ) -> None:
        file = File(id=str(next(self._ids)), name=name, size=len(data))
        self._files[file.id] = data
        self.send(address, Upload(file, caption, album))

    def wait(self, span: timedelta, *, running: bool = True) -> None:
        """Move the clock, firing each timer at its own time; or, as after an outage, all at the end."""
        end = self.now + span
        while running and (due := self.next_timer()) and due <= end:
            self.now = max(self.now, due)
            self.settle(timers_due=True)
        self.now = end
        self.settle(timers_due=True)

    def next_timer(self) -> datetime | None:
        with self.desk.store.begin(writing=False) as tx:
            due = timers.next_due(tx)
        return None if due is None else datetime.fromtimestamp(due, UTC)

    def settle(self, *, timers_due: bool = False) -> None:
        """Run until no job or message is waiting."""
        while (timers_due and fire_due(self.desk)) or self._deliver() or self._work():
            pass

    def _work(self) -> bool:
        if not self.desk.work.is_set():
            return False
        if (order := take_order(self.desk)) is None:
            self.desk.work.clear()
            return False
        outcome: Done | Failure
        try:
            outcome = perform(
                replace(order.work, files=[self._files[file] for file in order.job.body["file_ids"]])
            )
        except Exception as error:
            if not self.desk.forgiving:
                raise
            log_failure(f"the job {order.work.name}", error)
            outcome = "crashed"
        self.desk.process([order.arrival(outcome)])
        return True

    def _deliver(self) -> bool:
        with self.desk.store.begin(writing=False) as tx:
            heads, superseded = outbox.next_up(tx, self.now.timestamp(), (), MOST_IN_FLIGHT)
        delivered = Delivered(superseded)
        for queued in heads:
            if queued.address in self.blocked:
                delivered.unreachable.append((queued.person_id, self.now.timestamp()))
                continue
            message, chat = Message.stored(queued), self.chats[queued.address]
            shown = Shown(message.replaces or next(self._ids), self.now, message)
            chat.screen[shown.id] = shown
            chat.unread.append(shown)
            delivered.add(queued, message)
        delivered.commit(self.desk)
        return bool(heads)

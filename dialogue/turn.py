"""One turn in progress: what a flow can read, and how it says what it decided."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from typing import Any, TypeVar, cast
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from coach.plan import Plan, plan_for
from content.schema.clinic import Clinic
from content.words import Html
from dialogue.events import File
from dialogue.outcome import Attachment, Button, Job, Outcome, Record, Reply, Request
from dialogue.registry import FLOWS, NOTICES
from dialogue.state import Dialog, State
from dialogue.world import World

M = TypeVar("M", bound=BaseModel)

STILL_ANSWERING = timedelta(minutes=15)


class Turn:
    def __init__(self, state: State, world: World, *, prompted: bool) -> None:
        self.state = state
        self.runner = state.runner
        self.world = world
        self.now = world.now
        self.content = world.rulebook.content
        self.prompted = prompted
        """Whether the runner caused this turn."""
        self.words = self.content.words(self.runner.profile.language)
        self.outcome = Outcome()
        self.question: Reply | None = None
        """The open question, once this turn has a reason to show it. It is sent last."""
        self.unsettled = False
        """Whether the open dialog must run again before the turn ends."""
        self.carried = ""
        """Letters that came with a tap or go out in this turn's answer buttons, outside the state."""
        self._memories: dict[str, BaseModel] = {}

    # What is known

    @property
    def zone(self) -> ZoneInfo:
        zone = self.runner.profile.zone
        return ZoneInfo(zone) if zone else self.content[Clinic].zone

    @property
    def today(self) -> date:
        return self.now.astimezone(self.zone).date()

    @property
    def plan(self) -> Plan:
        return plan_for(self.runner, self.content)

    @property
    def dialog(self) -> Dialog | None:
        """The flow whose question is open."""
        dialogs = self.state.dialogs
        return dialogs[-1] if dialogs and not dialogs[-1].paused else None

    @property
    def busy(self) -> bool:
        """Whether the runner is in the middle of answering, so that a timer should wait."""
        asked_at = self.state.asked_at
        return bool(self.dialog and asked_at and self.now - asked_at < STILL_ANSWERING)

    def memory(self, model: type[M]) -> M:
        """A feature's own state. Change it in place; it is saved under the model's name."""
        if model.__name__ not in self._memories:
            self._memories[model.__name__] = self.state.recall(model)
        return cast(M, self._memories[model.__name__])

    # What is decided

    def say(
        self,
        text: Html,
        *rows: Sequence[Button],
        attachment: Attachment | None = None,
        topic: str | None = None,
    ) -> None:
        self.outcome.replies.append(Reply(text, [list(row) for row in rows if row], attachment, topic))

    def emergency_text(self, key: str, /, **values: object) -> Html:
        """A text that names the clinic's emergency number."""
        return self.words(key, emergency_number=self.content[Clinic].emergency_number, **values)

    def button(self, key: str, command: str) -> Button:
        """A button that is the same as typing `command`, and so never goes stale."""
        return Button(self.words.plain(key), command)

    def set_timer(self, name: str, at: datetime) -> None:
        self.outcome.timers[name] = at

    def cancel_timer(self, name: str) -> None:
        self.outcome.timers[name] = None

    def record(self, kind: str, /, **body: Any) -> None:
        """Add to the history. Values may be models, dates or anything else that JSON can hold."""
        self.outcome.records.append(Record(kind, self.now, body))

    def start_job(
        self, name: str, /, *, files: Iterable[File] = (), history: Iterable[str] = (), **params: Any
    ) -> None:
        self.outcome.jobs.append(Job(name, params, tuple(file.id for file in files), tuple(history)))

    def request(self, name: str, /, **data: Any) -> None:
        self.outcome.requests.append(Request(name, data))

    def announce(self, name: str, /, **data: Any) -> None:
        """Tell the flows that listen for `name`, within this turn."""
        for listener in NOTICES.get(name, ()):
            listener(self, data)

    # The stack of dialogs

    def start(
        self, flow: str, /, *, given: dict[str, str] | None = None, interrupt: bool = False, **params: Any
    ) -> None:
        """Begin a flow. It ends any that is not resumable, unless it only interrupts them."""
        dialog = Dialog(flow=flow, rulebook=self.world.rulebook.version, params=params, given=given or {})
        self.bring_forward(dialog, interrupt=interrupt)

    def bring_forward(self, dialog: Dialog, *, interrupt: bool = False) -> None:
        dialog.paused = False
        others = [
            other
            for other in self.state.dialogs
            if other.flow != dialog.flow and (interrupt or FLOWS[other.flow].resumable)
        ]
        self.state.dialogs = sorted([*others, dialog], key=lambda d: (not d.paused, FLOWS[d.flow].insistent))
        self.repeat()

    def under_way(self, flow: str) -> Dialog | None:
        return next((dialog for dialog in self.state.dialogs if dialog.flow == flow), None)

    def end(self, *flows: str) -> None:
        """Drop these flows, and return to whatever they interrupted."""
        open_before = self.dialog
        self.state.dialogs = [dialog for dialog in self.state.dialogs if dialog.flow not in flows]
        if self.dialog is not open_before:
            self.repeat()

    def pause(self) -> None:
        """Stop asking, but keep the answers of resumable flows for `resume`."""
        self.state.dialogs = [dialog for dialog in self.state.dialogs if FLOWS[dialog.flow].resumable]
        for dialog in self.state.dialogs:
            dialog.paused = True
        self.repeat()

    def resume(self) -> None:
        for dialog in self.state.dialogs:
            dialog.paused = False
        self.repeat()

    def repeat(self) -> None:
        """Show the open question, if there is one, after this turn's messages."""
        self.question, self.unsettled = None, True

    def saved(self) -> bytes:
        self.state.memories.update({name: model.model_dump_json() for name, model in self._memories.items()})
        return self.state.dump()

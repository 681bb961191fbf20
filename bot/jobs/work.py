"""What a job is given and gives back. A job is a module in this folder with `run(work) -> Done`."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from importlib import import_module
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from pydantic_core import to_jsonable_python

from content.edition import Content
from content.schema.clinic import Clinic
from content.words import Words
from dialogue.outcome import Attachment, Record
from dialogue.state import State


@dataclass(frozen=True)
class Work:
    name: str
    params: dict[str, Any]
    now: datetime
    stored_state: bytes | None
    content_files: tuple[tuple[str, str], ...]
    history: list[Record]
    """The runner's records of the kinds that the job asked for, oldest first."""
    files: list[bytes] = field(default_factory=list)

    @property
    def state(self) -> State:
        return State.load(self.stored_state)

    @property
    def content(self) -> Content:
        return _content(self.content_files)

    @property
    def words(self) -> Words:
        return self.content.words(self.state.runner.profile.language)

    @property
    def zone(self) -> ZoneInfo:
        zone = self.state.runner.profile.zone
        return ZoneInfo(zone) if zone else self.content[Clinic].zone


class Done(NamedTuple):
    """A refusal that the runner should read is a result too; an exception means that the job crashed."""

    result: dict[str, Any]
    attachment: Attachment | None = None


def perform(work: Work) -> Done:
    done: Done = import_module(f"bot.jobs.{work.name}").run(work)
    return Done(to_jsonable_python(done.result), done.attachment)


@lru_cache(maxsize=2)
def _content(files: tuple[tuple[str, str], ...]) -> Content:
    return Content(dict(files))

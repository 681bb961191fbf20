"""A runner's records, sorted into what their page shows: messages and a timeline."""

from collections.abc import Sequence
from datetime import datetime
from functools import cache, partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.clinic import staff
from bot.clinic.casefile import NOTE, CaseFile
from bot.clinic.history import describe
from bot.message import visible
from dialogue.outcome import Record
from dialogue.views.timeline import Happening, happening, with_year
from storage.records import Entry

_WRITTEN = ("runner_wrote", "clinician_wrote")
_SAID_BY_A_NOTE = ("category_set", "clinician_label")


class Written(NamedTuple):
    at: datetime
    by: str
    text: str
    by_clinician: bool


def record_of(entry: Entry, zone: ZoneInfo) -> Record:
    return Record(entry.kind, datetime.fromtimestamp(entry.at, zone), entry.body)


def messages(file: CaseFile, records: Sequence[Record]) -> list[Written]:
    """Oldest first, across all of the runner's cases."""
    name_of = cache(partial(staff.name_of, file.batch))
    written = []
    for kind, at, body in records:
        if kind == NOTE and body["event"] in _WRITTEN:
            reply = body["event"] == "clinician_wrote"
            written.append(Written(at, name_of(body["by"]) if reply else file.name, body["text"], reply))
    return written


def on_timeline(entry: Entry) -> bool:
    """A flag has a record of its own, so the case's note of it adds nothing unless it quotes the runner."""
    if entry.kind != NOTE:
        return entry.kind not in _SAID_BY_A_NOTE
    repeats_a_flag = entry.body.get("reason", "").startswith("flags.") and not entry.body["text"]
    return not (entry.body["event"] in _WRITTEN or repeats_a_flag)


def timeline(
    file: CaseFile, entries: Sequence[Entry], zone: ZoneInfo
) -> dict[str, list[tuple[datetime, Happening]]]:
    """By day, in the order given."""
    words = file.batch.words
    days: dict[str, list[tuple[datetime, Happening]]] = {}
    for entry in entries:
        record = record_of(entry, zone)
        if entry.kind == NOTE:
            title = words.plain("web.case.number", number=entry.body["case"])
            told = Happening(title, visible(describe(file, entry)))
        else:
            told = happening(words, record)
        days.setdefault(with_year(words, record.at.date()), []).append((record.at, told))
    return days

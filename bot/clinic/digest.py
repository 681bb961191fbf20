"""The daily digest. It lists many runners, so it holds no name and no health text for an erasure to miss."""

from datetime import datetime, time, timedelta
from typing import Any

from bot.batch import Batch
from bot.clinic import staff
from bot.clinic.alerts import tell_runner
from bot.clinic.cards import age, urgency
from bot.clinic.casefile import locked
from bot.clinic.router import button
from bot.hooks import on_request
from content.schema.cases import Cases
from content.schema.clinic import Clinic
from content.words import Html, lines, paragraphs
from dialogue.outcome import Keyboard, Reply, Request
from storage import cases, facts
from storage.cases import Case
from storage.outbox import Priority
from storage.people import Person

DIGEST = "digest"
LISTED = 12
_BUTTONS_A_ROW = 4


def digest_after(batch: Batch, moment: float) -> float:
    """The time of the first digest after `moment`."""
    content = batch.rulebook.content
    zone, hour = content[Clinic].zone, time(content[Cases].digest_hour)
    day = datetime.fromtimestamp(moment, zone).date()
    times = (datetime.combine(day + timedelta(days=ahead), hour, zone).timestamp() for ahead in (0, 1))
    return next(at for at in times if at > moment)


def first_today(batch: Batch, case: Case, fact: str) -> bool:
    """Every open case's timer goes off at the digest hour. True for the first to ask about this fact."""
    last = float(facts.read(batch.tx.connection, fact) or 0)
    if first := digest_after(batch, max(last, case.opened_at)) <= batch.time:
        facts.write(batch.tx.connection, fact, repr(batch.time))
    return first


def send_if_due(batch: Batch, case: Case) -> None:
    if first_today(batch, case, "digest_sent_at"):
        for clinician in staff.reachable(batch, staff.clinicians(batch)):
            send_digest(batch, clinician)


def send_digest(batch: Batch, reader: Person) -> None:
    """The cases that wait for anyone, and the reader's own. With none, there is no message."""
    words = batch.words
    listed = cases.worklist(batch.tx, reader.id, LISTED + 1, skip_colleagues=True)
    if not listed:
        return
    listed, more = listed[:LISTED], listed[LISTED:]
    day = words.day(batch.now.astimezone(batch.rulebook.content[Clinic].zone).date())
    text = paragraphs(
        lines(words("staff.digest.title", day=day), totals(batch, reader)),
        lines(*(case_line(batch, case, reader) for case in listed), more and words("staff.digest.more")),
    )
    buttons = [*case_buttons(batch, listed), [button(words.plain("staff.button.worklist"), "cases", 0)]]
    receipt = Request("digest_delivered", {"cases": [case.id for case in listed if not case.told]})
    batch.send(reader, Reply(text, buttons, topic=DIGEST), Priority.REPLY, receipt=receipt)


@on_request("digest_delivered")
def digest_delivered(batch: Batch, _: Person, data: dict[str, Any]) -> None:
    for case_id in data["cases"]:
        if file := locked(batch, case_id):
            tell_runner(file, "clinic_listed")


def totals(batch: Batch, reader: Person) -> Html:
    tallies = cases.tally(batch.tx, reader.id)
    return batch.words(
        "staff.worklist.totals", open=sum(t.open for t in tallies), waiting=sum(t.waiting for t in tallies)
    )


def case_line(batch: Batch, case: Case, reader: Person) -> Html:
    words = batch.words
    owner: str = words("staff.worklist.untaken")
    if case.owner_id:
        owner = (
            words("staff.worklist.yours")
            if case.owner_id == reader.id
            else staff.name_of(batch, case.owner_id)
        )
        if case.waiting_since or case.wrote_last:
            owner = words(f"staff.worklist.{'unseen' if case.waiting_since else 'wrote_last'}", owner=owner)
    return words(
        "staff.worklist.line",
        number=case.id,
        urgency=urgency(words, case),
        age=age(batch, case.opened_at),
        owner=owner,
    )


def case_buttons(batch: Batch, listed: list[Case]) -> Keyboard:
    buttons = [button(batch.words.plain("staff.button.case", number=c.id), "open", c.id) for c in listed]
    return [buttons[at : at + _BUTTONS_A_ROW] for at in range(0, len(buttons), _BUTTONS_A_ROW)]

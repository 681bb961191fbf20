"""Open a case when a turn asks for one."""

from typing import Any

from bot.batch import Batch
from bot.clinic import staff
from bot.hooks import on_request
from content.words import paragraphs
from dialogue.events import Notice
from dialogue.outcome import Reply, Request
from dialogue.state import State
from dialogue.views.sinss import sinss
from storage.outbox import Priority
from storage.people import Person


@on_request("case")
def alert(batch: Batch, person: Person, data: dict[str, Any]) -> None:
    if data["urgency"] is None:
        return
    text = paragraphs(
        batch.words(data["reason"]), data["quote"], sinss(batch.words, State.load(person.state).runner)
    )
    for address in staff.clinicians(batch):
        receipt = Request("alert_delivered", {"runner": person.id})
        batch.send(batch.person_at(address), Reply(text), Priority.ALERT, receipt=receipt)


@on_request("alert_delivered")
def delivered(batch: Batch, _: Person, data: dict[str, Any]) -> None:
    if runner := batch.person(data["runner"]):
        batch.run(runner, Notice("clinic_told"))

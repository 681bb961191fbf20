"""Erase a runner who asks, and one who has been silent for too long."""

from typing import Any

from bot.batch import Batch
from bot.clinic.access import audit, holds
from bot.hooks import chore, on_request
from content.words import Html
from dialogue.flows.delete import GOODBYE, GOODBYE_DELIVERED
from dialogue.outcome import Reply, Request
from dialogue.state import State
from storage import erasures, holdings, people, permissions
from storage.audit import forget_before
from storage.people import Person

DAY_S = 24 * 3600
MOST_EXPIRED_AT_ONCE = 500
"""Each hour. Few enough that no tap waits long behind them."""

_STAFF_TABLES = ("staff", "invite", "web_pass", "outbox", "permission")


@on_request("erase")
def erase(batch: Batch, person: Person, _: dict[str, Any]) -> None:
    goodbye = next(d.body for d in batch.drafts if (d.person_id, d.topic) == (person.id, GOODBYE))
    batch.erase(person)
    audit(batch, None, "erased on request")
    # A message needs a row, so a blank one holds the address: until it is delivered, or at most for a day.
    blank = batch.person_at(person.address)
    _expire_tomorrow(batch, blank)
    reply = Reply(Html(goodbye["text"]), in_place=True)
    batch.send(blank, reply, tapped=goodbye["replaces"], receipt=Request(GOODBYE_DELIVERED, {}))
    erasures.note(batch.tx, batch.settings.data_dir, person.token, batch.time)
    erasures.scrub(batch.tx)


@on_request(GOODBYE_DELIVERED)
def forget_address(batch: Batch, person: Person, _: dict[str, Any]) -> None:
    state = State.load(person.state)
    began_again = state.dialogs or state.runner.flags or state.runner.consented_at
    if began_again or holds(batch, person.address, "staff"):
        return
    # An answer to what they wrote since may be emergency advice. One to a double tap is not worth keeping.
    if holdings.waiting_topics(batch.tx, person.id) - {"closed"}:
        _expire_tomorrow(batch, person)
    else:
        batch.erase(person)
        erasures.scrub(batch.tx)


@chore
def expire(batch: Batch) -> None:
    line = _expiry_line(batch)
    # Even if nobody expires, since a backup that was reading may have put off an earlier scrub.
    erasures.scrub(batch.tx)
    forget_before(batch.tx, line)
    silent = holdings.silent_since(batch.tx, line, MOST_EXPIRED_AT_ONCE)
    batch.lock(silent)
    for person in filter(None, map(batch.person, silent)):
        if person.active_at >= line:
            continue
        if person.state:
            audit(batch, None, "expired")
        if holds(batch, person.address, "staff"):
            _clear_as_a_runner(batch, person)
        else:
            batch.erase(person)


@chore
def level_erasures(batch: Batch) -> None:
    """With several machines, this gives each one's data folder the whole list."""
    erasures.reapply(batch.tx, batch.settings.data_dir)


def _clear_as_a_runner(batch: Batch, person: Person) -> None:
    holdings.clear(batch.tx, person.id, but=_STAFF_TABLES)
    permissions.withdraw(batch.tx, batch.settings.data_dir, person.id, "learning", batch.time)
    person.state, person.category, person.asked_at, person.active_at = None, None, None, batch.time
    people.save(batch.tx, [person])


def _expire_tomorrow(batch: Batch, person: Person) -> None:
    person.active_at = _expiry_line(batch) + DAY_S
    people.save(batch.tx, [person])


def _expiry_line(batch: Batch) -> float:
    return batch.time - batch.settings.retention_days * DAY_S

"""What a clinician can do, from any channel.

Each function takes the clinician's address, authorises at that moment, audits, and raises `Refused` before
changing anything. Acting on a case that nobody has takes it. `seen` is `CaseFile.seen` as it was when the
clinician's screen was drawn, so that no decision covers a sign that they have not seen.
"""

from collections.abc import Collection
from typing import NamedTuple

from bot.batch import Batch
from bot.clinic import chase, staff
from bot.clinic.access import Refused, audit, audit_each, authorise, refusal
from bot.clinic.alerts import colleagues, topic_of
from bot.clinic.cards import action, by_urgency, may_take, reason_label
from bot.clinic.casefile import CaseFile, locked
from bot.clinic.cover import put_back, withdraw
from coach.runner import Episode
from content.schema.follow_up import FollowUp
from content.schema.terms import SEEK_ADVICE
from dialogue.events import Notice
from dialogue.outcome import Reply
from storage import cases, people
from storage.cases import Case
from storage.people import Person

MAX_MESSAGE_CHARACTERS = 3500


class Listed(NamedTuple):
    case: Case
    name: str
    reason: str
    """The most urgent one, in plain text."""
    category: int | None
    owner: str | None


class Acting(NamedTuple):
    actor: Person
    file: CaseFile
    action: str

    def refused(self, reason: str, /, **values: object) -> Refused:
        file = self.file
        return refusal(
            file.batch, self.actor, self.action, reason, file.person, number=file.case.id, **values
        )

    @property
    def by(self) -> str:
        return staff.name_of(self.file.batch, self.actor.id)


def worklist(batch: Batch, address: str, *, limit: int = 50, offset: int = 0) -> list[Listed]:
    """By urgency; within each, those that wait for an answer first, then the oldest."""
    actor = authorise(batch, address, "clinician", "worklist")
    batch.flush()
    found = cases.worklist(batch.tx, actor.id, limit, offset)
    owners = {owner: staff.name_of(batch, owner) for owner in {case.owner_id for case in found} if owner}
    listed = [
        _listed(CaseFile(batch, case, person), owners.get(case.owner_id or 0))
        for case in found
        if (person := people.read(batch.tx, case.runner_id))
    ]
    audit_each(batch, actor, "worklist", (row.case.runner_id for row in listed))
    return listed


def read(batch: Batch, address: str, case_id: int) -> CaseFile:
    """Open or closed. It entitles the caller to show the runner's records too."""
    actor, file, _ = _reach(batch, address, case_id, "read")
    audit(batch, actor, "read", about=file.person)
    batch.flush()
    return file


def take(batch: Batch, address: str, case_id: int) -> CaseFile:
    """Also how an owner says that they have seen a new warning sign."""
    return _finish(_begin(batch, address, case_id, "take"), greet=True)


def hand_back(batch: Batch, address: str, case_id: int) -> CaseFile:
    acting = _begin(batch, address, case_id, "hand_back")
    actor, file, _ = acting
    if file.case.owner_id != actor.id:
        raise acting.refused("not_yours")
    audit(batch, actor, "hand_back", about=file.person)
    put_back(file, leaving_id=actor.id)
    return file.afresh()


def reply(batch: Batch, address: str, case_id: int, text: str, *, seen: str = "") -> CaseFile:
    """A stale screen stops no reply, but the case goes on waiting for its owner to see the new sign."""
    acting = _begin(batch, address, case_id, "reply")
    if not (text := text.strip()):
        raise acting.refused("empty")
    if len(text) > MAX_MESSAGE_CHARACTERS:
        raise acting.refused("too_long", limit=MAX_MESSAGE_CHARACTERS)
    acting.file.case.wrote_last = False
    # With no screen to go by, a reply takes an untaken case as Take would.
    file = _finish(acting, up_to_date=seen == acting.file.seen if seen else acting.file.case.owner_id is None)
    file.note("clinician_wrote", acting.actor, text)
    batch.run(file.person, Notice("clinician_wrote", {"by": acting.by, "text": text}))
    return file.afresh()


def set_category(
    batch: Batch,
    address: str,
    case_id: int,
    category: int,
    *,
    seen: str,
    episode: int | None = None,
    clearing: bool = False,
) -> CaseFile:
    """For the episode of that number, or else the one that governs running.

    Under a floor it is refused with `floor`, unless the clinician has been shown `CaseFile.floors_above`
    and is `clearing` them.
    """
    acting = _begin(batch, address, case_id, "set_category", seen)
    file = acting.file
    target = file.episode(episode)
    if not 1 <= category <= SEEK_ADVICE:
        raise acting.refused("no_category")
    if episode is not None and target is None:
        raise acting.refused("no_episode")
    if (floors := file.floors_above(category, target)) and not clearing:
        raise acting.refused("floor", category=category, causes="; ".join(floors))
    _finish(acting, detail="under a floor" if floors else "")
    if floors:
        file.note("clear", acting.actor, "; ".join(floors))
    file.note("set_category", acting.actor, str(category))
    if target and _judges_the_answers(file, target, category):
        batch.record(
            file.person,
            "clinician_label",
            episode=target.number,
            assessed_at=target.assessment.at,
            answers=target.assessment.answers._asdict(),
            category=category,
            model_category=target.assessment.category,
        )
    decision = {"by": acting.by, "category": category, "episode": target and target.number}
    batch.run(file.person, Notice("category_set", decision))
    return file.afresh()


def clear(
    batch: Batch, address: str, case_id: int, *, seen: str, causes: Collection[str] | None = None
) -> CaseFile:
    """Those of `CaseFile.causes` that are named, or all of them."""
    acting = _begin(batch, address, case_id, "clear", seen)
    file = acting.file
    names = list(file.causes if causes is None else dict.fromkeys(causes))
    if not names or not file.causes.keys() >= set(names):
        raise acting.refused("nothing_to_clear")
    labels = "; ".join(file.causes[name] for name in names)
    _finish(acting)
    file.note("clear", acting.actor, labels)
    batch.run(file.person, Notice("causes_cleared", {"by": acting.by, "names": names, "labels": labels}))
    return file.afresh()


def close(batch: Batch, address: str, case_id: int, *, seen: str) -> CaseFile:
    """It clears nothing: a runner in category 6 stays there."""
    acting = _begin(batch, address, case_id, "close", seen)
    file, told = acting.file, acting.file.case.told
    file.case.closed_at = batch.time
    withdraw(batch, topic_of(file.case))
    _finish(acting)
    file.note("close", acting.actor)
    batch.run(file.person, Notice("case_closed", {"told": told}))
    return file.afresh()


def check_free(batch: Batch, address: str, case_id: int, seen: str | None = None) -> CaseFile:
    """Read a case for a screen that leads to an action, refusing now what that action would refuse."""
    actor, file, _ = _begin(batch, address, case_id, "read", seen)
    audit(batch, actor, "read", about=file.person)
    return file


def _listed(file: CaseFile, owner: str | None) -> Listed:
    reason = reason_label(file.batch.words, by_urgency(file.case.reasons)[0].key)
    # An old injury's category would make light of a pain that has none yet.
    outdated = file.person.category != SEEK_ADVICE and file.unassessed
    return Listed(file.case, file.name, reason, None if outdated else file.person.category, owner)


def _judges_the_answers(file: CaseFile, episode: Episode, category: int) -> bool:
    """A category that answers a finding, a standing flag or a later pain would teach a model wrongly."""
    real_change = file.batch.rulebook.content[FollowUp].stability.real_change
    changed = abs(episode.report.pain - episode.assessment.answers.pain) >= real_change
    flagged = file.runner.flags and category == SEEK_ADVICE
    return not (changed or flagged or file.runner.finding or file.unassessed)


def _reach(batch: Batch, address: str, case_id: int, name: str) -> Acting:
    actor = authorise(batch, address, "clinician", name)
    file = locked(batch, case_id)
    if file is None:
        raise refusal(batch, actor, name, "no_case")
    acting = Acting(actor, file, name)
    if file.person.id == actor.id:
        raise acting.refused("own_case")
    return acting


def _begin(batch: Batch, address: str, case_id: int, name: str, seen: str | None = None) -> Acting:
    acting = _reach(batch, address, case_id, name)
    case = acting.file.case
    if case.closed_at:
        raise acting.refused("closed")
    if case.owner_id != acting.actor.id and not (may_take(case) and (name == "take" or not case.owner_id)):
        raise acting.refused("taken", name=staff.name_of(batch, case.owner_id))
    if seen is not None and seen != acting.file.seen:
        raise acting.refused("changed")
    return acting


def _finish(acting: Acting, *, greet: bool = False, up_to_date: bool = True, detail: str = "") -> CaseFile:
    """Audit the action, and make the case its clinician's."""
    actor, file, name = acting
    batch, case = file.batch, file.case
    audit(batch, actor, name, about=file.person, detail=detail)
    if up_to_date:
        case.waiting_since, case.raised = None, 0
    if case.owner_id != actor.id:
        case.owner_id, case.taken_at = actor.id, case.taken_at or batch.time
        file.note("take", actor)
        batch.run(file.person, Notice("case_taken", {"by": acting.by if greet else None}))
        if case.alerted_at:
            _tell_the_others(acting)
    case.told = True
    chase.save(file)
    return file.afresh()


def _tell_the_others(acting: Acting) -> None:
    actor, file, _ = acting
    key = "staff.closed" if file.case.closed_at else "staff.taken"
    text = file.batch.words(key, name=acting.by, number=file.case.id)
    for colleague in colleagues(file):
        if colleague.id != actor.id:
            note = Reply(text, [[action(file, "open")]], topic=topic_of(file.case))
            file.batch.send(colleague, note, about=file.person)

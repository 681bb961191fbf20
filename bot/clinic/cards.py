"""A case as one message: the alert, and what a clinician sees on opening it."""

from datetime import datetime

from bot.batch import Batch
from bot.clinic import staff
from bot.clinic.casefile import CRISIS, CaseFile
from bot.clinic.router import button
from content.schema.clinic import Clinic
from content.schema.terms import URGENCIES
from content.words import Html, Words, lines, paragraphs
from dialogue.outcome import Button, Keyboard
from dialogue.views.answers import place
from dialogue.views.sinss import sinss
from dialogue.views.trend import trend
from dialogue.views.unfinished import unfinished
from storage.cases import Case, Reason

QUOTED_CHARACTERS = 500


def card(file: CaseFile, reader_id: int, heading: str = "") -> Html:
    words, case = file.batch.words, file.case
    title = words("staff.card.title", urgency=urgency(words, case), number=case.id, name=file.name)
    return paragraphs(lines(title, heading, *reasons(file)), summary(file), ownership(file, reader_id))


def summary(file: CaseFile) -> Html:
    words = file.batch.words
    return paragraphs(
        sinss(words, file.runner),
        trend(words, file.state),
        file.unassessed and unfinished(words, file.state),
        lines(*_decisions(file), file.person.blocked and words("staff.card.unreachable")),
    )


def card_buttons(file: CaseFile, reader_id: int) -> Keyboard:
    case, seen = file.case, file.seen

    def act(name: str, *values: object) -> Button:
        return action(file, name, *values)

    mine = case.owner_id == reader_id
    if case.closed_at or not (mine or may_take(case)):
        return [[act("history")]]
    if case.owner_id and not mine:
        return [[act("take"), act("history")]]
    return [
        [act("take"), act("reply", seen)] if case.waiting_since else [act("reply", seen)],
        [act("category", seen), act("clear", seen), act("close", seen)],
        [act("history"), act("hand_back")] if mine else [act("history")],
    ]


def action(file: CaseFile, name: str, *values: object, label: str | None = None) -> Button:
    """A button on a case, labelled by the text of its name unless another is given."""
    return button(label or file.batch.words.plain(f"staff.button.{name}"), name, file.case.id, *values)


def may_take(case: Case) -> bool:
    """An owner who leaves a new warning sign unanswered loses their hold on the case."""
    return case.owner_id is None or (case.waiting_since is not None and case.raised > 0)


def urgency(words: Words, case: Case) -> str:
    return words.plain(f"staff.urgency.{case.urgency}")


def age(batch: Batch, since: float) -> str:
    minutes = int(batch.time - since) // 60
    if minutes < 2 * 60:
        return batch.words.plain("staff.age.minutes", n=minutes)
    if minutes < 48 * 60:
        return batch.words.plain("staff.age.hours", n=minutes // 60)
    return batch.words.plain("staff.age.days", n=minutes // (24 * 60))


def clock(batch: Batch, time: float) -> str:
    moment = datetime.fromtimestamp(time, batch.rulebook.content[Clinic].zone)
    return f"{batch.words.day(moment.date())} {moment:%H:%M}"


def by_urgency(reasons: list[Reason]) -> list[Reason]:
    return sorted(reasons, key=lambda reason: (*URGENCIES, None).index(reason.urgency))


def reason_label(words: Words, key: str) -> str:
    # A case can outlive its reason's entry in the content.
    return words.plain(key if words.has(key) else "staff.reason.unknown")


def shortened(text: str, characters: int) -> str:
    return text if len(text) <= characters else f"{text[: characters - 1]}…"


def reasons(file: CaseFile) -> list[str]:
    """What the summary shows anyway is left to it, unless the runner's own words go with it."""
    words = file.batch.words
    summarised = {"sinss.reason.assessed", *(f"flags.{flag.name}.label" for flag in file.runner.flags)}
    shown: list[str] = []
    quoted = {""}
    for key, quote, _ in by_urgency(file.case.reasons):
        reason = reason_label(words, key)
        if key.startswith("flags.") and key not in (*summarised, CRISIS):
            reason = words.plain("staff.card.lifted", reason=reason)
        if quote not in quoted:
            quoted.add(quote)
            shown.append(words("staff.card.quote", reason=reason, quote=quote))
        elif key not in summarised:
            shown.append(reason)
    return shown


def reason_not_to_close(file: CaseFile) -> str | None:
    """What closing would leave undone, in plain text."""
    doubts = {
        "referred": file.plan.phase == "referred" and not file.runner.owes_answers_to_a_clinician,
        "unassessed": file.unassessed or file.runner.owes_answers_to_a_clinician,
        "unanswered": file.case.waiting_since,
    }
    key = next((key for key, holds in doubts.items() if holds), None)
    return key and file.batch.words.plain(f"staff.decide.doubt.{key}", name=file.name)


def _decisions(file: CaseFile) -> list[Html]:
    words = file.batch.words
    return [
        words("staff.card.set_by_clinician", category=episode.category, place=place(words, episode.complaint))
        for episode in file.runner.episodes
        if episode.set_by_clinician
    ]


def ownership(file: CaseFile, reader_id: int) -> Html:
    batch, case = file.batch, file.case
    if case.closed_at:
        return batch.words("staff.card.closed")
    if case.owner_id is None:
        key = "just_opened" if batch.time - case.opened_at < 60 else "untaken"
    else:
        key = ("yours" if case.owner_id == reader_id else "theirs") + "_waiting" * bool(case.waiting_since)
    name = staff.name_of(batch, case.owner_id)
    return batch.words(f"staff.card.{key}", name=name, age=age(batch, case.opened_at))

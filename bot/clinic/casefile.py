"""A case together with its runner, as a clinician has it before them."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2s
from typing import Any, Literal

from bot.batch import Batch
from classifier.triage.answers import Answers
from classifier.triage.floors import floor
from coach.plan import Plan, plan_for
from coach.runner import Episode, Runner
from content.schema.terms import SEEK_ADVICE
from dialogue.flows.decision import FINDING, HOLD
from dialogue.screening import SELF_HARM
from dialogue.state import State
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.views.sinss import flag_label
from storage import cases
from storage.cases import Case
from storage.people import Person

NOTE = "case_note"
"""The kind of record that holds a case's history: `case`, `event`, `by` (a person's id) and `text`."""
HUMAN, WROTE = "staff.reason.human", "staff.reason.wrote"
"""The reasons that mean that the runner expects a reply."""
CRISIS = f"flags.{SELF_HARM}.label"
"""A reason that leaves no flag on the runner, so nothing clears it."""

Event = Literal[
    "reason", "runner_wrote", "clinician_wrote", "take", "hand_back", "set_category", "clear", "close"
]


@dataclass(frozen=True)
class CaseFile:
    batch: Batch
    case: Case
    person: Person

    @cached_property
    def state(self) -> State:
        return State.load(self.person.state)

    @property
    def runner(self) -> Runner:
        return self.state.runner

    @property
    def name(self) -> str:
        return self.runner.name or self.batch.words.plain("staff.unnamed_runner")

    @property
    def plan(self) -> Plan:
        return plan_for(self.runner, self.batch.rulebook.content)

    @property
    def unassessed(self) -> bool:
        """Whether a pain that they reported still lacks its answers, which keeps them off running."""
        return pain_unassessed(Turn(self.state, self.batch.world, prompted=False))

    @property
    def seen(self) -> str:
        """Stands for all that a decision rests on. A screen carries it, and is stale once it differs."""
        runner = self.runner
        grounds = (
            self.case.alarms,
            [(flag.name, flag.urgency, flag.raised_at.timestamp()) for flag in runner.flags],
            runner.finding,
            runner.held_in_category,
            [(episode.number, episode.category, _gravest(episode)) for episode in runner.episodes],
        )
        return blake2s(repr(grounds).encode(), digest_size=5).hexdigest()

    @property
    def causes(self) -> dict[str, str]:
        """What holds the runner in category 6 until it is cleared: plain labels, by name."""
        words, finding = self.batch.words, self.runner.finding
        causes = {flag.name: flag_label(words, flag.name) for flag in self.runner.flags}
        if finding:
            causes[FINDING] = words.plain(f"seen.found.options.{finding}")
        if self.runner.held_in_category:
            causes[HOLD] = words.plain("staff.decide.hold")
        return causes

    def episode(self, number: int | None) -> Episode | None:
        """With no number, the one that governs running."""
        if number is None:
            return self.plan.episode
        return next((episode for episode in self.runner.episodes if episode.number == number), None)

    def floors_above(self, category: int, episode: Episode | None) -> list[str]:
        """What a clinician must clear to set this category, as plain labels."""
        words = self.batch.words
        labels = list(self.causes.values()) if category < SEEK_ADVICE else []
        if episode and category < floor(answers := _gravest(episode)):
            labels.append(
                words.plain(
                    "staff.decide.answers",
                    floor=floor(answers),
                    pain=answers.pain,
                    running=words.plain(f"sinss.running.{answers.running}"),
                    mobility=words.plain(f"sinss.mobility.{answers.mobility}"),
                )
            )
        return labels

    def note(self, event: Event, by: Person | None = None, text: str = "", **more: Any) -> None:
        self.batch.record(
            self.person, NOTE, case=self.case.id, event=event, by=by and by.id, text=text, **more
        )

    def afresh(self) -> "CaseFile":
        """After a turn has changed the runner."""
        return CaseFile(self.batch, self.case, self.person)


def locked(batch: Batch, case_id: int) -> CaseFile | None:
    """For changing. The case is read again under its runner's lock, so two clinicians act in turn."""
    found = cases.find(batch.tx, case_id)
    person = found and batch.person(found.runner_id)
    case = person and cases.find(batch.tx, case_id)
    return CaseFile(batch, case, person) if case and person else None


def _gravest(episode: Episode) -> Answers:
    """The assessment's answers, or the newest check-in's if those set a higher floor."""
    answers, report = episode.assessment.answers, episode.report
    newest = answers._replace(
        pain=report.pain,
        running="halted" if report.function == "halted" else answers.running,
        mobility="yes" if report.function == "limping" else answers.mobility,
    )
    return max(answers, newest, key=floor)

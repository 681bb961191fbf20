"""What a runner may do today. Every feature that suggests a run, a walk or an exercise asks here."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Literal, get_args

from coach.runner import Episode, Phase, Runner
from content.edition import Content
from content.schema.guidelines import Guidelines
from content.schema.terms import SEEK_ADVICE, URGENCIES, Urgency


@dataclass(frozen=True)
class Plan:
    phase: Phase | Literal["free"]
    category: int | None = None
    episode: Episode | None = None
    """The most cautious open episode, which governs running."""
    urgency: Urgency | None = None
    """How soon to seek care, in the `referred` phase."""
    rest_ends: date | None = None
    """The first day on which a return can be considered. It never starts by itself."""
    load_percent: int = 0
    """The share of usual running allowed. On the ladder it is 0: only its steps are run."""
    may_exercise: bool = True

    @property
    def may_run(self) -> bool:
        return self.phase in ("ladder", "reduced", "free")

    @property
    def may_walk_for_a_test(self) -> bool:
        if self.phase == "rest" and self.episode:
            return self.episode.report.function != "limping" and not self.episode.bone_injury
        return self.may_run


def plan_for(runner: Runner, content: Content) -> Plan:
    guidelines = content[Guidelines]
    episode = min(runner.episodes, key=lambda episode: _leniency(episode, guidelines), default=None)
    urgencies = [flag.urgency for flag in runner.flags]
    urgencies += [care_urgency(e, guidelines) for e in runner.episodes if e.phase == "referred"]
    urgency = min(urgencies, key=URGENCIES.index, default=None)
    if runner.has_no_plan_until_cleared:
        return Plan("referred", SEEK_ADVICE, episode, urgency or "days", may_exercise=False)
    if episode is None:
        return Plan("free", load_percent=100)
    return Plan(
        episode.phase,
        episode.category,
        episode,
        urgency,
        rest_ends(episode, guidelines) if episode.phase in ("referred", "rest") else None,
        episode.load_percent if episode.phase == "reduced" else 0,
    )


def rest_ends(episode: Episode, guidelines: Guidelines) -> date:
    return episode.since + timedelta(days=guidelines.categories[episode.category].rest_days)


def walk_test_day(episode: Episode, guidelines: Guidelines) -> date:
    """The first day on which a resting runner may take, or retake, the test that starts the ladder."""
    return max(rest_ends(episode, guidelines), episode.stretch.wait_until or date.min)


def care_urgency(episode: Episode, guidelines: Guidelines) -> Urgency:
    """How soon an episode in category 6 should be seen. Hurting less at rest does not put it off."""
    pains = [episode.report.pain]
    if episode.phase == "referred":
        assessed = episode.assessment
        pains += [
            episode.stretch.worst_pain,
            assessed.answers.pain if assessed.category == SEEK_ADVICE else 0,
        ]
    return "today" if max(pains) >= guidelines.severe_pain else "days"


def _leniency(episode: Episode, guidelines: Guidelines) -> tuple[int, int, int, int]:
    return (
        get_args(Phase).index(episode.phase),
        episode.rung,
        -rest_ends(episode, guidelines).toordinal() if episode.phase == "rest" else 0,
        -episode.category,
    )

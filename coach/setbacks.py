"""File what a runner reports: tighten the plan at once, and say what a clinician should hear."""

from datetime import date, timedelta
from typing import NamedTuple

from classifier.triage.answers import Answers
from classifier.triage.table import TriageTable
from coach.episodes import tighten
from coach.recovery import Concern, Report, Score
from coach.runner import Episode
from coach.stability import LATELY, Judgement, judge, level
from content.edition import Content
from content.schema.follow_up import FollowUp
from content.schema.guidelines import Guidelines
from content.schema.terms import SEEK_ADVICE


class Filed(NamedTuple):
    judgement: Judgement
    worsened: bool
    """Newly so: pain that stays where it rose to is one setback."""
    tightened: bool


def least_category(report: Report, table: TriageTable) -> int:
    """The category of these facts with every other answer at its mildest, so a rest is never a symptom."""
    running = {"halted": "halted", "slowed": "reduced"}.get(report.function or "", "none")
    life, mobility = ("yes" if report.function == each else "no" for each in ("awkward", "limping"))
    return table.category(
        Answers._make([report.pain, "after", "run_only", "constant", running, life, mobility])
    )


def file_report(
    episode: Episode, report: Report, score: Score, content: Content, table: TriageTable
) -> Filed:
    judgement, worsened = file_score(episode, score, content[FollowUp])
    if episode.phase == "referred":
        episode.stretch.worst_pain = max(episode.stretch.worst_pain, episode.report.pain)
    episode.recovery.latest = report
    category = least_category(report, table)
    if worsened and episode.phase != "referred":
        # The ladder is itself a step above rest. Only answers, never a trend, lead to category 6.
        one_step = min(episode.category + (episode.phase != "ladder"), SEEK_ADVICE - 1)
        tighten(episode, max(category, one_step), content[Guidelines], score.day)
        episode.stretch.wait_until = score.day + timedelta(days=content[FollowUp].ladder.rest_days_when_sore)
        return Filed(judgement, worsened, tightened=True)
    return Filed(judgement, worsened, hold_to(episode, category, content, score.day))


def hold_to(episode: Episode, category: int, content: Content, today: date) -> bool:
    """Tighten the plan if it allows more than this category does. Returns whether it changed."""
    guidelines = content[Guidelines]
    stops_the_ladder = episode.phase == "ladder" and guidelines.categories[category].rest_days > 0
    if category > episode.category or stops_the_ladder:
        tighten(episode, category, guidelines, today)
        return True
    return False


def file_score(episode: Episode, score: Score, rules: FollowUp) -> tuple[Judgement, bool]:
    """Returns the stability, and whether it is a new worsening."""
    recovery = episode.recovery
    recovery.add(score)
    judgement = judge(recovery.scores, rules.stability)
    if len(recovery.scores) > 1:
        episode.complaint.stability = judgement.stability
    now = level(recovery.scores)
    if recovery.milestone is None or recovery.milestone.pain - now >= rules.stability.real_change:
        recovery.milestone = Score(score.day, now)
    last = recovery.setback
    worsened = judgement.stability == "worsening" and (
        last is None
        or score.pain - last.pain >= rules.stability.real_change
        or (score.day - last.day).days > rules.escalation.same_setback_days
    )
    if worsened:
        recovery.setback = recovery.milestone = score
    return judgement, worsened


def new_concerns(episode: Episode, rules: FollowUp, today: date) -> list[Concern]:
    """The slow reasons to involve a clinician. Each is returned once an episode."""
    recovery, limits = episode.recovery, rules.escalation
    pain = min(recovery.scores[-1].pain, level(recovery.scores))
    if episode.phase == "ladder":
        # The scores are for everyday pain, which can be nil while every run hurts.
        pain = max(pain, episode.stretch.run_pain or 0)
    # Pain as slight as the noise counts only if it is there every time.
    persists = pain > rules.stability.settled_pain or all(score.pain for score in recovery.scores[-LATELY:])
    progress = [recovery.milestone.day if recovery.milestone else episode.opened, *episode.stretch.eased_on]
    met: dict[Concern, bool] = {
        "stalled": (today - max(progress)).days >= limits.stalled_days
        and (pain > rules.stability.settled_pain or episode.report.function == "limping"),
        "lasting": (today - episode.opened).days >= limits.lasting_days
        and pain >= limits.lasting_pain
        and persists,
    }
    new = [concern for concern, is_met in met.items() if is_met and concern not in recovery.concerns]
    recovery.concerns += new
    return new

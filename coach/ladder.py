"""The way back: the walk test, the walk-run ladder, then the load, one step at a time."""

from datetime import date, timedelta
from typing import Literal

from coach.episodes import tighten
from coach.recovery import Outing, Score, Stretch
from coach.runner import Episode
from coach.stability import judge
from content.edition import Content
from content.schema.follow_up import FollowUp
from content.schema.guidelines import FIRST_RESTING_CATEGORY, Guidelines

Morning = Literal["settled", "sore", "worse"]
Verdict = Literal["good", "sore", "worse"]
Move = Literal["counted", "not_counted", "held", "down", "rest", "up", "ladder_done", "recovered"]

DAY = timedelta(days=1)
WEEK = timedelta(days=7)


def is_fit_for_the_walk(episode: Episode, rules: FollowUp) -> bool:
    """Nobody who limps, or hurts more than a run may, is sent on a long walk."""
    report = episode.report
    return report.function != "limping" and report.pain <= rules.limits(episode.bone_injury).run_pain


def take_walk_test(episode: Episode, worst_pain: int, rules: FollowUp, today: date) -> bool:
    """`worst_pain` is over the walk, the stairs and the morning. A pass starts the ladder."""
    if worst_pain > rules.limits(episode.bone_injury).walk_pain or episode.report.function == "limping":
        episode.stretch.wait_until = today + rules.ladder.retest_days * DAY
        return False
    episode.phase, episode.stretch = "ladder", Stretch(eased_on=[today])
    return True


def too_sore_to_run(episode: Episode, rules: FollowUp) -> bool:
    """On the ladder, where the score is for everyday pain."""
    return episode.phase == "ladder" and episode.report.pain > rules.limits(episode.bone_injury).run_pain


def note_run(episode: Episode, day: date, rules: FollowUp, *, too_far: bool = False) -> Outing:
    """A second word about the same day's run is the same run."""
    stretch = episode.stretch
    if stretch.outing is None or stretch.outing.day != day:
        early = stretch.outing is not None or day < (stretch.wait_until or day)
        stretch.outing = Outing(day=day, counts=not early and not too_sore_to_run(episode, rules))
        stretch.last_run, stretch.wait_until = day, day + (1 + rules.ladder.rest_days) * DAY
    stretch.outing.counts &= not too_far
    return stretch.outing


def verdict_on(
    episode: Episode, run_pain: int, morning: Morning, morning_pain: int, rules: FollowUp
) -> Verdict:
    limits, pain = rules.limits(episode.bone_injury), max(run_pain, morning_pain)
    if morning == "worse" or pain >= limits.step_down_pain:
        return "worse"
    return "good" if morning == "settled" and pain <= limits.run_pain else "sore"


def move(episode: Episode, verdict: Verdict, content: Content, today: date) -> Move:
    """Act on how running went, on the ladder or at a reduced load."""
    rules, stretch = content[FollowUp], episode.stretch
    outing, stretch.outing = stretch.outing, None
    before, stretch.run_pain = stretch.run_pain, outing.pain if outing else episode.report.pain
    stretch.jogged_pain_free = verdict == "good" and stretch.run_pain == 0
    if verdict != "good":
        if outing:
            stretch.wait_until = outing.day + (1 + rules.ladder.rest_days_when_sore) * DAY
        if verdict == "worse" and _step_down(episode, content):
            return "down"
        both = min(before or 0, stretch.run_pain or 0)
        if outing and episode.phase == "reduced" and both >= rules.limits(episode.bone_injury).step_down_pain:
            # The step below the lowest load is a rest.
            tighten(episode, FIRST_RESTING_CATEGORY, content[Guidelines], today)
            return "rest"
        return "held"
    if outing and not outing.counts:
        return "not_counted"
    stretch.good_runs += 1
    if stretch.good_runs < rules.limits(episode.bone_injury).runs_a_step or not _may_ease(
        episode, rules, today
    ):
        return "counted"
    moved = (
        _climb(episode, outing, content, today) if episode.phase == "ladder" else _add_load(episode, content)
    )
    if moved != "counted":
        stretch.good_runs, stretch.eased_on = 0, [*stretch.eased_on, today][-rules.ladder.most_steps_a_week :]
        episode.set_by_clinician = False
    return moved


def _may_ease(episode: Episode, rules: FollowUp, today: date) -> bool:
    judgement = judge(episode.recovery.scores, rules.stability)
    if judgement.stability == "worsening" or judgement.reason == "up_once":
        return False
    return today >= next_step_day(episode, rules)


def next_step_day(episode: Episode, rules: FollowUp) -> date:
    """The first day on which enough good runs would earn a step."""
    eased_on, most = episode.stretch.eased_on, rules.ladder.most_steps_a_week
    if episode.phase == "ladder":
        return eased_on[-most] + WEEK if len(eased_on) >= most else episode.since
    return max([episode.since, *eased_on]) + rules.rebuild.days_a_step * DAY


def _climb(episode: Episode, outing: Outing | None, content: Content, today: date) -> Move:
    if episode.stretch.step + 1 < len(content[FollowUp].ladder.steps):
        episode.stretch.step += 1
        episode.category = max(episode.category - 1, FIRST_RESTING_CATEGORY)
        return "up"
    running = {n: rule for n, rule in content[Guidelines].categories.items() if not rule.rest_days}
    episode.category, episode.phase, episode.since = max(running, default=1), "reduced", today
    episode.load_percent = min(
        (100 - rule.cut_percent for rule in running.values()), default=content[FollowUp].rebuild.percents[0]
    )
    if outing and outing.pain is not None:
        # From here the score includes runs, so it cannot be compared with everyday pain.
        episode.recovery.scores = [Score(today, max(outing.pain, episode.report.pain))]
    return "ladder_done"


def _add_load(episode: Episode, content: Content) -> Move:
    rules = content[FollowUp]
    higher = [percent for percent in rules.rebuild.percents if percent > episode.load_percent]
    if not higher:
        settled = episode.report.pain <= rules.limits(episode.bone_injury).discharge_pain
        return "recovered" if settled else "counted"
    _set_load(episode, higher[0], content[Guidelines])
    return "up"


def _step_down(episode: Episode, content: Content) -> bool:
    stretch = episode.stretch
    stretch.good_runs = 0
    if episode.phase == "ladder":
        lowered, stretch.step = stretch.step > 0, max(stretch.step - 1, 0)
        return lowered
    lower = [percent for percent in content[FollowUp].rebuild.percents if percent < episode.load_percent]
    if lower:
        _set_load(episode, lower[-1], content[Guidelines])
    return bool(lower)


def _set_load(episode: Episode, percent: int, guidelines: Guidelines) -> None:
    """The category is the strictest whose cut still allows this load."""
    allowing = [n for n, rule in guidelines.categories.items() if 100 - rule.cut_percent >= percent]
    episode.load_percent, episode.category = percent, max(allowing, default=1)

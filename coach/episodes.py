"""Open an episode, move it between categories, and close it."""

from datetime import date

from coach.recovery import Recovery, Routine, Stretch
from coach.runner import Assessment, Complaint, Episode, Runner
from content.schema.guidelines import Guidelines
from content.schema.terms import SEEK_ADVICE


def admit(
    runner: Runner, complaint: Complaint, assessment: Assessment, guidelines: Guidelines, today: date
) -> Episode:
    """File a questionnaire under its episode: the open one at that place, a past one, or a new one."""
    if not runner.episodes:
        runner.routine = Routine()
    if episode := _at_same_place(runner.episodes, complaint):
        # A fresh questionnaire only ever tightens a plan; easing is earned at check-ins.
        stops_running = episode.phase == "ladder" and guidelines.categories[assessment.category].rest_days
        if (
            stops_running
            or assessment.category > episode.category
            or (assessment.category == episode.category and episode.phase != "rest")
        ):
            tighten(episode, assessment.category, guidelines, today)
    elif episode := _at_same_place(runner.past_episodes, complaint):
        runner.past_episodes.remove(episode)
        runner.episodes.append(episode)
        episode.opened, episode.closed = today, None
        episode.relapses, episode.recovery = episode.relapses + 1, Recovery(scores=episode.recovery.scores)
        set_category(episode, assessment.category, guidelines, today)
    else:
        episode = Episode(
            number=1 + max((other.number for other in runner.episodes + runner.past_episodes), default=0),
            complaint=complaint,
            assessment=assessment,
            opened=today,
            category=assessment.category,
            since=today,
            phase="rest",
            # A bone injury that was found before there was any episode belongs to the first one.
            bone_injury=runner.had_bone_injury and not (runner.episodes or runner.past_episodes),
        )
        runner.episodes.append(episode)
        set_category(episode, assessment.category, guidelines, today)
    episode.complaint, episode.assessment, episode.recovery.latest = complaint, assessment, None
    return episode


def set_category(episode: Episode, category: int, guidelines: Guidelines, today: date) -> None:
    """Start a category's guideline from today."""
    guideline = guidelines.categories[category]
    episode.category, episode.since, episode.set_by_clinician = category, today, False
    episode.load_percent, episode.stretch = 100 - guideline.cut_percent, Stretch()
    episode.phase = "referred" if category == SEEK_ADVICE else "rest" if guideline.rest_days else "reduced"


def tighten(episode: Episode, category: int, guidelines: Guidelines, today: date) -> None:
    """As `set_category`, but never to a milder one, and a rest day that is owed stays owed."""
    before = episode.stretch
    set_category(episode, max(category, episode.category), guidelines, today)
    if episode.phase == "reduced":
        episode.stretch = Stretch(wait_until=before.wait_until, last_run=before.last_run)


def discharge(runner: Runner, episode: Episode, today: date) -> None:
    episode.closed, episode.recovery.latest = today, None
    runner.episodes.remove(episode)
    runner.past_episodes.append(episode)


def _at_same_place(episodes: list[Episode], complaint: Complaint) -> Episode | None:
    place = (complaint.area, complaint.side)
    return next((e for e in episodes if (e.complaint.area, e.complaint.side) == place), None)

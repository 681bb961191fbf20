"""Today in words: the run or the rest, and the exercises."""

from coach.exercises import USUAL
from coach.ladder import too_sore_to_run
from coach.plan import walk_test_day
from coach.runner import Episode
from coach.runs.log import DAY, RunLog
from coach.session import kinds_allowed
from content.schema.exercises import Exercises
from content.schema.follow_up import FollowUp
from content.schema.guidelines import Guidelines
from content.schema.load import LoadRules
from content.words import Html, lines, paragraphs
from dialogue.outcome import Button
from dialogue.turn import Turn
from dialogue.views.comeback import WALK_COUNTS_DAYS, pain_limit, step_number, step_text, walk_ahead, when
from dialogue.views.exercises import card
from dialogue.views.plan import allowance
from dialogue.views.run_log import cut_text, length, runs_left_km

Advice = tuple[Html, list[Button]]


def running_today(turn: Turn, episode: Episode) -> Advice:
    """What the governing episode allows, with the button for the next step."""
    if episode.phase == "rest":
        return _resting(turn, episode)
    words, stretch, rules = turn.words, episode.stretch, turn.content[FollowUp]
    check_in = [turn.button("check_in.button", "/checkin")]
    ran = [turn.button("today.button.ran", "/today ran")]
    if stretch.outing and stretch.outing.day < turn.today:
        return words("today.run.morning_first"), check_in
    if stretch.last_run == turn.today:
        return words("today.run.done"), ran if stretch.outing and stretch.outing.pain is None else []
    if too_sore_to_run(episode, rules):
        return words("today.run.too_sore"), check_in
    if (turn.today - episode.report.at.astimezone(turn.zone).date()).days > rules.schedule.stale_days:
        return words("today.run.stale"), check_in
    logged = turn.memory(RunLog).between(turn.today - rules.ladder.rest_days * DAY, turn.today)
    next_run = max(
        [stretch.wait_until or turn.today, *(run.day + (1 + rules.ladder.rest_days) * DAY for run in logged)]
    )
    if next_run > turn.today:
        return words("today.run.rest_day", day=when(turn, next_run)), []
    if episode.phase == "ladder":
        step = words("today.run.step", number=step_number(turn, episode), step=step_text(turn, episode))
        return lines(step, pain_limit(turn, episode)), ran
    return _reduced(turn, episode, ran)


def _resting(turn: Turn, episode: Episode) -> Advice:
    words, plan, rules = turn.words, turn.plan, turn.content[FollowUp]
    assert plan.rest_ends is not None
    if turn.today <= episode.since:
        return words("plan.today.first_rest"), []
    if turn.today < plan.rest_ends:
        day, days = (turn.today - episode.since).days + 1, (plan.rest_ends - episode.since).days
        soon = (plan.rest_ends - turn.today).days <= WALK_COUNTS_DAYS
        walk = soon and walk_ahead(turn, episode, plan.rest_ends)
        return lines(words("today.rest.day", day=day, days=days), walk), []
    test = walk_test_day(episode, turn.content[Guidelines])
    if turn.today < test:
        return words("today.rest.not_ready", day=when(turn, test)), []
    minutes = rules.ladder.walk_test_minutes
    return words("today.rest.over", minutes=minutes), [turn.button("today.button.ready", "/checkin walk")]


def _reduced(turn: Turn, episode: Episode, ran: list[Button]) -> Advice:
    words, left = turn.words, runs_left_km(turn)
    if left is None:
        guard = words("today.run.guard", percent=turn.content[LoadRules].spike_percent)
        share = "full" if episode.load_percent == 100 else "share"
        headline = words(
            f"today.run.{share}", percent=episode.load_percent, allowance=allowance(turn, episode)
        )
        return lines(headline, not episode.stretch.good_runs and guard, pain_limit(turn, episode)), ran
    if not left:
        return lines(words("today.run.spent"), cut_text(turn)), []
    headline = words("today.run.distance", distance=length(turn, left[0]))
    return paragraphs(lines(headline, pain_limit(turn, episode)), cut_text(turn)), ran


def session_text(turn: Turn, episode: Episode, names: list[str]) -> Html:
    words = turn.words
    if not names:
        first_day = not kinds_allowed(episode, turn.content[Guidelines], turn.today)
        return words("today.from_tomorrow" if first_day else "today.no_exercises")
    bone_injury = any(each.bone_injury for each in turn.runner.episodes)
    cards = (card(turn, name, bone_injury=bone_injury) for name in names)
    return paragraphs(words("today.exercises"), *cards)


def dose_text(turn: Turn, name: str) -> Html:
    exercise = turn.content[Exercises].exercises[name]
    return turn.words(
        f"exercises.units.{exercise.unit}", n=exercise.doses[turn.runner.routine.doses.get(name, USUAL)]
    )

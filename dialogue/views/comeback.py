"""The way back in words: a step of the ladder, a move up or down, and what comes next."""

from datetime import date

from coach.ladder import Move, is_fit_for_the_walk, next_step_day, too_sore_to_run
from coach.runner import Episode
from coach.units import distance
from content.schema.follow_up import FollowUp
from content.words import Html, lines
from dialogue.turn import Turn
from dialogue.views.run_log import usual_week_km

WALK_COUNTS_DAYS = 2


def step_text(turn: Turn, episode: Episode) -> Html:
    steps = turn.content[FollowUp].ladder.steps
    step = steps[min(episode.stretch.step, len(steps) - 1)]
    return turn.words(
        "comeback.step.intervals" if step.walk_minutes else "comeback.step.steady",
        jog=turn.words.count("comeback.minutes", step.jog_minutes),
        walk=turn.words.count("comeback.minutes", step.walk_minutes),
        repeats=turn.words.count("comeback.times", step.repeats),
    )


def step_number(turn: Turn, episode: Episode) -> Html:
    steps = len(turn.content[FollowUp].ladder.steps)
    return turn.words("comeback.step.number", step=min(episode.stretch.step + 1, steps), steps=steps)


def pain_limit(turn: Turn, episode: Episode) -> Html:
    pain = turn.content[FollowUp].limits(episode.bone_injury).run_pain
    return turn.words(
        "plan.limit.bone" if episode.bone_injury and not pain else "plan.limit.usual", pain=pain
    )


def ladder_begins(turn: Turn, episode: Episode) -> Html:
    rules, words = turn.content[FollowUp], turn.words
    if not turn.plan.may_run:
        return words("comeback.walk.passed_one")
    runs = words.count("comeback.runs", rules.limits(episode.bone_injury).runs_a_step)
    return words(
        "comeback.walk.passed", steps=len(rules.ladder.steps), runs=runs, step=step_text(turn, episode)
    )


def move_text(turn: Turn, episode: Episode, move: Move | None) -> Html:
    if move is None:
        return Html()
    words, profile, ahead = turn.words, turn.runner.profile, _to_move_on(turn, episode)
    if episode.phase == "ladder":
        return words(
            f"comeback.ladder.{move}",
            number=step_number(turn, episode),
            step=step_text(turn, episode),
            next=ahead,
        )
    usual_km, percent = usual_week_km(turn, episode), episode.load_percent
    load = words("comeback.load.full" if percent == 100 else "comeback.load.share", percent=percent)
    if usual_km:
        load = words(
            "comeback.load.distance",
            load=load,
            distance=distance(words, usual_km * percent / 100, profile.units),
        )
    return words(f"comeback.load.{move}", load=load, next=ahead)


def _to_move_on(turn: Turn, episode: Episode) -> Html:
    words, rules = turn.words, turn.content[FollowUp]
    runs = rules.limits(episode.bone_injury).runs_a_step - episode.stretch.good_runs
    if runs > 0:
        return words("comeback.next.runs", runs=words.count("comeback.more_runs", runs))
    day = next_step_day(episode, rules)
    if day <= turn.today:
        return words("comeback.next.settle")
    last = episode.phase == "reduced" and episode.load_percent == 100
    return words("comeback.next.last" if last else "comeback.next.day", day=words.day(day))


def outlook(turn: Turn, check_in_day: date | None) -> Html:
    """What closes a check-in: a line on running, and when the next one is."""
    words, plan, rules = turn.words, turn.plan, turn.content[FollowUp]
    episode, again = plan.episode, next_check_in(turn, check_in_day)
    if episode is None:
        return lines(again)
    if plan.rest_ends:
        left = (plan.rest_ends - turn.today).days
        last_of_the_rest = check_in_day is None or check_in_day >= plan.rest_ends
        key = "comeback.outlook.rest" if left > 0 else "comeback.outlook.not_ready"
        walk = last_of_the_rest and left > 0 and walk_ahead(turn, episode, plan.rest_ends)
        return lines(walk or words(key, days=words.count("common.days", left)), again)
    if too_sore_to_run(episode, rules):
        return lines(words("comeback.outlook.too_sore"), again)
    if plan.phase != "ladder":
        return lines(again)
    run_day = max(episode.stretch.wait_until or turn.today, turn.today)
    if check_in_day and check_in_day > run_day:
        again = words("check_in.next_after_run", day=when(turn, check_in_day))
    return lines(words("comeback.outlook.run", day=when(turn, run_day)), again)


def walk_ahead(turn: Turn, episode: Episode, rest_ends: date) -> Html | None:
    """Notice of the walk that the test asks about, for a runner who is fit to try it."""
    rules = turn.content[FollowUp]
    if not is_fit_for_the_walk(episode, rules):
        return None
    key = "walk" if (rest_ends - turn.today).days <= WALK_COUNTS_DAYS else "walk_later"
    return turn.words(
        f"comeback.outlook.{key}", day=when(turn, rest_ends), minutes=rules.ladder.walk_test_minutes
    )


def next_check_in(turn: Turn, day: date | None) -> Html | None:
    return turn.words("check_in.next", day=when(turn, day)) if day else None


def when(turn: Turn, day: date) -> Html:
    name = {0: "today", 1: "tomorrow"}.get((day - turn.today).days, "on")
    return turn.words(f"comeback.when.{name}", day=turn.words.day(day))

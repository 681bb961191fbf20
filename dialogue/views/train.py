"""A race plan in words: this week, the whole plan, and the runners it was shaped by."""

from typing import NamedTuple

from coach.race.distances import METRES
from coach.race.fitness import setback
from coach.race.forecast import forecast
from coach.race.similar import VETERAN_AGE, Comparison, Group, similar_runners
from coach.race.times import clock, rounded
from coach.runs.log import DAY, WEEK, RunLog, monday_of
from coach.training.goal import Goal, limits_for, shape_like
from coach.training.planner import TrainingPlan, build, earliest_day
from coach.training.training import Training
from coach.training.week import Week, WeekPlanner
from coach.units import KM_PER
from content.schema.load import LoadRules
from content.schema.race import RaceRules
from content.schema.training import TrainingRules
from content.words import Html, bullets, lines, paragraphs
from dialogue.turn import Turn
from dialogue.views.race import WORTH_SAYING, current_form, label, name, span, whole_units
from dialogue.views.run_log import dated, day_and_month, length

_NOTICEABLY_LESS = 0.85


class Outlook(NamedTuple):
    planner: WeekPlanner
    plan: TrainingPlan
    comparison: Comparison | None

    @property
    def coming(self) -> Week:
        """This week, or the next if this one has nothing left to run."""
        return next((week for week in self.plan.weeks[:2] if week.sessions), self.plan.weeks[0])


def outlook(turn: Turn, goal: Goal, from_km: float, log: RunLog) -> Outlook:
    """The goal takes its shape from the newest forecast, so a new result reshapes the plan."""
    rules, history = turn.content[TrainingRules], current_form(turn)
    expected = forecast(history, METRES[goal.race], turn.today)
    comparison = expected and similar_runners(
        METRES[goal.race], expected.time_s, history.female, history.age(turn.today)
    )
    planner = WeekPlanner(
        goal.model_copy(update={"shape": shape_like(comparison, from_km, rules)}),
        limits_for(turn.runner, turn.plan, turn.memory(Training).sore_on, rules),
        turn.runner.profile.units,
        rules,
        turn.content[LoadRules],
    )
    return Outlook(planner, build(planner, log, turn.today), comparison)


def week_text(turn: Turn, view: Outlook) -> Html:
    words, goal, week = turn.words, view.planner.goal, view.coming
    days_left = (goal.day - turn.today).days
    unit, count = ("days", days_left) if days_left < 14 else ("weeks", days_left // 7)
    left = words("train.to_go", left=words.count(f"common.{unit}", count)) if count else words("train.today")
    done_km = sum(run.km for run in turn.memory(RunLog).between(week.monday, turn.today))
    runs = [
        words(f"train.session.{kind}", day=words.day(day), distance=length(turn, km))
        for day, kind, km in week.sessions
    ]
    if week.stage == "race" and view.plan.realistic:
        runs.append(words("train.session.race", day=words.day(goal.day)))
    which = "next_week" if week.monday > turn.today else "this_week"
    kinds = {"easy" if each.kind == "long" else each.kind for each in week.sessions}
    return paragraphs(
        words("train.title", race=label(turn, METRES[goal.race]), day=dated(turn, goal.day), left=left),
        lines(
            words(f"train.{which}", stage=words(f"train.stage.{week.stage}")),
            bullets(runs) or words("train.nothing_left"),
            done_km and words("train.so_far", distance=length(turn, done_km)),
        ),
        _because(turn, view, week),
        lines(*(words(f"train.how.{kind}") for kind in sorted(kinds))),
        _race_day(turn, view) if week.stage == "race" or not view.plan.realistic else None,
    )


def whole_text(turn: Turn, view: Outlook) -> Html:
    words, goal, units = turn.words, view.planner.goal, turn.runner.profile.units
    first, total, long = words.template("train.whole.columns").split("|")
    rows = [f"{first:<7} {total:>5} {long:>5}"]
    for week in view.plan.weeks:
        week_km = week.km + sum(
            run.km for run in turn.memory(RunLog).between(week.monday, week.monday + 6 * DAY)
        )
        long_km = sum(each.km for each in week.sessions if each.kind == "long")
        long = f"{round(long_km / KM_PER[units], 1):g}" if long_km else "–"
        stage = words.template(f"train.stage_short.{week.stage}")
        if week_km or week.stage == "race":
            rows.append(
                f"{day_and_month(turn, week.monday):<7} {week_km / KM_PER[units]:>5.0f} {long:>5}  {stage}"
            )
    return paragraphs(
        lines(
            words("train.whole.title", race=name(turn, METRES[goal.race]), day=dated(turn, goal.day)),
            Html(f"<pre>{lines(*map(str.rstrip, rows))}</pre>"),
            words("train.whole.note", units=words(f"race.units.{units}")),
        ),
        _race_day(turn, view),
    )


def evidence_text(turn: Turn, view: Outlook) -> Html:
    words, comparison = turn.words, view.comparison
    peak_km = max(week.km for week in view.plan.weeks)
    if comparison is None:
        return words("train.evidence.unknown", peak=whole_units(turn, peak_km))
    sex = {None: "any", True: "female", False: "male"}[comparison.female]
    age = {None: "any", True: "over", False: "under"}[comparison.veteran]
    who = words(f"train.evidence.who.{sex}.{age}", age=VETERAN_AGE)
    fast = {each.kind for week in view.plan.weeks for each in week.sessions} - {"easy", "long"}
    kind = "both" if len(fast) == 2 else next(iter(fast), "none")
    like = words(
        "train.evidence.like",
        who=who,
        race=name(turn, METRES[comparison.race]),
        **_figures(turn, comparison.like),
    )
    faster = comparison.faster and words("train.evidence.faster", **_figures(turn, comparison.faster))
    theirs_km = (comparison.faster or comparison.like).km_week
    # The shape's distance is above theirs only for someone who ran more to begin with.
    more = "already" if view.planner.goal.shape.weekly_km > theirs_km else "needed"
    held, beyond = peak_km < _NOTICEABLY_LESS * theirs_km, _NOTICEABLY_LESS * peak_km > theirs_km
    return paragraphs(
        lines(words("train.evidence.title"), bullets([like, faster])),
        lines(
            words(
                "train.evidence.so",
                peak=whole_units(turn, peak_km),
                fast=words(f"train.evidence.fast.{kind}"),
            ),
            held and words("train.evidence.held"),
            beyond and words(f"train.evidence.more.{more}"),
        ),
        words("train.evidence.caveat"),
    )


def progress_text(turn: Turn, training: Training) -> Html | None:
    monday = monday_of(turn.today)
    done_km = sum(run.km for run in turn.memory(RunLog).between(monday - WEEK, monday - DAY))
    planned_km = sum(each.km for each in training.asked if monday - WEEK <= each.day < monday)
    if not planned_km:
        return None
    if not done_km:
        return turn.words("train.nudge.nothing")
    return turn.words("train.nudge.ran", done=length(turn, done_km), planned=length(turn, planned_km))


def forecast_line(turn: Turn, goal: Goal, first_s: float | None) -> tuple[Html, float | None]:
    """Also returns the plan's first forecast, to compare with: against last week's, a taper is a loss."""
    words, history = turn.words, current_form(turn)
    if not (expected := forecast(history, METRES[goal.race], turn.today)):
        return words("train.nudge.no_forecast"), None
    time_s, low_s, high_s = map(rounded, expected)
    stale = setback(history, turn.runner, turn.memory(RunLog), turn.today, turn.content[RaceRules])
    change = ""
    if first_s and abs(time_s - first_s) > WORTH_SAYING * time_s:
        change = words(
            f"train.nudge.{'quicker' if time_s < first_s else 'slower'}", by=span(turn, time_s - first_s)
        )
    key = "train.nudge.forecast_then" if stale else "train.nudge.forecast"
    return words(
        key, time=clock(time_s), low=clock(low_s), high=clock(high_s), change=change
    ), first_s or time_s


def doubt_text(turn: Turn, view: Outlook) -> Html:
    """Why the race date is unrealistic."""
    return turn.words(
        f"train.doubt.{view.plan.doubt}",
        longest=length(turn, view.plan.longest_km),
        needed=length(turn, view.planner.rules.races[view.planner.goal.race].least_long_km),
    )


def _because(turn: Turn, view: Outlook, week: Week) -> Html | None:
    easy_until = view.planner.limits.easy_until
    if week.stage == "race" and week.monday <= view.planner.limits.sore_until:
        return turn.words("train.because.sore_before_race")
    if turn.words.has(f"train.because.{week.stage}"):
        return turn.words(f"train.because.{week.stage}")
    if week.monday <= easy_until:
        return turn.words("train.because.recovering", day=turn.words.day(monday_of(easy_until) + 6 * DAY))
    return None


def _race_day(turn: Turn, view: Outlook) -> Html | None:
    words, jump = turn.words, view.plan.race_spike
    if not view.plan.realistic:
        day = earliest_day(view.planner, turn.memory(RunLog), turn.today)
        return lines(
            words("train.unrealistic", why=doubt_text(turn, view)),
            day and words("train.earliest", day=dated(turn, day)),
        )
    return jump and words("train.jump", percent=jump.percent, longest=length(turn, jump.longest_km))


def _figures(turn: Turn, group: Group) -> dict[str, object]:
    return {
        "size": group.size,
        "time": clock(group.time_s),
        "weekly": whole_units(turn, group.km_week),
        "tempo": round(100 * group.tempo_share),
        "intervals": round(100 * group.intervals_share),
    }

"""The run log in words: a run, the weeks, the load guard, and a cut turned into runs."""

from datetime import date

from coach.load import CutWeek, Spike, cut_week, fresh_spike, limit_km, rounded_down, spike, usual_km
from coach.race.times import clock
from coach.runner import Episode
from coach.runs.log import DAY, RunLog, monday_of
from coach.runs.run import Run
from coach.training.training import Training
from coach.units import KM_PER, distance
from content.schema.load import LoadRules
from content.schema.training import TrainingRules
from content.words import Html, bullets, lines, paragraphs
from dialogue.turn import Turn
from dialogue.unassessed import pain_unassessed
from dialogue.views.race import pace

_WEEKS_SHOWN = 6
_RUNS_SHOWN = 3
_BAR_CELLS = 12
_OVER_THE_CUT = 1.05


def length(turn: Turn, km: float) -> str:
    return distance(turn.words, km, turn.runner.profile.units)


def dated(turn: Turn, day: date) -> str:
    """With its year only where that is not obvious."""
    text = turn.words.day(day)
    if abs((day - turn.today).days) < 180:
        return text
    return turn.words.plain("run_log.day_with_year", day=text, year=day.year)


def day_and_month(turn: Turn, day: date) -> str:
    return f"{day.day:>2} {turn.words.template('common.months').split()[day.month - 1]}"


def run_text(turn: Turn, run: Run) -> str:
    facts = {"distance": length(turn, run.km), "day": dated(turn, run.day)}
    if not run.duration_s:
        return turn.words.plain("run_log.run", **facts)
    timing = {"time": clock(run.duration_s), "pace": pace(turn, run.distance_m, run.duration_s)}
    return turn.words.plain("run_log.timed_run", **facts, **timing)


def summary(turn: Turn) -> Html:
    log, words = turn.memory(RunLog), turn.words
    if not log.runs:
        return paragraphs(words("run_log.empty"), cut_text(turn))
    latest = [run_text(turn, run) for run in reversed(log.runs[-_RUNS_SHOWN:])]
    return paragraphs(
        _bars(turn, log),
        lines(words("run_log.summary.latest"), bullets(latest)),
        _limit(turn, log) if turn.plan.phase == "free" else cut_text(turn),
    )


def after_logging(turn: Turn, runs: list[Run]) -> Html:
    """What the newest runs mean for the days ahead. History gets no warnings."""
    log, plan, rules = turn.memory(RunLog), turn.plan, turn.content[LoadRules]
    fresh = [run for run in runs if (turn.today - run.day).days < 7]
    week = log.between(monday_of(turn.today), turn.today + DAY)
    so_far = turn.words(
        "run_log.this_week",
        distance=length(turn, sum(run.km for run in week)),
        runs=turn.words.count("run_log.runs", len(week)),
    )
    if not plan.may_run:
        stopped = [flag.raised_at.astimezone(turn.zone).date() for flag in turn.runner.flags]
        since = min([*stopped, plan.episode.since] if plan.episode else stopped, default=date.min)
        key = "logged_referred" if plan.phase == "referred" else "logged"
        # A run on the day itself is most likely the one that hurt.
        return paragraphs(any(run.day > since for run in fresh) and turn.words(f"run_log.injured.{key}"))
    if plan.phase == "ladder":
        fresh = [run for run in fresh if run.km > rules.ladder_step_km]
    jumps = [(run, jump) for run in fresh if (jump := spike(log, run.day, run.km, rules))]
    warning = None
    if jumps:
        run, jump = jumps[-1]
        warning = lines(len(runs) > 1 and f"{run_text(turn, run)}:", _warning(turn, "logged", jump))
    elif plan.phase == "reduced" and fresh:
        warning = _over_the_cut(turn, fresh[-1])
    return paragraphs(warning, cut_text(turn) or (len(week) > 1 and so_far))


def verdict(turn: Turn, run: Run) -> Html:
    """The answer to "can I run this?"."""
    log, words, plan, rules = turn.memory(RunLog), turn.words, turn.plan, turn.content[LoadRules]
    if not plan.may_run:
        return words(
            "run_log.injured.logged_referred" if plan.phase == "referred" else "run_log.injured.planned"
        )
    if pain_unassessed(turn):
        return words("run_log.injured.planned_unassessed")
    if plan.phase == "ladder":
        return words("run_log.injured.planned_ladder")
    jump = spike(log, run.day, run.km, rules)
    if plan.phase == "reduced":
        week = _cut(turn, run.day)
        if week is None:
            cut = words("run_log.injured.planned_cut_unknown", percent=plan.load_percent)
            return paragraphs(cut, jump and _warning(turn, "planned", jump))
        if run.km > _OVER_THE_CUT * max(week.runs_km, default=0):
            return paragraphs(words("run_log.injured.planned_cut"), cut_text(turn, run.day))
    if too_soon := _after_a_jump(turn, run.day, run.km):
        return too_soon
    if jump:
        return _warning(turn, "planned", jump)
    training = turn.memory(Training)
    if (
        training.goal
        and training.sore_on
        and (run.day - training.sore_on).days <= turn.content[TrainingRules].sore_days
    ):
        return words("run_log.guard.sore")
    if not log.knows_of(run.day - DAY):
        return words("run_log.guard.unknown", allowed=rules.spike_percent, days=rules.window_days)
    return words("run_log.guard.fine", distance=length(turn, run.km), day=dated(turn, run.day))


def cut_text(turn: Turn, day: date | None = None) -> Html | None:
    """The week's runs for someone who may run at a cut; None for anyone else."""
    words, percent = turn.words, 100 - turn.plan.load_percent
    if turn.plan.phase != "reduced" or not percent or pain_unassessed(turn):
        return None
    week = _cut(turn, day or turn.today)
    if week is None:
        return words("run_log.cut.unknown", percent=percent)
    allowed, usual, until = (
        length(turn, week.allowed_km),
        length(turn, week.usual_km),
        words.day(week.last_day),
    )
    if week.runs_km:
        runs = words.count("run_log.runs", len(week.runs_km))
        left = words("run_log.cut.left", day=until, runs=runs, each=length(turn, week.runs_km[0]))
    elif week.done_km > _OVER_THE_CUT * week.allowed_km:
        left = words("run_log.cut.over", over=length(turn, week.done_km - week.allowed_km), day=until)
    else:
        left = words("run_log.cut.spent", day=until)
    return lines(words("run_log.cut.title", percent=percent, allowed=allowed, usual=usual), left)


def runs_left_km(turn: Turn) -> tuple[float, ...] | None:
    """This week's remaining runs at a reduced load; None if the log cannot say."""
    week = _cut(turn, turn.today) if turn.plan.phase == "reduced" else None
    return week.runs_km if week else None


def usual_week_km(turn: Turn, episode: Episode) -> float | None:
    """Before the injury: from the log if it can say, else from the profile."""
    logged = usual_km(turn.memory(RunLog), episode.opened, turn.content[LoadRules])
    return logged or turn.runner.profile.weekly_km


def _cut(turn: Turn, day: date) -> CutWeek | None:
    plan, units = turn.plan, turn.runner.profile.units
    assert plan.episode is not None
    percent = 100 - plan.load_percent
    return cut_week(turn.memory(RunLog), plan.episode.opened, day, percent, units, turn.content[LoadRules])


def _over_the_cut(turn: Turn, run: Run) -> Html | None:
    assert turn.plan.episode is not None
    week = (
        _cut(turn, run.day) if run.day > turn.plan.episode.opened and turn.plan.load_percent < 100 else None
    )
    if week is None or run.km <= _OVER_THE_CUT * week.longest_run_km:
        return None
    return turn.words("run_log.cut.too_long", limit=_rounded(turn, week.longest_run_km))


def _after_a_jump(turn: Turn, day: date, km: float) -> Html | None:
    found = fresh_spike(turn.memory(RunLog), day, turn.content[LoadRules])
    if found is None or km <= found[1].limit_km:
        return None
    run, jump = found
    earlier = run_text(turn, run._replace(duration_s=None))
    return turn.words("run_log.guard.after_jump", run=earlier, limit=_rounded(turn, jump.limit_km))


def _warning(turn: Turn, tense: str, jump: Spike) -> Html:
    rules = turn.content[LoadRules]
    facts = {"days": rules.window_days, "limit": _rounded(turn, jump.limit_km)}
    if not jump.longest_km:
        return turn.words(f"run_log.guard.{tense}_after_break", **facts)
    return turn.words(
        f"run_log.guard.{tense}",
        distance=length(turn, jump.km),
        percent=jump.percent,
        longest=length(turn, jump.longest_km),
        allowed=rules.spike_percent,
        **facts,
    )


def _limit(turn: Turn, log: RunLog) -> Html:
    rules, tomorrow = turn.content[LoadRules], turn.today + DAY
    longest_km = log.longest_km(tomorrow, rules.window_days)
    return _after_a_jump(turn, tomorrow, limit_km(log, tomorrow, rules)) or turn.words(
        "run_log.summary.limit" if longest_km else "run_log.summary.restart",
        days=rules.window_days,
        longest=length(turn, longest_km),
        limit=_rounded(turn, limit_km(log, tomorrow, rules)),
    )


def _rounded(turn: Turn, km: float) -> str:
    return length(turn, rounded_down(km, turn.runner.profile.units))


def _bars(turn: Turn, log: RunLog) -> Html | None:
    weeks = log.weekly_km(turn.today, _WEEKS_SHOWN)
    if not (most_km := max(weeks.values())):
        return None
    km_per_unit = KM_PER[turn.runner.profile.units]
    rows = (
        f"{day_and_month(turn, monday)} {length(turn, round(km / km_per_unit) * km_per_unit):>6} "
        + "█" * round(_BAR_CELLS * km / most_km)
        for monday, km in weeks.items()
        if monday >= monday_of(log.runs[0].day)
    )
    return lines(turn.words("run_log.summary.title"), Html(f"<pre>{lines(*map(str.rstrip, rows))}</pre>"))

from dataclasses import replace
from datetime import date, timedelta
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coach.race.similar import similar_runners
from coach.runs.log import DAY, WEEK, RunLog, Stated
from coach.runs.run import Run
from coach.training.goal import Goal, Limits, Shape, shape_like
from coach.training.level import level_before
from coach.training.planner import build, earliest_day, longest_race
from coach.training.week import WeekPlanner
from content.edition import shipped
from content.schema.load import LoadRules
from content.schema.training import TrainingRules
from tests.data import DATA, needs_data

RULES, GUARD = shipped()[TrainingRules], shipped()[LoadRules]
MONDAY = date(2026, 3, 2)
RACES = ["5k", "10k", "half", "marathon"]


def planner_for(race="half", weeks=14, runs_a_week=4, units="km", weekly_km=45, **limits):
    shape = Shape(weekly_km=weekly_km, tempo=True, intervals=True)
    goal = Goal(
        race=race, day=MONDAY + weeks * WEEK - DAY, runs_a_week=runs_a_week, since=MONDAY, shape=shape
    )
    return WeekPlanner(goal, Limits(**limits), units, RULES, GUARD)


def regular():
    week = ((6, 6000), (4, 6000), (3, 6000), (1, 12_000))
    return RunLog(
        runs=sorted(Run(MONDAY - back * WEEK - ago * DAY, m) for back in range(8) for ago, m in week)
    )


def sessions_of(plan):
    return [session for week in plan.weeks for session in week.sessions]


def run_as_planned(log, weeks):
    log.add_all(Run(each.day, round(1000 * each.km)) for week in weeks for each in week.sessions)
    return log


def assert_safe(plan, planner, log, today):
    """Works the guard out afresh, so that a fault in coach.load cannot hide one in the planner."""
    done = [(run.day, run.km) for run in log.runs]
    if log.stated:
        done.append((log.stated.longest_on, log.stated.longest_km))
    days = [session.day for session in sessions_of(plan)]
    assert days == sorted(set(days))
    for day, kind, km in sessions_of(plan):
        longest_km = max((each for ran, each in done if 1 <= (day - ran).days <= 30 and each >= 1), default=0)
        assert 0 < km <= (1.1 * longest_km or 3) + 0.005
        assert today <= day < planner.goal.day - DAY
        if day <= max(planner.limits.easy_until, planner.limits.sore_until):
            assert kind in ("easy", "long")
        if day <= planner.limits.sore_until:
            assert km <= (longest_km or 3) + 0.005
        done.append((day, round(km, 3)))
    assert all(len(week.sessions) <= planner.goal.runs_a_week for week in plan.weeks)
    weeks_km = [week.km for week in plan.weeks[1:]]
    for at, km in enumerate(weeks_km[3:]):
        # Rounding can add half a mile, and the smallest week is three short runs.
        assert km <= max(1.25 * max(weeks_km[at : at + 3]) + 0.81, 8)
    assert not (planner.limits.paused and days)
    assert not (plan.realistic and planner.goal.day <= planner.limits.easy_until)


days_on = st.integers(-30, 60).map(lambda days: MONDAY + days * DAY)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(
    history=st.dictionaries(st.integers(0, 100), st.integers(100, 45_000), max_size=60),
    stated=st.none() | st.tuples(st.floats(0, 150), st.floats(1, 42)),
    weekday=st.integers(0, 6),
    days_to_race=st.integers(0, 300),
    race=st.sampled_from(RACES),
    runs_a_week=st.integers(2, 6),
    units=st.sampled_from(["km", "mi"]),
    limits=st.builds(Limits, st.sampled_from([False] * 5 + [True]), days_on, days_on),
)
def test_no_plan_breaks_the_load_guard_or_a_rehab_restriction(
    history, stated, weekday, days_to_race, race, runs_a_week, units, limits
):
    today = MONDAY + weekday * DAY
    runs = sorted(Run(today - ago * DAY, m) for ago, m in history.items())
    log = RunLog(runs=runs, stated=stated and Stated(MONDAY, *stated))
    planner = planner_for(race, 1, runs_a_week, units)
    goal = planner.goal.model_copy(update={"day": today + timedelta(days_to_race)})
    planner = replace(planner, goal=goal, limits=limits)
    assert_safe(build(planner, log, today), planner, log, today)


def test_a_plan_builds_eases_every_fourth_week_and_tapers():
    plan = build(planner_for(), regular(), MONDAY)
    assert "".join(week.stage[0] for week in plan.weeks) == "bbbbebbbebbbtr"
    assert [round(plan.weeks[at].km) for at in (0, 11, 12)] == [30, 45, 34]
    assert (plan.longest_km, plan.realistic, plan.race_spike) == (20, True, None)


def test_a_plan_that_is_followed_does_not_change():
    plan = build(planner_for(), regular(), MONDAY)
    later = build(planner_for(), run_as_planned(regular(), plan.weeks[:5]), MONDAY + 5 * WEEK)
    assert later.weeks == plan.weeks[5:]


def test_after_a_missed_week_the_plan_steps_back():
    plan = build(planner_for(), regular(), MONDAY)
    after = build(planner_for(), run_as_planned(regular(), plan.weeks[:2]), MONDAY + 3 * WEEK).weeks[0]
    assert after.stage == "missed"
    assert 0.85 * plan.weeks[1].km < after.km < plan.weeks[1].km
    assert {session.kind for session in after.sessions} == {"easy", "long"}


@pytest.mark.parametrize("missed", range(17))
def test_no_one_missed_week_puts_a_well_planned_marathon_out_of_reach(missed):
    planner = planner_for("marathon", 18)
    log = run_as_planned(regular(), build(planner, regular(), MONDAY).weeks[:missed])
    today = MONDAY + (missed + 1) * WEEK
    plan = build(planner, log, today)
    assert plan.realistic
    assert_safe(plan, planner, log, today)


def test_a_plan_starts_within_a_quarter_of_the_last_months_average():
    log = regular()
    log.runs = [run for run in log.runs if not MONDAY - 3 * WEEK <= run.day < MONDAY - 2 * WEEK]
    assert build(planner_for("marathon", 16), log, MONDAY).weeks[0].km == pytest.approx(1.25 * 22.5, abs=0.3)


def test_a_race_is_unrealistic_while_running_must_stay_easy():
    planner = planner_for("10k", weeks=3, easy_until=MONDAY + 4 * WEEK)
    assert build(planner, regular(), MONDAY).doubt == "recovering"
    assert earliest_day(planner, regular(), MONDAY) == MONDAY + 5 * WEEK - DAY
    assert longest_race(planner, regular(), MONDAY) is None


def test_a_long_run_before_weeks_off_does_not_make_a_race_realistic():
    planner = planner_for("marathon", 18)
    log = run_as_planned(regular(), build(planner, regular(), MONDAY).weeks[:14])
    plan = build(planner, log, planner.race_monday)
    assert (plan.longest_km, plan.doubt) == (30, "time_off")


def test_a_full_week_straight_after_time_off_is_not_built_on():
    log = regular()
    log.runs = [run for run in log.runs if not MONDAY - 4 * WEEK <= run.day < MONDAY - WEEK]
    assert build(planner_for(), log, MONDAY).weeks[0].km < 15


def test_keeping_to_a_gentle_first_week_is_not_called_missing_it():
    log = regular()
    log.runs = [run for run in log.runs if not MONDAY - 4 * WEEK <= run.day < MONDAY - WEEK]
    weeks = build(planner_for(weeks=16), log, MONDAY).weeks
    assert "missed" not in [week.stage for week in weeks]
    assert weeks[3].km <= 1.25 * max(week.km for week in weeks[:3]) + 0.25


def test_a_plan_on_fewer_days_than_they_ran_is_not_called_missed():
    log = RunLog(stated=Stated(MONDAY, 60, 10))
    weeks = build(planner_for("10k", runs_a_week=3, weekly_km=60), log, MONDAY).weeks
    assert "missed" not in [week.stage for week in weeks]


def test_on_two_runs_a_week_the_long_run_keeps_to_its_share():
    plan = build(planner_for("marathon", 16, runs_a_week=2), RunLog(stated=Stated(MONDAY, 60, 25)), MONDAY)
    assert plan.realistic
    assert max(week.sessions[-1].km / week.km for week in plan.weeks[:-1]) == pytest.approx(0.65, abs=0.01)


def test_runs_missed_this_week_are_not_made_up():
    whole = build(planner_for(), regular(), MONDAY).weeks[0]
    assert build(planner_for(), regular(), MONDAY + 5 * DAY).weeks[0].sessions == whole.sessions[-1:]


def test_a_long_run_done_a_day_early_is_not_asked_for_again():
    log = regular()
    log.add(Run(MONDAY + 5 * DAY, 13_000))
    assert build(planner_for(), log, MONDAY + 5 * DAY).weeks[0].sessions == ()


def test_soreness_eases_the_week():
    week = build(planner_for(sore_until=MONDAY + 3 * DAY), regular(), MONDAY).weeks[0]
    assert (week.stage, round(week.km)) == ("sore", 24)


def test_one_huge_week_is_followed_by_an_easier_one():
    log = regular()
    log.add(Run(MONDAY - 2 * DAY, 80_000))
    week = build(planner_for(), log, MONDAY).weeks[0]
    assert week.stage == "easier"
    assert week.km < 30


def test_a_race_too_soon_gets_the_first_date_and_the_longest_race_that_fit():
    planner = planner_for("marathon", weeks=8)
    assert not build(planner, regular(), MONDAY).realistic
    assert longest_race(planner, regular(), MONDAY) == "half"
    weeks = (earliest_day(planner, regular(), MONDAY) - MONDAY + DAY) // WEEK
    assert build(planner_for("marathon", weeks), regular(), MONDAY).realistic
    assert not build(planner_for("marathon", weeks - 1), regular(), MONDAY).realistic


def test_a_marathon_is_always_flagged_as_a_jump():
    assert build(planner_for("marathon", 24), regular(), MONDAY).race_spike.percent == 32


def test_faster_runners_set_the_distance_only_within_reach():
    comparison = similar_runners(21_097.5, 6900)
    assert shape_like(comparison, 40, RULES).weekly_km == comparison.faster.km_week
    assert shape_like(comparison, 10, RULES).weekly_km == 15
    assert shape_like(None, 25, RULES) == Shape(weekly_km=25)


@needs_data
@pytest.mark.slow
def test_plans_from_real_histories_are_safe_and_start_near_what_was_being_run():
    import pandas as pd

    ratios = []
    for _, runs in pd.read_parquet(DATA / "race" / "strava_logs.parquet").groupby("runner"):
        for share in (0.3, 0.6, 0.9):
            end = int(runs.day.quantile(share))
            rows = zip(runs.day.tolist(), runs.distance_m.tolist(), strict=True)
            log = RunLog(runs=sorted(Run(MONDAY + (day - end) * DAY, int(m)) for day, m in rows if day < end))
            best_km = max(log.weekly_km(MONDAY - DAY, 4).values())
            for race in RACES:
                planner = planner_for(race, 16, weekly_km=max(45, level_before(log, MONDAY).km))
                plan = build(planner, log, MONDAY)
                assert_safe(plan, planner, log, MONDAY)
                assert plan.weeks[0].km <= max(1.2 * best_km, 9)
                if (month_km := log.km(MONDAY - 4 * WEEK, MONDAY - DAY) / 4) > 10:
                    ratios.append(plan.weeks[0].km / month_km)
    assert 1 < median(ratios) < 1.15
    assert max(ratios) < 1.28

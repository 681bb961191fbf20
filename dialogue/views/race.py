"""A race forecast in words: the time, its range, the reasons and the pacing table."""

from collections.abc import Iterator

from coach.load import spike
from coach.race.distances import METRES, named, riegel_s
from coach.race.fitness import setback, still_true, training_km_week
from coach.race.forecast import DAYS_PER_YEAR, predict, profile_of
from coach.race.history import RaceHistory, Result
from coach.race.pacing import splits
from coach.race.reasons import explain
from coach.race.times import clock, rounded
from coach.runs.log import DAY, RunLog
from coach.units import KM_PER, distance
from content.schema.load import LoadRules
from content.schema.race import RaceRules
from content.words import Html, bullets, lines, paragraphs
from dialogue.turn import Turn

_FEMALE = {"female": True, "male": False}
# A smaller share of the time is lost in the forecast's own error.
WORTH_SAYING = 0.005
_EXAMPLE_5K_S = 1650


def race_history(turn: Turn) -> RaceHistory:
    """The runner's results, with the facts that their profile and run log give today."""
    history, profile = turn.memory(RaceHistory), turn.runner.profile
    history.female = _FEMALE.get(profile.gender or "")
    history.birth_year = None if profile.age is None else turn.today.year - profile.age
    history.typical_km_week = training_km_week(
        history,
        turn.runner,
        turn.memory(RunLog),
        turn.today,
        turn.content[RaceRules],
        turn.content[LoadRules],
    )
    return history


def current_form(turn: Turn) -> RaceHistory:
    """What to forecast from. It is a copy, so add results to `race_history`."""
    return still_true(race_history(turn), turn.runner, turn.content[RaceRules])


def forecast_text(turn: Turn, goal_m: float) -> Html:
    """For a runner with at least one result."""
    words, history, log = turn.words, current_form(turn), turn.memory(RunLog)
    time_s, low_s, high_s = map(rounded, predict(profile_of(history, turn.today), goal_m))
    since = setback(history, turn.runner, log, turn.today, turn.content[RaceRules])
    headline = lines(
        words(f"race.forecast.{'then' if since else 'now'}", race=label(turn, goal_m), time=clock(time_s)),
        words("race.forecast.range", low=clock(low_s), high=clock(high_s)),
    )
    why = lines(words("race.why.title"), bullets(_reasons(turn, history, goal_m, time_s)))
    if since == "injured":
        return paragraphs(words("race.setback.injured"), headline, why, words("race.setback.injured_next"))
    if since:
        pacing = _pacing(turn, "race.setback.pacing", goal_m, high_s)
        return paragraphs(headline, words(f"race.setback.{since}"), why, pacing, words("race.setback.advice"))
    pacing = _pacing(turn, "race.pacing.title", goal_m, time_s)
    return paragraphs(headline, why, pacing, _build_up(turn, log, goal_m), words("race.pacing.advice"))


def label(turn: Turn, distance_m: float) -> str:
    race = named(distance_m)
    return turn.words.plain(f"race.label.{race}") if race else _distance(turn, distance_m / 1000)


def name(turn: Turn, distance_m: float) -> str:
    key = f"race.name.{named(distance_m) or 'other'}"
    return turn.words.plain(key, distance=_distance(turn, distance_m / 1000))


def result_text(turn: Turn, result: Result) -> str:
    race = label(turn, result.distance_m)
    return turn.words.plain("race.result", race=race, time=clock(result.time_s), ago=_ago(turn, result))


def pace(turn: Turn, distance_m: float, time_s: float) -> str:
    units = turn.runner.profile.units
    each_s = time_s / (distance_m / 1000) * KM_PER[units]
    return turn.words.plain(
        "race.pacing.pace", time=clock(each_s), unit=turn.words.plain(f"race.unit.{units}")
    )


def example_time(distance_m: float) -> str:
    return clock(rounded(riegel_s(_EXAMPLE_5K_S, METRES["5k"], distance_m)))


def _reasons(turn: Turn, history: RaceHistory, goal_m: float, time_s: float) -> Iterator[str]:
    words, reasons, count = turn.words, explain(history, goal_m, turn.today), len(history.results)
    least_s = WORTH_SAYING * time_s
    yield words(
        "race.why.only" if count == 1 else "race.why.main",
        n=count,
        race=name(turn, reasons.main.distance_m),
        time=clock(reasons.main.time_s),
        ago=_ago(turn, reasons.main),
    )
    if left_out := len(turn.memory(RaceHistory).results) - count:
        yield words.count("race.why.left_out", left_out)
    if reasons.riegel_s and time_s - reasons.riegel_s > 2 * least_s:
        yield words("race.why.riegel", time=clock(rounded(reasons.riegel_s)))
    if (effect_s := reasons.earlier_effect_s) and abs(effect_s) > least_s:
        yield words(f"race.why.earlier.{'slower' if effect_s > 0 else 'faster'}", effect=span(turn, effect_s))
    if history.typical_km_week is None:
        yield words("race.why.no_load")
    elif (effect_s := reasons.load_effect_s) and abs(effect_s) > least_s:
        yield words(
            f"race.why.load.{'slower' if effect_s > 0 else 'faster'}",
            yours=whole_units(turn, history.typical_km_week),
            peers=whole_units(turn, reasons.peers_km_week),
            effect=span(turn, effect_s),
        )
    if count == 1:
        yield words("race.why.more")


def _pacing(turn: Turn, title: str, goal_m: float, time_s: float) -> Html:
    checkpoints = splits(goal_m, time_s, turn.runner.profile.units)
    places = [
        *(_distance(turn, split.km) for split in checkpoints[:-1]),
        turn.words.plain("race.pacing.finish"),
    ]
    width = max(map(len, places))
    rows = (
        f"{place:>{width}}  {clock(split.time_s):>7}"
        for place, split in zip(places, checkpoints, strict=True)
    )
    return lines(turn.words(title, pace=pace(turn, goal_m, time_s)), Html(f"<pre>{lines(*rows)}</pre>"))


def _build_up(turn: Turn, log: RunLog, goal_m: float) -> Html | None:
    rules = turn.content[LoadRules]
    jump = spike(log, turn.today + DAY, goal_m / 1000, rules)
    if jump is None:
        return None
    key = "race.pacing.build_up" if jump.longest_km else "race.pacing.no_runs"
    return turn.words(key, days=rules.window_days, longest=_distance(turn, jump.longest_km))


def _ago(turn: Turn, result: Result) -> str:
    years = (turn.today - result.day).days / DAYS_PER_YEAR
    if years < 1 / 12:
        return turn.words.plain("race.ago.recent")
    if round(12 * years) < 24:
        return turn.words.count("race.ago.months", round(12 * years))
    return turn.words.plain("race.ago.years", n=round(years))


def span(turn: Turn, effect_s: float) -> str:
    seconds = 5 * round(abs(effect_s) / 5)
    if seconds < 90 and seconds != 60:
        return turn.words.plain("race.seconds", n=seconds)
    return turn.words.plain("race.minutes", n=round(abs(effect_s) / 60))


def whole_units(turn: Turn, km: float) -> str:
    km_per_unit = KM_PER[turn.runner.profile.units]
    return _distance(turn, round(km / km_per_unit) * km_per_unit)


def _distance(turn: Turn, km: float) -> str:
    return distance(turn.words, km, turn.runner.profile.units)

"""How much running someone is used to, read from the weeks behind them."""

from datetime import date
from statistics import fmean, median
from typing import NamedTuple

from coach.runs.log import DAY, WEEK, RunLog

WEEKS_READ = 12
_ABOVE_SECOND_BEST = 1.15
_ABOVE_AVERAGE = 1.2
_MISSED = 0.6
_COMEBACK = 0.6
"""After time off the month's average lags, so this much of the old habit may be taken up again."""


class Level(NamedTuple):
    km: float
    """A full week, which one easier or missed week does not lower."""
    last_week_km: float
    month_km: float
    """The average of the last four weeks, time off included."""
    biggest_km: float
    """The biggest of the last three weeks."""
    accustomed_km: float
    """The average of all the weeks read."""


def level_before(log: RunLog, monday: date) -> Level:
    mondays = [monday - back * WEEK for back in range(1, WEEKS_READ + 1)]
    weeks = [log.km(day, day + 6 * DAY) for day in mondays if log.knows_of(day + 2 * DAY)] or [0.0]
    # One big week, such as a race or a camp, is no habit.
    most_km = _ABOVE_SECOND_BEST * sorted(weeks)[-2:][0]
    usual = [min(km, most_km) for km in weeks]
    # Nor is fitness lost in one missed week. Two or more are time off, and count in full.
    missed = [km for km in usual[:5] if km < _MISSED * median(usual[:5])]
    if len(missed) == 1:
        usual.remove(missed[0])
    recent_km, accustomed_km = fmean(usual[:4]), fmean(usual)
    latest_km = min(max(usual[:2]), max(_ABOVE_AVERAGE * recent_km, _COMEBACK * accustomed_km))
    return Level(max(recent_km, latest_km), weeks[0], fmean(weeks[:4]), max(weeks[:3]), accustomed_km)

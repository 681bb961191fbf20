"""Strava's activities.csv. `Distance` appears twice, and only the second is sure to be in metres."""

import re
from datetime import UTC, datetime

from classifier.sheets import Sheet, key
from coach.runs.formats.activity import Activity, Hints, NoRuns
from coach.runs.formats.table import Titles, amount, in_english, runs_apart, starts
from coach.runs.run import LONGEST_M
from coach.units import KM_PER

TITLES: Titles = {
    "Activity Date": ["Aktivitätsdatum", "Date de l'activité"],
    "Activity Type": ["Aktivitätsart", "Type d'activité"],
    "Distance": ["Distanz"],
    "Moving Time": ["Bewegungszeit"],
    "Elapsed Time": ["Verstrichene Zeit"],
}
_PLAIN = re.compile(r"\d{1,8}(\.\d+)?")
_GROUPED = re.compile(r"[1-9]\d?[.,]\d{3}")
_LARGEST = 10**8


def is_strava(sheet: Sheet) -> bool:
    return in_english(sheet, TITLES).has("Activity Date")


def read_strava(sheet: Sheet, hints: Hints) -> list[Activity]:
    has_metres = sum(key(title) in map(key, ("Distance", *TITLES["Distance"])) for title in sheet.header) > 1
    runs, others = runs_apart(in_english(sheet, TITLES), "Distance")
    if has_metres or not runs.rows:
        distances_m = runs.column("Distance", _as_exported)
    elif hints.units:
        unit_m = 1000 * KM_PER[hints.units]
        distances_m = [unit_m * each for each in runs.column("Distance", amount(0, LONGEST_M / unit_m))]
    else:
        raise NoRuns("units", "the distances could be in kilometres or miles")
    moving_s, elapsed_s = (runs.column(each, _as_exported) for each in ("Moving Time", "Elapsed Time"))
    rows = zip(starts(runs, "Activity Date", hints.dates), distances_m, moving_s, elapsed_s, strict=True)
    return others + [
        Activity(
            "run",
            start.replace(tzinfo=start.tzinfo or UTC) if isinstance(start, datetime) else start,
            distance_m,
            moving or elapsed or None,
        )
        for start, distance_m, moving, elapsed in rows
    ]


def _as_exported(text: str) -> float:
    """Metres or seconds. Strava writes a decimal point; a spreadsheet may regroup `3322.0` as `3.322`."""
    if _GROUPED.fullmatch(text):
        return float(text[:-4] + text[-3:])
    return float(text) if _PLAIN.fullmatch(text) else amount(0, _LARGEST)(text)

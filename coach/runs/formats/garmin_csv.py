"""Garmin Connect's Activities.csv, which states neither its units nor its time zone."""

from collections.abc import Callable
from math import isclose
from statistics import median

from classifier.sheets import Sheet
from coach.runs.formats.activity import Activity, Hints
from coach.runs.formats.table import Titles, amount, clock_s, in_english, only, runs_apart, starts, unit_m
from coach.runs.run import LONGEST_M
from coach.units import KM_PER

TITLES: Titles = {
    "Activity Type": ["Aktivitätstyp", "Type d'activité", "Tipo de actividad", "Activiteittype"],
    "Date": ["Datum", "Fecha"],
    "Distance": ["Distanz", "Distancia", "Afstand"],
    "Time": ["Zeit", "Durée", "Tiempo", "Tijd"],
    "Avg Run Cadence": [
        "Ø Schrittfrequenz (Laufen)",
        "Cadence de course moyenne",
        "Cadencia de carrera media",
    ],
    "Avg Stride Length": ["Ø Schrittlänge", "Longueur moyenne des foulées", "Longitud media de zancada"],
}
_TRACK_NAMES = ("track", "bahn", "piste", "pista", "baan")
_SHORTEST_TRACK_RUN_M = 100


def read_garmin(sheet: Sheet, hints: Hints) -> list[Activity]:
    listed, activities = runs_apart(in_english(sheet, TITLES), "Date", "Distance", "Time")
    begins = starts(listed, "Date", hints.dates)
    durations_s = listed.column("Time", clock_s)
    # Track runs are listed in metres, whatever the account's units.
    on_track = listed.column("Activity Type", lambda name: any(each in name.lower() for each in _TRACK_NAMES))
    as_metres = iter(only(listed, on_track).column("Distance", _or_zero(_SHORTEST_TRACK_RUN_M, LONGEST_M)))
    track_m = [next(as_metres) if track else 0 for track in on_track]
    off_track = only(listed, [not metres for metres in track_m])
    distances_m = iter(_distances_m(off_track, hints))
    return activities + [
        Activity("run", start, metres or next(distances_m), duration_s or None)
        for start, metres, duration_s in zip(begins, track_m, durations_s, strict=True)
    ]


def _distances_m(runs: Sheet, hints: Hints) -> list[float]:
    """Steps times their length in metres is a second measure of each run, which shows the unit."""
    lengths = runs.column("Distance", amount(0, LONGEST_M / 1000))
    rows = zip(
        runs.column("Avg Run Cadence", _or_zero(0, 300)),
        runs.column("Time", clock_s),
        runs.column("Avg Stride Length", _or_zero(0, 10)),
        lengths,
        strict=True,
    )
    ratios = [spm * s / 60 * step_m / length for spm, s, step_m, length in rows if spm * s * step_m * length]
    for units, km in KM_PER.items():
        if ratios and isclose(median(ratios), 1000 * km, rel_tol=0.1):
            hints = hints._replace(units=units)
    return [length and length * unit_m(hints) for length in lengths]


def _or_zero(low: float, high: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            return amount(low, high)(text)
        except ValueError:
            return 0

    return read

"""Garmin Connect's Activities.csv, which states neither its units nor its time zone."""

from math import isclose
from statistics import median

from classifier.sheets import Sheet
from coach.runs.formats.activity import Activity, Hints, NoRuns
from coach.runs.formats.table import Titles, amount, clock_s, in_english, runs_apart, starts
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
    runs, others = runs_apart(in_english(sheet, TITLES), "Date", "Distance", "Time")
    durations_s = runs.column("Time", clock_s)
    on_track = runs.column("Activity Type", lambda name: any(each in name.lower() for each in _TRACK_NAMES))
    # Track runs are listed in metres whatever the account's units.
    lengths: list[float] = []
    in_metres = []
    for at, (text, track) in enumerate(zip(runs.column("Distance", str), on_track, strict=True)):
        metres = _track_metres(text) if track else None
        in_metres.append(metres is not None)
        try:
            lengths.append(metres or amount(0, LONGEST_M / 1000)(text))
        except ValueError as error:
            raise runs.fault(at, f"Distance is {text[:40]!r}, {error}") from None
    in_units = [0 if metres else length for length, metres in zip(lengths, in_metres, strict=True)]
    unit_m = _unit_m(runs, in_units, durations_s, hints) if any(in_units) else 0
    rows = zip(starts(runs, "Date", hints.dates), lengths, in_metres, durations_s, strict=True)
    return others + [
        Activity("run", start, length * (1 if metres else unit_m), duration_s or None)
        for start, length, metres, duration_s in rows
    ]


def _track_metres(text: str) -> float | None:
    try:
        return amount(_SHORTEST_TRACK_RUN_M, LONGEST_M)(text)
    except ValueError:
        return None


def _unit_m(runs: Sheet, lengths: list[float], durations_s: list[float], hints: Hints) -> float:
    """Steps times their length in metres is a second measure of each run, which shows the unit."""
    cadences_spm = runs.column("Avg Run Cadence", _optional)
    steps_m = runs.column("Avg Stride Length", _optional)
    ratios = [
        cadence_spm * duration_s / 60 * step_m / length
        for cadence_spm, duration_s, step_m, length in zip(
            cadences_spm, durations_s, steps_m, lengths, strict=True
        )
        if cadence_spm and duration_s and step_m and length
    ]
    for km in KM_PER.values():
        if ratios and isclose(median(ratios), 1000 * km, rel_tol=0.1):
            return 1000 * km
    if hints.units is None:
        raise NoRuns("units", "the distances could be in kilometres or miles")
    return 1000 * KM_PER[hints.units]


def _optional(text: str) -> float:
    try:
        return amount(0, 300)(text)
    except ValueError:
        return 0

"""GPX holds no totals, so distance and moving time come from its points, which go no further than here."""

from datetime import datetime
from itertools import pairwise
from xml.etree.ElementTree import Element

from gpxpy.geo import distance

from coach.runs.formats.activity import Activity, NoRuns
from coach.runs.formats.markup import moment
from coach.runs.sport import Sport, sport_in, sport_named

_STRAVA_TYPES: dict[str, Sport] = {"1": "ride", "4": "walk", "9": "run", "10": "walk", "16": "swim"}
_STANDING_M_S = 1 / 3.6
_GLITCH_M_S = 30
"""Quicker than a bicycle, so the position has jumped. Counted, it would raise the load guard for a month."""
_CATCH_UP_M = 200
"""A shorter jump is the watch finding its fix again, over ground that was really run."""

Point = tuple[datetime, float, float]


def read_gpx(root: Element, ns: str) -> list[Activity]:
    activities = []
    for track in root.findall(f"{ns}trk"):
        segments = [points for each in track.findall(f"{ns}trkseg") if len(points := _points(each, ns)) > 1]
        distance_m = moving_s = 0.0
        for points in segments:
            for (earlier, *here), (later, *there) in pairwise(points):
                step_m = distance(here[0], here[1], None, there[0], there[1], None)
                step_s = (later - earlier).total_seconds()
                if step_m > max(_GLITCH_M_S * step_s, _CATCH_UP_M):
                    continue
                distance_m += step_m
                moving_s += step_s if step_m > _STANDING_M_S * step_s > 0 else 0
        if segments:
            activities.append(Activity(_sport(track, ns), segments[0][0][0], distance_m, moving_s or None))
    if not activities:
        raise NoRuns("route", "this is a planned route with no times, not a recorded run")
    return activities


def _points(segment: Element, ns: str) -> list[Point]:
    return [
        (moment(time), float(point.attrib["lat"]), float(point.attrib["lon"]))
        for point in segment.findall(f"{ns}trkpt")
        if (time := point.findtext(f"{ns}time"))
    ]


def _sport(track: Element, ns: str) -> Sport | None:
    kind = track.findtext(f"{ns}type", "").strip()
    named = _STRAVA_TYPES.get(kind) if kind.isdigit() else sport_named(kind)
    return named or sport_in(track.findtext(f"{ns}name", "")[:100])

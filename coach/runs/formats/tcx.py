"""TCX: the sum of the laps, which a treadmill run has even without positions."""

from xml.etree.ElementTree import Element

from coach.runs.formats.activity import Activity, NoRuns
from coach.runs.formats.markup import moment
from coach.runs.sport import sport_named


def read_tcx(root: Element, ns: str) -> list[Activity]:
    activities = [
        Activity(
            sport_named(activity.get("Sport", "")),
            moment(laps[0].get("StartTime") or activity.findtext(f"{ns}Id", "")),
            _total(laps, f"{ns}DistanceMeters"),
            _total(laps, f"{ns}TotalTimeSeconds") or None,
        )
        for activity in root.iter(f"{ns}Activity")
        if (laps := activity.findall(f"{ns}Lap"))
    ]
    if activities:
        return activities
    if root.find(f"{ns}Courses") is not None or root.find(f"{ns}Workouts") is not None:
        raise NoRuns("route", "this is a planned route or workout, not a recorded run")
    raise NoRuns("no_summary", "the TCX file holds no finished activity")


def _total(laps: list[Element], tag: str) -> float:
    return sum(float(lap.findtext(tag) or 0) for lap in laps)

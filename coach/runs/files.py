"""Any file that a watch or an app exports, turned into runs. The content decides the format, not the name."""

import re
import zlib
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, timedelta
from pathlib import PurePosixPath
from typing import cast

from classifier.archives import MAX_UNPACKED_MB, BadArchive, is_archive, unpack
from classifier.sheets import BadSheet, in_bulk, key, sheet_in
from coach.runs.formats import garmin_csv, strava_csv
from coach.runs.formats.activity import Activity, Cause, Hints, NoRuns
from coach.runs.run import FASTEST_M_S, LONGEST_M, Run
from coach.runs.sport import sport_at

_GPX, _TCX = "gpx", "TrainingCenterDatabase"
_MEMBERS = (".fit", ".gpx", ".tcx", ".csv", ".gz", ".zip")
_RUN_FILE = re.compile(r"(\.(fit|gpx|tcx)|activit[^/]*\.csv)(\.gz|\.zip)?$")
_KIND_TITLES = ["Activity Type", *garmin_csv.TITLES["Activity Type"], *strava_csv.TITLES["Activity Type"]]
_HEAD_BYTES = 8192
_DEEPEST_ARCHIVE = 3
_YEARS = range(1970, 2100)
_LONGEST_S = 10**7
_NOT_RUNS: dict[Cause, str] = {
    "walk": "this is a walk, not a run",
    "ride": "this is a ride, not a run",
    "swim": "this is a swim, not a run",
    "other": "this is another sport, not a run",
    "no_distance": "the run has no usable distance",
    "no_date": "the run has no date, as the watch's clock was not set",
    "too_fast": "this is too fast to be a run",
    "empty": "the file holds no activities",
}


@dataclass
class Found:
    runs: list[Activity] = field(default_factory=list)
    left_out: Counter[Cause] = field(default_factory=Counter)
    by_pace: int = 0
    """How many are taken for runs on their pace alone, since their file names no sport."""
    errors: list[NoRuns] = field(default_factory=list)
    """From members of an archive."""


def read_runs(data: bytes, hints: Hints = Hints()) -> Found:  # noqa: B008
    """At least one run, or `NoRuns` with the cause."""
    reading = _Reading(hints)
    reading.read(data, depth=0)
    found = reading.found
    if found.runs:
        return found
    if found.errors and not found.left_out:
        raise found.errors[0]
    cause = found.left_out.most_common(1)[0][0] if found.left_out else "empty"
    raise NoRuns(cause, _NOT_RUNS[cause])


def holds_runs(data: bytes) -> bool:
    """A quick look, to tell these files from other uploads. A damaged one passes, so that it is explained."""
    if not is_archive(data):
        head = data[:_HEAD_BYTES]
        if _is_xml(head):
            return any(name.encode() in head for name in (_GPX, _TCX))
        return _is_fit(head) or any(
            key(title) in key(head.decode(errors="replace")) for title in _KIND_TITLES
        )
    if data.startswith(b"\x1f\x8b"):
        with suppress(zlib.error):
            head = zlib.decompressobj(wbits=31).decompress(data, _HEAD_BYTES)
            return not is_archive(head) and holds_runs(head)
        return False
    paths: list[str] = []

    def note(path: str) -> bool:
        paths.append(path.lower())
        return False

    with suppress(BadArchive):
        unpack(data, note)
    # Some sensor apps put a GPX track beside their readings.
    return any(map(_RUN_FILE.search, paths)) and not any("accel" in path for path in paths)


class Seen:
    """Recognises a run met before, in any number of files, at a cost that does not grow with their number."""

    def __init__(self) -> None:
        self._by_day: dict[date, list[tuple[Run, str]]] = defaultdict(list)

    def earlier_source(self, activity: Activity, source: str) -> str | None:
        run = activity.as_run(UTC)
        for away in (0, -1, 1):
            for other, other_source in self._by_day[run.day + timedelta(away)][-50:]:
                if run.is_same(other):
                    return other_source
        self._by_day[run.day].append((run, source))
        return None


class _Reading:
    def __init__(self, hints: Hints) -> None:
        self.hints = hints
        self.found = Found()
        self.bytes_left = MAX_UNPACKED_MB << 20

    def read(self, data: bytes, depth: int) -> None:
        if is_archive(data) and b"xl/workbook" not in data[-65536:]:
            self._read_archive(data, depth)
            return
        for activity in _activities(data, self.hints):
            if cause := _fault(activity):
                self.found.left_out[cause] += 1
            else:
                self.found.by_pace += activity.sport is None
                self.found.runs.append(activity)

    def _read_archive(self, data: bytes, depth: int) -> None:
        if depth == _DEEPEST_ARCHIVE:
            raise NoRuns("too_large", f"archives are packed more than {_DEEPEST_ARCHIVE} deep")
        try:
            # A whole Strava export lists every run in one table, so its thousands of files can stay packed.
            members = unpack(data, _is_whole_list, self.bytes_left)
            members = members or unpack(data, lambda path: path.lower().endswith(_MEMBERS), self.bytes_left)
        except BadArchive as error:
            raise NoRuns(cast(Cause, error.cause), str(error)) from None
        if not members:
            raise NoRuns("unknown_format", "the archive holds no FIT, GPX, TCX or CSV file")
        self.bytes_left -= sum(map(len, members.values()))
        for path, member in members.items():
            try:
                self.read(member, depth + 1)
            except NoRuns as error:
                if error.cause in ("units", "dates", "too_large"):
                    raise
                self.found.errors.append(NoRuns(error.cause, f"{path}: {error}" if path else str(error)))


def _is_whole_list(path: str) -> bool:
    return PurePosixPath(path).name == "activities.csv"


def _is_fit(data: bytes) -> bool:
    return data[8:12] == b".FIT"


def _is_xml(data: bytes) -> bool:
    return data[:_HEAD_BYTES].lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<")


def _activities(data: bytes, hints: Hints) -> list[Activity]:
    """A format's library is imported only when needed, as that takes longer than reading a file."""
    if not data or data.isspace():
        raise NoRuns("empty", "the file is empty")
    if _is_fit(data):
        from coach.runs.formats.fit import read_fit

        return read_fit(data)
    return _tracked(data) if _is_xml(data) else _listed(data, hints)


def _tracked(data: bytes) -> list[Activity]:
    from coach.runs.formats.gpx import read_gpx
    from coach.runs.formats.markup import read_xml
    from coach.runs.formats.tcx import read_tcx

    root, namespace, name = read_xml(data)
    if name not in (_GPX, _TCX):
        raise NoRuns("unknown_format", "this XML is neither GPX nor TCX")
    try:
        return (read_gpx if name == _GPX else read_tcx)(root, namespace)
    except NoRuns:
        raise
    except (ValueError, KeyError):
        raise NoRuns("damaged", "a time, a distance or a position in the file cannot be read") from None


@in_bulk()
def _listed(data: bytes, hints: Hints) -> list[Activity]:
    try:
        sheet = sheet_in(data, "the table", optional=_KIND_TITLES)
        read = strava_csv.read_strava if strava_csv.is_strava(sheet) else garmin_csv.read_garmin
        return read(sheet, hints)
    except BadSheet as error:
        if "no header row" in str(error) or (b"\0\0" in data[:_HEAD_BYTES] and not is_archive(data)):
            message = "this is not a FIT, GPX or TCX file, nor an activity list from Strava or Garmin"
            raise NoRuns("unknown_format", message) from None
        raise NoRuns("bad_table", str(error).removeprefix("the table, ")) from None


def _fault(activity: Activity) -> Cause | None:
    sport, start, distance_m, duration_s = activity
    speed_m_s = distance_m / duration_s if duration_s else 0
    if not sport and not distance_m:
        return "no_distance"
    sport = sport or (sport_at(speed_m_s) if speed_m_s else "other")
    if sport != "run":
        return sport
    if not 1 <= distance_m <= LONGEST_M or not 0 <= (duration_s or 0) < _LONGEST_S:
        return "no_distance"
    if start is None or start.year not in _YEARS:
        return "no_date"
    return "too_fast" if speed_m_s > FASTEST_M_S else None

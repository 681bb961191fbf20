"""FIT, from Garmin, Coros, Wahoo and most other watches: one activity for each `session` message."""

import struct
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import Any

import fitdecode

from coach.runs.formats.activity import Activity, NoRuns
from coach.runs.sport import sport_named

MAX_FIT_MB = 20
"""A record a second for several days."""

_EPOCH = datetime(1989, 12, 31)
_FIRST_DATE_S = 0x10000000
"""Below this, a time counts seconds since the watch was switched on."""
_SUMMARIES = ("file_id", "session", "activity")


class _SummaryReader(fitdecode.FitReader):  # type: ignore[misc]
    """Steps over the second-by-second records undecoded: they hold the positions and most of the cost."""

    def _read_data_message_raw_values(self, definition: Any) -> Any:
        if size := _bytes_to_skip(definition):
            return [self._read_bytes(size)], []
        return super()._read_data_message_raw_values(definition)


@lru_cache(maxsize=32)
def _bytes_to_skip(definition: Any) -> int:
    if definition.name in (*_SUMMARIES, "developer_data_id", "field_description"):
        return 0
    return sum(field.size for field in definition.all_field_defs)


def read_fit(data: bytes) -> list[Activity]:
    if len(data) > MAX_FIT_MB << 20:
        raise NoRuns("too_large", f"the FIT file is over {MAX_FIT_MB} MB")
    found: dict[str, list[dict[str, Any]]] = {name: [] for name in _SUMMARIES}
    lenient = {"check_crc": fitdecode.CrcCheck.DISABLED, "error_handling": fitdecode.ErrorHandling.IGNORE}
    try:
        for frame in _SummaryReader(data, processor=None, **lenient):
            if frame.frame_type == fitdecode.FIT_FRAME_DATA and frame.fields and frame.name in found:
                found[frame.name].append({field.name: field.value for field in reversed(frame.fields)})
    except (fitdecode.FitError, struct.error, AssertionError, LookupError, TypeError, ValueError):
        # Some apps write a sound summary and then garble the rest.
        if not found["session"]:
            raise NoRuns("damaged", "the FIT file is damaged or cut short") from None
    if any(file.get("type") in ("course", "workout") for file in found["file_id"]):
        raise NoRuns("route", "this is a planned route or workout, not a recorded run")
    if not found["session"]:
        raise NoRuns("no_summary", "the FIT file holds no finished activity")
    return [
        Activity(
            sport_named(str(session.get("sport") or "")),
            _start(_number(session, "start_time"), found["activity"]),
            _number(session, "total_distance"),
            _number(session, "total_timer_time") or _number(session, "total_elapsed_time") or None,
        )
        for session in found["session"]
    ]


def _start(start_s: float, activities: list[dict[str, Any]]) -> datetime | None:
    if start_s >= _FIRST_DATE_S:
        return (_EPOCH + timedelta(seconds=start_s)).replace(tzinfo=UTC)
    # A watch that never saw a satellite still notes what its own clock showed at the end.
    for activity in activities:
        local_s = start_s + _number(activity, "local_timestamp") - _number(activity, "timestamp")
        if start_s and local_s >= _FIRST_DATE_S:
            return _EPOCH + timedelta(seconds=local_s)
    return None


def _number(message: dict[str, Any], field: str) -> float:
    value = message.get(field)
    return value if isinstance(value, int | float) and 0 <= value < 2**32 else 0

"""Read uploaded watch files and activity lists. Only dates, distances and times come out."""

from collections import Counter
from datetime import timedelta

from bot.jobs.work import Done, Work
from coach.runs.files import holds_runs, read_runs
from coach.runs.formats.activity import Hints, NoRuns
from coach.runs.log import recent
from coach.runs.run import Run


def recognises(data: bytes) -> bool:
    return holds_runs(data)


def run(work: Work) -> Done:
    zone = work.zone
    # A day's grace, since the runner may not have told us their time zone.
    latest = work.now.astimezone(zone).date() + timedelta(days=1)
    runs: list[Run] = []
    left_out: Counter[str] = Counter()
    refusals: list[dict[str, str] | None] = []
    by_pace = unreadable = 0
    for data in work.files:
        try:
            found = read_runs(data, Hints(**work.params["hints"]))
        except NoRuns as error:
            refusals.append({"cause": error.cause, "detail": str(error)})
            continue
        refusals.append(None)
        runs += [activity.as_run(zone) for activity in found.runs]
        left_out.update(found.left_out)
        by_pace += found.by_pace
        unreadable += len(found.errors)
    past = [each for each in runs if each.day <= latest]
    kept = recent(past)
    counts = {"older": len(past) - len(kept), "future": len(runs) - len(past), "unreadable": unreadable}
    return Done({"runs": kept, "refusals": refusals, "left_out": left_out, "by_pace": by_pace, **counts})

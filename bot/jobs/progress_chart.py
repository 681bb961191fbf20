"""The picture of a recovery: pain over the phases of the plan, with the runs beneath."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from itertools import cycle, groupby
from typing import NamedTuple
from zoneinfo import ZoneInfo

from matplotlib.axes import Axes
from matplotlib.patches import Patch

from bot.jobs.chart_style import AMBER, BLUE, FAINT, GREEN, INK, ORANGE, RED, png, quieten, titled
from content.words import Words
from dialogue.outcome import Record
from dialogue.views.plots import pain_scores, places

_PHASE_COLOURS = {"referred": FAINT, "rest": RED, "ladder": AMBER, "reduced": GREEN}
_TINT = 0.16
_HEIGHT_IN = 4.8
_FEWEST_DAYS = 7
_MOST_DATES = 5
_MOST_DOTS = 60
_RUNS_AT = -1.2
_UNDER_THE_LEGEND = 8


class Timeline(NamedTuple):
    pain: dict[int, dict[date, int]]
    places: dict[int, str]
    phases: dict[date, str]
    runs: set[date]


def progress_chart(
    words: Words, records: Sequence[Record], zone: ZoneInfo, today: date, *, since: date = date.min
) -> bytes | None:
    """A PNG, or None without a score. `records` are oldest first, of `dialogue.views.trend.CHARTED` kinds."""
    timeline = _timeline(words, records, zone, since)
    if not timeline.pain:
        return None
    first = min(min(scores) for scores in timeline.pain.values())
    days = max((today - first).days, _FEWEST_DAYS)
    names = [timeline.places.get(number, "") for number in timeline.pain]
    alone = len(names) == 1 and names[0]
    title = (
        words.plain("progress.chart.title_of", place=alone) if alone else words.plain("progress.chart.title")
    )
    figure = titled(title, words.plain("progress.chart.note"), _HEIGHT_IN)
    axes = figure.add_axes((0.11, 0.09, 0.85, 0.66))
    quieten(axes)
    margin = days / 40
    axes.set_xlim(-margin, days + margin)
    _scale_and_runs(axes, words, [(day - first).days for day in sorted(timeline.runs) if day >= first])
    step = 2 if days <= 2 * _MOST_DATES - 1 else 7 * (days // (7 * _MOST_DATES) + 1)
    ticks = range(0, days + 1, step)
    axes.set_xticks(ticks, [_short(words, first + timedelta(days=tick)) for tick in ticks])
    axes.tick_params(labelsize=11)

    phases = _phases(axes, words, timeline, first, (today - first).days + margin, margin)
    figure.legend(
        handles=phases, loc="upper left", bbox_to_anchor=(0.025, 0.84), ncols=4, frameon=False,
        labelcolor=INK, fontsize=10, handlelength=1.1, handletextpad=0.5, columnspacing=1.2,
    )  # fmt: skip
    styles = cycle([(BLUE, "-"), (ORANGE, "--"), (INK, ":")])
    for name, scores, (colour, dashes) in zip(names, timeline.pain.values(), styles, strict=False):
        for number, bout in enumerate(bouts(scores, timeline.phases)):
            x, pains = [(day - first).days for day in bout], [scores[day] for day in bout]
            dot, label = "o" if len(x) <= _MOST_DOTS else "", None if number else name
            axes.plot(x, pains, dashes, color=colour, marker=dot, ms=5, lw=2.2, label=label)
    if len(names) > 1:
        in_the_way = any(
            pain >= _UNDER_THE_LEGEND for each in timeline.pain.values() for pain in each.values()
        )
        axes.legend(loc="best" if in_the_way else "upper right", frameon=False, labelcolor=INK, fontsize=11)
    return png(figure)


def bouts(days: Iterable[date], phases: dict[date, str]) -> list[list[date]]:
    """The days of scores, parted at each discharge: a line across it would show a rise that never was."""
    discharges = sorted(day for day, phase in phases.items() if phase == "free")
    return [list(bout) for _, bout in groupby(days, key=lambda day: bisect_left(discharges, day))]


def _scale_and_runs(axes: Axes, words: Words, ran: list[int]) -> None:
    """The row of runs lies under the pain scale, if there are any."""
    ticks: dict[float, str] = {pain: str(pain) for pain in range(0, 11, 2)}
    if ran:
        ticks[_RUNS_AT] = words.plain("progress.chart.runs")
    axes.set_yticks(list(ticks), list(ticks.values()))
    axes.set_ylim(-2 if ran else -0.4, 10.3)
    if ran:
        axes.get_ygridlines()[-1].set_visible(False)
        axes.plot(ran, [_RUNS_AT] * len(ran), "|", color=INK, markersize=12, markeredgewidth=2.2)


def _phases(
    axes: Axes, words: Words, timeline: Timeline, first: date, end: float, margin: float
) -> list[Patch]:
    starts = [(day - first).days if day > first else -margin for day in timeline.phases]
    shown = set()
    for start, stop, phase in zip(starts, [*starts[1:], end], timeline.phases.values(), strict=False):
        if phase in _PHASE_COLOURS and stop > start:
            axes.fill_between([start, stop], 0, 10, color=_PHASE_COLOURS[phase], alpha=_TINT, linewidth=0)
            shown.add(phase)
    return [
        Patch(color=colour, alpha=2 * _TINT, linewidth=0, label=words.plain(f"progress.chart.phase.{phase}"))
        for phase, colour in _PHASE_COLOURS.items()
        if phase in shown
    ]


def _timeline(words: Words, records: Sequence[Record], zone: ZoneInfo, since: date) -> Timeline:
    phases, felt, logged = {}, set(), Counter[str]()
    for kind, at, body in records:
        if kind == "phase":
            phases[at.astimezone(zone).date()] = body["phase"]
        elif kind == "runs":
            logged.update(run["day"] for run in body["runs"])
        elif kind == "run_removed":
            logged[body["day"]] -= 1
        elif kind == "run_felt":
            felt.add(body["day"])
    recent = (record for record in records if record.at.astimezone(zone).date() >= since)
    runs = {date.fromisoformat(day) for day in felt.union(+logged)}
    return Timeline(pain_scores(recent, zone), places(words, records), phases, runs)


def _short(words: Words, day: date) -> str:
    month = words.template("common.months").split()[day.month - 1]
    return words.plain("progress.chart.date", day=day.day, month=month)

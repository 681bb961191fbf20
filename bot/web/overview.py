"""The clinic in figures: categories, time to take a case, and time to recovery."""

from collections import defaultdict
from collections.abc import Sequence
from math import ceil
from statistics import median
from typing import NamedTuple

from aiohttp import web

from bot.clinic.access import audit
from bot.web.sessions import Visit, for_clinicians
from content.schema.terms import SEEK_ADVICE, URGENCIES
from storage import cases, overview

routes = web.RouteTableDef()


class Spread(NamedTuple):
    n: int
    median: float
    nine_in_ten: float


def spread(values: Sequence[float]) -> Spread | None:
    if not values:
        return None
    return Spread(len(values), median(values), sorted(values)[ceil(0.9 * len(values)) - 1])


@routes.get("/overview")
@for_clinicians
def figures(visit: Visit) -> web.Response:
    tx = visit.batch.tx
    audit(visit.batch, visit.clinician, "overview")
    runners, discharges = overview.categories(tx), overview.discharges(tx)
    days_by_area = defaultdict(list)
    for discharge in discharges:
        days_by_area[discharge["area"]].append(discharge["days"])
    commonest_first = sorted(days_by_area.items(), key=lambda item: -len(item[1]))
    return visit.page(
        "overview",
        categories={number: runners.get(number, 0) for number in range(1, SEEK_ADVICE + 1)},
        tallies={tally.urgency: tally for tally in cases.tally(tx, visit.clinician.id)},
        waits_s={urgency: spread(overview.waits_s(tx, rank)) for rank, urgency in enumerate(URGENCIES)},
        recovery_days=spread([discharge["days"] for discharge in discharges]),
        days_by_area={area: spread(days) for area, days in commonest_first},
        latest=overview.LATEST,
    )

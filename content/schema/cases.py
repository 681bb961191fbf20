"""cases.yaml: when clinicians hear of a case, and what happens if nobody takes it."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Annotated

from pydantic import Field, PositiveInt

from content.edition import Content
from content.problem import Problem
from content.schema.terms import URGENCIES, Urgency
from content.section import Rule, Section

Minutes = Annotated[int, Field(gt=0, le=14 * 24 * 60)]


class Chase(Rule):
    """Minutes count from when the case began to wait."""

    again_minutes: tuple[Minutes, ...] = ()
    admins_minutes: Minutes
    then_every_minutes: Minutes | None = None

    def minutes_to(self, step: int) -> int | None:
        """When the case is raised for this time, counting from 0; `None` if it is not."""
        past_admins = step - len(self.again_minutes)
        if past_admins <= 0:
            return (*self.again_minutes, self.admins_minutes)[step]
        return self.then_every_minutes and self.admins_minutes + past_admins * self.then_every_minutes


class Cases(Section):
    file = "cases.yaml"

    chase: dict[Urgency, Chase]
    digest_hour: int = Field(ge=0, le=23)
    gather_minutes: int = Field(ge=1, le=30)
    reply_minutes: PositiveInt
    invite_hours: PositiveInt

    def problems(self, content: Content) -> Iterable[Problem]:
        for urgency in URGENCIES:
            path, chase = ("chase", urgency), self.chase.get(urgency)
            if chase is None:
                yield Problem(self.file, path, "this urgency is missing")
            elif any(a >= b for a, b in pairwise((*chase.again_minutes, chase.admins_minutes))):
                yield Problem(self.file, path, "again_minutes must rise, and stay under admins_minutes")

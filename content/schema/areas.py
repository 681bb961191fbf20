"""areas.yaml: where it can hurt, and the spots within each area."""

from collections.abc import Iterable

from content.edition import Content
from content.problem import Problem
from content.schema.red_flags import RedFlags
from content.schema.terms import Area
from content.section import Rule, Section


class Spot(Rule):
    flag: str | None = None
    """The red flag that pain here amounts to."""


class AreaRule(Rule):
    sided: bool = True
    spots: dict[str, Spot] = {}  # noqa: RUF012


class Areas(Section):
    file = "areas.yaml"

    areas: dict[Area, AreaRule]

    def text_keys(self) -> Iterable[str]:
        for area, rule in self.areas.items():
            yield f"questions.area.options.{area}"
            yield from (f"questions.spot.options.{spot}" for spot in rule.spots)

    def problems(self, content: Content) -> Iterable[Problem]:
        if "other" not in self.areas:
            yield Problem(self.file, ("areas",), "'other' must stay, or some runners have no answer")
        for area, rule in self.areas.items():
            for name, spot in rule.spots.items():
                if spot.flag and spot.flag not in content[RedFlags].flags:
                    path = ("areas", area, "spots", name)
                    yield Problem(self.file, path, f"'{spot.flag}' is not in {RedFlags.file}")

"""red_flags.yaml: the signs that need a clinician, and how soon."""

from collections.abc import Iterable
from typing import get_args

from content.edition import Content
from content.problem import Problem
from content.schema.terms import Area, Urgency
from content.section import Rule, Section

NAMED_IN_CODE = ("under_18", "self_harm")


class RedFlag(Rule):
    urgency: Urgency
    areas: tuple[Area, ...] | None = None
    """Whose checklists hold it: everyone's when absent, nobody's when empty."""
    urgency_in: dict[Area, Urgency] = {}  # noqa: RUF012
    sooner: Urgency | None = None
    """The urgency after a yes to the flag's own follow-up question."""
    bone: bool = False

    def urgency_for(self, area: Area | None) -> Urgency:
        return self.urgency_in.get(area, self.urgency) if area else self.urgency


class RedFlags(Section):
    file = "red_flags.yaml"

    flags: dict[str, RedFlag]

    def checklist(self, area: Area | None, urgency: Urgency) -> list[str]:
        return [
            name
            for name, flag in self.flags.items()
            if (flag.areas is None or area in flag.areas) and flag.urgency_for(area) == urgency
        ]

    def text_keys(self) -> Iterable[str]:
        for name, flag in self.flags.items():
            yield from (f"flags.{name}.{part}" for part in ("label", "sign", "why"))
            if flag.sooner:
                yield f"flags.{name}.sooner"

    def problems(self, content: Content) -> Iterable[Problem]:
        for name in NAMED_IN_CODE:
            if name not in self.flags:
                yield Problem(self.file, ("flags",), f"'{name}' must stay")
        for area in (None, *get_args(Area)):
            if not self.checklist(area, "now"):
                yield Problem(self.file, ("flags",), "every runner must be asked about emergencies")
                return

"""profile.yaml: the answers offered for the optional questions."""

from collections.abc import Collection, Iterable
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from content.edition import Content
from content.problem import Problem
from content.schema.red_flags import RedFlags
from content.section import Rule, Section

_WORDED = ("experience", "training_changes", "past_injuries", "medication", "yellow_flags", "gender")


class Risk(Rule):
    medication: str
    spots: tuple[str, ...]
    flag: str


class ProfileRules(Section):
    file = "profile.yaml"

    zones: tuple[str, ...]
    experience: tuple[str, ...]
    training_changes: tuple[str, ...]
    past_injuries: tuple[str, ...]
    medication: tuple[str, ...]
    yellow_flags: tuple[str, ...]
    gender: tuple[str, ...]
    risks: tuple[Risk, ...]

    def risks_met(self, medication: Collection[str], spots: Collection[str | None]) -> list[Risk]:
        return [risk for risk in self.risks if risk.medication in medication and set(risk.spots) & set(spots)]

    def text_keys(self) -> Iterable[str]:
        for question in _WORDED:
            yield from (f"questions.{question}.options.{value}" for value in getattr(self, question))
        for name in self.yellow_flags:
            yield from (f"care.yellow.{name}.{part}" for part in ("label", "advice"))

    def problems(self, content: Content) -> Iterable[Problem]:
        for at, zone in enumerate(self.zones):
            try:
                ZoneInfo(zone)
            except (ZoneInfoNotFoundError, ValueError, OSError):
                yield Problem(self.file, ("zones", at), f"'{zone}' is not a time zone")
        for at, risk in enumerate(self.risks):
            if risk.flag not in content[RedFlags].flags:
                yield Problem(self.file, ("risks", at), f"'{risk.flag}' is not in {RedFlags.file}")
            if risk.medication not in self.medication:
                yield Problem(self.file, ("risks", at), f"'{risk.medication}' is not under `medication`")

"""protocol.yaml: how the seven classifying answers become a category."""

from typing import Annotated, Literal

from pydantic import Field, field_validator

from content.schema.terms import Category
from content.section import Rule, Section

# Each lists its values mildest first; the floors and the audit rely on that order.
When = Literal["after", "during", "start"]
Duration = Literal["run_only", "hours", "until_next"]
Intensity = Literal["constant", "up_1_2", "up_3"]
Running = Literal["none", "reduced", "halted"]
Affected = Literal["no", "yes"]
Level = Literal["low", "moderate", "high"]

PAIN_SCALE = range(11)

ByIrritability = tuple[Category, Category, Category]
PainBand = Annotated[str, Field(pattern=r"^\d\d?( ?[-–] ?\d\d?)?$")]


class Signs(Rule):
    """Any one of these answers, or a worse one to the same question."""

    when: When | None = None
    duration: Duration | None = None
    intensity: Intensity | None = None
    running: Running | None = None
    life: Affected | None = None
    mobility: Affected | None = None


class Scale(Rule):
    high: Signs
    moderate: Signs


class BySeverity(Rule):
    low: ByIrritability
    moderate: ByIrritability
    high: ByIrritability


class Protocol(Section):
    file = "protocol.yaml"

    irritability: Scale
    severity: Scale
    pain: dict[PainBand, BySeverity]

    @field_validator("pain")
    @classmethod
    def _covers_the_scale(cls, bands: dict[str, BySeverity]) -> dict[str, BySeverity]:
        if sorted(score for band in bands for score in scores_in(band)) != list(PAIN_SCALE):
            raise ValueError("the bands must hold each score from 0 to 10 exactly once")
        return bands


def scores_in(band: str) -> range:
    ends = band.replace("–", "-").split("-")
    return range(int(ends[0]), int(ends[-1]) + 1)

"""exercises.yaml: the exercise library, and when an exercise must be left out."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field, PositiveInt

from content.edition import Content
from content.problem import KeyPath, Problem
from content.schema.areas import Areas
from content.schema.terms import Area, ExerciseKind, Onset
from content.section import Rule, Section

Kind = Literal["gentle", ExerciseKind]
"""Gentle movement is what a resting runner gets from the second day."""

Equipment = Literal["roller", "band", "ball"]

KINDS: tuple[Kind, ...] = get_args(Kind)
FEWEST_OF_A_KIND = 2


class Exercise(Rule):
    kind: Kind
    areas: tuple[Area, ...] = Field(min_length=1)
    """The area that it serves most directly comes first."""
    best_for: tuple[str, ...] = ()
    level: Annotated[int, Field(ge=1, le=3)]
    doses: tuple[PositiveInt, PositiveInt, PositiveInt]
    """Easier, usual and harder."""
    unit: str
    equipment: Equipment | None = None
    tags: tuple[str, ...] = ()
    video: str | None = None


class RuleOut(Rule):
    """Leaves out these tags and kinds for a runner who meets every condition given."""

    tags: tuple[str, ...] = ()
    kinds: tuple[Kind, ...] = ()
    where: dict[Area, tuple[str, ...]] = {}  # noqa: RUF012
    """Spots by area. No spots means the whole area, and no areas means everywhere."""
    onset: Onset | None = None
    first_days: PositiveInt | None = None
    until_jogging_is_pain_free: bool = False
    after_bone_injury: bool = False

    def covers(self, exercise: Exercise) -> bool:
        return exercise.kind in self.kinds or any(tag in self.tags for tag in exercise.tags)


class Exercises(Section):
    file = "exercises.yaml"

    tags: tuple[str, ...]
    rule_outs: dict[str, RuleOut]
    exercises: dict[str, Exercise]

    def text_keys(self) -> Iterable[str]:
        for name in self.exercises:
            yield from (f"exercises.{name}.{part}" for part in ("name", "steps", "stop"))
        yield from sorted({f"exercises.units.{each.unit}" for each in self.exercises.values()})
        yield from (f"exercises.how_often.{kind}" for kind in KINDS)

    def problems(self, content: Content) -> Iterable[Problem]:
        areas = content[Areas]
        yield from self._gaps(areas)
        for name, rule in self.rule_outs.items():
            path = ("rule_outs", name)
            yield from self._unknown((*path, "tags"), rule.tags, self.tags, "`tags`")
            for area, spots in rule.where.items():
                known = _spots(areas, [area])
                yield from self._unknown((*path, "where", area), spots, known, f"the spots of {area}")
            if not rule.tags and not rule.kinds:
                yield Problem(self.file, path, "rules nothing out; give it `tags` or `kinds`")
        for name, exercise in self.exercises.items():
            path = ("exercises", name)
            spots = _spots(areas, exercise.areas)
            yield from self._unknown((*path, "tags"), exercise.tags, self.tags, "`tags`")
            yield from self._unknown((*path, "best_for"), exercise.best_for, spots, "its areas' spots")
            if list(exercise.doses) != sorted(exercise.doses):
                yield Problem(self.file, (*path, "doses"), "must run from easier to harder")
            if exercise.video is not None and not exercise.video.startswith(("https://", "http://")):
                yield Problem(
                    self.file, (*path, "video"), "must be a link that starts with https:// or http://"
                )

    def _gaps(self, areas: Areas) -> Iterator[Problem]:
        for area in areas.areas:
            kinds = [each.kind for each in self.exercises.values() if area in each.areas]
            for kind in KINDS:
                if area != "other" and kinds.count(kind) < FEWEST_OF_A_KIND:
                    cause = f"{area} needs at least {FEWEST_OF_A_KIND} {kind} exercises"
                    yield Problem(self.file, ("exercises",), cause)

    def _unknown(
        self, path: KeyPath, names: Iterable[str], known: tuple[str, ...], where: str
    ) -> Iterator[Problem]:
        for name in names:
            if name not in known:
                yield Problem(self.file, path, f"'{name}' is not in {where}")


def _spots(areas: Areas, among: Iterable[Area]) -> tuple[str, ...]:
    return tuple(spot for area in among if area in areas.areas for spot in areas.areas[area].spots)

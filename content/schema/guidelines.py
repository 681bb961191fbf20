"""guidelines.yaml: what each category means for running and exercise."""

from collections.abc import Iterable

from pydantic import Field

from content.edition import Content
from content.problem import Problem
from content.schema.terms import Category, ExerciseKind
from content.section import Rule, Section

FIRST_RESTING_CATEGORY = 3
"""The floors send a halted run or a limp here, so from here on a guideline must stop the running."""


class Guideline(Rule):
    cut_percent: int = Field(default=100, ge=1, le=100)
    rest_days: int = Field(default=0, ge=0, le=365)
    exercises: tuple[ExerciseKind, ...]


class Guidelines(Section):
    file = "guidelines.yaml"

    categories: dict[Category, Guideline]
    severe_pain: int = Field(ge=1, le=9)
    undo_minutes: int = Field(ge=0)

    def text_keys(self) -> Iterable[str]:
        return (f"plan.category.{category}" for category in self.categories)

    def problems(self, content: Content) -> Iterable[Problem]:
        milder: Guideline | None = None
        for category in range(1, 7):
            path = ("categories", category)
            rule = self.categories.get(category)
            if rule is None:
                yield Problem(self.file, path, "this category is missing")
                continue
            if category >= FIRST_RESTING_CATEGORY and not rule.rest_days:
                yield Problem(self.file, path, "breaks a floor: this category must stop running (rest_days)")
            if (rule.cut_percent == 100) != (rule.rest_days > 0):
                yield Problem(self.file, path, "give either rest_days or a cut_percent under 100")
            if milder and (rule.cut_percent < milder.cut_percent or rule.rest_days < milder.rest_days):
                yield Problem(self.file, path, f"is milder than category {category - 1}")
            milder = rule

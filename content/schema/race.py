"""When a race forecast is said to describe past fitness."""

from pydantic import PositiveInt

from content.section import Section


class RaceRules(Section):
    file = "race.yaml"

    lay_off_days: PositiveInt
    fresh_days: PositiveInt
    break_days: PositiveInt
    outdated_percent: PositiveInt

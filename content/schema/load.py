"""load.yaml: how far one run may go, and what counts as a usual week."""

from pydantic import Field

from content.section import Section


class LoadRules(Section):
    file = "load.yaml"

    spike_percent: int = Field(ge=5, le=30)
    window_days: int = Field(ge=21, le=60)
    restart_km: float = Field(ge=1, le=5)
    usual_weeks: int = Field(ge=2, le=8)
    ladder_step_km: float = Field(ge=1, le=8)

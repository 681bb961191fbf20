"""The fixed terms that rules, code and files share."""

from typing import Annotated, Literal

from pydantic import Field

Area = Literal["lower_back", "hip", "thigh", "knee", "shin", "calf", "ankle", "sole", "other"]
Side = Literal["left", "right", "both"]
Onset = Literal["sudden", "gradual"]
Stage = Literal["acute", "subacute", "chronic", "flare"]
Stability = Literal["improving", "unchanged", "fluctuating", "worsening"]
Urgency = Literal["now", "today", "days"]
ExerciseKind = Literal["release", "stretching", "strengthening", "functional"]
Units = Literal["km", "mi"]
Category = Annotated[int, Field(ge=1, le=6)]

URGENCIES: tuple[Urgency, ...] = ("now", "today", "days")
"""Most urgent first."""

SEEK_ADVICE = 6
"""The category that only a person, never time, can lift."""

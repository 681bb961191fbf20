"""clinic.yaml: the clinic behind the bot."""

from zoneinfo import ZoneInfo

from pydantic import ConfigDict, Field, HttpUrl, field_validator

from content.section import Section


class Clinic(Section):
    file = "clinic.yaml"
    model_config = ConfigDict(str_strip_whitespace=True)

    name: str = Field(min_length=1)
    emergency_number: str = Field(min_length=1)
    crisis_line: str = Field(min_length=1)
    opening_hours: str = ""
    booking_link: HttpUrl | None = None
    zone: ZoneInfo

    @field_validator("booking_link", mode="before")
    @classmethod
    def _blank_is_none(cls, link: object) -> object:
        return link or None

"""Settings, from RESTRIDE_* environment variables."""

from pathlib import Path
from typing import Annotated, Self

from platformdirs import user_config_path, user_data_path
from pydantic import BeforeValidator, Field, PositiveInt, SecretStr, ValidationError, model_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


def _split(ids: object) -> object:
    return ids.replace(",", " ").replace(";", " ").split() if isinstance(ids, str) else ids


UserIds = Annotated[tuple[PositiveInt, ...], NoDecode, BeforeValidator(_split)]
"""Positive, because a negative id is a group, and health data never goes to one."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="RESTRIDE_", env_ignore_empty=True, frozen=True)

    telegram_token: SecretStr | None = None
    telegram_api_url: str = "https://api.telegram.org"
    telegram_pacing: bool = True
    clinicians: UserIds = ()
    admins: UserIds = ()
    data_dir: Path = Field(default_factory=lambda: user_data_path("restride"))
    key_file: Path = Field(default_factory=lambda: user_config_path("restride-key") / "restride.key")
    database_url: SecretStr | None = None
    content_dir: Path | None = None
    http_host: str = "127.0.0.1"
    http_port: int = Field(default=8750, ge=0, le=65535)
    public_url: str | None = None
    webhook: bool = False
    retention_days: PositiveInt = 730

    @property
    def database(self) -> str:
        if self.database_url:
            return self.database_url.get_secret_value()
        return f"sqlite:///{self.data_dir.resolve() / 'restride.db'}"

    @model_validator(mode="after")
    def _fit_together(self) -> Self:
        if self.key_file.resolve().is_relative_to(self.data_dir.resolve()):
            raise ValueError(
                "RESTRIDE_KEY_FILE must be outside RESTRIDE_DATA_DIR, or a copy of the data holds its key"
            )
        if self.webhook and not (self.public_url and self.telegram_token):
            raise ValueError("RESTRIDE_WEBHOOK needs RESTRIDE_PUBLIC_URL and RESTRIDE_TELEGRAM_TOKEN")
        return self


def from_environment() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        fault = error.errors()[0]
        setting = f"RESTRIDE_{str(fault['loc'][0]).upper()}: " if fault["loc"] else ""
        raise ValueError(setting + fault["msg"].removeprefix("Value error, ")) from None

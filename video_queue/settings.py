"""Settings read from the environment."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, TypeVar

import platformdirs
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationError,
)

from video_queue.model.errors import UserError

PREFIX = "VIDEO_QUEUE_"

_Model = TypeVar("_Model", bound=BaseModel)


def _hosts(value: object) -> object:
    if not isinstance(value, str):
        return value
    return frozenset(host.strip().lower() for host in value.split(",") if host.strip())


def _web_address(value: str) -> str:
    if not value.startswith(("http://", "https://")):
        raise ValueError("it must start with https:// or http://")
    return value.rstrip("/")


WebAddress = Annotated[str, AfterValidator(_web_address)]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    home: Annotated[Path, AfterValidator(lambda path: path.expanduser().absolute())] = Field(
        default_factory=lambda: platformdirs.user_data_path("video-queue", appauthor=False)
    )
    database_url: str | None = Field(default=None, repr=False)
    storage_url: str | None = None
    public_url: WebAddress | None = None
    broker_url: str | None = Field(default=None, repr=False)
    review_url: WebAddress = "http://127.0.0.1:3001"
    review_token: Annotated[str, Field(min_length=16)] | None = Field(default=None, repr=False)
    allow_hosts: Annotated[frozenset[str], BeforeValidator(_hosts)] = frozenset()
    lease_seconds: PositiveFloat = 15
    reconcile_seconds: PositiveFloat = 120
    overdue_seconds: PositiveFloat = 3600


class ProviderSettings(BaseModel):
    model_config = ConfigDict(frozen=True)

    base_url: WebAddress | None = None
    max_in_flight: PositiveInt
    # 0 means no cap.
    submits_per_minute: NonNegativeInt
    poll_seconds: NonNegativeFloat


def read_settings() -> Settings:
    return _from_environment(Settings, PREFIX, {})


def read_provider_settings(provider: str, defaults: ProviderSettings) -> ProviderSettings:
    return _from_environment(ProviderSettings, provider_prefix(provider), defaults.model_dump())


def provider_prefix(provider: str) -> str:
    return f"{PREFIX}{provider.upper().replace('-', '_')}_"


def _from_environment(model: type[_Model], prefix: str, defaults: Mapping[str, object]) -> _Model:
    given = {
        name: value
        for name in model.model_fields
        if (value := os.environ.get(prefix + name.upper(), "").strip())
    }
    try:
        return model.model_validate({**defaults, **given})
    except ValidationError as error:
        first = error.errors()[0]
        message = first["msg"].removeprefix("Value error, ")
        raise UserError(f"{prefix}{str(first['loc'][0]).upper()} is wrong: {message}.") from None

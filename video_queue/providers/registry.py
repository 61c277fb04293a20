"""Which providers exist and what each needs. Importing this loads no adapter."""

import os
import pkgutil
from typing import Literal, NamedTuple

from video_queue.model.buying.requests import answers_at_once, provider_of
from video_queue.model.errors import UserError
from video_queue.providers.protocol import Adapter
from video_queue.settings import (
    ProviderSettings,
    Settings,
    provider_prefix,
    read_provider_settings,
)
from video_queue.storage.protocol import Store


class _Entry(NamedTuple):
    adapter: str
    defaults: ProviderSettings
    key_variable: str | None = None
    self_hosted: bool = False
    # Which jobs it lists with the exact request that made them.
    history: Literal["none", "ended", "all"] = "none"


def _limits(base_url: str | None, in_flight: int, per_minute: int, poll: float) -> ProviderSettings:
    return ProviderSettings(
        base_url=base_url, max_in_flight=in_flight, submits_per_minute=per_minute, poll_seconds=poll
    )


_PROVIDERS = {
    "local": _Entry("local:Local", _limits(None, os.cpu_count() or 1, 0, 0)),
    "atlas": _Entry(
        "vendors.atlas:Atlas",
        _limits("https://api.atlascloud.ai", 20, 60, 5),
        "ATLASCLOUD_API_KEY",
        history="all",
    ),
    "replicate": _Entry(
        "vendors.replicate:Replicate",
        _limits("https://api.replicate.com", 50, 600, 5),
        "REPLICATE_API_TOKEN",
        history="all",
    ),
    "fal": _Entry(
        "vendors.fal:Fal", _limits("https://queue.fal.run", 10, 0, 5), "FAL_KEY", history="ended"
    ),
    "runway": _Entry(
        "vendors.runway:Runway",
        _limits("https://api.dev.runwayml.com", 2, 0, 5),
        "RUNWAYML_API_SECRET",
    ),
    "openai-compatible": _Entry(
        "vendors.openai_compatible:OpenAICompatible",
        _limits(None, 2, 0, 2),
        # Not OPENAI_API_KEY, which would hand OpenAI's key to somebody else's server.
        f"{provider_prefix('openai-compatible')}API_KEY",
        self_hosted=True,
    ),
    # Unless it has an address of its own, each of these has its provider's address and key.
    "atlas-text": _Entry("vendors.synchronous:AtlasChat", _limits(None, 16, 0, 1)),
    "openai-compatible-text": _Entry(
        "vendors.synchronous:Chat", _limits(None, 2, 0, 1), self_hosted=True
    ),
    "openai-compatible-speech": _Entry(
        "vendors.synchronous:SpeechServer", _limits(None, 2, 0, 1), self_hosted=True
    ),
}
PAID_PROVIDERS = tuple(name for name, entry in _PROVIDERS.items() if entry.key_variable)


def open_adapter(name: str, settings: Settings, store: Store) -> Adapter:
    """Makes no request and needs no key. Without one, the adapter's calls fail as a bad key."""
    build = pkgutil.resolve_name(f"{__package__}.{_PROVIDERS[name].adapter}")
    adapter: Adapter = build(settings, store)
    return adapter


def provider_settings(name: str) -> ProviderSettings:
    settings = _own_settings(name)
    if settings.base_url or (provider := provider_of(name)) == name:
        return settings
    return settings.model_copy(update={"base_url": _own_settings(provider).base_url})


def keeps_history(name: str) -> bool:
    return _PROVIDERS[name].history != "none"


def lists_running_jobs(name: str) -> bool:
    """If not, a job is missing from the history for as long as it waits and renders."""
    return _PROVIDERS[name].history == "all"


def is_configured(name: str) -> bool:
    """Whether the environment holds its key or, for a server of the user's, its address."""
    has_address = _PROVIDERS[name].self_hosted and provider_settings(name).base_url
    return bool(api_key(name) or has_address)


def key_variable(name: str) -> str | None:
    if answers_at_once(name) and _own_settings(name).base_url:
        return f"{provider_prefix(name)}API_KEY"
    return _PROVIDERS[provider_of(name)].key_variable


def api_key(name: str) -> str:
    """Empty if none is set."""
    variable = key_variable(name)
    return os.environ.get(variable, "").strip() if variable else ""


def check_access(name: str) -> None:
    """Raise unless the environment says where the provider is and holds a usable key."""
    entry, key, variable = _PROVIDERS[name], api_key(name), key_variable(name)
    if not provider_settings(name).base_url and entry.self_hosted:
        raise UserError(
            f"The {name} provider needs its server's address. "
            f"Set {provider_prefix(name)}BASE_URL, such as http://localhost:8091."
        )
    if variable and not key and not entry.self_hosted:
        raise UserError(f"The {name} provider needs an API key. Set {variable}.")
    if not (key.isascii() and key.isprintable()):
        raise UserError(f"{variable} holds a line break or another stray character. Copy it again.")


def _own_settings(name: str) -> ProviderSettings:
    return read_provider_settings(name, _PROVIDERS[name].defaults)

"""Providers from other packages. Such a package imports only this module.

A plugin says how its service spells things, and makes no request itself. So the rules that keep
a request from being sent twice, or a key from going astray, hold for it as for any provider.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from decimal import Decimal
from functools import cache
from importlib.metadata import entry_points
from typing import Any, ClassVar, NamedTuple

from video_queue.model.errors import UserError, describe_bug

__all__ = ["Failed", "Finished", "Post", "ProviderPlugin", "Running"]

_GROUP = "video_queue.providers"


class Post(NamedTuple):
    """The paid request that starts a job."""

    path: str
    json: Mapping[str, Any]


class Running(NamedTuple):
    """The job has not ended, or its status is one that the plugin does not know."""

    status: str


class Finished(NamedTuple):
    """The job has made a file. With no `cost` in dollars, what was reserved counts as spent."""

    url: str
    cost: Decimal | None = None


class Failed(NamedTuple):
    """The job has ended with no file. Only one with a `cost` of zero is bought again unasked."""

    reason: str
    cost: Decimal | None = None


class ProviderPlugin(ABC):
    """A service that starts a job on a POST, and reports on it when it is polled."""

    base_url: ClassVar[str]
    key_variable: ClassVar[str]
    # The path of a free GET that needs the key.
    ping_path: ClassVar[str]
    # By kind ("clip", "still" or "speech") and then by name, each as a table of models.toml.
    models: ClassVar[Mapping[str, Mapping[str, Mapping[str, Any]]]]

    key_header: ClassVar[str] = "Authorization"
    key_prefix: ClassVar[str] = "Bearer "
    headers: ClassVar[Mapping[str, str]] = {}
    max_in_flight: ClassVar[int] = 2
    submits_per_minute: ClassVar[int] = 0
    poll_seconds: ClassVar[float] = 5

    @abstractmethod
    def submit(self, kind: str, model: str, inputs: dict[str, Any]) -> Post:
        """Return the request for these inputs, in which a picture is a JPEG's `data:` URI."""

    @abstractmethod
    def job_id(self, reply: dict[str, Any]) -> str:
        """Return the id that the reply to a submit gives the job."""

    @abstractmethod
    def status_path(self, job_id: str) -> str:
        """Return the path at which the job is polled. The id comes percent-encoded."""

    @abstractmethod
    def status(self, reply: dict[str, Any]) -> Running | Finished | Failed:
        """Return what the reply to a poll says."""


@cache
def installed_names() -> tuple[str, ...]:
    return tuple(sorted(entry_points(group=_GROUP).names))


@cache
def load_plugin(name: str) -> ProviderPlugin:
    """Return the installed plugin of that name, or raise `UserError` with what is wrong with it."""
    point, *rivals = entry_points(group=_GROUP, name=name)
    if rivals:
        raise UserError(
            f"Both {point.module} and {rivals[0].module} provide {name}. Uninstall one of them."
        )
    try:
        plugin = point.load()()
    except Exception as error:
        raise UserError(
            f"The provider {name} cannot be loaded from {point.value}: {describe_bug(error)}."
        ) from None
    if not isinstance(plugin, ProviderPlugin):
        raise UserError(f"The provider {name} is {point.value}, which is no ProviderPlugin.")
    if missing := [each for each in ProviderPlugin.__annotations__ if not hasattr(plugin, each)]:
        raise UserError(f"The provider {name} is {point.value}, which lacks {missing[0]}.")
    return plugin

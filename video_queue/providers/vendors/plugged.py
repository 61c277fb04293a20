"""The adapter that makes the requests of a provider from another package."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import httpx

from video_queue.model.buying.outcomes import Accepted, Status
from video_queue.model.errors import UserError, describe_bug
from video_queue.model.specs import Request
from video_queue.providers import registry
from video_queue.providers.field_map import Model
from video_queue.providers.hosted import HostedAdapter, data_uri, segment
from video_queue.providers.plugins import Failed, Finished
from video_queue.providers.protocol import ProviderError
from video_queue.providers.replies import amount, identifier
from video_queue.settings import Settings
from video_queue.storage.protocol import Store


class Plugged(HostedAdapter):
    takes_uploads = False
    keyed_outputs = True
    ping_path = "/"

    def __init__(self, name: str, settings: Settings, store: Store) -> None:
        self.name = name
        # If the package has gone, each call says so, and the provider's purchases wait for it.
        with suppress(UserError):
            self._plugin = plugin = registry.plugin(name)
            self.ping_path, self.headers = plugin.ping_path, plugin.headers
            self.key_header, self.key_prefix = plugin.key_header, plugin.key_prefix
        super().__init__(settings, store)

    async def poll(self, request: Request, provider_job_id: str, poll_url: str | None) -> Status:
        self._api.require_access()
        with self._blaming_the_plugin():
            path = self._plugin.status_path(segment(provider_job_id))
        answer = await self._api.get(path)
        reply = self._object(answer)
        with self._blaming_the_plugin():
            match status := self._plugin.status(reply):
                case Finished(url, cost):
                    return self._finished("finished", url, amount(cost))
                case Failed(reason, cost):
                    return self._failed("failed", str(reason), amount(cost))
            return self._running(answer, str(status.status))

    def _paid_request(
        self, request: Request, model: Model, inputs: dict[str, Any], still: bytes
    ) -> httpx.Request:
        with self._blaming_the_plugin():
            spelled = model.inputs(request, data_uri(still))
            post = self._plugin.submit(str(request.kind), request.model, spelled)
            if not (post.path.startswith("/") or self._api.owns(post.path)):
                raise ValueError("the path of a submit must lead to the provider's own address")
            return self._api.request("POST", post.path, json=post.json)

    def _accepted(self, body: dict[str, Any]) -> Accepted | None:
        # The request has left, so a reply that cannot be read makes its outcome unknown.
        with suppress(Exception):
            if job_id := identifier(self._plugin.job_id(body)):
                return Accepted(provider_job_id=job_id)
        return None

    @contextmanager
    def _blaming_the_plugin(self) -> Iterator[None]:
        try:
            yield
        except ProviderError:
            raise
        except Exception as error:
            cause = describe_bug(error)
            raise self._api.error(f"the package of {self.name} failed with {cause}") from None

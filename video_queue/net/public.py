"""A client for addresses that come from outside: product images, outputs and upload targets."""

from collections.abc import Mapping

import httpx

from video_queue.net.clients import ClientPool, OpenResponse, follow_redirects, web_url
from video_queue.net.guard import Guard, GuardedTransport, Resolver, system_resolver


class PublicClient:
    """Raises `BlockedAddressError` for a private address, and else an `httpx.HTTPError`.

    Read what it yields with `bodies.read_body` or `bodies.save_body`.
    """

    def __init__(self, allow_hosts: frozenset[str], resolver: Resolver = system_resolver) -> None:
        guard = Guard(allow_hosts, resolver)
        self._pool = ClientPool(lambda _: GuardedTransport(guard))

    def get(self, url: str, headers: Mapping[str, str] | None = None) -> OpenResponse:
        """The response after redirects, of any status. Every hop sees `headers`."""

        def hop(address: httpx.URL) -> OpenResponse:
            request = httpx.Request("GET", address, headers=headers)
            if address.userinfo:
                request = next(
                    httpx.BasicAuth(address.username, address.password).auth_flow(request)
                )
            return self.send(request)

        return follow_redirects(web_url(url), hop)

    def send(self, request: httpx.Request) -> OpenResponse:
        """One request, with no redirect followed."""
        return self._pool.stream(request)

    async def aclose(self) -> None:
        await self._pool.aclose()

"""The address guard: connections go to public addresses only."""

import asyncio
import socket
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import httpcore
import httpx

from video_queue.model.errors import UserError
from video_queue.net.clients import KEEP_ALIVE_SECONDS, tls_context
from video_queue.settings import PREFIX

Resolver = Callable[[str], Awaitable[list[str]]]

_GLOBAL_UNICAST = ip_network("2000::/3")
_NAT64 = ip_network("64:ff9b::/96")
# Protocol assignments, which older Pythons count as global, and Azure's host agent.
_NOT_PUBLIC = (ip_network("192.0.0.0/24"), ip_network("168.63.129.16/32"))


class BlockedAddressError(UserError):
    def __init__(self, host: str) -> None:
        super().__init__(
            f"{host} is not a public address. If you trust it, add it to {PREFIX}ALLOW_HOSTS."
        )


def is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv4Address):
        special = address.is_multicast or any(address in network for network in _NOT_PUBLIC)
        return address.is_global and not special
    if address in _NAT64:
        return is_public(IPv4Address(address.packed[-4:]))
    if carried := address.ipv4_mapped or address.sixtofour:
        return is_public(carried)
    return address in _GLOBAL_UNICAST and address.is_global


async def system_resolver(host: str) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return [str(entry[4][0]) for entry in found]


class Guard(httpcore.AsyncNetworkBackend):
    """Resolves a name once and dials an address that it checked, so DNS cannot change its mind."""

    def __init__(self, allow_hosts: frozenset[str], resolver: Resolver) -> None:
        self._allowed = {_plain(host) for host in allow_hosts}
        self._resolve = resolver
        self._network = httpcore.AnyIOBackend()

    async def connect_tcp(
        self,
        host: str,
        port: int,
        timeout: float | None = None,  # noqa: ASYNC109
        local_address: str | None = None,
        socket_options: Iterable[httpcore.SOCKET_OPTION] | None = None,
    ) -> httpcore.AsyncNetworkStream:
        *earlier, last = await self._addresses(host)
        for address in earlier:
            with suppress(httpcore.ConnectError, httpcore.ConnectTimeout):
                return await self._network.connect_tcp(address, port, timeout)
        return await self._network.connect_tcp(last, port, timeout)

    async def _addresses(self, host: str) -> list[str]:
        try:
            found = await self._resolve(host)
        except (OSError, UnicodeError) as error:
            raise httpcore.ConnectError(f"cannot find the host {host}: {error}") from None
        named = _plain(host) in self._allowed
        usable = [a for a in found if named or a in self._allowed or is_public(ip_address(a))]
        if not usable:
            raise BlockedAddressError(host)
        # IPv4 first: a machine with a dead IPv6 route would wait out a timeout each time.
        return sorted(usable, key=lambda address: ":" in address)


class GuardedTransport(httpx.AsyncHTTPTransport):
    """Uses no proxy, since a proxy would choose the address itself."""

    def __init__(self, guard: Guard) -> None:
        # httpx has no argument for the network backend, and this pool is all that it would set.
        self._pool = httpcore.AsyncConnectionPool(
            ssl_context=tls_context(), keepalive_expiry=KEEP_ALIVE_SECONDS, network_backend=guard
        )


def _plain(host: str) -> str:
    return host.strip("[]").rstrip(".").lower()

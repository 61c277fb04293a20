"""A pool of HTTP connections that retries nothing, follows nothing and logs no URL."""

import asyncio
import logging
import ssl
import urllib.request
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from functools import cache

import httpx

MAX_CONNECTIONS = 128
MAX_REDIRECTS = 10
# Under the 5 seconds after which many servers hang up.
KEEP_ALIVE_SECONDS = 4
TIMEOUT = httpx.Timeout(60, connect=10)
USER_AGENT = "video-queue"

Origin = tuple[str, bytes, int | None]
OpenResponse = AbstractAsyncContextManager[httpx.Response]


@cache
def tls_context() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def origin(url: httpx.URL) -> Origin:
    return url.scheme, url.raw_host, url.port


def web_url(text: str, base: httpx.URL | None = None) -> httpx.URL:
    """Parse an http or https address, or raise an `httpx.HTTPError` like any failed request."""
    try:
        url = base.join(text) if base else httpx.URL(text)
        if url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) < 2**16:
            return url
    except (httpx.InvalidURL, ValueError):
        pass
    raise httpx.UnsupportedProtocol("the address is not a valid http or https URL")


def _trusted_transports() -> Callable[[httpx.URL], httpx.AsyncHTTPTransport]:
    """They reach any address, through the environment's proxy if there is one."""

    # Each look-up reads the whole environment.
    @cache
    def proxy_for(scheme: str, host: str) -> str | None:
        proxies = {} if urllib.request.proxy_bypass(host) else urllib.request.getproxies()
        return proxies.get(scheme)

    return lambda url: _transport(url, proxy_for(url.scheme, url.host))


def _transport(url: httpx.URL, proxy: str | None) -> httpx.AsyncHTTPTransport:
    try:
        return httpx.AsyncHTTPTransport(
            verify=tls_context(),
            limits=httpx.Limits(keepalive_expiry=KEEP_ALIVE_SECONDS),
            proxy=proxy,
        )
    except (ValueError, ImportError, httpx.InvalidURL):
        variable = f"{url.scheme.upper()}_PROXY"
        raise httpx.ProxyError(f"{variable} must look like http://host:port") from None


class ClientPool:
    """Lends each request a stock httpx transport that holds one connection.

    One httpx pool spends time on every connection for every request, which at 256 connections
    costs far more than the request itself. Going below `httpx.AsyncClient` also leaves out its
    cookie jar and its log line, which prints signed URLs.
    """

    def __init__(
        self, connect: Callable[[httpx.URL], httpx.AsyncHTTPTransport] | None = None
    ) -> None:
        # Its debug lines hold the signed URLs of redirects, so they must be asked for by name.
        if (log := logging.getLogger("httpcore")).level == logging.NOTSET:
            log.setLevel(max(log.getEffectiveLevel(), logging.INFO))
        self._connect = connect or _trusted_transports()
        self._slots = asyncio.Semaphore(MAX_CONNECTIONS)
        # Least recently used first.
        self._idle: dict[httpx.AsyncHTTPTransport, Origin] = {}

    @asynccontextmanager
    async def stream(
        self, request: httpx.Request, *, reuse: bool = True
    ) -> AsyncIterator[httpx.Response]:
        """Send once, and yield the response with its body unread.

        A server may close a kept connection just as a request leaves, which looks the same as a
        lost reply. `reuse=False` rules that out with a connection of the request's own.
        """
        request.extensions.setdefault("timeout", TIMEOUT.as_dict())
        request.headers.setdefault("User-Agent", USER_AGENT)
        request.headers.setdefault("Accept", "*/*")
        where = origin(request.url)
        async with self._slots:
            transport = (self._take(where) if reuse else None) or self._connect(request.url)
            try:
                response = await _head_of_reply(transport, request)
                try:
                    yield response
                finally:
                    await response.aclose()
            finally:
                await (self._keep(transport, where) if reuse else transport.aclose())

    async def aclose(self) -> None:
        while self._idle:
            await self._idle.popitem()[0].aclose()

    def _take(self, where: Origin) -> httpx.AsyncHTTPTransport | None:
        for transport, its_origin in reversed(self._idle.items()):
            if its_origin == where:
                del self._idle[transport]
                return transport
        return None

    async def _keep(self, transport: httpx.AsyncHTTPTransport, where: Origin) -> None:
        self._idle[transport] = where
        if len(self._idle) > MAX_CONNECTIONS:
            oldest = next(iter(self._idle))
            del self._idle[oldest]
            await oldest.aclose()


@asynccontextmanager
async def follow_redirects(
    url: httpx.URL, get: Callable[[httpx.URL], OpenResponse]
) -> AsyncIterator[httpx.Response]:
    """`get` makes every hop afresh, so it decides which headers each address may see."""
    for _ in range(MAX_REDIRECTS + 1):
        async with get(url) as response:
            if not response.has_redirect_location:
                yield response
                return
            url = web_url(response.headers["Location"], base=url)
    raise httpx.TooManyRedirects(f"more than {MAX_REDIRECTS} redirects")


@asynccontextmanager
async def deadline(seconds: float) -> AsyncIterator[None]:
    """Bound a whole exchange. httpx times each read alone, so a trickle would never end."""
    try:
        async with asyncio.timeout(seconds):
            yield
    except TimeoutError:
        raise httpx.ReadTimeout(f"no complete answer within {seconds:g} seconds") from None


async def _head_of_reply(
    transport: httpx.AsyncHTTPTransport, request: httpx.Request
) -> httpx.Response:
    try:
        async with deadline(2 * request.extensions["timeout"]["read"]):
            response = await transport.handle_async_request(request)
    except ssl.SSLError as error:
        # httpcore translates these during the handshake only.
        raise httpx.ReadError(str(error)) from error
    response.request = request
    return response

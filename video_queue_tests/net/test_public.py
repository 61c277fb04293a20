import asyncio
import logging
from contextlib import aclosing

import httpx
import pytest

from video_queue.net import clients
from video_queue.net.bodies import read_body
from video_queue.net.public import PublicClient
from video_queue_tests.net.conftest import get, loopback


def test_a_conditional_get_survives_a_redirect_and_logs_no_query(server, caplog):
    caplog.set_level(logging.DEBUG)
    server.will_redirect("moved.jpg?signature=secret")
    server.will_say(status=304)
    assert get(f"{server.url}/a/b.jpg", headers={"If-None-Match": '"1"'}) == (304, b"")
    assert server.seen[1].target == "/a/moved.jpg?signature=secret"
    assert server.seen[1].headers["If-None-Match"] == '"1"'
    assert "secret" not in caplog.text


def test_a_password_in_a_url_goes_to_that_host_only(server):
    server.will_redirect(f"http://cdn.test:{server.port}/")
    server.will_say()
    get(f"http://user:pass@shop.test:{server.port}/")
    assert [seen.headers["Authorization"] for seen in server.seen] == ["Basic dXNlcjpwYXNz", None]


def test_endless_redirects_stop(server):
    for _ in range(clients.MAX_REDIRECTS + 1):
        server.will_redirect("/again")
    with pytest.raises(httpx.TooManyRedirects):
        get(server.url)


@pytest.mark.parametrize(
    "url", ["file:///a.jpg", "http://", "http://a.test:99999", "http://a.test:port", "a"]
)
def test_a_bad_url_fails_like_any_request(server, url):
    with pytest.raises(httpx.UnsupportedProtocol):
        get(url, allow=())
    server.will_redirect("ftp://shop.test/a.jpg")
    with pytest.raises(httpx.UnsupportedProtocol):
        get(server.url)


def test_connections_are_reused_and_the_least_used_is_closed_at_the_limit(server, monkeypatch):
    monkeypatch.setattr(clients, "MAX_CONNECTIONS", 2)

    async def visit(hosts):
        async with aclosing(PublicClient(frozenset(["127.0.0.1"]), loopback)) as client:
            for host in hosts:
                server.will_say(b"photo")
                async with client.get(f"http://{host}.test:{server.port}/") as response:
                    await read_body(response, 100, 30)

    asyncio.run(visit("abacab"))
    ports = [seen.client_port for seen in server.seen]
    assert ports[0] == ports[2] == ports[4]
    assert ports[1] != ports[5]

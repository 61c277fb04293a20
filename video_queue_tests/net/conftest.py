import asyncio
from contextlib import aclosing

import pytest

from video_queue.net.bodies import read_body
from video_queue.net.public import PublicClient
from video_queue_tests.net.scripted_server import scripted_server


@pytest.fixture
def server():
    with scripted_server() as running:
        yield running


async def loopback(host):
    """Every name is this machine."""
    return ["127.0.0.1"]


def get(url, allow=("127.0.0.1",), resolver=loopback, headers=None, max_bytes=10**7, seconds=30):
    async def exchange():
        async with (
            aclosing(PublicClient(frozenset(allow), resolver)) as client,
            client.get(url, headers) as response,
        ):
            return response.status_code, await read_body(response, max_bytes, seconds)

    return asyncio.run(exchange())

import gzip
import itertools
import time
import tracemalloc
import zlib

import httpx
import pytest

from video_queue.net.bodies import BodyTooLargeError
from video_queue_tests.net.conftest import get

GZIP = {"Content-Encoding": "gzip"}


def test_the_limit_is_exact(server):
    server.will_say(bytes(100))
    server.will_say(bytes(101))
    assert get(server.url, max_bytes=100) == (200, bytes(100))
    with pytest.raises(BodyTooLargeError):
        get(server.url, max_bytes=100)


def test_an_endless_body_stops_at_the_limit(server):
    server.will_say(itertools.repeat(bytes(65536)))
    with pytest.raises(BodyTooLargeError, match="1 MB"):
        get(server.url, max_bytes=1024**2)


@pytest.mark.parametrize(("name", "pack"), [("gzip", gzip.compress), ("deflate", zlib.compress)])
def test_a_compressed_body_is_expanded(server, name, pack):
    body = b"photo" * 1_000_000
    server.will_say(pack(body), headers={"Content-Encoding": name})
    assert get(server.url) == (200, body)


def test_a_compressed_body_is_refused_before_it_fills_memory(server):
    server.will_say(gzip.compress(bytes(60 * 1024**2)), headers=GZIP)
    tracemalloc.start()
    try:
        with pytest.raises(BodyTooLargeError):
            get(server.url, max_bytes=1024**2)
        assert tracemalloc.get_traced_memory()[1] < 15 * 1024**2
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("body", [b"not gzip", gzip.compress(b"photo" * 100, mtime=0)[:-10]])
def test_a_damaged_compressed_body_is_an_error(server, body):
    server.will_say(body, headers=GZIP)
    with pytest.raises(httpx.DecodingError):
        get(server.url)


def test_a_trickle_stops_at_the_deadline(server):
    server.will_say(time.sleep(0.01) or b"." for _ in itertools.count())
    with pytest.raises(httpx.ReadTimeout):
        get(server.url, seconds=0.1)

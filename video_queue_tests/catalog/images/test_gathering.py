import threading
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from video_queue.catalog.expanding.expansion import Photo
from video_queue.catalog.folders import LocalFolder
from video_queue.catalog.images import hosts
from video_queue.catalog.images.cache import ImageCache
from video_queue.catalog.images.gathering import AT_ONCE_FOR_EACH_HOST, gather_images, url_hash
from video_queue.model.errors import UnavailableError
from video_queue.model.hashes import sha256
from video_queue.operations.backend import open_backend
from video_queue.storage import keys
from video_queue_tests.simulator import make_photo

PHOTO = make_photo(1)


class PhotoServer(ThreadingHTTPServer):
    """Serves the same photo at every path, after any replies that are lined up for it."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.photo = PHOTO
        self.validator = "ETag"
        self.replies = defaultdict(list)
        self.statuses = []
        self.times = []
        self.on_request = lambda: None


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        shop = self.server
        shop.on_request()
        version = sha256(shop.photo)
        condition = "If-None-Match" if shop.validator == "ETag" else "If-Modified-Since"
        status, headers, body = 200, {shop.validator: version}, shop.photo
        if shop.replies[self.path]:
            status, headers, body = shop.replies[self.path].pop(0)
        elif self.headers[condition] == version:
            status, body = 304, b""
        shop.statuses.append(status)
        shop.times.append(time.monotonic())
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def shop():
    with PhotoServer() as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.fixture
def cache(local_backend):
    with open_backend(local_backend) as backend:
        yield ImageCache(backend.ledger, backend.store)


@pytest.fixture
def gather(cache, tmp_path, monkeypatch):
    monkeypatch.setattr(hosts, "FIRST_WAIT_SECONDS", 0.001)

    def run(*sources, allow=("127.0.0.1",), **options):
        found = gather_images(sources, LocalFolder(tmp_path), cache, frozenset(allow), **options)
        return [found[source] for source in sources]

    return run


def test_each_distinct_image_is_fetched_once_and_stored_by_its_content(shop, gather, cache):
    shop.replies["/moved"] = [(302, {"Location": "/a,b%20c"}, b"")]
    counted = []
    sources = [f"{shop.url}/1.png", f"{shop.url}/1.png", f"{shop.url}/moved"]
    assert (
        gather(*sources, progress=lambda *count: counted.append(count))
        == [Photo(sha256(PHOTO), shape=1)] * 3
    )
    assert sorted(shop.statuses) == [200, 200, 302]
    assert counted == [(0, 2), (1, 2), (2, 2)]
    assert [cache.store.read(found.key) for found in cache.store.list("images/")] == [PHOTO]


@pytest.mark.parametrize("validator", ["ETag", "Last-Modified"])
def test_a_later_import_asks_only_whether_the_image_has_changed(shop, gather, validator):
    shop.validator = validator
    assert gather(shop.url) == gather(shop.url) == gather(shop.url)
    shop.photo = make_photo(2)
    assert gather(shop.url) == [Photo(sha256(shop.photo), shape=1)]
    assert shop.statuses == [200, 304, 304, 200]


def test_an_image_that_the_store_has_lost_is_fetched_whole(shop, gather, cache):
    gather(shop.url)
    cache.store.delete(keys.image(sha256(PHOTO)))
    gather(shop.url)
    assert cache.store.read(keys.image(sha256(PHOTO))) == PHOTO


def test_a_broken_run_resumes_with_the_images_that_it_lacks(shop, gather):
    urls = [f"{shop.url}/{number}" for number in range(30)]

    def break_off(done, total):
        if done >= 20:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        gather(*urls, progress=break_off)
    counted = []
    photos = gather(*urls, fresh_since=0, progress=lambda done, total: counted.append(done))
    assert photos == [Photo(sha256(PHOTO), shape=1)] * 30
    assert 20 <= counted[0] < 30


def test_a_host_gets_several_requests_at_once_and_no_more(shop, gather):
    together = threading.Barrier(AT_ONCE_FOR_EACH_HOST, timeout=20)
    seats = threading.Semaphore(AT_ONCE_FOR_EACH_HOST)
    seated = []

    def on_request():
        seated.append(seats.acquire(blocking=False))
        together.wait()
        time.sleep(0.02)
        seats.release()

    shop.on_request = on_request
    count = 3 * AT_ONCE_FOR_EACH_HOST
    assert all(photo.sha256 for photo in gather(*(f"{shop.url}/{n}" for n in range(count))))
    assert seated == [True] * count


def test_a_passing_fault_is_retried_after_the_wait_that_the_host_asks_for(shop, gather):
    shop.replies["/"] = [(429, {"Retry-After": 1}, b""), (200, {"Content-Length": 99}, b"cut")]
    assert gather(shop.url) == [Photo(sha256(PHOTO), shape=1)]
    assert shop.times[1] - shop.times[0] >= 1


@pytest.mark.parametrize(
    ("reply", "requests", "message"),
    [
        ((404, {}, b""), 1, "404 Not Found"),
        ((503, {"Retry-After": "soon"}, b""), hosts.TRIES, "503"),
        ((200, {}, b"<!DOCTYPE html><p>Sign in"), 1, "web page"),
        ((200, {}, PHOTO[: len(PHOTO) // 2]), 1, "cut short"),
        ((200, {"Content-Length": 10**9}, b""), 1, "over the limit"),
    ],
    ids=["missing", "down", "page", "damaged", "huge"],
)
def test_an_image_that_does_not_load_says_why(shop, gather, cache, reply, requests, message):
    shop.replies["/"] = [reply] * 9
    (photo,) = gather(shop.url)
    assert photo.sha256 is None
    assert message in photo.problem
    assert len(shop.statuses) == requests
    assert list(cache.store.list("images/")) == []


def test_the_last_copy_serves_while_the_host_is_down_but_not_once_the_image_is_gone(shop, gather):
    gather(shop.url)
    shop.replies["/"] = [(503, {}, b"")] * hosts.TRIES + [(404, {}, b"")]
    assert gather(shop.url)[0].sha256 == sha256(PHOTO)
    assert gather(shop.url)[0].sha256 is None


def test_a_host_that_is_down_is_not_asked_for_every_image(shop, gather, monkeypatch):
    monkeypatch.setattr(hosts, "MAX_FAILURES_IN_A_ROW", 3)
    shop.replies.default_factory = lambda: [(502, {}, b"")] * 9
    photos = gather(*(f"{shop.url}/{number}" for number in range(100)))
    assert all("502" in photo.problem for photo in photos)
    assert len(shop.statuses) < 30


def test_a_private_address_is_not_reached_unless_it_is_allowed(shop, gather):
    assert "ALLOW_HOSTS" in gather(shop.url, allow=())[0].problem
    assert shop.statuses == []


def test_offline_makes_no_request_but_reads_local_files(shop, gather, tmp_path):
    gather(f"{shop.url}/known")
    (tmp_path / "page.jpg").write_text("<html>")
    known, new, local = gather(f"{shop.url}/known", f"{shop.url}/new", "page.jpg", offline=True)
    assert known.sha256 == sha256(PHOTO) != new.sha256
    assert new.problem is None
    assert "web page" in local.problem
    assert shop.statuses == [200]


def test_a_fault_of_the_store_is_not_blamed_on_the_image(shop, gather, local_backend, tmp_path):
    (local_backend.home / "store").rename(tmp_path / "away")
    with pytest.raises(UnavailableError):
        gather(shop.url)


def test_an_image_of_unknown_shape_is_measured_from_its_stored_copy(shop, gather, cache, tmp_path):
    shop.photo = make_photo(1, (300, 200))
    gather(shop.url)
    [known] = cache.known([url_hash(shop.url, LocalFolder(tmp_path))]).values()
    cache.remember([known._replace(shape=None)])
    assert gather(shop.url)[0].shape == gather(shop.url, offline=True)[0].shape == 1.5
    assert shop.statuses == [200, 304]

import time
from datetime import UTC, datetime

import pytest

from video_queue import UserError, VideoQueue
from video_queue.operations import importing
from video_queue.operations.unattended import inbox, scheduling
from video_queue.plan.parsing import parse_plan
from video_queue_tests.simulator import make_photo

DAY = 24 * 3600


class Feed:
    def __init__(self, site, queue, wait):
        self.site, self.queue, self.wait = site, queue, wait
        self.plan = f'[source]\nurl = "{site.url}/feed.csv?token=hunter2"\nschedule = "0 3 * * *"\n'
        site.files["/a.jpg"] = make_photo(1)
        self.serve("Mug")

    def serve(self, name):
        self.site.files["/feed.csv"] = f"id,name,image\na,{name},a.jpg\n".encode()

    def drop(self, plan):
        self.queue.backend.store.write("inbox/shop/plan.toml", plan.encode())
        for _ in range(2):
            inbox.take_in(self.queue.backend, 60)
            self.wait(5)

    def tick(self, after=0):
        """Does what the sensors would. Returns the keys of the imports that this loads."""
        self.wait(after)
        backend = self.queue.backend
        fetched = [scheduling.fetch(backend, name) for name in scheduling.due(backend)]
        for record in filter(None, fetched):
            importing.take_snapshot(backend, record.key)
            self.queue.load(record.key)
        return [record and record.key for record in fetched]

    def failures(self):
        return scheduling.failures(self.queue.backend)


@pytest.fixture
def feed(site, wait, monkeypatch):
    """A catalog whose plan was dropped at noon, alone, and has had its first import."""
    wait((DAY / 2 - time.time()) % DAY)
    monkeypatch.setattr(scheduling, "now", lambda: datetime.fromtimestamp(time.time(), UTC))
    with VideoQueue() as queue:
        feed = Feed(site, queue, wait)
        feed.drop(feed.plan)
        assert feed.tick() == ["shop-1"]
        yield feed


def test_a_source_is_fetched_on_its_schedule_and_only_if_it_has_changed(feed, site):
    assert feed.tick(after=14 * 3600) == []
    assert feed.tick(after=2 * 3600) == [None]
    assert site.statuses[-1] == 304
    feed.serve("Cup")
    assert feed.tick(after=3600) == []
    assert feed.tick(after=7 * DAY) == ["shop-2"]
    assert feed.tick() == []


def test_a_failed_fetch_changes_nothing_and_is_tried_again(feed, site):
    jobs = feed.queue.jobs()
    del site.files["/feed.csv"]
    with pytest.raises(UserError, match="404"):
        feed.tick(after=DAY)
    assert feed.failures() == {"shop": f"{site.url}/feed.csv: The server answered 404 Not Found."}
    assert (feed.tick(after=60), feed.queue.jobs()) == ([], jobs)
    assert b"hunter2" not in feed.queue.backend.store.read("imports/shop/source.json")

    site.files["/feed.csv"] = b"<html>Back soon</html>"
    with pytest.raises(UserError, match="rejected"):
        feed.tick(after=scheduling.RETRY_SECONDS)
    assert ("shop-2 was rejected" in feed.failures()["shop"], feed.queue.jobs()) == (True, jobs)

    feed.serve("Mug")
    assert (feed.tick(after=DAY), feed.failures()) == (["shop-3"], {})


def test_a_new_plan_is_fetched_with_at_once_and_a_bad_one_stops_nothing(feed):
    feed.drop('locales = ["pl"]\n' + feed.plan)
    assert feed.tick() == ["shop-2"]
    feed.drop("locales = 1")
    feed.serve("Cup")
    assert feed.tick(after=DAY) == ["shop-3"]
    assert [job["locale"] for job in feed.queue.jobs()] == ["pl"]


def test_a_declined_plan_is_not_used_and_an_archived_catalog_is_not_fetched(feed, site, tmp_path):
    (plan := tmp_path / "plan.toml").write_text('catalog = "shop"\nlocales = ["pl"]\n' + feed.plan)
    feed.queue.prepare(f"{site.url}/feed.csv", plan)
    assert feed.tick(after=DAY) == ["shop-3"]
    assert "pl" not in [job["locale"] for job in feed.queue.jobs()]

    feed.queue.archive("shop")
    requests = len(site.requests)
    assert (feed.tick(after=DAY), len(site.requests)) == ([], requests)


def test_a_source_is_under_the_address_guard(feed, site):
    requests = len(site.requests)
    with VideoQueue(allow_hosts=[]) as guarded, pytest.raises(UserError, match="ALLOW_HOSTS"):
        scheduling.fetch(guarded.backend, "shop")
    assert len(site.requests) == requests


@pytest.mark.parametrize("line", ["daily", "* * * * * *", "61 * * * *", "0 0 30 2 *"])
def test_a_bad_schedule_is_refused(line):
    with pytest.raises(UserError, match=r"source\.schedule: write a cron line"):
        parse_plan(f'[source]\nurl = "https://shop.example/a"\nschedule = "{line}"'.encode())

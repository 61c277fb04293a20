import pytest

from video_queue import UserError, VideoQueue
from video_queue.operations.reports.waiting import Wait
from video_queue.operations.unattended import alerting, inbox
from video_queue.operations.unattended.alerting import alert


@pytest.fixture
def queue(shop, site):
    with VideoQueue(webhook_url=f"{site.url}/hooks/hunter2") as queue:
        yield queue


def test_each_wait_is_told_once_and_again_when_it_starts_anew(shop, site, queue):
    shop.write_products(3)
    shop.write_plan(review="manual", budget=0.25)
    queue.run(shop.csv, shop.plan)
    queue.work()
    [message] = site.posts
    assert "The budget of shop does not cover its next clip" in message["text"]
    assert "To review in shop-1: 1 video." in message["text"]

    queue.decide("approve", all_jobs=True)
    assert alert(queue.backend) == []
    queue.decide("reopen", product_id="p0")
    assert alert(queue.backend) == ["To review in shop-1: 1 video."]

    shop.write_plan(review="manual", budget=0.5)
    queue.run(shop.csv, shop.plan)
    assert len(site.posts) == 3
    assert "$0.50 of $0.50" in site.posts[-1]["text"]


def test_a_webhook_that_is_down_fails_no_work_and_is_told_later(shop, site, queue, caplog):
    site.takes_posts = False
    shop.write_plan(review="manual")
    assert queue.run(shop.csv, shop.plan).status.review_backlog == 1
    assert "WEBHOOK_URL answered 503" in caplog.text
    with pytest.raises(UserError) as failed:
        alert(queue.backend)
    assert "hunter2" not in str(failed.value)
    site.takes_posts = True
    assert (len(alert(queue.backend)), len(site.posts)) == (1, 1)


def test_a_files_name_cannot_call_the_channel(site, queue):
    queue.backend.store.write("inbox/<!channel>/Plan.toml", b"")
    inbox.take_in(queue.backend, 60)
    alert(queue.backend)
    assert site.posts[0]["text"].startswith("inbox/&lt;!channel&gt;/Plan.toml is refused")


def test_no_wait_counts_as_told_until_its_line_is_sent(site, queue, monkeypatch):
    waits = [Wait(str(number), f"Wait {number}.") for number in range(130)]
    monkeypatch.setattr(alerting, "_waits", lambda *_: waits)
    post = alerting._post

    def post_and_go_down(*message):
        post(*message)
        site.takes_posts = False

    monkeypatch.setattr(alerting, "_post", post_and_go_down)
    with pytest.raises(UserError):
        alert(queue.backend)
    monkeypatch.setattr(alerting, "_post", post)
    site.takes_posts = True
    assert [len(alert(queue.backend)) for _ in range(3)] == [100, 10, 0]
    told = [line for message in site.posts for line in message["text"].splitlines()[:-1]]
    assert told == [wait.text for wait in waits]

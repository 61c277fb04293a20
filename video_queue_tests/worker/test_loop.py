import errno
import itertools

import pytest

from video_queue.ledger.workers import heartbeats
from video_queue.providers.hosted import HostedAdapter


def break_heartbeats(monkeypatch, which):
    beat, numbers = heartbeats.beat, itertools.count()

    def broken(*arguments):
        if which(next(numbers)):
            raise RuntimeError("The heartbeat broke.")
        beat(*arguments)

    monkeypatch.setattr(heartbeats, "beat", broken)
    monkeypatch.setenv("VIDEO_QUEUE_LEASE_SECONDS", "1")
    return numbers


def test_the_heartbeat_recovers_from_an_unexpected_error(shop, simulator, monkeypatch):
    beats = break_heartbeats(monkeypatch, lambda number: number == 0)
    simulator.options.render_seconds = 1
    shop.load()
    assert shop.work() == {"complete": 1}
    assert next(beats) > 2


def test_a_worker_whose_heartbeat_keeps_failing_stops_cleanly(shop, simulator, monkeypatch):
    simulator.options.render_seconds = 1000
    shop.load()
    with monkeypatch.context() as patch:
        break_heartbeats(patch, lambda number: True)
        with pytest.raises(RuntimeError, match="heartbeat broke"):
            shop.work()
    simulator.options.render_seconds = 0
    simulator.finish_renders()
    assert (shop.work(), len(simulator.charges)) == ({"complete": 1}, 1)
    assert shop.health().expired_leases == 0


@pytest.mark.parametrize("step", ["download", "render"])
def test_a_disk_that_stays_full_ends_the_run_and_is_named(shop, simulator, monkeypatch, step):
    def fill(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    shop.write_plan(caption="{{ local.name }}")
    shop.load()
    with monkeypatch.context() as patch:
        patch.setattr("video_queue.model.buying.backoff._LONGEST_STORE_WAIT", 0.1)
        if step == "download":
            patch.setattr(HostedAdapter, "fetch", fill)
        else:
            patch.setattr("video_queue.worker.rendering.make_videos", fill)
        assert shop.work() == {"needs_attention": 1}
    [job] = shop.jobs()
    assert (job["reason"], "No space left" in job["detail"]) == ("store_fault", True)
    assert (shop.work(), len(simulator.charges)) == ({"complete": 1}, 1)

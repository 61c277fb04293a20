"""SIGTERM, Ctrl-C, and an error that ends the worker."""

import signal

import pytest

from video_queue_tests.crashes.verdict import Verdict, judge
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import Boundary
from video_queue_tests.waiting import wait_until


@pytest.mark.parametrize(
    ("database_url", "name"),
    [("sqlite", "SIGINT"), ("postgres", "SIGTERM")],
    indirect=["database_url"],
)
def test_a_stop_in_mid_submit_leaves_no_unknown_and_no_lease(
    shop, simulator, pool, ledger_client, name
):
    number = signal.Signals[name]
    shop.write_products(3)
    # It has no history, so an unknown submit could not heal.
    shop.write_plan("fal")
    shop.load()
    upload = simulator.gate(Boundary.UPLOAD, limit=1)
    download = simulator.gate(Boundary.MID_DOWNLOAD)
    submit = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE, skip=1)
    worker = pool.start()
    for gate in (upload, download, submit):
        gate.wait()

    worker.send(number)
    wait_until(lambda: "Stopping" in worker.output)
    worker.send(number)
    submit.release()

    assert worker.wait() == 0
    assert shop.states() == {"ready": 1, "accepted": 1, "downloading": 1}
    assert not ledger_client.lease_owners()
    assert not ledger_client.live_workers()
    upload.release()
    download.release()
    shop.work()
    assert judge(shop, simulator, 3) == Verdict(complete=3)


def test_a_worker_that_meets_a_bad_setting_records_its_submits_before_it_fails(
    shop, simulator, pool, tmp_path
):
    shop.write_products(1)
    shop.write_plan("fal")
    shop.load()
    submit = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE)
    worker = pool.start(runway_max_in_flight="many")
    submit.wait()

    other = Shop(tmp_path / "other", "other")
    other.write_products(1)
    other.write_plan("runway")
    other.load()
    wait_until(lambda: worker.output)
    submit.release()

    assert worker.wait() == 1
    assert "VIDEO_QUEUE_RUNWAY_MAX_IN_FLIGHT is wrong" in worker.output
    assert shop.states() == {"accepted": 1}

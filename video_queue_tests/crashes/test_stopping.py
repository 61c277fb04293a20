"""SIGTERM and Ctrl-C."""

import signal

import pytest

from video_queue_tests.crashes.crew import wait_until
from video_queue_tests.crashes.verdict import Verdict, judge
from video_queue_tests.simulator import Boundary


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT], ids=lambda number: number.name)
def test_a_stop_in_mid_submit_leaves_no_unknown_and_no_lease(shop, simulator, crew, books, number):
    shop.write_products(3)
    # It has no history, so an unknown submit could not heal.
    shop.write_plan("fal")
    shop.load()
    upload = simulator.gate(Boundary.UPLOAD, limit=1)
    download = simulator.gate(Boundary.MID_DOWNLOAD)
    submit = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE, skip=1)
    worker = crew.start()
    for gate in (upload, download, submit):
        gate.wait()

    worker.send(number)
    wait_until(lambda: "Stopping" in worker.output)
    worker.send(number)
    submit.release()

    assert worker.wait() == 0
    assert shop.states() == {"ready": 1, "accepted": 2}
    assert not books.lease_owners()
    assert not books.live_workers()
    upload.release()
    download.release()
    shop.work()
    assert judge(shop, simulator, 3) == Verdict(complete=3)

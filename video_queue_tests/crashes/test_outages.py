"""The database or the store goes away under a running worker, and comes back."""

import signal

import pytest

from video_queue_tests.crashes.ledger_client import ON_POSTGRES
from video_queue_tests.crashes.verdict import Verdict, judge
from video_queue_tests.simulator import Boundary
from video_queue_tests.waiting import wait_until

pytestmark = [ON_POSTGRES, pytest.mark.usefixtures("database_url", "one_at_a_time")]


@pytest.mark.parametrize("told_to_stop", [False, True])
def test_an_id_that_arrives_while_postgres_is_down_is_recorded_once_it_is_back(
    shop, simulator, pool, postgres, told_to_stop
):
    shop.write_products(3)
    # It has no history, so only the worker's memory holds the id.
    shop.write_plan("fal")
    shop.load()
    gate = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE, skip=1)
    worker = pool.start()
    gate.wait()

    postgres.stop()
    gate.release()
    wait_until(lambda: "Waiting for the ledger" in worker.output)
    if told_to_stop:
        worker.send(signal.SIGTERM)
    postgres.start()
    if told_to_stop:
        assert worker.wait() == 0
        shop.work()

    wait_until(lambda: shop.states() == {"complete": 3})
    assert judge(shop, simulator, 3) == Verdict(complete=3)


@pytest.mark.usefixtures("s3_url")
def test_nothing_is_bought_while_the_store_is_down_and_nothing_paid_for_is_lost(
    shop, simulator, pool, seaweedfs
):
    shop.write_products(3)
    shop.write_plan()
    shop.load()
    gate = simulator.gate(Boundary.MID_DOWNLOAD, skip=1)
    worker = pool.start()
    gate.wait()

    seaweedfs.stop()
    gate.release()
    wait_until(lambda: shop.health().providers[0].pause == "store_fault")
    simulator.expire_links()
    assert len(simulator.charges) == 2
    seaweedfs.start()

    wait_until(lambda: shop.states() == {"complete": 3})
    worker.stop()
    assert judge(shop, simulator, 3) == Verdict(complete=3)

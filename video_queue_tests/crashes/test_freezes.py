"""A worker is frozen past its lease, another takes over, and the first wakes with stale beliefs."""

from contextlib import suppress

import psycopg
import pytest

from video_queue.model.errors import UnavailableError
from video_queue.operations.backend import open_backend
from video_queue.purchasing import breaker
from video_queue_tests.crashes.ledger_client import ON_POSTGRES
from video_queue_tests.crashes.verdict import Verdict, judge
from video_queue_tests.simulator import Boundary
from video_queue_tests.waiting import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("ledger_client")]


@pytest.fixture
def reach(shop, simulator, pool):
    def hold_a_worker_at(boundary, provider="atlas"):
        shop.write_products(1)
        shop.write_plan(provider)
        shop.load()
        gate = simulator.gate(boundary, limit=1)
        worker = pool.start(lease_seconds=1)
        gate.wait()
        return worker, gate

    return hold_a_worker_at


def add_a_product(shop):
    shop.write_products(2)
    shop.load()


def test_a_worker_that_lost_its_lease_before_the_send_does_not_send(
    reach, shop, simulator, pool, ledger_client
):
    sleeper, upload = reach(Boundary.UPLOAD)
    ledger_client.freeze_between_transactions(sleeper)
    submit = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE, limit=1)
    successor = pool.start()
    submit.wait()

    upload.release()
    sleeper.wake()
    # The successor is frozen, so the new product shows that the sleeper is well past its upload.
    ledger_client.freeze_between_transactions(successor)
    add_a_product(shop)
    wait_until(lambda: shop.jobs(product_id="p1", state="complete"))
    successor.wake()
    submit.release()
    wait_until(lambda: shop.states() == {"complete": 2})
    sleeper.stop()

    assert judge(shop, simulator, 2) == Verdict(complete=2)


def test_a_reply_that_wakes_after_its_job_was_adopted_changes_nothing(
    reach, shop, simulator, ledger_client
):
    sleeper, gate = reach(Boundary.SUBMIT_AFTER_CHARGE)
    ledger_client.freeze_between_transactions(sleeper)
    assert shop.work() == {"complete": 1}
    finished = shop.jobs()

    gate.release()
    sleeper.wake()
    sleeper.stop()

    assert shop.jobs() == finished
    assert judge(shop, simulator, 1) == Verdict(complete=1)


def test_a_reply_that_wakes_after_its_job_was_held_frees_it(reach, shop, simulator, ledger_client):
    sleeper, gate = reach(Boundary.SUBMIT_AFTER_CHARGE, "fal")
    ledger_client.freeze_between_transactions(sleeper)
    assert shop.work() == {"needs_attention": 1}

    gate.release()
    sleeper.wake()
    sleeper.stop()
    shop.work()

    assert judge(shop, simulator, 1) == Verdict(complete=1)


def test_a_download_that_wakes_after_the_clip_was_stored_changes_nothing(
    reach, shop, simulator, ledger_client
):
    sleeper, gate = reach(Boundary.MID_DOWNLOAD, "replicate")
    ledger_client.freeze_between_transactions(sleeper)
    assert shop.work() == {"complete": 1}
    (job,) = shop.jobs()
    story = shop.story(job)

    gate.release()
    sleeper.wake()
    add_a_product(shop)
    wait_until(lambda: shop.states() == {"complete": 2})
    sleeper.stop()

    assert shop.story(job) == story
    assert judge(shop, simulator, 2) == Verdict(complete=2)


@ON_POSTGRES
def test_postgres_takes_its_locks_back_from_a_worker_frozen_in_a_transaction(
    reach, shop, simulator, ledger_client
):
    sleeper, gate = reach(Boundary.UPLOAD)
    with ledger_client.locked("attempts"):
        gate.release()
        wait_until(ledger_client.waiting_for_locks)
        sleeper.freeze()

    assert shop.work() == {"complete": 1}

    sleeper.wake()
    add_a_product(shop)
    wait_until(lambda: shop.states() == {"complete": 2})
    sleeper.stop()
    assert judge(shop, simulator, 2) == Verdict(complete=2)


@ON_POSTGRES
def test_a_session_frozen_in_the_middle_of_a_batch_does_not_stop_the_queue(
    shop, simulator, pool, monkeypatch
):
    """Postgres's own timeouts all pass over it. No signal can be aimed so finely."""
    monkeypatch.setenv("VIDEO_QUEUE_LEASE_SECONDS", "2")
    shop.write_products(1)
    shop.write_plan()
    shop.load()

    def rows_with_a_long_halt():
        yield from [["atlas"]] * 2
        pool.start()
        wait_until(lambda: shop.states() == {"complete": 1})

    def halt_in_a_batch(tx):
        breaker.lock(tx, ["atlas"])
        cursor = tx.connection.connection.cursor()
        with suppress(psycopg.Error):
            cursor.executemany("SELECT FROM providers WHERE name = %s", rows_with_a_long_halt())
        breaker.read(tx)

    with open_backend() as backend, pytest.raises(UnavailableError):
        backend.ledger.write(halt_in_a_batch)

    assert judge(shop, simulator, 1) == Verdict(complete=1)

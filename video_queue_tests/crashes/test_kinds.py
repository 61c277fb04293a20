"""SIGKILL while a still, speech or text is being bought."""

import subprocess

import pytest

from video_queue.operations.backend import open_backend
from video_queue_tests.crashes.ledger_client import ON_SQLITE
from video_queue_tests.crashes.verdict import Verdict
from video_queue_tests.plans import CAPTION, STILL, VOICE, section
from video_queue_tests.shop import bought, paid_twice
from video_queue_tests.simulator import Boundary
from video_queue_tests.storm import storm
from video_queue_tests.terminal import COMMAND
from video_queue_tests.waiting import wait_until

pytestmark = [
    pytest.mark.slow,
    ON_SQLITE,
    pytest.mark.usefixtures("ledger_client", "one_at_a_time"),
]


@pytest.fixture
def shop(shop):
    shop.write_products(1)
    return shop


@pytest.mark.parametrize(
    ("variant", "boundary"),
    [(STILL, Boundary.SUBMIT_AFTER_CHARGE), (VOICE, Boundary.MID_DOWNLOAD)],
    ids=["still", "speech"],
)
def test_a_kill_heals_with_no_second_charge(shop, simulator, pool, variant, boundary):
    shop.write_ad_plan(variant)
    shop.load()
    gate = simulator.gate(boundary, skip=variant is VOICE, limit=1)
    worker = pool.start(lease_seconds=1)
    gate.wait()
    worker.kill()
    gate.release(drop=True)

    assert shop.work() == {"complete": 1}
    assert (len(simulator.charges), paid_twice(simulator.charges)) == (2, [])
    assert shop.health().spent == simulator.spent


def test_speech_that_was_stored_but_not_recorded_is_taken_from_the_store(
    shop, simulator, pool, ledger_client
):
    shop.write_ad_plan(VOICE, speech=section("speech", "openai-compatible"))
    shop.load()
    gate = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE)
    worker = pool.start(lease_seconds=1)
    wait_until(lambda: len(simulator.charges) == 2)
    with open_backend() as backend, ledger_client.locked():
        gate.release()
        wait_until(lambda: any(backend.store.list("speech/")))
        worker.kill()

    assert shop.work() == {"complete": 1}
    assert len(bought(simulator, "speech")) == 1
    assert shop.health().spent == simulator.spent


def test_a_small_storm_of_all_kinds_does_no_harm(tmp_path, simulator, monkeypatch):
    monkeypatch.delenv("VIDEO_QUEUE_ATLAS_MAX_IN_FLIGHT")
    outcome = storm(tmp_path, simulator, "atlas", jobs=3, kills=1, workers=2, seed=1, kinds=True)

    held = outcome.verdict.held
    assert outcome.verdict == Verdict(complete=3 - held, held=held)
    assert (outcome.uncounted, outcome.broken) == (0, [])


def test_an_import_that_is_killed_in_its_text_goes_on_from_there(shop, simulator, monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_ATLAS_TEXT_MAX_IN_FLIGHT", "1")
    monkeypatch.setenv("VIDEO_QUEUE_LEASE_SECONDS", "1")
    shop.write_products(4)
    shop.write_ad_plan(CAPTION, locales=["en-US", "de-DE"], text=section("text"))
    gate = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE, skip=2, limit=1)
    with subprocess.Popen([*COMMAND, "import", *shop.files, "--yes"]) as importer:
        try:
            gate.wait()
        finally:
            importer.kill()
    gate.release(drop=True)

    shop.load()

    assert shop.states() == {"ready": 8}
    # Only the request whose reply was lost is sent again, and the bill has both.
    assert len(simulator.charges) == 5
    assert shop.health().spent > simulator.spent

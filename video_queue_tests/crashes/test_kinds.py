"""SIGKILL while a still, speech or text is being bought."""

import subprocess

import pytest

from video_queue.operations.backend import open_backend
from video_queue_tests.crashes.ledger_client import ON_SQLITE
from video_queue_tests.crashes.verdict import Verdict
from video_queue_tests.crashes.worker_pool import wait_until
from video_queue_tests.shop import COMMAND, paid_twice
from video_queue_tests.simulator import Boundary
from video_queue_tests.storm import storm
from video_queue_tests.studio import CAPTION, STILL, VOICE, Studio, bought, section

pytestmark = [ON_SQLITE, pytest.mark.usefixtures("ledger_client", "one_at_a_time")]


@pytest.fixture
def studio(shop):
    merchant = Studio(shop.folder)
    merchant.write_products(1)
    return merchant


@pytest.mark.parametrize(
    ("variant", "boundary"),
    [(STILL, Boundary.SUBMIT_AFTER_CHARGE), (VOICE, Boundary.MID_DOWNLOAD)],
    ids=["still", "speech"],
)
def test_a_kill_heals_with_no_second_charge(studio, simulator, pool, variant, boundary):
    studio.write_ad_plan(variant)
    studio.load()
    gate = simulator.gate(boundary, skip=variant is VOICE, limit=1)
    worker = pool.start(lease_seconds=1)
    gate.wait()
    worker.kill()
    gate.release(drop=True)

    assert studio.work() == {"complete": 1}
    assert (len(simulator.charges), paid_twice(simulator.charges)) == (2, [])
    assert studio.health().spent == simulator.spent


def test_speech_that_was_stored_but_not_recorded_is_taken_from_the_store(
    studio, simulator, pool, ledger_client
):
    studio.write_ad_plan(VOICE, speech=section("speech", "openai-compatible"))
    studio.load()
    gate = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE)
    worker = pool.start(lease_seconds=1)
    wait_until(lambda: len(simulator.charges) == 2)
    with open_backend() as backend, ledger_client.locked():
        gate.release()
        wait_until(lambda: any(backend.store.list("speech/")))
        worker.kill()

    assert studio.work() == {"complete": 1}
    assert len(bought(simulator, "speech")) == 1
    assert studio.health().spent == simulator.spent


def test_a_small_storm_of_all_kinds_does_no_harm(tmp_path, simulator, monkeypatch):
    monkeypatch.delenv("VIDEO_QUEUE_ATLAS_MAX_IN_FLIGHT")
    outcome = storm(tmp_path, simulator, "atlas", jobs=3, kills=1, workers=2, seed=1, kinds=True)

    held = outcome.verdict.held
    assert outcome.verdict == Verdict(complete=3 - held, held=held)
    assert (outcome.uncounted, outcome.broken) == (0, [])


def test_an_import_that_is_killed_in_its_text_goes_on_from_there(studio, simulator, monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_ATLAS_TEXT_MAX_IN_FLIGHT", "1")
    monkeypatch.setenv("VIDEO_QUEUE_LEASE_SECONDS", "1")
    studio.write_products(4)
    studio.write_ad_plan(CAPTION, locales=["en-US", "de-DE"], text=section("text"))
    gate = simulator.gate(Boundary.SUBMIT_AFTER_CHARGE, skip=2, limit=1)
    with subprocess.Popen([*COMMAND, "import", *studio.files, "--yes"]) as importer:
        try:
            gate.wait()
        finally:
            importer.kill()
    gate.release(drop=True)

    studio.load()

    assert studio.states() == {"ready": 8}
    # Only the request whose reply was lost is sent again, and the bill has both.
    assert len(simulator.charges) == 5
    assert studio.health().spent > simulator.spent

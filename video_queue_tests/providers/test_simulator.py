"""The simulator judges every other test, so its own switches are tested too."""

import asyncio
from decimal import Decimal

import httpx
import pytest

from video_queue.media.checks import run_checks
from video_queue.media.errors import MediaError
from video_queue.media.probe import verify_video
from video_queue.model.buying.outcomes import Accepted, Quote, Unknown
from video_queue.model.hashes import sha256
from video_queue.model.media import Check
from video_queue_tests.providers.conftest import fault_of
from video_queue_tests.simulator import Boundary, Mishap, SimulatorProcess, job_id_in, make_photo
from video_queue_tests.simulator.mishaps import Script


@pytest.fixture
def customer(sim, customer_of):
    return customer_of("atlas", sim.environment("atlas"))


def failed_checks(customer):
    findings = run_checks(customer.file, verify_video(customer.file), customer.request, list(Check))
    return {check for check, reason in findings.items() if reason}


def test_footage_names_the_request_that_made_it(customer, sim):
    videos = [customer.fetch(customer.poll(customer.buy(prompt=name))) for name in ("mug", "jug")]
    assert [sim.charge_for(video).prompt for video in videos] == ["mug", "jug"]
    assert job_id_in(b"another file") is None


@pytest.mark.parametrize(
    ("mishap", "check"),
    [(Mishap.BLACK_FOOTAGE, Check.BLACK), (Mishap.FROZEN_FOOTAGE, Check.FROZEN)],
)
def test_spoiled_footage_fails_its_check(customer, sim, mishap, check):
    sim.script(mishap)
    customer.fetch(customer.poll(customer.buy()))
    assert check in failed_checks(customer)


@pytest.mark.parametrize("padded_bytes", [0, 700_000])
def test_a_short_download_fails_verification_and_a_whole_one_passes(customer, sim, padded_bytes):
    sim.options.output_bytes = padded_bytes
    sim.script(Mishap.SHORT_DOWNLOAD)
    status = customer.poll(customer.buy())
    customer.fetch(status)
    with pytest.raises(MediaError):
        verify_video(customer.file)
    assert len(customer.fetch(status)) >= padded_bytes
    assert failed_checks(customer) == set()


def test_a_new_poll_renews_an_expired_link(customer, sim):
    accepted = customer.buy()
    stale = customer.poll(accepted)
    sim.expire_links()
    assert "403" in fault_of(customer.fetch, stale).message
    assert sha256(customer.fetch(customer.poll(accepted))) == sim.charges[0].output_sha256


def test_the_books_show_overcharges_refunds_and_the_peak(customer, sim):
    sim.configure(price=1, render_seconds=60)
    sim.script(Mishap.OVERCHARGE, prompt="jug")
    sim.script(Mishap.FAILED_REFUNDED, skip=1)
    for prompt in ("mug", "jug", "cup"):
        customer.buy(prompt=prompt)
    sim.finish_renders()
    customer.buy()
    books = [(charge.cost, charge.refunded) for charge in sim.charges]
    assert books == [(1, False), (2, False), (1, True), (1, False)]
    assert (sim.spent, sim.peak_in_flight) == (4, 3)


@pytest.mark.parametrize(("drop", "outcome", "charges"), [(False, Accepted, 1), (True, Unknown, 0)])
def test_a_gate_holds_a_submit_before_its_charge(customer, sim, drop, outcome, charges):
    submission, gate = customer.prepare(), sim.gate(Boundary.SUBMIT_BEFORE_CHARGE)

    async def held():
        sending = asyncio.create_task(customer.submitting(submission))
        await asyncio.to_thread(gate.wait)
        assert sim.charges == []
        gate.release(drop)
        return await sending

    assert isinstance(customer.run(held()), outcome)
    assert len(sim.charges) == charges


def test_atlas_marks_a_quote_as_an_estimate_when_told_to(customer, sim):
    sim.configure(quote="0.24", estimated_quotes=True)
    quote = customer.run(customer.adapter.quote(customer.request, {}))
    assert quote == Quote(Decimal("0.24"), is_estimate=True)


def test_a_seed_fixes_which_calls_fail():
    def draws(seed):
        script = Script(seed)
        script.sprinkle(Mishap.LOST_REPLY, 0.2)
        return [script.draw(Mishap.LOST_REPLY) for _ in range(200)]

    assert draws(1) == draws(1) != draws(2)
    assert 20 < draws(1).count(Mishap.LOST_REPLY) < 60


def test_photos_are_served_with_etags(sim):
    url = sim.add_photo("mug.jpg", make_photo(1))
    first = httpx.get(url)
    known = {"If-None-Match": first.headers["ETag"]}
    assert (first.content, httpx.get(url, headers=known).status_code) == (make_photo(1), 304)
    sim.add_photo("mug.jpg", make_photo(2))
    assert httpx.get(url, headers=known).content == make_photo(2)


def test_it_runs_as_a_process_with_its_books_read_over_http(customer_of):
    with SimulatorProcess(price="1.5") as sim:
        customer = customer_of("atlas", sim.environment("atlas"))
        sim.script(Mishap.LOST_REPLY)
        assert isinstance(customer.submit(), Unknown)
        assert [(charge.prompt, charge.cost) for charge in sim.charges] == [("Orbit the mug", 1.5)]
        assert sim.counts["uploads"] == 1
        assert httpx.get(sim.add_photo("mug.jpg", b"photo")).content == b"photo"

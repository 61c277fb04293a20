"""What every hosted adapter must do, judged by the simulator's own list of charges."""

import asyncio
import logging
import re
from decimal import Decimal

import pytest

from video_queue.media.checks import run_checks
from video_queue.media.probe import verify_video
from video_queue.media.stills import fit_still
from video_queue.model.buying.outcomes import Accepted, ErrorClass, NotSent, Phase, Refused, Unknown
from video_queue.model.errors import UnavailableError
from video_queue.model.hashes import sha256
from video_queue.model.media import Check
from video_queue.providers.models import find_model
from video_queue_tests.providers.conftest import PHOTO, fault_of
from video_queue_tests.simulator import API_KEY, SECRETS, Boundary, Mishap
from video_queue_tests.simulator.dialects import DIALECTS

STATES_ITS_COSTS = ("atlas", "runway")


def test_a_request_becomes_one_charge_and_its_own_footage(customer, sim):
    sim.options.render_seconds = 60
    accepted = customer.buy(prompt='Orbit the "Żubr" mug\n& 杯')
    assert customer.poll(accepted).phase is Phase.RUNNING
    sim.finish_renders()
    status = customer.poll(accepted)
    video = customer.fetch(status)

    [charge] = sim.charges
    assert (charge.job_id, charge.model) == (accepted.provider_job_id, customer.request.model)
    assert charge.prompt == 'Orbit the "Żubr" mug\n& 杯'
    assert charge.still_sha256 == sha256(fit_still(PHOTO, "9:16"))
    assert charge.output_sha256 == sha256(video)
    assert accepted.request_id == f"request-{charge.job_id}"
    assert status.cost == (charge.cost if customer.name in STATES_ITS_COSTS else None)
    findings = run_checks(customer.file, verify_video(customer.file), customer.request, list(Check))
    assert not any(findings.values())


def test_a_job_can_be_polled_by_its_id_alone(customer):
    adopted = Accepted(provider_job_id=customer.buy().provider_job_id)
    assert customer.poll(adopted).phase is Phase.SUCCEEDED


def test_refusals_are_told_apart_and_cost_nothing(customer, sim):
    submission = customer.prepare()
    for mishap, error_class in {
        Mishap.RATE_LIMITED: ErrorClass.RATE_LIMITED,
        Mishap.NO_CREDIT: ErrorClass.NO_CREDIT,
        Mishap.BAD_KEY: ErrorClass.BAD_KEY,
        Mishap.BAD_INPUT: ErrorClass.BAD_INPUT,
    }.items():
        sim.script(mishap)
        outcome = customer.submit(submission)
        assert isinstance(outcome, Refused)
        assert outcome.fault.error_class is error_class
        assert API_KEY not in outcome.fault.message
    assert (sim.counts["submits"], sim.charges) == (4, [])


def test_a_submit_with_no_clear_answer_is_unknown_and_is_sent_once(customer, sim):
    submission = customer.prepare()
    for mishap in (
        Mishap.LOST_REQUEST,
        Mishap.ERROR_BEFORE_CHARGE,
        Mishap.LOST_REPLY,
        Mishap.ERROR_AFTER_CHARGE,
    ):
        sim.script(mishap)
        assert isinstance(customer.submit(submission), Unknown)
    assert (sim.counts["submits"], len(sim.charges)) == (4, 2)


def test_nothing_is_sent_after_the_deadline(customer, sim):
    assert isinstance(customer.submit(seconds=-1), NotSent)
    assert sim.counts["submits"] == 0


def test_an_outage_sends_nothing_and_leaves_no_stale_connection(customer, sim):
    submission = customer.prepare()
    accepted = customer.submit(submission)
    customer.poll(accepted)

    sim.go_down()
    outcome = customer.submit(submission)
    assert isinstance(outcome, NotSent)
    assert outcome.fault.error_class is ErrorClass.UNREACHABLE
    assert fault_of(customer.run, customer.adapter.ping()).error_class is ErrorClass.UNREACHABLE

    sim.come_back()
    assert isinstance(customer.submit(submission), Accepted)
    customer.run(customer.adapter.ping())
    assert customer.poll(accepted).phase is Phase.SUCCEEDED


def test_an_outage_in_the_middle_of_a_submit_is_unknown(customer, sim):
    submission, gate = customer.prepare(), sim.gate(Boundary.SUBMIT_AFTER_CHARGE)

    async def interrupted():
        sending = asyncio.create_task(customer.submitting(submission))
        await asyncio.to_thread(gate.wait)
        sim.go_down()
        return await sending

    assert isinstance(customer.run(interrupted()), Unknown)
    assert len(sim.charges) == 1


def test_a_failure_is_free_only_if_it_was_refunded(customer, sim):
    submission = customer.prepare()
    for mishap in (Mishap.FAILED_REFUNDED, Mishap.FAILED_CHARGED, Mishap.MODERATED):
        sim.script(mishap)
        status, charge = customer.poll(customer.submit(submission)), sim.charges[-1]
        assert status.phase is Phase.FAILED
        assert (status.fault.error_class is ErrorClass.MODERATED) == (mishap is Mishap.MODERATED)
        if customer.name == "openai-compatible":
            assert status.cost is None
        elif charge.refunded:
            assert status.cost == 0
        else:
            assert status.cost == (charge.cost if customer.name in STATES_ITS_COSTS else None)


def test_finishing_with_no_video_is_not_free(customer, sim):
    sim.script(Mishap.EMPTY_OUTPUT)
    status = customer.poll(customer.buy())
    assert status.cost != 0
    if customer.name == "openai-compatible":
        assert "404" in fault_of(customer.fetch, status).message
    else:
        assert status.phase is Phase.FAILED


def test_erased_output_is_reported_where_the_provider_says_so(customer, sim):
    accepted = customer.buy()
    sim.erase_outputs()
    status = customer.poll(accepted)
    if customer.name in ("replicate", "openai-compatible"):
        assert status.phase is Phase.ERASED
    else:
        assert "404" in fault_of(customer.fetch, status).message


def test_only_a_final_word_ends_a_job(customer, sim):
    accepted = customer.buy()
    sim.script(Mishap.STRANGE_STATUS)
    sim.script(Mishap.FAILING_POLL)
    strange = customer.poll(accepted)
    assert (strange.phase, strange.label) == (Phase.RUNNING, "migrating")
    assert fault_of(customer.poll, accepted).error_class is ErrorClass.PROVIDER_ERROR
    if customer.name != "openai-compatible":
        unheard_of = Accepted(provider_job_id="../unheard?of")
        assert fault_of(customer.poll, unheard_of).error_class is ErrorClass.PROVIDER_ERROR
    assert customer.poll(accepted).phase is Phase.SUCCEEDED


def test_a_broken_download_fails_and_the_next_one_is_whole(customer, sim):
    sim.options.output_bytes = 5_000_000
    status = customer.poll(customer.buy())
    for mishap in (Mishap.CUT_DOWNLOAD, Mishap.EXPIRED_LINK):
        sim.script(mishap)
        assert fault_of(customer.fetch, status).error_class is not ErrorClass.BAD_KEY
    assert sha256(customer.fetch(status)) == sim.charges[0].output_sha256


def test_a_disk_that_cannot_be_written_is_a_fault_of_the_store(customer, tmp_path):
    customer.file = tmp_path / "missing" / "clip.mp4"
    with pytest.raises(UnavailableError):
        customer.fetch(customer.poll(customer.buy()))


def test_no_secret_reaches_a_record_or_a_log(customer, sim, caplog):
    caplog.set_level(logging.DEBUG)
    submission = customer.prepare()
    sim.script(Mishap.BAD_KEY)
    refused, accepted = customer.submit(submission), customer.submit(submission)
    status = customer.poll(accepted)
    sim.script(Mishap.EXPIRED_LINK)
    records = [submission, refused, accepted, status, fault_of(customer.fetch, status)]
    shown = repr(records) + caplog.text
    assert not [secret for secret in (*SECRETS, "base64") if secret in shown]


def test_the_ping_is_answered_and_the_key_is_checked_for_free(customer, sim, customer_of):
    customer.run(customer.adapter.ping())
    assert sim.counts["pings"] == 1
    balance = customer.run(customer.adapter.check_key())
    assert balance == (100 if customer.name in STATES_ITS_COSTS else None)

    stranger = customer_of(customer.name, {DIALECTS[customer.name].key_variable: "another-key"})
    assert fault_of(stranger.run, stranger.adapter.check_key()).error_class is ErrorClass.BAD_KEY
    assert sim.charges == []


@pytest.mark.parametrize(
    "change",
    [{"params": {"sparkle": True}}, {"params": {"seed": "lucky"}}, {"duration": 0}],
    ids=["a field", "a type", "a value"],
)
def test_an_input_that_the_model_does_not_know_makes_no_video(customer, sim, change):
    outcome = customer.submit(customer.prepare(**change))
    # fal's queue takes anything, and the model complains in the result.
    fault = customer.poll(outcome).fault if customer.name == "fal" else outcome.fault
    assert fault.error_class is ErrorClass.BAD_INPUT
    assert re.search("sparkle|seed|duration|seconds", fault.message)
    assert not any(charge.output_sha256 for charge in sim.charges)


def test_an_unknown_model_is_refused(customer, sim):
    image = find_model(customer.name, customer.request.model, {}).image
    outcome = customer.submit(customer.prepare({"image": image}, model="acme/unheard-of"))
    assert (type(outcome), outcome.fault.error_class) == (Refused, ErrorClass.BAD_INPUT)


def test_a_missing_photo_is_bad_input(customer):
    fault = fault_of(lambda: customer.prepare(image_sha256="0" * 64))
    assert fault.error_class is ErrorClass.BAD_INPUT


def test_a_quote_needs_no_stored_image_and_buys_nothing(customer, sim):
    request = customer.request._replace(image_sha256="0" * 64)
    expected = {"atlas": Decimal("0.25"), "replicate": Decimal("0.672"), "runway": Decimal("0.2")}
    quote = customer.run(customer.adapter.quote(request, {}))
    assert (quote and quote.price) == expected.get(customer.name)
    assert (sim.counts["uploads"], sim.charges) == (0, [])

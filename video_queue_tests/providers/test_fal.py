"""What is particular to fal: errors that show only on the result, and a history of ended jobs."""

import time

import pytest

from video_queue.model.buying.outcomes import Accepted, ErrorClass, Phase, Unknown
from video_queue.providers.vendors import fal
from video_queue_tests.net.scripted_server import scripted_server
from video_queue_tests.providers.conftest import fault_of
from video_queue_tests.simulator import API_KEY, Mishap

JOB = Accepted(provider_job_id="j1")
KLING = "fal-ai/kling-video/v3/pro/image-to-video"


@pytest.fixture
def customer(sim, customer_of):
    sim.options.history_denied = False
    return customer_of("fal", sim.environment("fal"))


def history(customer, *models):
    return customer.run(customer.adapter.history(0, models or [customer.request.model]))


def typed(kind):
    return {"detail": [{"loc": ["body"], "msg": "No video", "type": kind}]}


@pytest.mark.parametrize(
    ("completion", "status", "result", "cost"),
    [
        ({}, 500, typed("downstream_service_error"), 0),
        ({}, 504, typed("generation_timeout"), 0),
        ({}, 400, typed("downstream_service_error"), None),
        ({}, 500, typed("content_policy_violation"), None),
        ({}, 503, {"detail": "The runner went away", "error_type": "runner_disconnected"}, 0),
        ({"error": "Too slow", "error_type": "request_timeout"}, 504, {}, 0),
    ],
)
def test_a_models_own_error_ends_the_job(scripted, server, completion, status, result, cost):
    server.will_say({"status": "COMPLETED"} | completion)
    server.will_say(result, status)
    polled = scripted("fal").poll(JOB)
    assert (polled.phase, polled.cost) == (Phase.FAILED, cost)


@pytest.mark.parametrize(
    ("status", "result"),
    [
        (500, {"detail": "Internal Server Error"}),
        (500, {"detail": "Try again", "error_type": "internal_error"}),
        (504, {"detail": "Too slow", "error_type": "request_timeout"}),
        (500, {"detail": []}),
        (429, typed("rate_limited")),
        (401, typed("unauthorized")),
    ],
)
def test_an_error_that_may_be_the_gateways_does_not(scripted, server, status, result):
    server.will_say({"status": "COMPLETED"})
    server.will_say(result, status)
    assert str(status) in fault_of(scripted("fal").poll, JOB).message


def test_a_lost_reply_is_listed_once_its_job_has_ended(customer, sim):
    sim.options.render_seconds = 60
    lost = customer.prepare()
    customer.buy(prompt="Orbit the jug")
    sim.script(Mishap.LOST_REPLY)
    assert isinstance(customer.submit(lost), Unknown)
    assert history(customer) == []

    sim.finish_renders()
    [found] = [entry for entry in history(customer) if entry.request_hash == lost.request_hash]
    assert found.created_at == pytest.approx(time.time(), abs=60)
    video = customer.fetch(customer.poll(Accepted(provider_job_id=found.provider_job_id)))
    assert sim.charge_for(video) == sim.charges[1]


def test_each_model_that_is_asked_for_is_listed_to_its_last_page(customer, sim):
    submission = customer.prepare()
    for _ in range(101):
        customer.submit(submission)
    kling = customer.buy(model=KLING)
    assert [entry.provider_job_id for entry in history(customer, KLING)] == [kling.provider_job_id]
    assert len(history(customer, KLING, customer.request.model)) == 102

    sim.script(Mishap.FAILING_HISTORY, skip=1)
    assert "500" in fault_of(history, customer).message


ITEM = {"request_id": "r1", "sent_at": "2027-01-01T00:00:01Z"}


@pytest.mark.parametrize(
    "pages",
    [
        pytest.param([{"items": [ITEM], "has_more": True, "next_cursor": "Mg=="}] * 2, id="a loop"),
        pytest.param([{"items": [ITEM], "has_more": True}], id="no cursor"),
        pytest.param([{"items": [{"request_id": "r1"}]}], id="no time"),
        pytest.param([{}], id="no items"),
    ],
)
def test_a_history_that_may_be_partial_is_an_error(scripted, server, pages):
    for page in pages:
        server.will_say(page)
    assert fault_of(history, scripted("fal")).error_class is ErrorClass.PROVIDER_ERROR


def test_an_entry_whose_payload_was_not_kept_matches_nothing(scripted, server):
    server.will_say({"items": [ITEM | {"json_input": None}], "has_more": False})
    assert [entry.request_hash for entry in history(scripted("fal"))] == [None]


def test_a_locked_account_is_not_a_key_without_the_right_to_read(scripted, server):
    server.will_say({"detail": "User is locked. Reason: Exhausted balance."}, 403)
    assert fault_of(history, scripted("fal")).error_class is ErrorClass.NO_CREDIT


def test_by_default_uploads_and_the_history_go_to_their_own_hosts(scripted, server, monkeypatch):
    with scripted_server() as storage, scripted_server() as platform:
        for name, host in {"_QUEUE": server, "_STORAGE": storage, "_PLATFORM": platform}.items():
            monkeypatch.setattr(fal, name, host.url)
        customer = scripted("fal")
        storage.will_say({"upload_url": "unused"})
        platform.will_say({"items": []})
        customer.run(customer.adapter.check_key())
        assert history(customer) == []
    assert server.seen == []
    assert [each.seen[0].headers["Authorization"] for each in (storage, platform)] == [
        f"Key {API_KEY}"
    ] * 2


def test_a_worker_heals_a_lost_reply_and_is_not_held_up_by_failed_models(
    shop, simulator, monkeypatch
):
    monkeypatch.setenv("VIDEO_QUEUE_FAL_MAX_IN_FLIGHT", "2")
    simulator.options.history_denied = False
    simulator.script(Mishap.FAILED_REFUNDED, times=2)
    simulator.script(Mishap.LOST_REPLY, skip=2)
    shop.write_products(3)
    shop.write_plan("fal")
    shop.load()
    assert shop.work() == {"complete": 3}
    assert (simulator.counts[Mishap.LOST_REPLY], simulator.spent) == (1, 0.75)

"""Shapes that providers are known to send, beyond those that the simulator uses."""

import json
from decimal import Decimal

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from video_queue.model.buying.outcomes import Accepted, ErrorClass, Phase, Refused, Unknown
from video_queue.providers.protocol import ProviderError
from video_queue_tests.providers.conftest import fault_of
from video_queue_tests.simulator import MODELS

JOB = Accepted(provider_job_id="j1")
LINK = "https://cdn.test/v.mp4?signature=1"
HALF = Decimal("0.5")


@pytest.mark.parametrize(
    ("status", "body", "outcome"),
    [
        (200, {"code": "200", "data": {"id": 17}}, Accepted),
        (200, {"code": 402, "msg": "no balance", "data": None}, Unknown),
        (200, {"data": {"id": ""}}, Unknown),
        (200, b"<html>", Unknown),
        (307, b"", Unknown),
        (408, b"", Unknown),
        (409, b"", Unknown),
        (502, b"", Unknown),
        (404, b"", Refused),
        (413, b"<html>", Refused),
    ],
)
def test_a_submit_is_sorted_by_what_its_reply_proves(scripted, server, status, body, outcome):
    server.will_say(body, status, {"Location": "/again"})
    result = scripted("atlas").submit()
    assert (type(result), result.http_status, len(server.seen)) == (outcome, status, 1)


@pytest.mark.parametrize(("status", "outcome"), [(200, Unknown), (402, Refused)])
def test_a_cut_reply_is_judged_by_its_status(scripted, server, status, outcome):
    server.will_say(iter([b'{"data": {"i']), status, {"Content-Length": 99})
    assert isinstance(scripted("atlas").submit(), outcome)


@pytest.mark.parametrize(
    ("body", "headers", "seconds"),
    [
        ({}, {"Retry-After": "7"}, 7),
        ({}, {"Retry-After": "999999"}, 3600),
        ({"detail": "Request was throttled. Your rate limit resets in ~30s."}, {}, 30),
        ({"detail": "Request was throttled. Expected available in 1 second."}, {}, 1),
        ({}, {}, None),
    ],
)
def test_a_rate_limit_says_how_long_to_wait(scripted, server, body, headers, seconds):
    server.will_say(body, 429, headers)
    assert scripted("replicate").submit().fault.retry_after == seconds


@pytest.mark.parametrize(
    ("job", "phase", "cost"),
    [
        ({"status": "succeeded", "output": LINK, "price": 0.5}, Phase.SUCCEEDED, HALF),
        ({"status": "completed", "outputs": [{"url": LINK}], "price": "0"}, Phase.SUCCEEDED, None),
        ({"status": "completed", "outputs": ["https://c.test/a.png", LINK]}, Phase.SUCCEEDED, None),
        ({"status": "completed", "outputs": None, "price": "0.5"}, Phase.FAILED, HALF),
        ({"status": "completed", "outputs": [""], "charge_status": "refunded"}, Phase.FAILED, 0),
        ({"status": "failed", "price": "0.5"}, Phase.FAILED, 0),
        ({"status": "failed", "charge_status": "partially_charged"}, Phase.FAILED, None),
        ({"status": "timeout"}, Phase.FAILED, 0),
        ({"status": "cancelled"}, Phase.FAILED, None),
        ({"status": "queued", "price": "NaN"}, Phase.RUNNING, None),
    ],
)
def test_atlas_polls(scripted, server, job, phase, cost):
    server.will_say({"data": job})
    status = scripted("atlas").poll(JOB)
    assert (status.phase, status.cost) == (phase, cost)
    assert status.output_url == (LINK if phase is Phase.SUCCEEDED else None)


@pytest.mark.parametrize(
    ("http_status", "job"),
    [
        (200, {"status": "completed", "outputs": [], "has_nsfw_contents": [True]}),
        (500, {"status": "failed", "error_code": "1039"}),
    ],
)
def test_atlas_moderation_is_read_from_the_body(scripted, server, http_status, job):
    server.will_say({"data": job}, http_status)
    assert scripted("atlas").poll(JOB).fault.error_class is ErrorClass.MODERATED


def test_an_output_that_is_not_understood_does_not_end_the_job(scripted, server):
    server.will_say({"data": {"status": "completed", "outputs": ["oss://bucket/v.mp4"]}})
    assert "no link" in fault_of(scripted("atlas").poll, JOB).message


@pytest.mark.parametrize(
    ("quote", "price"),
    [
        ({"price": 0.5, "estimated": True}, HALF),
        ({"price": "0.5", "estimate_partial": True}, None),
        ({"price": "0"}, None),
    ],
)
def test_only_a_whole_atlas_quote_is_a_price(scripted, server, quote, price):
    customer = scripted("atlas")
    server.will_say({"msg": "image must be a URL"}, 400)
    server.will_say({"data": quote})
    quote = customer.run(customer.adapter.quote(customer.request, {}))
    assert (quote and quote.price) == price
    assert ["image" in json.loads(seen.body) for seen in server.seen] == [True, False]


def test_an_atlas_upload_may_give_its_address_at_the_top(scripted, server):
    customer = scripted("atlas")
    server.will_say({"url": LINK})
    assert customer.run(customer.adapter.upload(customer.request)).url == LINK


@pytest.mark.parametrize(
    ("version", "label", "cost"), [("", "aborted", 0), ("", "failed", 0), (":5c7d", "failed", None)]
)
def test_replicate_failures_are_free_where_its_terms_say_so(scripted, server, version, label, cost):
    customer = scripted("replicate")
    customer.request = customer.request._replace(model=customer.request.model + version)
    server.will_say({"status": label})
    assert customer.poll(JOB).cost == cost


@pytest.mark.parametrize("status", [200, 400, 404, 429, 500, 502])
def test_a_fault_in_front_of_a_finished_fal_job_does_not_end_it(scripted, server, status):
    server.will_say({"status": "COMPLETED"})
    server.will_say(b"<html>", status)
    assert str(status) in fault_of(scripted("fal").poll, JOB).message


@pytest.mark.parametrize(
    ("status", "result", "phase"),
    [
        (200, {}, Phase.FAILED),
        (200, {"seed": 1, "video": {"url": None}}, Phase.FAILED),
        (200, {"videos": [{"url": LINK}]}, Phase.SUCCEEDED),
        (410, {}, Phase.ERASED),
    ],
)
def test_fal_results(scripted, server, status, result, phase):
    server.will_say({"status": "COMPLETED"})
    server.will_say(result, status)
    polled = scripted("fal").poll(JOB)
    assert (polled.phase, polled.cost) == (phase, None)


@pytest.mark.parametrize(("charge", "cost"), [("charged", HALF), ("pending", None)])
def test_atlas_tells_of_a_charge_while_the_job_runs(scripted, server, charge, cost):
    server.will_say({"data": {"status": "processing", "price": "0.5", "charge_status": charge}})
    assert scripted("atlas").poll(JOB).cost == cost


def test_a_video_past_its_date_is_collected_while_the_server_has_it(scripted, server):
    server.will_say({"status": "completed", "expires_at": 1})
    server.will_say(b"video")
    assert scripted("openai-compatible").poll(JOB).phase is Phase.SUCCEEDED


def test_openai_params_go_as_form_fields(scripted, server):
    server.will_say({"id": "v1"})
    scripted("openai-compatible").buy(params={"fps": 16, "extra": {"tiled": True}})
    for name, value in {"size": "720x1280", "fps": "16", "extra": '{"tiled":true}'}.items():
        assert f'name="{name}"\r\n\r\n{value}\r\n'.encode() in server.seen[0].body


FIELDS = "id request_id status data error error_type output outputs video price cost credits detail"
LABELS = ["completed", "failed", "succeeded", "COMPLETED", "SUCCEEDED", "FAILED"]
KEYS = st.sampled_from(
    [*FIELDS.split(), "charge_status", "expires_at", "results", "items", "total"]
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.just(LINK),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.parametrize("name", MODELS)
def test_no_reply_crashes_an_adapter(scripted, server, name):
    customer = scripted(name)
    submission = customer.prepare()

    @settings(max_examples=40, suppress_health_check=[HealthCheck.too_slow])
    @given(st.sampled_from(LABELS), st.dictionaries(KEYS, VALUES), st.sampled_from([200, 422, 500]))
    def check(label, fields, status):
        job = {"status": label} | fields
        server.replies[:] = [(status, {"data": job} | job, {})] * 3
        outcome = customer.submit(submission)
        assert isinstance(outcome, Refused) == httpx.codes.is_client_error(status)
        try:
            polled = customer.poll(JOB)
        except ProviderError:
            return
        assert bool(polled.output_url) == (polled.phase is Phase.SUCCEEDED)
        assert bool(polled.fault) == (polled.phase is Phase.FAILED)

    check()

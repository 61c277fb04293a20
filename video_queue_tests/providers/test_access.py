"""Where a key may go, and what happens without one."""

import subprocess
import sys

import pytest

from video_queue.model.buying.outcomes import Accepted, ErrorClass, NotSent, Phase, Status
from video_queue.model.errors import UserError
from video_queue.providers import api
from video_queue.providers.registry import (
    check_access,
    keeps_history,
    lists_running_jobs,
    provider_names,
    provider_settings,
)
from video_queue_tests.net.scripted_server import scripted_server
from video_queue_tests.providers.conftest import fault_of
from video_queue_tests.simulator import API_KEY, MODELS
from video_queue_tests.simulator.dialects import DIALECTS

JOB = Accepted(provider_job_id="j1")


@pytest.fixture
def elsewhere():
    with scripted_server() as other:
        yield other


def output_at(url):
    return Status(phase=Phase.SUCCEEDED, label="done", output_url=url)


def keys_seen(server):
    return [API_KEY in str(seen.headers) for seen in server.seen]


@pytest.mark.parametrize("name", ["atlas", "replicate", "fal", "runway"])
@pytest.mark.parametrize("key", ["", "two\nlines"])
def test_without_a_usable_key_no_request_is_made(scripted, server, name, key):
    variable = DIALECTS[name].key_variable
    customer = scripted(name, **{variable: key})
    with pytest.raises(UserError, match=variable):
        check_access(name)
    adapter = customer.adapter
    for fault in (
        fault_of(customer.prepare),
        fault_of(customer.run, adapter.upload(customer.request)),
        fault_of(customer.poll, JOB),
        fault_of(customer.fetch, output_at(server.url)),
        fault_of(customer.run, adapter.ping()),
    ):
        assert fault.error_class is ErrorClass.BAD_KEY
        assert variable in fault.message
    assert server.seen == []


def test_a_self_hosted_server_needs_an_address_and_never_sees_openais_key(scripted, server):
    no_key = {"OPENAI_API_KEY": API_KEY, DIALECTS["openai-compatible"].key_variable: ""}
    address = "VIDEO_QUEUE_OPENAI_COMPATIBLE_BASE_URL"
    for base in (server.url, f"{server.url}/v1/"):
        server.will_say({"id": "v1"})
        scripted("openai-compatible", **no_key, **{address: base}).buy()
    assert [(s.target, s.headers["Authorization"]) for s in server.seen] == [
        ("/v1/videos", None)
    ] * 2

    assert address in fault_of(scripted("openai-compatible", **{address: ""}).prepare).message


@pytest.mark.parametrize("name", MODELS)
def test_the_key_does_not_follow_a_redirect_to_another_origin(scripted, server, elsewhere, name):
    customer = scripted(name, allow=["127.0.0.1"])
    for body in (b"video", {"status": "waiting", "data": {"status": "waiting"}}):
        server.will_redirect(elsewhere.url)
        elsewhere.will_say(body)
    assert customer.fetch(output_at(f"{server.url}/v.mp4")) == b"video"
    assert customer.poll(JOB).phase is Phase.RUNNING
    assert keys_seen(server) == [name in ("replicate", "openai-compatible"), True]
    assert keys_seen(elsewhere) == [False, False]


@pytest.mark.parametrize("name", MODELS)
def test_an_output_on_a_private_address_is_not_fetched(scripted, elsewhere, name):
    fault = fault_of(scripted(name).fetch, output_at(f"{elsewhere.url}/v.mp4"))
    assert "VIDEO_QUEUE_ALLOW_HOSTS" in fault.message
    assert elsewhere.seen == []


def test_fal_neither_polls_nor_uploads_where_a_reply_points_it(scripted, server, elsewhere):
    customer = scripted("fal")
    server.will_say({"request_id": "r1", "status_url": f"{elsewhere.url}/status"})
    server.will_say({"status": "COMPLETED", "response_url": elsewhere.url})
    server.will_say({"video": {"url": "https://cdn.test/v.mp4"}})
    server.will_say({"upload_url": elsewhere.url, "file_url": elsewhere.url})

    assert customer.poll(customer.buy()).phase is Phase.SUCCEEDED
    assert server.seen[2].target == "/bytedance/seedance-2.0/requests/r1"
    assert (
        "ALLOW_HOSTS" in fault_of(customer.run, customer.adapter.upload(customer.request)).message
    )
    assert elsewhere.seen == []


def test_an_output_over_the_limit_is_refused(scripted, server, monkeypatch):
    monkeypatch.setattr(api, "MAX_VIDEO_BYTES", 10)
    server.will_say(bytes(11))
    assert "limit" in fault_of(scripted("atlas").fetch, output_at(server.url)).message


def test_a_tunnel_that_a_proxy_refuses_sent_nothing(scripted, server, closed_url):
    base = closed_url.replace("http:", "https:")
    customer = scripted(
        "atlas", VIDEO_QUEUE_ATLAS_BASE_URL=base, https_proxy=server.url, no_proxy=""
    )
    server.will_say(status=502)
    assert isinstance(customer.submit(), NotSent)
    assert [seen.method for seen in server.seen] == ["CONNECT"]
    assert keys_seen(server) == [False]


def test_a_broken_base_url_names_its_variable(scripted):
    with pytest.raises(UserError, match="VIDEO_QUEUE_ATLAS_BASE_URL"):
        scripted("atlas", VIDEO_QUEUE_ATLAS_BASE_URL="http://host:port")


@pytest.mark.parametrize("name", provider_names())
def test_every_provider_of_a_plan_opens_with_the_environments_limits(customer_of, name):
    variable = f"VIDEO_QUEUE_{name.upper().replace('-', '_')}_MAX_IN_FLIGHT"
    adapter = customer_of(name, {variable: "77"}).adapter
    assert (adapter.name, adapter.settings) == (name, provider_settings(name))
    assert adapter.settings.max_in_flight == 77
    assert adapter.has_history == keeps_history(name) == (name in ("atlas", "replicate", "fal"))
    assert lists_running_jobs(name) == (name in ("atlas", "replicate"))


def test_the_registry_and_the_model_list_load_no_heavy_library():
    code = (
        "import sys, video_queue.providers.registry, video_queue.providers.models;"
        "print(*{'httpx', 'av', 'PIL', 'numpy'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code]).strip() == b""

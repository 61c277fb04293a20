"""The vendors' own clients against the simulator, and our requests beside theirs."""

import io
import socket
import typing
from typing import NamedTuple

import httpx
import pytest

from video_queue.media.stills import fit_still
from video_queue.model.hashes import sha256
from video_queue_tests.providers.conftest import PHOTO
from video_queue_tests.simulator import API_KEY, MODELS, Mishap
from video_queue_tests.simulator.schemas import SCHEMAS

PROMPT = "Orbit the mug"
# These describe the client or the connection, and ask nothing of the vendor.
INCIDENTAL_HEADERS = ("accept", "connection", "content-length", "user-agent", "x-stainless-")
# Where a request names the still. Each upload has an address of its own.
IMAGE_FIELDS = ("start_image", "image_url", "promptImage")

pytestmark = pytest.mark.filterwarnings("ignore:The Sora API shut down")


@pytest.fixture(autouse=True)
def _loopback_only(monkeypatch):
    """Should a client gain an address that is not redirected below, it fails before a look-up."""
    resolve = socket.getaddrinfo

    def guarded(host, *arguments, **options):
        assert host in ("127.0.0.1", b"127.0.0.1"), f"a client asked for {host}"
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", guarded)
    monkeypatch.setenv("no_proxy", "*")


@pytest.fixture(scope="module")
def still():
    return fit_still(PHOTO, "9:16")


@pytest.fixture
def replicate_client(sim, monkeypatch):
    monkeypatch.setenv("REPLICATE_BASE_URL", sim.url)
    import replicate

    return replicate.Client(API_KEY, base_url=sim.url)


@pytest.fixture
def fal_client(sim, monkeypatch):
    import fal_client

    # It has no setting for these, and reads them at each call.
    for name, ending in {
        "REST_URL": "",
        "CDN_URL": "",
        "QUEUE_URL_FORMAT": "/",
        "RUN_URL_FORMAT": "/",
        "REALTIME_URL_FORMAT": "/",
    }.items():
        monkeypatch.setattr(fal_client.client, name, sim.url + ending)
    monkeypatch.setattr(fal_client.auth, "AUTH0_TOKEN_URL", sim.url)
    return fal_client.SyncClient(API_KEY)


@pytest.fixture
def runway_client(sim):
    import runwayml

    options = {"api_key": API_KEY, "base_url": sim.url, "max_retries": 0}
    with runwayml.RunwayML(**options, _strict_response_validation=True) as client:
        yield client


@pytest.fixture
def openai_client(sim):
    import openai

    options = {"api_key": API_KEY, "base_url": f"{sim.url}/v1", "max_retries": 0}
    with openai.OpenAI(**options, _strict_response_validation=True) as client:
        yield client


def buy_from_replicate(client, sim, still):
    file = client.files.create(io.BytesIO(still), filename="still.jpg", content_type="image/jpeg")
    inputs = {"prompt": PROMPT, "start_image": file.urls["get"], "duration": 4}
    inputs |= {"mode": "standard", "generate_audio": False}
    prediction = client.models.predictions.create(MODELS["replicate"], inputs)
    prediction.reload()
    assert prediction.status == "processing"
    sim.finish_renders()
    prediction.reload()
    assert prediction.status == "succeeded"
    return httpx.get(prediction.output).content


def buy_from_fal(client, sim, still):
    import fal_client

    inputs = {"prompt": PROMPT, "image_url": client.upload(still, "image/jpeg"), "duration": "4"}
    inputs |= {"aspect_ratio": "9:16", "resolution": "720p", "generate_audio": False}
    handle = client.submit(MODELS["fal"], inputs)
    assert isinstance(handle.status(), fal_client.InProgress)
    sim.finish_renders()
    return httpx.get(handle.get()["video"]["url"]).content


def buy_from_runway(client, sim, still):
    upload = client.uploads.create_ephemeral(file=("still.jpg", still, "image/jpeg"))
    task = client.image_to_video.create(
        model=MODELS["runway"],
        prompt_image=upload.uri,
        prompt_text=PROMPT,
        ratio="720:1280",
        duration=4,
    )
    assert client.tasks.retrieve(task.id).status == "RUNNING"
    sim.finish_renders()
    finished = client.tasks.retrieve(task.id)
    assert finished.cost.credits == 25
    return httpx.get(finished.output[0]).content


def buy_from_openai(client, sim, still):
    video = client.videos.create(
        model=MODELS["openai-compatible"],
        prompt=PROMPT,
        input_reference=("still.jpg", still, "image/jpeg"),
        seconds="4",
        size="720x1280",
    )
    assert client.videos.retrieve(video.id).status == "in_progress"
    sim.finish_renders()
    assert client.videos.retrieve(video.id).status == "completed"
    return client.videos.download_content(video.id).read()


class Vendor(NamedTuple):
    client: str
    buy: typing.Callable
    # Headers that only we send.
    our_headers: frozenset = frozenset()


VENDORS = {
    "replicate": Vendor("replicate_client", buy_from_replicate),
    "fal": Vendor("fal_client", buy_from_fal, frozenset({"x-fal-object-lifecycle-preference"})),
    "runway": Vendor("runway_client", buy_from_runway),
    "openai-compatible": Vendor("openai_client", buy_from_openai),
}


def comparable(request, job_id, ignored_headers):
    """A request without what must differ between two purchases."""

    def without_image(value):
        if not isinstance(value, dict):
            return value
        return {k: "image" if k in IMAGE_FIELDS else without_image(v) for k, v in value.items()}

    headers = {
        name: value.partition("; boundary")[0]
        for name, value in request.headers.items()
        if not name.startswith(INCIDENTAL_HEADERS) and name not in ignored_headers
    }
    if request.method == "GET":
        headers.pop("content-type", None)
    path = request.path.replace(job_id, "ID")
    return request.method, path, headers, without_image(request.body)


@pytest.mark.parametrize("name", VENDORS)
def test_an_official_client_buys_a_clip_with_the_same_requests_as_ours(
    request, sim, customer_of, still, name
):
    vendor, sim.options.render_seconds = VENDORS[name], 60
    theirs = sim.record()
    video = vendor.buy(request.getfixturevalue(vendor.client), sim, still)
    [charge] = sim.charges
    assert (charge.prompt, charge.duration) == (PROMPT, 4)
    assert (charge.still_sha256, charge.output_sha256) == (sha256(still), sha256(video))

    ours, customer = sim.record(), customer_of(name, sim.environment(name))
    accepted = customer.buy()
    sim.finish_renders()
    customer.fetch(customer.poll(accepted))
    assert sim.charges[1].still_sha256 == charge.still_sha256

    official = [comparable(each, charge.job_id, ()) for each in theirs]
    # Links are fetched as they are given. fal's upload follows its JavaScript client: see below.
    to_the_api = [r for r in ours if not r.path.startswith(("/outputs", "/uploads", "/storage"))]
    assert len(to_the_api) >= 2
    for each in to_the_api:
        assert comparable(each, accepted.provider_job_id, vendor.our_headers) in official


def test_fal_refuses_its_clients_old_upload_which_ours_matches_but_for_the_storage(
    fal_client, sim, customer_of, still
):
    received = sim.record()
    with pytest.raises(Exception, match="Invalid storage type"):
        fal_client.upload(
            still, "image/jpeg", "still.jpg", repository="fal", fallback_repository=[]
        )
    customer_of("fal", sim.environment("fal")).prepare()

    theirs, ours, put = received
    assert (ours.path, ours.body.keys()) == (theirs.path, theirs.body.keys())
    assert ours.query == {"storage_type": "fal-cdn-v3"}
    assert (put.method, put.body) == ("PUT", ("image/jpeg", sha256(still)))


def test_fals_client_finds_a_models_error_on_the_result_alone(fal_client, sim, still):
    from fal_client import FalClientHTTPError

    sim.script(Mishap.FAILED_REFUNDED)
    inputs = {"prompt": PROMPT, "image_url": fal_client.upload(still, "image/jpeg")}
    handle = fal_client.submit(MODELS["fal"], inputs)
    assert handle.status().error is None
    with pytest.raises(FalClientHTTPError, match="downstream_service_error"):
        handle.get()


def test_the_clients_read_the_pings_lists_and_failures(
    sim, customer_of, replicate_client, runway_client, openai_client
):
    assert replicate_client.accounts.current().username == "shop"
    assert runway_client.organization.retrieve().credit_balance == 10_000
    jobs = {}
    sim.script(Mishap.MODERATED, times=2)
    for name in ("replicate", "runway", "openai-compatible"):
        jobs[name] = customer_of(name, sim.environment(name)).buy().provider_job_id

    [listed] = replicate_client.predictions.list().results
    assert (listed.id, listed.status) == (jobs["replicate"], "failed")
    assert runway_client.tasks.retrieve(jobs["runway"]).failure_code.startswith("SAFETY")
    assert [video.id for video in openai_client.videos.list().data] == [jobs["openai-compatible"]]


@pytest.mark.parametrize(
    ("model", "type_name"),
    [("gen4.5", "Gen4_5"), ("gen4_turbo", "Gen4Turbo"), ("veo3.1", "Veo3_1")],
)
def test_runways_schemas_are_those_of_its_sdk(model, type_name):
    from runwayml.types import image_to_video_create_params

    official = typing.get_type_hints(
        getattr(image_to_video_create_params, type_name), include_extras=True
    )
    fields = SCHEMAS["runway"][model].model_fields
    assert {name: field.is_required() for name, field in fields.items()} == {
        name: typing.get_origin(hint) is typing.Required for name, hint in official.items()
    }
    [ratios] = typing.get_args(official["ratio"])
    assert set(typing.get_args(fields["ratio"].annotation)) == set(typing.get_args(ratios))

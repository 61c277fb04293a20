"""What each adapter must do for stills, speech and text, beside the vendors' own clients."""

import json
import tomllib
from decimal import Decimal
from importlib import resources
from pathlib import Path
from typing import get_args, get_type_hints

import pytest
from runwayml.types.text_to_speech_create_params import (
    ElevenMultilingualV2Voice,
    ElevenV3Voice,
    ElevenV4Voice,
)

from video_queue.media.outputs import examine
from video_queue.media.stills import fit_still
from video_queue.model.buying.outcomes import (
    Completed,
    ErrorClass,
    NotSent,
    Phase,
    Refused,
    Unknown,
)
from video_queue.model.buying.policy import TokenPrices
from video_queue.model.buying.purchases import Kind
from video_queue.model.buying.requests import SpeechRequest, StillRequest, TextRequest
from video_queue.model.errors import UserError
from video_queue.model.hashes import sha256
from video_queue.plan.providers import SpeechModel
from video_queue.providers import registry
from video_queue.providers.models import check_section
from video_queue.providers.vendors.synchronous import reasons_as_at_openai
from video_queue_tests.providers.conftest import PHOTO, fault_of
from video_queue_tests.providers.test_official_clients import (  # noqa: F401
    _loopback_only,
    comparable,
    openai_client,
    runway_client,
)
from video_queue_tests.simulator import API_KEY, PART_MODELS, Mishap

BUNDLED = tomllib.loads(
    resources.files("video_queue.providers").joinpath("models.toml").read_text()
)
LISTED = [
    (kind, provider, model)
    for kind in ("still", "speech")
    for provider, models in BUNDLED[kind].items()
    for model in models
    if model != "*"
]
AT_ONCE = [("text", "atlas"), ("text", "openai-compatible"), ("speech", "openai-compatible")]
LINE = "Poznaj „Żubra” & 杯"
ASKED = json.dumps({"strings": {"name": {"task": "translate", "text": "Mug", "language": "Thai"}}})


@pytest.fixture
def buyer(sim, customer_of):
    def of(kind, provider, model=None):
        model = model or PART_MODELS[kind][provider]
        request = {
            "still": StillRequest(provider, model, LINE, sha256(PHOTO), "9:16", {}),
            "speech": SpeechRequest(provider, model, LINE, "Maya", "pl", {}),
            "text": TextRequest(provider, model, "Translate.", ASKED, ["name"], 100, {}),
        }[kind]
        customer = customer_of(request.endpoint, sim.environment(provider))
        customer.request = request
        customer.image_url = None if kind == "still" else "unused"
        return customer

    return of


@pytest.mark.parametrize(("kind", "provider", "model"), LISTED)
def test_every_listed_model_makes_one_charge_and_its_own_output(buyer, sim, kind, provider, model):
    customer = buyer(kind, provider, model)
    submission = customer.prepare()
    accepted = customer.submit(submission)
    output = customer.fetch(customer.poll(accepted))

    [charge] = sim.charges
    assert (charge.kind, charge.model, charge.prompt) == (kind, model, LINE)
    assert charge.output_sha256 == sha256(output)
    assert charge.still_sha256 == (sha256(fit_still(PHOTO, "9:16")) if kind == "still" else "")
    assert not any(examine(customer.file, customer.request, ())[1].values())
    if customer.adapter.has_history:
        sim.options.history_denied = False
        [entry] = customer.run(customer.adapter.history(0, [model]))
        assert entry.request_hash == submission.request_hash
    sim.script(Mishap.MODERATED)
    assert customer.poll(customer.submit(submission)).phase is Phase.FAILED


def test_a_plan_maps_a_model_that_is_not_listed(buyer, sim):
    customer = buyer("speech", "replicate")
    accepted = customer.submit(customer.prepare({"prompt": "text", "voice": "voice_id"}))
    assert sha256(customer.fetch(customer.poll(accepted))) == sim.charges[0].output_sha256


@pytest.mark.parametrize(("kind", "provider"), AT_ONCE)
def test_a_submit_that_brings_its_result_has_the_same_outcomes(buyer, sim, kind, provider):
    customer = buyer(kind, provider)
    submission = customer.prepare()
    assert isinstance(customer.submit(submission, seconds=-1), NotSent)
    for mishap in (Mishap.RATE_LIMITED, Mishap.NO_CREDIT, Mishap.BAD_KEY, Mishap.BAD_INPUT):
        sim.script(mishap)
        outcome = customer.submit(submission)
        assert (type(outcome), outcome.fault.error_class) == (Refused, ErrorClass(mishap))
        assert API_KEY not in outcome.fault.message
    assert not sim.charges
    for mishap in (Mishap.LOST_REPLY, Mishap.ERROR_AFTER_CHARGE):
        sim.script(mishap)
        assert isinstance(customer.submit(submission), Unknown)

    outcome = customer.submit(submission)
    assert (type(outcome), len(sim.charges)) == (Completed, 3)
    if kind == "speech":
        assert sha256(outcome.output) == sim.charges[-1].output_sha256
    else:
        assert json.loads(json.loads(outcome.output)["content"]).keys() == {"name"}
        assert outcome.usage.keys() == {"prompt_tokens", "completion_tokens"}
    customer.run(customer.adapter.ping())


@pytest.mark.parametrize("model", ["qwen3", "gpt-5-mini", "o4-mini", "grok-4"])
def test_a_chat_model_takes_its_request_and_all_of_its_tokens_are_counted(buyer, sim, model):
    used = buyer("text", "openai-compatible", model).submit().usage
    prices = TokenPrices(input="0.26", output="0.38")
    cost = prices.cost(used["prompt_tokens"], used["completion_tokens"])
    assert 0 <= cost - sim.charges[0].cost < Decimal("0.000001")


def test_a_reasoning_model_is_known_by_its_name_or_by_its_host():
    assert reasons_as_at_openai("https://api.openai.com", "chat-latest")
    assert reasons_as_at_openai("https://shop.openai.azure.com/openai/v1", "our-deployment")
    assert not reasons_as_at_openai("https://api.openai.com", "gpt-4.1")
    assert not reasons_as_at_openai("http://127.0.0.1:11434", "gpt-oss")


def test_runways_voices_are_those_of_its_client():
    for voice in (ElevenMultilingualV2Voice, ElevenV3Voice, ElevenV4Voice):
        theirs = get_args(get_type_hints(voice)["preset_id"])
        assert BUNDLED["speech"]["runway"]["*"]["voices"] == sorted(theirs)


@pytest.mark.parametrize("voice", ["maya", {"en": "Maya", "pl": "maya"}])
def test_a_voice_that_the_model_lacks_is_refused_unless_the_plan_lists_it(voice):
    section = {"provider": "runway", "model": "eleven_v3", "voice": voice}
    with pytest.raises(UserError, match=r"has no voice 'maya'\. Did you mean 'Maya'"):
        check_section(Kind.SPEECH, SpeechModel(**section))
    check_section(Kind.SPEECH, SpeechModel(**section, fields={"voices": ["Maya", "maya"]}))


def test_a_speech_server_that_takes_no_get_is_up(server, customer_of):
    variables = {"VIDEO_QUEUE_OPENAI_COMPATIBLE_SPEECH_BASE_URL": server.url}
    customer = customer_of("openai-compatible-speech", variables)
    server.will_say(status=501)
    assert customer.run(customer.adapter.ping()) is None
    server.will_say(status=503)
    assert "503" in fault_of(customer.run, customer.adapter.ping()).message


def test_a_server_of_its_own_does_not_get_its_providers_key(monkeypatch):
    monkeypatch.setenv("VIDEO_QUEUE_OPENAI_COMPATIBLE_API_KEY", "for-video")
    assert registry.api_key("openai-compatible-text") == "for-video"
    monkeypatch.setenv("VIDEO_QUEUE_OPENAI_COMPATIBLE_TEXT_BASE_URL", "http://127.0.0.1:11434")
    assert registry.api_key("openai-compatible-text") == ""


def test_the_official_clients_send_the_same_requests(request, buyer, sim):
    openai, runway = map(request.getfixturevalue, ("openai_client", "runway_client"))
    schema = {
        "name": "strings",
        "strict": True,
        "schema": buyer("text", "atlas").request.reply_schema,
    }
    messages = [{"role": "system", "content": "Translate."}, {"role": "user", "content": ASKED}]
    received = sim.record()
    for provider, kind in (("openai-compatible", "text"), ("openai-compatible", "speech")):
        buyer(kind, provider).submit()
    for kind in ("still", "speech"):
        buyer(kind, "runway").submit()
    ours, theirs = received, sim.record()

    openai.chat.completions.create(
        model="qwen3",
        messages=messages,
        response_format={"type": "json_schema", "json_schema": schema},
        max_tokens=100,
        temperature=0.3,
    )
    openai.audio.speech.create(model="piper", input=LINE, voice="Maya", response_format="wav")
    runway.text_to_image.create(
        model="gen4_image_turbo",
        prompt_text=LINE,
        ratio="1080:1920",
        reference_images=[{"uri": ours[2].body["referenceImages"][0]["uri"]}],
    )
    runway.text_to_speech.create(
        model="eleven_multilingual_v2",
        prompt_text=LINE,
        voice={"type": "runway-preset", "preset_id": "Maya"},
    )

    assert [comparable(each, "-", ()) for each in ours] == [comparable(r, "-", ()) for r in theirs]


def test_the_manual_names_every_listed_model():
    manual = (Path(__file__).parents[2] / "docs/reference/generation.md").read_text("utf-8")
    assert [each for each in LISTED if f"| `{each[1]}` | `{each[2]}` |" not in manual] == []

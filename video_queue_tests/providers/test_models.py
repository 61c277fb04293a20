import tomllib
from decimal import Decimal
from importlib import resources
from pathlib import Path

import pytest
from pydantic import ValidationError

from video_queue.model.buying.outcomes import Phase
from video_queue.model.buying.requests import SpeechRequest, StillRequest
from video_queue.model.errors import UserError
from video_queue.model.specs import ClipRequest
from video_queue.plan.providers import Provider
from video_queue.providers.models import (
    check_model,
    find_model,
    listed_price,
    model_name,
    offered_ratios,
    prompt_problem,
)
from video_queue_tests.simulator.schemas import SCHEMAS

RATIOS = ["16:9", "9:16", "1:1", "4:3", "3:4", "21:9", "4:5", "2:3"]
SEEDANCE = "bytedance/seedance-2.0/image-to-video"
KLING = "kwaivgi/kling-v3-video"
VEO = "fal-ai/veo3.1/fast/image-to-video"
BUNDLED = tomllib.loads(
    resources.files("video_queue.providers").joinpath("models.toml").read_text()
)
LISTED = [(name, model) for name in SCHEMAS for model in BUNDLED[name] if model != "*"]


def request(provider, model, duration=6, **params):
    return ClipRequest(provider, model, "Orbit", "0" * 64, "9:16", duration, params)


def is_accepted(name, model, clip):
    """Whether the vendor's schema takes the request that we would send."""
    inputs = find_model(name, model, {}).inputs(clip, "URL")
    envelope = {"model": model} if name in ("atlas", "runway") else {}
    try:
        SCHEMAS[name][model].model_validate(envelope | inputs)
    except ValidationError:
        return False
    return True


def is_allowed(name, model, clip):
    provider = Provider(name=name, model=model)
    try:
        check_model(provider, clip.duration, clip.aspect_ratio)
    except UserError:
        return False
    return prompt_problem(provider, clip.prompt) is None


@pytest.mark.parametrize(("name", "model"), LISTED)
def test_every_listed_model_makes_a_clip_on_the_simulator(sim, customer_of, name, model):
    customer = customer_of(name, sim.environment(name))
    customer.request = customer.request._replace(model=model, duration=6)
    assert customer.poll(customer.buy()).phase is Phase.SUCCEEDED
    assert [(charge.model, charge.duration) for charge in sim.charges] == [(model, 6)]


@pytest.mark.parametrize(("name", "model"), LISTED)
def test_a_plan_may_ask_for_just_what_the_vendor_takes(name, model):
    usual = request(name, model)
    clips = [
        *(usual._replace(duration=seconds) for seconds in range(1, 40)),
        *(usual._replace(aspect_ratio=ratio) for ratio in RATIOS),
        *(usual._replace(prompt="x" * n) for n in (1000, 1001, 2500, 2501, 20_000, 20_001)),
    ]
    assert [c for c in clips if is_allowed(name, model, c) != is_accepted(name, model, c)] == []
    offered = offered_ratios(Provider(name=name, model=model)) or RATIOS
    assert set(offered) == {
        ratio for ratio in RATIOS if is_accepted(name, model, usual._replace(aspect_ratio=ratio))
    }


@pytest.mark.parametrize(
    ("params", "message"),
    [
        ({"outputFormat": "hdr10"}, "HDR with 'outputFormat'"),
        ({"outputFormat": "hlg"}, "HDR"),
        ({"outputFormat": "hdr_pq_12bit_master"}, "HDR"),
        ({"color_space": "BT.2020"}, "HDR"),
        ({"hdr": True}, "HDR"),
        ({"video": {"enable_hdr": "true"}}, "HDR with 'enable_hdr'"),
        ({"outputFormat": "png_sequence"}, "not a video"),
    ],
)
def test_params_that_buy_unusable_footage_are_refused(params, message):
    with pytest.raises(UserError, match=message):
        check_model(Provider(name="runway", model="gen4.5", params=params), 6, "9:16")


def test_params_that_only_mention_hdr_are_sent():
    params = {"hdr": False, "negative_prompt": "hdr glow", "outputFormat": "sdr_rec709_10bit"}
    check_model(Provider(name="runway", model="gen4.5", params=params), 6, "9:16")


def test_a_request_is_spelled_as_the_model_wants_with_audio_off():
    model = find_model("fal", VEO, {})
    assert model.inputs(request("fal", VEO, resolution="1080p"), "URL") == {
        "image_url": "URL",
        "prompt": "Orbit",
        "duration": "6s",
        "aspect_ratio": "9:16",
        "resolution": "1080p",
        "generate_audio": False,
    }
    assert model.inputs(request("fal", VEO, generate_audio=True), "URL")["generate_audio"] is True


def test_a_plan_can_map_a_model_that_is_not_listed():
    fields = {"image": "first", "duration": "", "durations": [6], "ratio": "size"}
    fields["ratios"] = {"18:32": "480*832"}
    check_model(Provider(name="atlas", model="new/model", fields=fields), 6, "9:16")
    inputs = find_model("atlas", "new/model", fields).inputs(request("atlas", "new/model"), "URL")
    assert inputs == {"first": "URL", "prompt": "Orbit", "size": "480*832"}


@pytest.mark.parametrize(
    ("provider", "duration", "ratio", "message"),
    [
        ({"name": "atlas", "model": SEEDANCE}, 3, "9:16", "between 4 and 15"),
        ({"name": "fal", "model": VEO}, 5, "9:16", "4 or 6 or 8"),
        ({"name": "runway", "model": "veo3.1"}, 6, "1:1", "from: 16:9, 9:16"),
        ({"name": "runway", "model": "gen45"}, 6, "9:16", "Did you mean 'gen4.5'"),
        ({"name": "fal", "model": "a/b", "fields": {"audio": "x"}}, 6, "9:16", "not a listed"),
        ({"name": "fal", "model": "a/../b?", "fields": {"image": "x"}}, 6, "9:16", "model id"),
        ({"name": "fal", "model": VEO, "fields": {"imag": "x"}}, 6, "9:16", "mean 'image'"),
        ({"name": "fal", "model": VEO, "fields": {"rates": []}}, 6, "9:16", "unknown key"),
        ({"name": "fal", "model": VEO, "fields": {"durations": 5}}, 6, "9:16", "fields.durations"),
        ({"name": "fal", "model": VEO, "fields": {"image": "prompt"}}, 6, "9:16", "same field"),
        ({"name": "fal", "model": VEO, "params": {"duration": "8s"}}, 6, "9:16", "'duration'"),
        ({"name": "atlas", "model": SEEDANCE, "params": {"model": "x"}}, 6, "9:16", "'model'"),
        ({"name": "openai-compatible", "model": "m", "params": {"size": "1"}}, 6, "1:1", "'size'"),
    ],
)
def test_what_a_model_cannot_take_is_refused_with_the_fix(provider, duration, ratio, message):
    with pytest.raises(UserError, match=message):
        check_model(Provider(**provider), duration, ratio)


def test_local_takes_anything_for_free():
    check_model(Provider(), 60, "5:7")
    assert prompt_problem(Provider(), "x" * 10**5) is None
    assert listed_price(request("local", model_name(Provider())), {}) == 0


def test_prompts_are_counted_as_each_provider_counts_them():
    runway, replicate = (
        Provider(name="runway", model="gen4.5"),
        Provider(name="replicate", model=KLING),
    )
    assert prompt_problem(runway, "🎬" * 500) is None
    assert "1,002" in prompt_problem(runway, "🎬" * 501)
    assert prompt_problem(replicate, "🎬" * 2500) is None
    assert "2,500" in prompt_problem(replicate, "x" * 2501)


@pytest.mark.parametrize(
    ("clip", "fields", "price"),
    [
        (request("atlas", SEEDANCE), {}, "1.4514"),
        (request("atlas", SEEDANCE, resolution="720p", seed=7), {}, "1.4514"),
        (request("atlas", SEEDANCE, resolution="1080p"), {}, None),
        (request("replicate", KLING, generate_audio=True), {}, "1.512"),
        (request("replicate", KLING, mode="pro"), {}, None),
        (request("replicate", KLING, upscale=True), {}, None),
        (request("replicate", f"{KLING}:5c7d"), {}, None),
        (request("runway", "gen4.5"), {"ratios": {"9:16": "1080:1920"}}, None),
        (request("runway", "veo3.1"), {}, "1.20"),
        (request("runway", "veo3.1", audio=True), {}, "2.40"),
        (StillRequest("runway", "gen4_image", "", "", "9:16", {}), {}, "0.08"),
        (SpeechRequest("runway", "eleven_v3", "a" * 51, "Maya", "en", {}), {}, "0.02"),
        # Runway charges whole credits.
        (SpeechRequest("runway", "eleven_v4", "a", "Maya", "en", {}), {}, "0.01"),
        (SpeechRequest("runway", "eleven_v4", "a" * 201, "Maya", "en", {}), {}, "0.02"),
        (request("openai-compatible", "any"), {}, None),
    ],
)
def test_a_listed_rate_applies_only_to_what_it_describes(clip, fields, price):
    assert listed_price(clip, fields) == (price and Decimal(price))


def test_the_manual_names_every_listed_model():
    manual = (Path(__file__).parents[2] / "docs/reference/providers.md").read_text("utf-8")
    assert [model for name, model in LISTED if f"| `{name}` | `{model}` |" not in manual] == []

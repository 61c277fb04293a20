"""The inputs that each vendor's models take.

These follow the vendors' SDK types and published schemas, and share nothing with the product's
own model list. An unknown field is refused even where a vendor would drop it without a word,
since a dropped field is a paid clip that was not asked for.
"""

from typing import Annotated, ClassVar, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field


def whole(least, most):
    return Annotated[int, Field(ge=least, le=most)]


def digits(least, most):
    return Literal[*map(str, range(least, most + 1))]


def text(most):
    return Annotated[str, Field(min_length=1, max_length=most)]


def _fits_runway(prompt):
    if not 0 < len(prompt.encode("utf-16-le")) // 2 <= 1000:
        raise ValueError("must have 1 to 1000 UTF-16 code units")
    return prompt


SeedanceRatio = Literal["16:9", "9:16", "1:1", "4:3", "3:4", "21:9"]
RunwayPrompt = Annotated[str, AfterValidator(_fits_runway)]
Seed = whole(-1, 2**32 - 1)


class Inputs(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    kind: ClassVar[str] = "clip"


class AtlasInputs(Inputs):
    model: str
    prompt: str
    image: str


class AtlasSeedance20(AtlasInputs):
    duration: whole(4, 15) = 5
    resolution: Literal["480p", "720p", "1080p", "1080p-SR"] = "720p"
    ratio: SeedanceRatio | Literal["adaptive"] = "adaptive"
    generate_audio: bool = True
    last_image: str = None
    seed: Seed = -1


class AtlasSeedance25(AtlasSeedance20):
    duration: whole(4, 30) = 5
    resolution: Literal["480p", "720p"] = "720p"
    ratio: Literal["adaptive"] = "adaptive"


class AtlasWan30(AtlasInputs):
    prompt: text(20_000)
    duration: whole(2, 30) = 5
    resolution: Literal["480P", "720P", "1080P"] = "1080P"
    audio: bool = True
    last_image: str = None
    seed: Seed = -1


class AtlasWan26(AtlasInputs):
    duration: whole(5, 15) = 5
    resolution: Literal["720p", "1080p"] = "720p"
    generate_audio: bool = True
    # A sound file's address.
    audio: str = None
    seed: Seed = -1


class AtlasKling(AtlasInputs):
    prompt: text(2500)
    duration: whole(3, 15) = 5
    sound: bool = False
    cfg_scale: float = 0.5
    negative_prompt: text(2500) = None
    end_image: str = None


class ReplicateKling(Inputs):
    prompt: text(2500)
    start_image: str
    duration: whole(3, 15) = 5
    mode: Literal["standard", "pro", "4k"] = "pro"
    generate_audio: bool = False
    negative_prompt: text(2500) = None
    end_image: str = None


class ReplicateSeedance(Inputs):
    prompt: str
    image: str
    duration: whole(4, 15) = 5
    resolution: Literal["480p", "720p", "1080p"] = "720p"
    aspect_ratio: SeedanceRatio | Literal["adaptive"] = "16:9"
    generate_audio: bool = True
    seed: Seed = None


class FalSeedance(Inputs):
    prompt: str
    image_url: str
    duration: digits(4, 15) = "5"
    resolution: Literal["480p", "720p", "1080p", "4k"] = "720p"
    aspect_ratio: SeedanceRatio | Literal["auto"] = "auto"
    generate_audio: bool = True
    end_image_url: str = None


class FalKling(Inputs):
    prompt: text(2500)
    start_image_url: str
    duration: digits(3, 15) = "5"
    generate_audio: bool = True
    cfg_scale: float = 0.5
    negative_prompt: text(2500) = None
    end_image_url: str = None


class FalVeo(Inputs):
    prompt: str
    image_url: str
    duration: Literal["4s", "6s", "8s"] = "8s"
    resolution: Literal["720p", "1080p", "4k"] = "720p"
    aspect_ratio: Literal["auto", "16:9", "9:16"] = "auto"
    generate_audio: bool = True
    auto_fix: bool = False
    safety_tolerance: digits(1, 6) = "4"
    negative_prompt: str = None
    seed: Seed = None


class RunwayInputs(Inputs):
    model: str
    prompt_image: str = Field(alias="promptImage")
    prompt_text: RunwayPrompt = Field("", alias="promptText")
    seed: whole(0, 2**32 - 1) = None


class RunwayGen4Turbo(RunwayInputs):
    ratio: Literal["1280:720", "720:1280", "960:960", "1104:832", "832:1104", "1584:672"]
    duration: whole(2, 10) = 10
    content_moderation: dict = Field(None, alias="contentModeration")


class RunwayGen45(RunwayGen4Turbo):
    prompt_text: RunwayPrompt = Field(alias="promptText")
    duration: whole(2, 10)
    output_format: str = Field("mp4", alias="outputFormat")
    prores_profile: str = Field(None, alias="proresProfile")


class RunwayVeo(RunwayInputs):
    ratio: Literal["1280:720", "720:1280", "1080:1920", "1920:1080"]
    duration: Literal[4, 6, 8] = 8
    audio: bool = True
    negative_prompt: str = Field(None, alias="negativePrompt")


class OmniForm(Inputs):
    """vLLM-Omni's form, whose values all arrive as text."""

    model_config = ConfigDict(strict=False)

    model: str = None
    prompt: str
    input_reference: bytes
    seconds: Annotated[str, Field(pattern=r"^[1-9]\d*$")] = "4"
    size: Annotated[str, Field(pattern=r"^\d+x\d+$")] = "832x480"
    fps: Annotated[float, Field(ge=1)] = None
    num_frames: int = None
    num_inference_steps: int = None
    guidance_scale: float = None
    flow_shift: float = None
    negative_prompt: str = None
    generate_sound: bool = None
    extra_params: str = None
    seed: int = None


SCHEMAS = {
    "atlas": {
        "bytedance/seedance-2.0/image-to-video": AtlasSeedance20,
        "bytedance/seedance-2.5/image-to-video": AtlasSeedance25,
        "alibaba/wan-3.0/image-to-video": AtlasWan30,
        "alibaba/wan-2.6/image-to-video-flash": AtlasWan26,
        "kwaivgi/kling-v3.0-std/image-to-video": AtlasKling,
    },
    "replicate": {
        "kwaivgi/kling-v3-video": ReplicateKling,
        "bytedance/seedance-2.0": ReplicateSeedance,
    },
    "fal": {
        "bytedance/seedance-2.0/image-to-video": FalSeedance,
        "fal-ai/kling-video/v3/standard/image-to-video": FalKling,
        "fal-ai/kling-video/v3/pro/image-to-video": FalKling,
        "fal-ai/kling-video/v4/image-to-video": FalKling,
        "fal-ai/veo3.1/fast/image-to-video": FalVeo,
    },
    "runway": {"gen4.5": RunwayGen45, "gen4_turbo": RunwayGen4Turbo, "veo3.1": RunwayVeo},
    "openai-compatible": {"Wan-AI/Wan2.2-I2V-A14B-Diffusers": OmniForm},
}

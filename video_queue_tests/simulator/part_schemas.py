"""The inputs that the vendors' image, speech and chat models take. See `schemas.py`."""

from typing import Annotated, ClassVar, Literal, get_args, get_type_hints

from pydantic import Field, field_validator

from video_queue_tests.simulator.schemas import Inputs, RunwayPrompt, Seed, text, whole

BananaRatio = Literal["1:1", "3:2", "2:3", "3:4", "4:3", "4:5", "5:4", "9:16", "16:9", "21:9"]
Links = Annotated[list[str], Field(min_length=1, max_length=14)]


class StillInputs(Inputs):
    """Each has `prompt` and `images`, whatever its vendor calls them."""

    kind: ClassVar[str] = "still"

    @property
    def link(self):
        return self.images[0]


class AtlasBanana(StillInputs):
    model: str
    prompt: str
    images: Links
    aspect_ratio: BananaRatio = "1:1"
    resolution: Literal["1k", "2k", "4k"] = "1k"
    output_format: Literal["png", "jpeg"] = "png"


class ReplicateBanana(StillInputs):
    prompt: str
    images: Links = Field(alias="image_input")
    aspect_ratio: BananaRatio | Literal["match_input_image"] = "match_input_image"
    output_format: Literal["jpg", "png"] = "jpg"


class FalBanana(StillInputs):
    prompt: str
    images: Links = Field(alias="image_urls")
    aspect_ratio: BananaRatio | Literal["auto"] = "auto"
    resolution: Literal["0.5K", "1K", "2K", "4K"] = "1K"
    seed: Seed = None


class RunwayReference(Inputs):
    uri: str
    tag: str = None


class RunwayImage(StillInputs):
    model: str
    prompt: RunwayPrompt = Field(alias="promptText")
    images: list[RunwayReference] = Field(alias="referenceImages", min_length=1, max_length=3)
    ratio: Literal["1080:1080", "1440:1080", "1080:1440", "1920:1080", "1080:1920", "2112:912"]
    seed: whole(0, 2**32 - 1) = None

    @property
    def link(self):
        return self.images[0].uri


class SpeechInputs(Inputs):
    kind: ClassVar[str] = "speech"
    link: ClassVar[None] = None


class AtlasSpeech(SpeechInputs):
    model: str
    prompt: str = Field(alias="text")
    voice: str = None


class ReplicateSpeech(SpeechInputs):
    prompt: str = Field(alias="text")
    voice_id: str = None


class FalEleven(SpeechInputs):
    prompt: str = Field(alias="text")
    voice: str = None
    language_code: text(2) = None
    stability: float = 0.5


class RunwayVoice(Inputs):
    type: Literal["runway-preset"]
    preset_id: str = Field(alias="presetId")

    @field_validator("preset_id")
    @classmethod
    def _is_in_the_official_client(cls, voice):
        from runwayml.types.text_to_speech_create_params import ElevenV4Voice

        assert voice in get_args(get_type_hints(ElevenV4Voice)["preset_id"])
        return voice


class RunwayMultilingual(SpeechInputs):
    model: str
    prompt: RunwayPrompt = Field(alias="promptText")
    voice: RunwayVoice


class RunwayEleven(RunwayMultilingual):
    language_code: str = Field(None, alias="languageCode")


class OpenAISpeech(SpeechInputs):
    model: str
    prompt: text(4096) = Field(alias="input")
    voice: text(100)
    response_format: Literal["mp3", "opus", "aac", "flac", "wav", "pcm"] = "mp3"
    speed: float = 1


class Message(Inputs):
    role: Literal["system", "user"]
    content: str


class NamedSchema(Inputs):
    name: str
    strict: bool = False
    body: dict = Field(alias="schema")


class ResponseFormat(Inputs):
    type: Literal["json_schema"]
    json_schema: NamedSchema


class ChatInputs(Inputs):
    kind: ClassVar[str] = "text"
    link: ClassVar[None] = None

    model: str
    messages: list[Message]
    response_format: ResponseFormat

    @property
    def prompt(self):
        return self.messages[-1].content


class Chat(ChatInputs):
    max_tokens: whole(1, 10**6)
    temperature: float = 1


class ReasoningChat(ChatInputs):
    """OpenAI's o series and its successors."""

    max_completion_tokens: whole(1, 10**6)
    temperature: Literal[1] = 1


# The first model of each kind is the one that tests use.
PART_SCHEMAS = {
    "atlas": {
        "google/nano-banana-2/edit": AtlasBanana,
        "google/gemini-2.5-flash-tts": AtlasSpeech,
        "elevenlabs/v3/text-to-speech": AtlasSpeech,
        "deepseek-ai/deepseek-v3.2": Chat,
    },
    "replicate": {"google/nano-banana-2": ReplicateBanana, "acme/reader": ReplicateSpeech},
    "fal": {"fal-ai/nano-banana-2/edit": FalBanana, "fal-ai/elevenlabs/tts/eleven-v3": FalEleven},
    "runway": {
        "gen4_image_turbo": RunwayImage,
        "gen4_image": RunwayImage,
        "eleven_multilingual_v2": RunwayMultilingual,
        "eleven_v3": RunwayEleven,
        "eleven_v4": RunwayEleven,
    },
    "openai-compatible": {
        "piper": OpenAISpeech,
        "qwen3": Chat,
        "grok-4": Chat,
        "gpt-5-mini": ReasoningChat,
        "o4-mini": ReasoningChat,
    },
}
# By kind, then by provider.
PART_MODELS = {
    kind: {
        provider: found[0]
        for provider, models in PART_SCHEMAS.items()
        if (found := [name for name, schema in models.items() if schema.kind == kind])
    }
    for kind in ("still", "speech", "text")
}

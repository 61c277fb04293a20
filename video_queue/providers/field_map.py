"""One model's field map: how a request is spelled for it."""

from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, JsonValue, PositiveInt, model_validator

from video_queue.model.specs import ClipRequest
from video_queue.plan import Ratio, Section

# Params that change the footage but not its price.
_FREE_PARAMS = ("seed", "negative_prompt")


class Span(Section):
    min: PositiveInt
    max: PositiveInt

    def __contains__(self, seconds: int) -> bool:
        return self.min <= seconds <= self.max


def _as_table(ratios: object) -> object:
    return {str(ratio): ratio for ratio in ratios} if isinstance(ratios, list) else ratios


class FieldMap(Section):
    """What a plan's `[provider] fields` can say. An empty field name means "do not send"."""

    image: Annotated[str, Field(min_length=1)]
    prompt: str = "prompt"
    max_prompt: PositiveInt | None = None
    duration: str = "duration"
    durations: list[PositiveInt] | Span | None = None
    # Empty sends a number.
    duration_format: Annotated[str, Field(pattern=r"^$|\{\}")] = ""
    ratio: str = ""
    # The model's word for each ratio that it takes.
    ratios: Annotated[dict[Ratio, str] | None, BeforeValidator(_as_table)] = None
    audio: str = ""

    @model_validator(mode="after")
    def _check_whole(self) -> Self:
        names = [name for name in (*self.filled, self.audio) if name]
        if len(set(names)) < len(names):
            raise ValueError("two inputs have the same field name")
        if not self.duration and not self.durations:
            raise ValueError("with no duration field, state the model's length, as durations = [5]")
        return self

    @property
    def filled(self) -> list[str]:
        """The fields whose values come from the job."""
        return [name for name in (self.image, self.prompt, self.duration, self.ratio) if name]


class Rate(Section):
    per_second: Decimal
    params: dict[str, JsonValue]


class Model(FieldMap):
    """A field map, with what only the bundled list can say."""

    id_pattern: str = r".+"
    reserved: list[str] = Field(default_factory=list)
    counts_utf16: bool = False
    defaults: dict[str, JsonValue] = Field(default_factory=dict)
    rates: list[Rate] = Field(default_factory=list)

    def inputs(self, request: ClipRequest, image: str) -> dict[str, Any]:
        seconds = request.duration
        spelled = {
            self.image: image,
            self.prompt: request.prompt,
            self.duration: self.duration_format.replace("{}", str(seconds)) or seconds,
            self.ratio: (self.ratios or {}).get(request.aspect_ratio, request.aspect_ratio),
        }
        return self._options(request) | {name: spelled[name] for name in self.filled}

    def price(self, request: ClipRequest) -> Decimal | None:
        priced = {k: v for k, v in self._options(request).items() if k not in _FREE_PARAMS}
        rate = next((rate for rate in self.rates if rate.params == priced), None)
        return rate.per_second * request.duration if rate else None

    def _options(self, request: ClipRequest) -> dict[str, Any]:
        silent = {self.audio: False} if self.audio else {}
        return {**self.defaults, **silent, **request.params}

"""The plan file: which videos to make of each product, with which provider, for how much."""

import math
import re
import tomllib
from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from cronsim import CronSim, CronSimError
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    JsonValue,
    StringConstraints,
    ValidationError,
    model_validator,
)
from pydantic_core import ErrorDetails

from video_queue.model.errors import UserError
from video_queue.model.media import Check
from video_queue.model.mistakes import Mistakes
from video_queue.model.requests import SELF_HOSTED
from video_queue.model.specs import SceneKind
from video_queue.model.words import did_you_mean

MAX_PLAN_BYTES = 1024**2
MAX_SCENES = 8
_MOST_ROUNDS = 5
FREE_PROVIDER = "local"
BUILT_IN_PROMPT = "A slow, smooth camera move around {{ product.name }}, in soft studio light"

ProviderName = Literal["local", "atlas", "replicate", "fal", "runway", "openai-compatible"]
Channel = Literal["google", "meta", "tiktok", "pinterest"]


def check_catalog_name(name: str) -> str:
    # The name becomes part of partition keys and store keys.
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,62}", name):
        raise ValueError("use up to 63 lower-case letters, digits, - and _, such as spring-2027")
    return name


def _ratio(text: str) -> str:
    if not re.fullmatch(r"[1-9]\d?:[1-9]\d?", text):
        raise ValueError(f"write {text!r} as width:height, such as 9:16")
    width, height = map(int, text.split(":"))
    if not 1 / 3 <= width / height <= 3:
        raise ValueError(f"{text} is narrower than 1:3 or wider than 3:1")
    if text == "21:9":
        return text
    common = math.gcd(width, height)
    return f"{width // common}:{height // common}"


def _written_like(pattern: str, example: str) -> AfterValidator:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(f"write {example}, not {text!r}")
        return text

    return AfterValidator(check)


def _cron_line(text: str) -> str:
    # The library would read a sixth field as seconds.
    if len(text.split()) == 5:
        with suppress(CronSimError, StopIteration):
            next(CronSim(text, datetime.now(UTC)))
            return text
    raise ValueError(f'write a cron line of five fields such as "0 3 * * *", not {text!r}')


def _distinct_locales(locales: list[str]) -> list[str]:
    _distinct([locale.replace("_", "-").lower() for locale in locales])
    return locales


def _distinct(values: list[str]) -> list[str]:
    if repeated := [value for value, times in Counter(values).items() if times > 1]:
        raise ValueError(f"{repeated[0]} is listed twice")
    return values


Name = Annotated[str, StringConstraints(min_length=1, max_length=64, pattern=r"^[^\x00-\x1f]+$")]
Color = Annotated[
    str, _written_like("#[0-9a-fA-F]{6}", 'a colour such as "#d4213d"'), AfterValidator(str.lower)
]
Dollars = Annotated[Decimal, Field(ge=0, le=10**9, decimal_places=6)]
Currency = Annotated[
    str, _written_like("[A-Za-z]{3}", 'a code such as "EUR"'), AfterValidator(str.upper)
]
Address = Annotated[str, _written_like("https?://.+", "an address that starts with https://")]
Ratio = Annotated[str, AfterValidator(_ratio)]
# One text for every locale, or one for each locale or language.
Wording = str | dict[str, str]


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _mark_unknown_keys(cls, given: Any) -> Any:
        """An unknown key's value becomes its hint, which pydantic's error then carries."""
        if not isinstance(given, dict):
            return given
        known = cls.model_fields
        return {k: value if k in known else did_you_mean(k, known) for k, value in given.items()}


class Source(Section):
    # Where the file is fetched from, at the times of `schedule`, in UTC.
    url: Address | None = None
    schedule: Annotated[str, AfterValidator(_cron_line)] | None = None
    image_base_url: Address | None = None
    columns: dict[str, str] = {}
    encoding: str | None = None
    decimal: Literal[".", ","] | None = None
    # The language of the file's own text. By default, the plan's first locale.
    locale: str | None = None
    # A file beside the plan.
    translations: str | None = None
    # By locale, the currency of its prices where they state none.
    currencies: dict[str, Currency] = {}

    @model_validator(mode="after")
    def _has_something_to_fetch(self) -> Self:
        if self.schedule and not self.url:
            raise ValueError("schedule needs a url to fetch")
        return self


class Select(Section):
    # A Jinja expression over `product.*`.
    where: str | None = None
    in_stock: bool = False
    each: Literal["product", "photo"] = "product"


class Feeds(Section):
    """Templates over `offer.*` and `product.*` for the id by which each channel knows an offer."""

    google_id: str | None = None
    meta_id: str | None = None
    tiktok_id: str | None = None
    pinterest_id: str | None = None

    @property
    def templates(self) -> dict[str, str]:
        return {name.removesuffix("_id"): source for name, source in self if source}


class Provider(Section):
    name: ProviderName = "local"
    model: str | None = None
    params: dict[str, JsonValue] = {}
    # The field map of a model that is not listed, or changes to one that is.
    fields: dict[str, JsonValue] = {}
    price_per_clip: Dollars | None = None
    budget: Dollars | None = None
    budget_period: Literal["total", "month"] = "total"
    on_unknown: Literal["hold", "resubmit"] = "hold"
    # Approved footage of another model serves, so that only new products get this one.
    keep_footage: bool = False

    @model_validator(mode="after")
    def _check_whole(self) -> Self:
        if self.model and "name" not in self.model_fields_set:
            raise ValueError('a model needs its provider, as in name = "atlas"')
        if self.price_per_clip == 0 and self.name not in (FREE_PROVIDER, "openai-compatible"):
            raise ValueError("with price_per_clip = 0 the budget would limit nothing. Correct it")
        return self

    @property
    def is_paid(self) -> bool:
        return self.name != FREE_PROVIDER


class MediaModel(Section):
    """What `[image]` and `[speech]` both say."""

    provider: str
    model: Annotated[str, StringConstraints(min_length=1)]
    params: dict[str, JsonValue] = {}
    fields: dict[str, JsonValue] = {}
    # Of one still, or one line.
    price: Dollars | None = None

    @model_validator(mode="after")
    def _check_price(self) -> Self:
        if self.price == 0 and self.provider != SELF_HOSTED:
            raise ValueError("with price = 0 the budget would limit nothing. Correct it")
        return self

    @property
    def is_free(self) -> bool:
        return self.price == 0


class ImageModel(MediaModel):
    provider: Literal["atlas", "replicate", "fal", "runway"]


class SpeechModel(MediaModel):
    provider: Literal["atlas", "replicate", "fal", "runway", "openai-compatible"]
    voice: Wording


class TokenRates(Section):
    input: Dollars
    output: Dollars


class WrittenField(Section):
    ask: Annotated[str, StringConstraints(min_length=1, max_length=2000)]
    max: Annotated[int, Field(ge=5, le=600)] = 80


class TextModel(Section):
    provider: Literal["atlas", "openai-compatible"]
    model: Annotated[str, StringConstraints(min_length=1)]
    params: dict[str, JsonValue] = {}
    price_per_million: TokenRates
    # Of a reply. By default, enough for its strings' limits.
    max_tokens: Annotated[int, Field(ge=1, le=200_000)] | None = None
    # Words that are never translated. A product's brand is one.
    keep: Annotated[list[Name], Field(max_length=500)] = []
    write: dict[
        Annotated[str, _written_like("[a-z][a-z0-9_]{0,39}", "a name such as main_benefit")],
        WrittenField,
    ] = {}

    @model_validator(mode="after")
    def _check_price(self) -> Self:
        if self.is_free and self.provider != SELF_HOSTED:
            raise ValueError("with a price of 0 the budget would limit nothing. Correct it")
        return self

    @property
    def is_free(self) -> bool:
        return not (self.price_per_million.input or self.price_per_million.output)


class Review(Section):
    mode: Literal["manual", "auto"] | None = None
    checks: list[Check] = list(Check)


class Style(Section):
    text_color: Color | None = None
    accent_color: Color | None = None
    background_color: Color | None = None
    # Files beside the plan. The font may differ by locale, and the music may be "built-in".
    font: str | dict[str, str] | None = None
    logo: str | None = None
    music: str | None = None
    # The call to action. By default an end card says "Shop now" in the locale's language.
    cta: Wording | None = None
    # Write $42 for $42.00.
    whole_prices: bool = False
    # A visible notice on every video, such as "AI-generated".
    label: Wording | None = None


class Variant(Section):
    prompt: Annotated[str, StringConstraints(min_length=1)] = BUILT_IN_PROMPT
    headline: Wording | None = None
    caption: Wording | None = None
    # The scene in which an image model sets the product, for the clip to start from.
    still: str | None = None
    voice: Wording | None = None
    # By default only an end card shows the price. It is left out where it is not known.
    show_price: bool | None = None


class Scene(Section):
    kind: SceneKind
    seconds: Annotated[float, Field(ge=1, le=15, strict=True)] | None = None
    # In place of the text that the scene would take from the variant.
    headline: Wording | None = None
    caption: Wording | None = None

    @model_validator(mode="after")
    def _check_whole(self) -> Self:
        if self.kind is SceneKind.CLIP and self.seconds:
            raise ValueError("the clip takes no seconds. Set the template's duration")
        return self

    @property
    def added_seconds(self) -> float:
        """How much longer than its clip this scene makes the ad."""
        return self.seconds or {SceneKind.PHOTOS: 4, SceneKind.END_CARD: 3}.get(self.kind, 0)


def _scene_table(scene: object) -> object:
    return {"kind": scene} if isinstance(scene, str) else scene


def _check_scenes(scenes: list[Scene]) -> list[Scene]:
    kinds = [scene.kind for scene in scenes]
    if kinds.count(SceneKind.CLIP) != 1:
        raise ValueError('list "clip" exactly once')
    if SceneKind.END_CARD in kinds[:-1]:
        raise ValueError('"end-card" can only be the last scene')
    return scenes


class Template(Section):
    version: Name = "showcase-v1"
    duration: Annotated[int, Field(ge=1, le=60)] = 6
    footage: Literal["per-ratio", "shared"] = "per-ratio"
    scenes: Annotated[
        list[Annotated[Scene, BeforeValidator(_scene_table)]],
        Field(max_length=MAX_SCENES),
        AfterValidator(_check_scenes),
    ] = [Scene(kind=SceneKind.CLIP)]
    max_description: Annotated[int, Field(ge=1)] = 600
    variants: Annotated[dict[Name, Variant], Field(min_length=1)] = {
        "main": Variant(caption="{{ local.name }}", show_price=True)
    }

    @property
    def seconds(self) -> float:
        """The length of the whole ad."""
        return self.duration + sum(scene.added_seconds for scene in self.scenes)


class Plan(Section):
    catalog: Annotated[str, AfterValidator(check_catalog_name)] | None = None
    currency: Currency | None = None
    locales: Annotated[list[Name], Field(min_length=1), AfterValidator(_distinct_locales)] = [
        "en-US"
    ]
    aspect_ratios: Annotated[list[Ratio], Field(min_length=1), AfterValidator(_distinct)] = ["9:16"]
    # `check` warns when the plan's videos would not fit these.
    channels: list[Channel] = ["google", "meta"]
    source: Source = Source()
    select: Select = Select()
    feeds: Feeds = Feeds()
    provider: Provider = Provider()
    text: TextModel | None = None
    image: ImageModel | None = None
    speech: SpeechModel | None = None
    review: Review = Review()
    style: Style = Style()
    templates: Annotated[list[Template], Field(min_length=1)] = [Template()]

    @model_validator(mode="after")
    def _check_whole(self) -> Self:
        _distinct([f"template version {template.version!r}" for template in self.templates])
        needed = {
            'catalog = "NAME" at the top, so that a renamed file keeps its budget': self.catalog,
            "budget = DOLLARS under [provider]": self.provider.budget,
            'model = "ID" under [provider]': self.provider.model if self.provider.is_paid else "",
        }
        missing = [what for what, value in needed.items() if value is None]
        is_free = not self.provider.is_paid and all(each.is_free for each in self.models)
        if missing and not is_free:
            raise ValueError(f"a paid plan needs {'; and '.join(missing)}")
        return self

    @property
    def models(self) -> list[TextModel | MediaModel]:
        """Those that it names beside the video model."""
        return [each for each in (self.text, self.image, self.speech) if each]

    @property
    def manual_review(self) -> bool:
        is_generated = self.provider.is_paid or bool(self.models)
        return self.review.mode == "manual" if self.review.mode else is_generated

    def is_bare(self, template: Template, variant: Variant) -> bool:
        """Whether the variant's videos are the provider's clips as they come."""
        style, (clip, *others) = self.style, template.scenes
        texts = variant.headline, variant.caption, clip.headline, clip.caption
        added = style.label, style.cta, style.logo, style.music, variant.show_price, variant.voice
        return not any((*texts, *added, others, template.footage == "shared"))


def parse_plan(data: bytes, name: str = "the plan") -> Plan:
    """Read a plan file's bytes. No bytes give the built-in plan."""
    mistakes = Mistakes()
    plan = parse_sound_part(data, name, mistakes)
    mistakes.raise_any()
    return plan


def parse_sound_part(data: bytes, name: str, mistakes: Mistakes) -> Plan:
    """The plan without the keys that are wrong, so that the rest can be checked too."""
    if len(data) > MAX_PLAN_BYTES:
        raise UserError(f"{name} is over 1 MB, so it cannot be a plan.")
    try:
        given = tomllib.loads(data.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise UserError(f"{name} is not UTF-8 text. Save it as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{name} is not valid TOML: {error}.") from None
    dropped: set[str] = set()
    for _ in range(_MOST_ROUNDS):
        try:
            return Plan.model_validate(given)
        except ValidationError as error:
            faults = error.errors()
        for fault in faults:
            # A key that was dropped may be missed by the next round, which is no new mistake.
            if dropped.isdisjoint(re.findall(r"\w+", fault["msg"])):
                mistakes.add(f"{name}: {describe_fault(fault)}")
        # What is wrong with the plan as a whole concerns its provider, or else its templates.
        whole = ("provider" if "provider" in given else "templates",)
        dropped |= {_drop(given, place) for place in {fault["loc"] or whole for fault in faults}}
    return Plan()


def describe_fault(fault: ErrorDetails) -> str:
    place, message = fault["loc"], fault["msg"].removeprefix("Value error, ")
    if fault["type"] == "extra_forbidden":
        place, message = place[:-1], f"unknown key {place[-1]!r}. {fault['input']}".strip()
    elif (place, fault["type"]) == (("templates",), "list_type"):
        message = "write [[templates]], with two pairs of brackets, above each template"
    return f"{'.'.join(map(str, place))}: {message}" if place else message


def _drop(given: Any, place: tuple[str | int, ...]) -> str:
    """Remove the innermost key on the way to the place, and return it."""
    table, key = given, ""
    for step in place:
        if isinstance(given, dict) and step in given:
            table, key, given = given, str(step), given[step]
        elif isinstance(given, list) and isinstance(step, int):
            given = given[step]
        else:
            break
    table.pop(key, None)
    return key

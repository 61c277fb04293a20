"""What a job asks for: a clip from a provider, and the text laid over it."""

from typing import Any, NamedTuple, Self

import orjson

from video_queue.model.hashes import canonical_json, digest
from video_queue.model.states import Reason

# What tells one video of a catalog from another, whatever its footage and text.
SLOT_FIELDS = ("product_id", "template_version", "variant", "locale", "aspect_ratio")


class ClipRequest(NamedTuple):
    """The normalized request. The SHA-256 of its canonical JSON is the clip key."""

    provider: str
    model: str
    prompt: str
    image_sha256: str
    aspect_ratio: str
    duration: int
    params: dict[str, Any]

    def to_json(self) -> bytes:
        return canonical_json(self._asdict())

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls(**orjson.loads(text))

    @property
    def key(self) -> str:
        return digest(self._asdict())

    @property
    def kind(self) -> str:
        """Shared by requests that differ only in product, so cost the same and take as long."""
        return digest([self.provider, self.model, self.aspect_ratio, self.duration, self.params])


class Overlay(NamedTuple):
    """Finished text and its look. The SHA-256 of its canonical JSON is part of the job id."""

    locale: str
    headline: str | None = None
    caption: str | None = None
    price: str | None = None
    old_price: str | None = None
    label: str | None = None
    text_color: str | None = None
    accent_color: str | None = None
    font_sha256: str | None = None
    logo_sha256: str | None = None

    def to_json(self) -> bytes:
        # Unset fields are left out, so that adding one changes no job id.
        return canonical_json(
            {name: value for name, value in zip(self._fields, self, strict=True) if value}
        )

    @classmethod
    def from_json(cls, text: str | bytes) -> Self:
        return cls(**orjson.loads(text))


class JobSpec(NamedTuple):
    """One wanted video, ready to load. `request` and `overlay` are canonical JSON."""

    id: str
    product_id: str
    template_version: str
    variant: str
    locale: str
    aspect_ratio: str
    provider: str
    priority: int
    clip_key: str | None
    request: str | None
    overlay: str | None
    reason: Reason | None = None
    detail: str | None = None

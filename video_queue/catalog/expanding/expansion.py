"""One product's job specs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from video_queue.catalog.expanding.compiled_plan import CompiledPlan, LocalizedVariant
from video_queue.catalog.expanding.footage import with_photos
from video_queue.catalog.expanding.texts import RenderedText, render_texts
from video_queue.catalog.expanding.values import Edits
from video_queue.model.hashes import job_id, sha256
from video_queue.model.products import Product
from video_queue.model.specs import ClipRequest, JobSpec
from video_queue.model.states import Reason

# A clip's duration, ratio and prompt.
_Clip = tuple[int, str, str]
# A job's variant, its ratio, and its overlay as JSON and as a hash.
_Ad = tuple[LocalizedVariant, str, str | None, str | None]


class Photo(NamedTuple):
    """A product's main image: its content hash, or why there is none."""

    sha256: str | None
    problem: str | None = None
    # Width over height. Unknown to an offline check, which takes the photo for a square.
    shape: float | None = None
    # The hashes of the product's further photos, if an ad shows them.
    further: tuple[str, ...] = ()

    @property
    def fingerprint(self) -> str:
        return "".join((self.sha256 or self.problem or "", *self.further))


def expand(
    compiled: CompiledPlan, product: Product, photo: Photo, edits: Edits
) -> Iterator[JobSpec]:
    """The jobs of one clip come next to each other. A job that waits for a person has no clip."""
    by_clip: defaultdict[_Clip, list[_Ad]] = defaultdict(list)
    for rendered in render_texts(compiled, product, edits).variants:
        if photo.sha256 is None:
            yield from _placeholders(
                compiled, product, rendered, Reason.IMAGE_REVIEW, photo.problem
            )
        elif rendered.long_copy:
            detail = rendered.long_copy[0].reason
            yield from _placeholders(compiled, product, rendered, Reason.COPY_REVIEW, detail)
        else:
            for clip, ad in _ads(compiled, rendered, photo):
                by_clip[clip].append(ad)
    catalog, provider = compiled.catalog, compiled.plan.provider.name
    for clip, ads in by_clip.items():
        request, key = _with_hash(compiled.request(*clip, photo.sha256 or "").to_json())
        for localized, ratio, overlay, overlay_hash in ads:
            version, variant, locale = (
                localized.template.version,
                localized.variant,
                localized.locale,
            )
            yield JobSpec(
                job_id(catalog, product.id, version, locale, ratio, variant, key, overlay_hash),
                product.id,
                version,
                variant,
                locale,
                ratio,
                provider,
                product.priority,
                key,
                request,
                overlay,
            )


def clip_requests(
    compiled: CompiledPlan, product: Product, photo: Photo, edits: Edits
) -> list[ClipRequest]:
    """The distinct clips that `expand` would ask for."""
    if photo.sha256 is None:
        return []
    clips = {
        (rendered.localized.template.duration, ratio, rendered.prompt)
        for rendered in render_texts(compiled, product, edits).variants
        if not rendered.long_copy
        for ratio in compiled.clip_ratios(rendered.localized.template, photo.shape).values()
    }
    return [compiled.request(*clip, photo.sha256) for clip in clips]


def _ads(
    compiled: CompiledPlan, rendered: RenderedText, photo: Photo
) -> Iterator[tuple[_Clip, _Ad]]:
    localized = rendered.localized
    overlay: tuple[str | None, str | None] = (None, None)
    if rendered.overlay:
        overlay = _with_hash(with_photos(rendered.overlay, photo.further).to_json())
    for ratio, clip_ratio in compiled.clip_ratios(localized.template, photo.shape).items():
        # Only a job with an overlay is rendered, and a clip of another ratio has to be.
        is_reshaped = not rendered.overlay and ratio != clip_ratio
        added = _with_hash(localized.style.to_json()) if is_reshaped else overlay
        yield (localized.template.duration, clip_ratio, rendered.prompt), (localized, ratio, *added)


def _with_hash(content: bytes) -> tuple[str, str]:
    return content.decode(), sha256(content)


def _placeholders(
    compiled: CompiledPlan,
    product: Product,
    rendered: RenderedText,
    reason: Reason,
    detail: str | None,
) -> Iterator[JobSpec]:
    localized, provider = rendered.localized, compiled.plan.provider.name
    version = localized.template.version
    for ratio in compiled.plan.aspect_ratios:
        yield JobSpec(
            job_id(
                compiled.catalog,
                product.id,
                version,
                localized.locale,
                ratio,
                localized.variant,
                None,
                None,
            ),
            product.id,
            version,
            localized.variant,
            localized.locale,
            ratio,
            provider,
            product.priority,
            clip_key=None,
            request=None,
            overlay=None,
            reason=reason,
            detail=detail,
        )

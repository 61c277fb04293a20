"""One product's job specs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from video_queue.catalog.expanding.compiled_plan import CompiledPlan, LocalizedVariant
from video_queue.catalog.expanding.footage import with_photos
from video_queue.catalog.expanding.scripts import RenderedText, write_draft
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
    for script in write_draft(compiled, product, edits).scripts:
        if photo.sha256 is None:
            yield from _placeholders(compiled, product, script, Reason.IMAGE_REVIEW, photo.problem)
        elif script.long_copy:
            detail = script.long_copy[0].reason
            yield from _placeholders(compiled, product, script, Reason.COPY_REVIEW, detail)
        else:
            for clip, ad in _ads(compiled, script, photo):
                by_clip[clip].append(ad)
    catalog, provider = compiled.catalog, compiled.plan.provider.name
    for clip, ads in by_clip.items():
        request, key = _with_hash(compiled.request(*clip, photo.sha256 or "").to_json())
        for cut, ratio, overlay, overlay_hash in ads:
            version, variant, locale = cut.template.version, cut.variant, cut.locale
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
        (script.cut.template.duration, ratio, script.prompt)
        for script in write_draft(compiled, product, edits).scripts
        if not script.long_copy
        for ratio in compiled.clip_ratios(script.cut.template, photo.shape).values()
    }
    return [compiled.request(*clip, photo.sha256) for clip in clips]


def _ads(compiled: CompiledPlan, script: RenderedText, photo: Photo) -> Iterator[tuple[_Clip, _Ad]]:
    cut = script.cut
    overlay: tuple[str | None, str | None] = (None, None)
    if script.overlay:
        overlay = _with_hash(with_photos(script.overlay, photo.further).to_json())
    for ratio, clip_ratio in compiled.clip_ratios(cut.template, photo.shape).items():
        # Only a job with an overlay is rendered, and a clip of another ratio has to be.
        is_reshaped = not script.overlay and ratio != clip_ratio
        added = _with_hash(cut.style.to_json()) if is_reshaped else overlay
        yield (cut.template.duration, clip_ratio, script.prompt), (cut, ratio, *added)


def _with_hash(content: bytes) -> tuple[str, str]:
    return content.decode(), sha256(content)


def _placeholders(
    compiled: CompiledPlan,
    product: Product,
    script: RenderedText,
    reason: Reason,
    detail: str | None,
) -> Iterator[JobSpec]:
    cut, provider = script.cut, compiled.plan.provider.name
    version = cut.template.version
    for ratio in compiled.plan.aspect_ratios:
        yield JobSpec(
            job_id(
                compiled.catalog, product.id, version, cut.locale, ratio, cut.variant, None, None
            ),
            product.id,
            version,
            cut.variant,
            cut.locale,
            ratio,
            provider,
            product.priority,
            clip_key=None,
            request=None,
            overlay=None,
            reason=reason,
            detail=detail,
        )

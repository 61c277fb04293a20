"""One product's job specs."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.expanding.scripts import RenderedText, write_draft
from video_queue.catalog.expanding.values import Edits
from video_queue.model.hashes import job_id, sha256
from video_queue.model.products import Product
from video_queue.model.specs import ClipRequest, JobSpec
from video_queue.model.states import Reason


class Photo(NamedTuple):
    """A product's main image: its content hash, or why there is none."""

    sha256: str | None
    problem: str | None = None


def expand(
    compiled: CompiledPlan, product: Product, photo: Photo, edits: Edits
) -> Iterator[JobSpec]:
    """The jobs of one clip come next to each other. A job that waits for a person has no clip."""
    by_footage: defaultdict[tuple[int, str], list[RenderedText]] = defaultdict(list)
    for script in write_draft(compiled, product, edits).scripts:
        if photo.sha256 is None:
            yield from _placeholders(compiled, product, script, Reason.IMAGE_REVIEW, photo.problem)
        elif script.long_copy:
            detail = script.long_copy[0].reason
            yield from _placeholders(compiled, product, script, Reason.COPY_REVIEW, detail)
        else:
            by_footage[script.cut.template.duration, script.prompt].append(script)
    catalog, provider = compiled.catalog, compiled.plan.provider.name
    for (duration, prompt), scripts in by_footage.items():
        overlays = [
            _with_hash(script.overlay.to_json()) if script.overlay else (None, None)
            for script in scripts
        ]
        for ratio in compiled.plan.aspect_ratios:
            clip = compiled.request(duration, ratio, prompt, photo.sha256 or "")
            request, key = _with_hash(clip.to_json())
            for script, (overlay, overlay_hash) in zip(scripts, overlays, strict=True):
                cut = script.cut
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
    scripts = write_draft(compiled, product, edits).scripts
    footage = {(s.cut.template.duration, s.prompt) for s in scripts if not s.long_copy}
    return [
        compiled.request(duration, ratio, prompt, photo.sha256)
        for duration, prompt in footage
        for ratio in compiled.plan.aspect_ratios
    ]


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

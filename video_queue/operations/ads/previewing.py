"""A few products' ads with free footage, made in a folder. Nothing is bought or stored."""

import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from importlib import resources
from pathlib import Path
from typing import NamedTuple

import jinja2
from more_itertools import map_reduce

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.expanding.expansion import expand
from video_queue.catalog.images.cache import ImageCache
from video_queue.catalog.report import summarize
from video_queue.catalog.snapshot import Entry, iter_entries
from video_queue.media.ads.production import Ad, SceneCache, make_ads
from video_queue.media.ads.rendering import Format
from video_queue.media.motion import FRAME_RATE, render_motion
from video_queue.media.probe import verify_video
from video_queue.media.stills import fit_still
from video_queue.media.thumbnails import storyboard
from video_queue.model.catalog.products import Problem
from video_queue.model.catalog.sources import Source
from video_queue.model.errors import UserError
from video_queue.model.hashes import sha256
from video_queue.model.specs import ClipRequest, JobSpec, Overlay, SceneKind, SceneSpec
from video_queue.model.words import did_you_mean
from video_queue.operations.importing.arrival import from_path_or_url
from video_queue.operations.importing.history import history_if_installed
from video_queue.operations.importing.validation import Validator
from video_queue.operations.progress import Progress, no_progress
from video_queue.settings import Settings
from video_queue.storage import keys
from video_queue.storage.folder import FolderStore
from video_queue.worker.renderer import RENDER_THREADS
from video_queue.worker.scenes import sources_in

PAGE = "index.html"
MAX_ADS = 200

# With no product named, as many of the first three as make no more than this many ads.
_USUAL_PRODUCTS = 3
_USUAL_ADS = 18
# The same layout as the real videos, at a smaller size and with a quicker encoder.
_DRAFT = Format(360, FRAME_RATE, {"preset": "ultrafast", "crf": "20"})


class PreviewedAd(NamedTuple):
    product_id: str
    template_version: str
    variant: str
    locale: str
    aspect_ratio: str
    prompt: str
    # Files, inside the folder. The still is the one that the plan's model would start from.
    still: str
    storyboard: str
    video: str


@dataclass(frozen=True)
class Preview:
    page: Path
    ads: list[PreviewedAd]
    # What the report says about the plan and about these products.
    problems: list[Problem]


class _AdGroup(NamedTuple):
    """Ads that one free clip can stand in for."""

    # Where the product's files go, inside the folder.
    name: str
    jobs: list[JobSpec]


def preview(
    settings: Settings,
    source: Source,
    plan_path: Path | None,
    out: Path,
    product_ids: Sequence[str] = (),
    progress: Progress = no_progress,
) -> Preview:
    arrival = from_path_or_url(source, plan_path, settings)
    compiled, each = arrival.compiled, max(1, arrival.compiled.jobs_per_product)
    count = len(set(product_ids)) or max(1, min(_USUAL_PRODUCTS, _USUAL_ADS // each))
    if count * each > MAX_ADS:
        raise UserError(
            f"That would be {count * each:,} ads, and a preview makes up to {MAX_ADS}. "
            "Name fewer products, or use a plan with fewer variants, locales or ratios."
        )
    with tempfile.TemporaryDirectory(prefix="video-queue-") as scratch:
        store = FolderStore(Path(scratch))
        _, problems, snapshot = Validator(
            compiled=compiled,
            folder=arrival.folder,
            cache=ImageCache(store=store),
            allow_hosts=settings.allow_hosts,
            edits={},
            history=history_if_installed(settings, compiled),
            progress=progress,
            sample=count,
            only=product_ids,
        ).validate(arrival.data)
        if snapshot is None:
            raise UserError(f"The file is rejected. {_worst(problems)}")
        entries = list(iter_entries(snapshot))
        named = _rows_of(product_ids, dict(zip(snapshot["id"], snapshot["row"], strict=True)))
        if rows := named or {entry.product.row for entry in entries}:
            problems = [found for found in problems if found.row is None or found.row in rows]
        if not (ad_groups := list(_ad_groups(compiled, entries))):
            raise UserError(f"There is nothing to preview. {_worst(problems)}")
        for data in compiled.brand.values():
            store.write(keys.brand_file(sha256(data)), data)
        try:
            ads = _make(store, ad_groups, out, progress)
            _write_page(out / PAGE, compiled, entries, ads)
        except OSError as error:
            raise UserError(
                f"Cannot write to {out}: {error.strerror}. Choose another --out."
            ) from None
    return Preview(out / PAGE, ads, problems)


def _rows_of(product_ids: Sequence[str], rows: dict[str, int]) -> set[int]:
    if unknown := [each for each in product_ids if each not in rows]:
        raise UserError(f"The file has no product {unknown[0]!r}. {did_you_mean(unknown[0], rows)}")
    return {rows[each] for each in product_ids}


def _worst(problems: list[Problem]) -> str:
    groups = summarize(problems)
    return groups[0].reason if groups else "The plan makes no video of these products."


def _ad_groups(compiled: CompiledPlan, entries: list[Entry]) -> Iterator[_AdGroup]:
    for product, photo, _ in entries:
        ready = [job for job in expand(compiled, product, photo, {}) if job.request]
        by_clip = map_reduce(ready, lambda job: _request(job).request_class)
        # The row keeps apart two ids that read the same.
        name = f"{product.row}-{keys.readable(product.id)}"
        yield from (_AdGroup(name, jobs) for jobs in by_clip.values())


def _make(
    store: FolderStore, ad_groups: list[_AdGroup], out: Path, progress: Progress
) -> list[PreviewedAd]:
    ads: list[PreviewedAd] = []
    total = sum(len(group.jobs) for group in ad_groups)
    with ThreadPoolExecutor(RENDER_THREADS) as threads:
        for made in threads.map(partial(_make_group, store, out), ad_groups):
            ads += made
            progress("videos", len(ads), total)
    return ads


def _make_group(store: FolderStore, out: Path, group: _AdGroup) -> list[PreviewedAd]:
    request = _request(group.jobs[0])
    photo = store.read(keys.image(request.image_sha256))
    previewed = [_describe(group.name, job) for job in group.jobs]
    (out / group.name).mkdir(parents=True, exist_ok=True)
    ads = [
        Ad(Overlay.of_job(job.overlay), job.aspect_ratio, out / each.video)
        for job, each in zip(group.jobs, previewed, strict=True)
    ]
    with store.temporary() as clip, ThreadPoolExecutor(1) as meanwhile:
        still = meanwhile.submit(fit_still, photo, request.aspect_ratio)
        ratio, seconds = request.aspect_ratio, request.duration
        render_motion(photo, ratio, seconds, request.key, clip, _DRAFT.short_side)
        sources = sources_in(store, clip, verify_video(clip), request)
        make_ads(ads, request, sources, SceneCache(), generated=False, draft=_DRAFT)
    (out / previewed[0].still).write_bytes(still.result())
    for ad, each in zip(ads, previewed, strict=True):
        moments = _moments(ad.overlay, request.duration)
        (out / each.storyboard).write_bytes(storyboard(ad.destination, list(moments)))
    return previewed


def _request(job: JobSpec) -> ClipRequest:
    assert job.request, "a job that waits for its photo or copy is not previewed"
    return ClipRequest.from_json(job.request)


def _describe(folder: str, job: JobSpec) -> PreviewedAd:
    request = _request(job)
    words = [*map(keys.readable, (job.variant, job.locale)), job.aspect_ratio.replace(":", "x")]
    name = f"{'_'.join(words)}_{job.id[:6]}"
    return PreviewedAd(
        *(job.product_id, job.template_version, job.variant, job.locale, job.aspect_ratio),
        request.prompt,
        still=f"{folder}/still_{request.aspect_ratio.replace(':', 'x')}.jpg",
        storyboard=f"{folder}/storyboard_{name}.jpg",
        video=f"{folder}/{name}.mp4",
    )


def _moments(overlay: Overlay, clip_seconds: int) -> Iterator[float]:
    """The first frame, and one near the end of each scene and photo after the first."""
    start = 0.0
    for scene in overlay.scenes or (SceneSpec(SceneKind.CLIP),):
        shots = max(1, len(scene.photos))
        for _ in range(shots):
            end = start + (scene.seconds or clip_seconds) / shots
            yield start and end - 0.15
            start = end


def _write_page(
    path: Path, compiled: CompiledPlan, entries: list[Entry], ads: list[PreviewedAd]
) -> None:
    source = resources.files(__package__).joinpath("preview.html").read_text("utf-8")
    page = jinja2.Template(source, autoescape=True, undefined=jinja2.StrictUndefined).render(
        catalog=compiled.catalog,
        is_paid=compiled.plan.provider.is_paid,
        names={entry.product.id: entry.product.name for entry in entries},
        products=map_reduce(ads, lambda ad: ad.product_id),
    )
    path.write_text(page, "utf-8")

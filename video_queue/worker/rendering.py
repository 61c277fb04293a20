"""Making jobs' videos from their stored clip. These functions block."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from more_itertools import map_reduce

from video_queue.media.errors import MediaError
from video_queue.media.motion import is_current_motion, render_motion
from video_queue.media.probe import verify_video
from video_queue.model.catalogs import live_name
from video_queue.model.media import VideoFacts, needs_finishing
from video_queue.model.purchases import Take
from video_queue.model.records import Job, StoredVideo
from video_queue.model.specs import ClipRequest, Overlay
from video_queue.plan import FREE_PROVIDER
from video_queue.purchasing.steps.footage import verify_stored
from video_queue.storage import keys
from video_queue.storage.protocol import Store


def make_videos(
    store: Store, jobs: Sequence[Job], request: ClipRequest, take: Take, generated: bool
) -> list[StoredVideo]:
    """Store a video for each job, in order. The jobs share a clip, and so the work on it."""
    with store.local_copy(take.object_key) as clip, ExitStack() as temporaries:
        facts = verify_stored(store, take.object_key, clip)
        if facts.sha256 != take.sha256:
            raise MediaError(f"{store.uri(take.object_key)} has been altered since it was stored.")
        wanted = [video_key(job, request, take) for job in jobs]
        missing = {
            key: (job, temporaries.enter_context(store.temporary()))
            for job, key in zip(jobs, wanted, strict=True)
            if key != take.object_key and not store.stat(key)
        }
        if missing:
            _render(store, list(missing.values()), request, clip, facts, generated)
        videos = []
        for key in wanted:
            made = missing[key][1] if key in missing else None
            found = facts if key == take.object_key else _promote(store, made, key)
            videos.append(StoredVideo(key, found.sha256, found.size))
        return videos


def video_key(job: Job, request: ClipRequest, take: Take) -> str:
    """Where today's renderer puts the job's video. A clip that needs nothing is its own video."""
    if job.overlay is None and not needs_finishing(request, take.seconds, take.width, take.height):
        return take.object_key
    return keys.video(
        live_name(job.catalog),
        job.product_id,
        job.variant,
        job.locale,
        job.aspect_ratio,
        job.id,
        take.number,
    )


def _render(
    store: Store,
    outputs: list[tuple[Job, Path]],
    request: ClipRequest,
    clip: Path,
    facts: VideoFacts,
    generated: bool,
) -> None:
    # The typesetter is large, and many plans add nothing to their clips.
    from video_queue.media.ads.production import Ad, make_ads
    from video_queue.worker.scenes import StoredScenes, sources_in

    by_catalog = map_reduce(outputs, lambda output: live_name(output[0].catalog))
    with store.temporary() as fresh:
        if request.provider == FREE_PROVIDER and not is_current_motion(clip):
            # Free footage is only a move over the photo, so an older one is simply made anew.
            photo = store.read(keys.image(request.image_sha256))
            render_motion(photo, request.aspect_ratio, request.duration, request.key, fresh)
            clip = fresh
        sources = sources_in(store, clip, facts, request)
        for catalog, some in by_catalog.items():
            ads = [Ad(Overlay.of_job(job.overlay), job.aspect_ratio, path) for job, path in some]
            scenes = StoredScenes(store, catalog, request.image_sha256)
            make_ads(ads, request, sources, scenes, generated=generated)


def _promote(store: Store, made: Path | None, key: str) -> VideoFacts:
    """The facts of the final object, whether this worker or an earlier one wrote it."""
    if made:
        facts = verify_video(made)
        if store.promote(made, key, facts.sha256):
            return facts
    with store.local_copy(key) as path:
        return verify_stored(store, key, path)

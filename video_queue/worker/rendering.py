"""Making jobs' videos from their stored clip. These functions block."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from video_queue.media.errors import MediaError
from video_queue.media.probe import verify_video
from video_queue.model.media import VideoFacts
from video_queue.model.purchases import Take
from video_queue.model.records import Job, StoredVideo
from video_queue.model.specs import ClipRequest, Overlay
from video_queue.purchasing.steps.footage import verify_stored
from video_queue.storage import keys
from video_queue.storage.protocol import Store


def make_videos(
    store: Store, jobs: Sequence[Job], request: ClipRequest, take: Take, generated: bool
) -> list[StoredVideo]:
    """Store a video for each job, in order. The jobs share a clip, which is decoded once."""
    with store.local_copy(take.object_key) as clip, ExitStack() as temporaries:
        facts = verify_stored(store, take.object_key, clip)
        if facts.sha256 != take.sha256:
            raise MediaError(f"{store.uri(take.object_key)} has been altered since it was stored.")
        outputs = {
            key: (Overlay.from_json(job.overlay), temporaries.enter_context(store.temporary()))
            for job in jobs
            if job.overlay and not store.stat(key := _video_key(job, take))
        }
        if outputs:
            _render(store, clip, request.aspect_ratio, list(outputs.values()), generated)
        videos = []
        for job in jobs:
            key = _video_key(job, take)
            made = outputs[key][1] if key in outputs else None
            found = _promote(store, made, key) if job.overlay else facts
            videos.append(StoredVideo(key, found.sha256, found.size))
        return videos


def _video_key(job: Job, take: Take) -> str:
    if job.overlay is None:
        return take.object_key
    return keys.video(
        job.catalog, job.product_id, job.variant, job.locale, job.aspect_ratio, job.id, take.number
    )


def _render(
    store: Store, clip: Path, ratio: str, outputs: list[tuple[Overlay, Path]], generated: bool
) -> None:
    # The typesetter is large, and many plans lay no text over their clips.
    from video_queue.media.overlay import render_videos

    hashes = {h for overlay, _ in outputs for h in (overlay.font_sha256, overlay.logo_sha256) if h}
    brand_files = {sha256: store.read(keys.brand_file(sha256)) for sha256 in hashes}
    render_videos(clip, ratio, outputs, brand_files, generated)


def _promote(store: Store, made: Path | None, key: str) -> VideoFacts:
    """The facts of the final object, whether this worker or an earlier one wrote it."""
    if made:
        facts = verify_video(made)
        if store.promote(made, key, facts.sha256):
            return facts
    with store.local_copy(key) as path:
        return verify_stored(store, key, path)

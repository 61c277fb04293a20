"""Putting verified footage and videos in the store, and finding what is already there.

These functions block, so the worker calls them off its loop.
"""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from video_queue.ledger.collection import Footage, Video
from video_queue.media.checks import run_checks
from video_queue.media.errors import MediaError
from video_queue.media.probe import verify_video
from video_queue.model.media import VideoFacts
from video_queue.model.records import Case, Take
from video_queue.model.specs import Overlay
from video_queue.model.steps import checks_to_run
from video_queue.storage import keys
from video_queue.storage.protocol import Store


def find_footage(store: Store, case: Case) -> Footage | None:
    """The clip's take, or a later one that a lost ledger knew about."""
    take = case.clip.take - 1
    while store.stat(keys.clip(case.clip.key, take + 1)):
        take += 1
    if take < case.clip.take:
        return None
    key = keys.clip(case.clip.key, take)
    with store.local_copy(key) as path:
        return _footage(case, take, path, _verify_stored(store, key, path))


def keep_footage(store: Store, case: Case, download: Path) -> Footage:
    footage = _footage(case, case.clip.take, download, verify_video(download))
    if store.promote(download, footage.object_key, footage.facts.sha256):
        return footage
    return find_footage(store, case) or footage


def make_videos(store: Store, cases: Sequence[Case], take: Take, generated: bool) -> list[Video]:
    """Videos for some jobs of one clip, which is fetched and decoded once for all of them."""
    request = cases[0].request
    with store.local_copy(take.object_key) as clip, ExitStack() as temporaries:
        facts = _verify_stored(store, take.object_key, clip)
        if facts.sha256 != take.sha256:
            raise MediaError(f"{store.uri(take.object_key)} has been altered since it was stored.")
        checks = {check for case in cases for check in checks_to_run(case, take)}
        findings = {str(k): v for k, v in run_checks(clip, facts, request, checks).items()}
        outputs = {
            key: (Overlay.from_json(case.job.overlay), temporaries.enter_context(store.temporary()))
            for case in cases
            if case.job.overlay and not store.stat(key := _video_key(case, take))
        }
        if outputs:
            _render(store, clip, request.aspect_ratio, list(outputs.values()), generated)
        videos = []
        for case in cases:
            key = _video_key(case, take)
            made = outputs[key][1] if key in outputs else None
            found = _promote(store, made, key) if case.job.overlay else facts
            videos.append(Video(case, take.number, key, found.sha256, found.size, findings))
        return videos


def _footage(case: Case, take: int, path: Path, facts: VideoFacts) -> Footage:
    findings = run_checks(path, facts, case.request, case.rules.checks)
    key = keys.clip(case.clip.key, take)
    return Footage(case, take, key, facts, {str(k): v for k, v in findings.items()})


def _video_key(case: Case, take: Take) -> str:
    job = case.job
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
        return _verify_stored(store, key, path)


def _verify_stored(store: Store, key: str, path: Path) -> VideoFacts:
    try:
        return verify_video(path)
    except MediaError as error:
        raise MediaError(f"{store.uri(key)} is damaged; restore or delete it. {error}") from None

"""Putting verified footage and videos in the store, and finding what is already there.

These functions block, so the worker calls them off its loop.
"""

from collections.abc import Sequence
from pathlib import Path

from video_queue.ledger.collection import Footage
from video_queue.media.checks import run_checks
from video_queue.media.errors import MediaError
from video_queue.media.probe import verify_video
from video_queue.model.media import VideoFacts
from video_queue.model.records import JobContext, Take
from video_queue.model.steps import checks_to_run
from video_queue.storage import keys
from video_queue.storage.protocol import Store


def find_footage(store: Store, case: JobContext) -> Footage | None:
    """The clip's take, or a later one that a lost ledger knew about."""
    take = case.clip.take - 1
    while store.stat(keys.clip(case.clip.key, take + 1)):
        take += 1
    if take < case.clip.take:
        return None
    key = keys.clip(case.clip.key, take)
    with store.local_copy(key) as path:
        return _footage(case, take, path, verify_stored(store, key, path))


def keep_footage(store: Store, case: JobContext, download: Path) -> Footage:
    footage = _footage(case, case.clip.take, download, verify_video(download))
    if store.promote(download, footage.object_key, footage.facts.sha256):
        return footage
    return find_footage(store, case) or footage


def run_missing_checks(
    store: Store, cases: Sequence[JobContext], take: Take
) -> dict[str, str | None]:
    """Run the checks that these jobs' plans ask for and the take has not had."""
    checks = {check for case in cases for check in checks_to_run(case, take)}
    if not checks:
        return {}
    with store.local_copy(take.object_key) as clip:
        facts = verify_stored(store, take.object_key, clip)
        return {str(k): v for k, v in run_checks(clip, facts, cases[0].request, checks).items()}


def _footage(case: JobContext, take: int, path: Path, facts: VideoFacts) -> Footage:
    findings = run_checks(path, facts, case.request, case.rules.checks)
    key = keys.clip(case.clip.key, take)
    return Footage(case, take, key, facts, {str(k): v for k, v in findings.items()})


def verify_stored(store: Store, key: str, path: Path) -> VideoFacts:
    try:
        return verify_video(path)
    except MediaError as error:
        raise MediaError(f"{store.uri(key)} is damaged; restore or delete it. {error}") from None

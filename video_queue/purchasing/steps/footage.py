"""Putting verified footage in the store, and finding what is already there. These block."""

from collections.abc import Collection
from pathlib import Path

from video_queue.media.checks import run_checks
from video_queue.media.errors import MediaError
from video_queue.media.probe import verify_video
from video_queue.model.media import Check, VideoFacts
from video_queue.model.purchases import Take
from video_queue.model.specs import ClipRequest
from video_queue.purchasing.collection import Findings, StoredTake
from video_queue.purchasing.unit_of_work import Lease
from video_queue.storage import keys
from video_queue.storage.protocol import Store


def find_take(store: Store, lease: Lease) -> StoredTake | None:
    """The newest take in the store that the ledger lacks."""
    purchase = lease.purchase
    take = purchase.last_take
    while store.stat(keys.clip(purchase.key, take + 1)):
        take += 1
    if take == purchase.last_take:
        return None
    attempt = purchase.latest_attempt
    # An attempt's output is downloaded only after a poll has found it finished.
    is_source = attempt and attempt.take == take and attempt.polled_at and attempt.finished_at
    key = keys.clip(purchase.key, take)
    with store.local_copy(key) as path:
        facts = verify_stored(store, key, path)
        source = attempt.number if attempt and is_source and not attempt.error else None
        return _describe(lease, take, source, path, facts)


def store_take(store: Store, lease: Lease, download: Path) -> StoredTake:
    """Verify the output of the lease's attempt, and put it under its final key."""
    attempt = lease.attempt
    ours = _describe(lease, attempt.take, attempt.number, download, verify_video(download))
    if store.promote(download, ours.object_key, ours.facts.sha256):
        return ours
    found = find_take(store, lease) or ours
    return ours if found.facts.sha256 == ours.facts.sha256 else found._replace(attempt=None)


def check_take(
    store: Store, take: Take, request: ClipRequest, checks: Collection[Check]
) -> Findings:
    with store.local_copy(take.object_key) as path:
        return _findings(path, verify_stored(store, take.object_key, path), request, checks)


def verify_stored(store: Store, key: str, path: Path) -> VideoFacts:
    try:
        return verify_video(path)
    except MediaError as error:
        raise MediaError(f"{store.uri(key)} is damaged; restore or delete it. {error}") from None


def _describe(
    lease: Lease, take: int, attempt: int | None, path: Path, facts: VideoFacts
) -> StoredTake:
    findings = _findings(path, facts, lease.request, lease.rules.checks)
    return StoredTake(lease, take, attempt, keys.clip(lease.purchase.key, take), facts, findings)


def _findings(
    path: Path, facts: VideoFacts, request: ClipRequest, checks: Collection[Check]
) -> Findings:
    return {
        str(check): reason for check, reason in run_checks(path, facts, request, checks).items()
    }

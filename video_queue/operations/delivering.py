"""Bringing the feeds and manifests in the store up to date. Loads pandas only if there are any."""

from collections.abc import Iterator
from contextlib import contextmanager

from video_queue.model.jobs.decisions import Decision
from video_queue.operations import catalogs
from video_queue.operations.backend import Backend
from video_queue.operations.background import repeating
from video_queue.storage import keys

# Decisions that can take a video out of what is delivered.
WITHDRAWING = (Decision.REJECT, Decision.RETAKE, Decision.REOPEN)
_FEEDS_SECONDS = 60


def refresh(backend: Backend, *, withdrawn: bool) -> None:
    """After a decision. A manifest that only lacks a video can wait for `feeds_sensor`."""
    refresh_feeds(backend)
    for record in catalogs.imports_in_force(backend) if withdrawn else ():
        if backend.store.stat(keys.manifest(record.catalog, record.number)):
            from video_queue.operations.exporting.manifest import current_manifest

            current_manifest(backend, record)


def refresh_feeds(backend: Backend, catalog: str | None = None) -> None:
    if backend.settings.public_url:
        from video_queue.operations.exporting import publishing

        publishing.refresh_feeds(backend, catalog)


@contextmanager
def keeping_feeds_current(backend: Backend) -> Iterator[None]:
    """Refresh the feeds now and then, and on leaving. A sale may end while a worker runs."""
    with repeating(lambda: refresh_feeds(backend), _FEEDS_SECONDS, "feeds"):
        yield
    refresh_feeds(backend)

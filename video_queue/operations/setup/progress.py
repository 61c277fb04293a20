"""Whether a catalog's queue is being worked on, and how long it will take."""

from video_queue.ledger.workers import heartbeats
from video_queue.model.catalog.catalogs import is_within
from video_queue.operations.backend import Backend


def has_worker(backend: Backend, scope: str) -> bool:
    """Say whether a live worker serves this catalog or sample, and not only another."""
    served = backend.ledger.read(heartbeats.live_workers).values()
    return any(is_within(scope, each) for each in served)


class Pace:
    """Estimates the time left from how fast a queue has shrunk while the page has watched it."""

    def __init__(self) -> None:
        self._since: dict[str, tuple[float, int]] = {}

    def seconds_left(self, scope: str, queued: int, now: float) -> float | None:
        """`queued` is 0 while no work is going on, which starts the measuring anew."""
        start, before = self._since.get(scope, (now, 0))
        if not queued or queued > before:
            self._since[scope] = now, queued
        return (now - start) * queued / (before - queued) if 0 < queued < before else None

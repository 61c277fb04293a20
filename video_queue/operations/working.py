"""Running a worker because a person asked for one."""

from video_queue.ledger.jobs import counts, renders
from video_queue.model.catalogs import is_within
from video_queue.model.states import IN_PROGRESS, State
from video_queue.operations.backend import Backend
from video_queue.providers.registry import check_access
from video_queue.purchasing import breaker, claims
from video_queue.worker.loop import Ending, work


def start_work(backend: Backend, *, until_idle: bool, catalog: str | None = None) -> Ending:
    """Refuses a set-up that cannot work. What waits on a timer is looked at at once."""
    unfinished = backend.ledger.read(counts.current, (State.READY, *IN_PROGRESS))
    for provider in {count.provider for count in unfinished if is_within(count.catalog, catalog)}:
        check_access(provider)
    backend.store.check()
    backend.journal.sync()
    backend.ledger.write(breaker.probe_now)
    backend.ledger.write(claims.retry_held_now)
    backend.ledger.write(renders.retry_held_now)
    return work(
        backend.settings, backend.ledger, backend.store, until_idle=until_idle, catalog=catalog
    )

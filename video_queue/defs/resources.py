"""What every asset, op and sensor is given. Nothing is opened until one of them runs."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import dagster as dg

from video_queue.defs.failures import refusals
from video_queue.ledger.workers import runs
from video_queue.model.errors import UnavailableError
from video_queue.operations.backend import Backend, open_backend
from video_queue.operations.progress import Progress, no_progress

PARTITION_TAG = "dagster/partition"
_BEATS_PER_LIFETIME = 6


def resources(
    backend: Backend | None = None, progress: Progress = no_progress
) -> dict[str, dg.ResourceDefinition]:
    """A terminal brings its own open backend and progress bars."""

    @dg.resource(description="The ledger and the store that the VIDEO_QUEUE_* variables name.")
    def backend_resource(context: dg.InitResourceContext) -> Iterator[Backend]:
        with ExitStack() as stack:
            with refusals():
                opened = backend or stack.enter_context(open_backend())
                if context.run:
                    stack.enter_context(_heartbeat(opened, context.run))
            yield opened

    return {
        "backend": backend_resource,
        "progress": dg.ResourceDefinition.hardcoded_resource(
            progress, "Hears how far a long stage has got."
        ),
    }


@contextmanager
def _heartbeat(backend: Backend, run: dg.DagsterRun) -> Iterator[None]:
    # Longer than a lease, since pandas can keep this thread waiting for seconds.
    lifetime = max(2 * backend.settings.lease_seconds, 10)
    ended = threading.Event()

    def beat() -> None:
        backend.ledger.write(runs.beat, run.run_id, run.tags.get(PARTITION_TAG), lifetime)

    def keep_beating() -> None:
        while not ended.wait(lifetime / _BEATS_PER_LIFETIME):
            with suppress(UnavailableError):
                beat()

    beat()
    thread = threading.Thread(target=keep_beating, name="run-heartbeat", daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
        with suppress(UnavailableError):
            backend.ledger.write(runs.sign_off, run.run_id, lifetime)

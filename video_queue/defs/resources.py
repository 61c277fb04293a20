"""What every asset, op and sensor is given. Nothing is opened until one of them runs."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

import dagster as dg

from video_queue.defs.failures import refusals
from video_queue.ledger import runs
from video_queue.model.errors import UnavailableError
from video_queue.operations.progress import Progress, no_progress
from video_queue.operations.site import Site, open_site

PARTITION_TAG = "dagster/partition"
_BEATS_PER_LIFETIME = 6


def resources(
    site: Site | None = None, progress: Progress = no_progress
) -> dict[str, dg.ResourceDefinition]:
    """A terminal brings its own open site and progress bars."""

    @dg.resource(description="The ledger and the store that the VIDEO_QUEUE_* variables name.")
    def site_resource(context: dg.InitResourceContext) -> Iterator[Site]:
        with ExitStack() as stack:
            with refusals():
                opened = site or stack.enter_context(open_site())
                if context.run:
                    stack.enter_context(_heartbeat(opened, context.run))
            yield opened

    return {
        "site": site_resource,
        "progress": dg.ResourceDefinition.hardcoded_resource(
            progress, "Hears how far a long stage has got."
        ),
    }


@contextmanager
def _heartbeat(site: Site, run: dg.DagsterRun) -> Iterator[None]:
    # Longer than a lease, since pandas can keep this thread waiting for seconds.
    lifetime = max(2 * site.settings.lease_seconds, 10)
    ended = threading.Event()

    def beat() -> None:
        site.ledger.write(runs.beat, run.run_id, run.tags.get(PARTITION_TAG), lifetime)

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
            site.ledger.write(runs.sign_off, run.run_id, lifetime)

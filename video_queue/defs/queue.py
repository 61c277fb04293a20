"""The `advance_queue` op graph: recover, then work on every slot, then observe."""

from collections.abc import Iterator

import dagster as dg
from pydantic import Field

from video_queue.defs import cluster
from video_queue.defs.assets import metadata
from video_queue.defs.assets.partitions import PARTITIONS_NAME
from video_queue.defs.failures import refusals
from video_queue.defs.runs import OUR_RUNS, QUEUE_JOB, SLICE_SECONDS
from video_queue.ledger.catalog import catalogs, sweep
from video_queue.operations.backend import Backend
from video_queue.operations.health import health
from video_queue.settings import read_settings
from video_queue.worker import loop

_ENDINGS = {
    loop.Ending.IDLE: "All that is left waits for a person, the budget or a paused provider.",
    loop.Ending.TIME_UP: "The time slice is over. The next run goes on from here.",
    loop.Ending.INTERRUPTED: "Stopped on request, with every submit's reply on record.",
}


class WorkConfig(dg.Config):
    seconds: float = Field(default=SLICE_SECONDS, gt=0, description="The time slice.")


# The ops pass no data to each other, so that machines need share no folder.
@dg.op(out=dg.DynamicOut(dg.Nothing))
def recover(backend: dg.ResourceParam[Backend]) -> Iterator[dg.DynamicOutput[None]]:
    """Checks the store, finishes the switch to an import that a crash cut short, and fans out.

    Expired leases need no step of their own: the next claim takes them.
    """
    with refusals():
        backend.store.check()
        sweep.finish_sweeps(backend.ledger)
        slots = max(cluster.work_slots(backend.settings), 1)
    for slot in range(1, slots + 1):
        yield dg.DynamicOutput(None, mapping_key=str(slot))


@dg.op(ins={"slot": dg.In(dg.Nothing)}, out=dg.Out(dg.Nothing))
def work(
    context: dg.OpExecutionContext, config: WorkConfig, backend: dg.ResourceParam[Backend]
) -> None:
    """Runs a worker for one time slice: submits, polls, downloads and renders."""
    with refusals():
        parts = (backend.settings, backend.ledger, backend.store)
        ending = loop.work(*parts, until_idle=True, seconds=config.seconds)
    context.log.info(_ENDINGS[ending])


@dg.op(ins={"slots": dg.In(dg.Nothing)}, out=dg.Out(dg.Nothing))
def observe(context: dg.OpExecutionContext, backend: dg.ResourceParam[Backend]) -> None:
    """Reports each unfinished catalog's progress on `videos`, and leaves its status alone."""
    with refusals():
        for name in backend.ledger.read(catalogs.read):
            figures = backend.ledger.read(health, name, exact=True)
            if figures.jobs_left and (key := figures.catalogs[0].current_import):
                context.instance.add_dynamic_partitions(PARTITIONS_NAME, [key])
                shown = metadata.progress(backend, figures)
                context.log_event(dg.AssetObservation("videos", partition=key, metadata=shown))


@dg.job(name=QUEUE_JOB, executor_def=cluster.executor(read_settings()), run_tags=OUR_RUNS)
def advance_queue() -> None:
    """Works the queue of every catalog for one time slice. `queue_sensor` launches it."""
    observe(recover().map(work).collect())

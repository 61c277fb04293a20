"""The `advance_queue` op graph: recover, then work on every slot, then observe."""

from collections.abc import Iterator

import dagster as dg
from pydantic import Field

from video_queue.defs import cluster
from video_queue.defs.assets import metadata
from video_queue.defs.failures import refusals
from video_queue.defs.pipeline import OUR_RUNS, PARTITIONS_NAME, QUEUE_JOB, Pipeline
from video_queue.defs.resources import Queue
from video_queue.defs.runs import SLICE_SECONDS
from video_queue.operations import catalogs, working
from video_queue.operations.unattended import dispatch
from video_queue.operations.unattended.dispatch import CatalogStatus
from video_queue.operations.working import Ending
from video_queue.settings import read_settings

_ENDINGS = {
    Ending.IDLE: "All that is left waits for a person, the budget or a paused provider.",
    Ending.TIME_UP: "The time slice is over. The next run goes on from here.",
    Ending.INTERRUPTED: "Stopped on request, with every submit's reply on record.",
}


class WorkConfig(dg.Config):
    seconds: float = Field(default=SLICE_SECONDS, gt=0, description="The time slice.")


# The ops pass no data to each other, so that machines need share no folder.
@dg.op(name="video_queue_recover", out=dg.DynamicOut(dg.Nothing))
def recover(video_queue: Queue) -> Iterator[dg.DynamicOutput[None]]:
    """Checks the store, finishes the switch to an import that a crash cut short, and fans out.

    Expired leases need no step of their own: the next claim takes them.
    """
    with refusals():
        working.recover(video_queue.backend)
        slots = max(cluster.work_slots(video_queue.settings), 1)
    for slot in range(1, slots + 1):
        yield dg.DynamicOutput(None, mapping_key=str(slot))


@dg.op(name="video_queue_work", ins={"slot": dg.In(dg.Nothing)}, out=dg.Out(dg.Nothing))
def work(context: dg.OpExecutionContext, config: WorkConfig, video_queue: Queue) -> None:
    """Runs a worker for one time slice: submits, polls, downloads and renders."""
    with refusals():
        ending = working.work_slice(video_queue.backend, config.seconds)
    context.log.info(_ENDINGS[ending])


def advance_queue(pipeline: Pipeline) -> dg.JobDefinition:
    @dg.op(name="video_queue_observe", ins={"slots": dg.In(dg.Nothing)}, out=dg.Out(dg.Nothing))
    def observe(context: dg.OpExecutionContext, video_queue: Queue) -> None:
        """Reports each unfinished catalog's progress on `videos`, and leaves its colour alone."""
        with refusals():
            for record in catalogs.imports_in_force(backend := video_queue.backend):
                status, health = dispatch.catalog_progress(backend, record.scope)
                if health.jobs_left and status is not CatalogStatus.MADE:
                    context.instance.add_dynamic_partitions(PARTITIONS_NAME, [record.key])
                    videos, shown = pipeline.key("videos"), metadata.progress(backend, health)
                    event = dg.AssetObservation(videos, partition=record.key, metadata=shown)
                    context.log_event(event)

    executor = cluster.executor(read_settings(**pipeline.settings))

    @dg.job(name=QUEUE_JOB, executor_def=executor, run_tags=OUR_RUNS)
    def job() -> None:
        """Works the queue of every catalog for one time slice. `queue_sensor` launches it."""
        # An op's own name must be unique in a user's whole project.
        slots = recover.alias("recover")().map(work.alias("work"))
        observe.alias("observe")(slots.collect())

    return job

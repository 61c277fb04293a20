"""The `videos` asset, which alone decides whether an import's partition is green or red."""

from typing import Any

import dagster as dg
from pydantic import Field

from video_queue.defs.assets import checks, columns, metadata
from video_queue.defs.assets.imports import Results, video_jobs
from video_queue.defs.assets.partitions import GROUP, IMPORTS
from video_queue.defs.failures import refusals
from video_queue.ledger.catalog import imports
from video_queue.model.errors import UserError
from video_queue.model.imports import Import, ImportStatus
from video_queue.model.states import State
from video_queue.operations import deciding, dispatch
from video_queue.operations.backend import Backend
from video_queue.operations.dispatch import CatalogStatus
from video_queue.operations.exporting.manifest import write_manifest
from video_queue.operations.health import health
from video_queue.operations.working import start_work
from video_queue.worker.loop import work


class VideosConfig(dg.Config):
    retry_failed: bool = Field(
        default=True,
        description="First queue again what failed and cannot be paid for twice. "
        "That never includes an unknown submit.",
    )
    seconds: float | None = Field(
        default=None, description="Work no longer than this, and leave the rest to advance_queue."
    )


@dg.asset(
    deps=[video_jobs],
    partitions_def=IMPORTS,
    group_name=GROUP,
    kinds={"python"},
    metadata=columns.describe(columns.VIDEOS, columns.VIDEO_SOURCES),
    output_required=False,
    check_specs=[checks.QUEUE_AGE, checks.UNKNOWN_SUBMITS, checks.REVIEW_BACKLOG],
)
def videos(
    context: dg.AssetExecutionContext, config: VideosConfig, backend: dg.ResourceParam[Backend]
) -> Results:
    """The finished videos, and their manifest.

    **Green:** every job is complete or cancelled. **Red:** a job needs attention; once the fault
    is gone, a backfill buys only what is missing. **Neither:** work, reviews or budget are awaited,
    and the latest observation says which.
    """
    with refusals():
        record = backend.ledger.read(imports.get, context.partition_key)
        in_force = backend.ledger.read(imports.in_force, record.scope)
        in_force = in_force or backend.ledger.read(imports.in_force, record.catalog)
        if in_force and record.number < in_force.number:
            yield dg.MaterializeResult(metadata={"replaced by": in_force.key})
            yield from _queue_checks(backend)
        else:
            _require_loaded(record)
            yield from _make(context, config, backend, record)


def _require_loaded(record: Import) -> None:
    if record.status is not ImportStatus.LOADED:
        advice = record.detail or "Materialize video_jobs first."
        raise UserError(f"Import {record.key} is {record.status}, so it has no jobs. {advice}")


def _make(
    context: dg.AssetExecutionContext, config: VideosConfig, backend: Backend, record: Import
) -> Results:
    catalog = record.scope
    # If this run dies, its partition turns red, and the sensor must know to look again.
    dispatch.record_outcome(backend, record.key, None)
    if config.retry_failed and (requeued := deciding.requeue(backend, catalog)):
        context.log.info(f"Jobs queued again: {requeued:,}.")
    if config.seconds is None:
        start_work(backend, until_idle=True, catalog=catalog)
    elif config.seconds > 0:
        parts = (backend.settings, backend.ledger, backend.store)
        work(*parts, until_idle=True, seconds=config.seconds, catalog=catalog)

    standing, figures = backend.ledger.read(dispatch.standing, catalog)
    shown: dict[str, Any] = metadata.thumbnails(backend, catalog) | metadata.progress(
        backend, figures
    )
    if standing in (CatalogStatus.COMPLETE, CatalogStatus.NEEDS_ATTENTION):
        shown["manifest"] = dg.MetadataValue.path(write_manifest(backend, record))
    if standing is CatalogStatus.NEEDS_ATTENTION:
        shown = metadata.held_jobs(backend, catalog) | shown
    if standing is CatalogStatus.COMPLETE:
        shown["dagster/partition_row_count"] = figures.states[State.COMPLETE]
        described = columns.describe(columns.VIDEOS, columns.VIDEO_SOURCES)
        yield dg.MaterializeResult(metadata=shown | described)
    else:
        context.log_event(dg.AssetObservation("videos", partition=record.key, metadata=shown))
    yield from _queue_checks(backend)
    dispatch.record_outcome(backend, record.key, dispatch.outcome(standing, figures))
    if standing is CatalogStatus.NEEDS_ATTENTION:
        raise dg.Failure(
            f"Jobs that need attention: {figures.states[State.NEEDS_ATTENTION]:,}. Once the fault "
            "is gone, materialize this partition again; or decide with resolve_jobs or retry_jobs.",
            shown,
            allow_retries=False,
        )


def _queue_checks(backend: Backend) -> Results:
    for finding in checks.queue_findings(backend.ledger.read(health)):
        yield finding.result()

"""What the assets of one import share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import dagster as dg

from video_queue.defs.failures import refusals
from video_queue.model.catalog.imports import Import, ImportStatus
from video_queue.model.errors import UserError
from video_queue.operations import catalogs
from video_queue.operations.backend import Backend
from video_queue.operations.unattended import dispatch

Results = Iterator[dg.MaterializeResult[None] | dg.AssetCheckResult]


@contextmanager
def stage(context: dg.AssetExecutionContext, backend: Backend) -> Iterator[Import]:
    """Yields the partition's import. A failure is noted, so that no sensor shows it again."""
    with refusals():
        key = context.partition_key
        record = catalogs.get_import(backend, key)
        try:
            yield record
        except (UserError, dg.Failure):
            dispatch.record_outcome(backend, key, catalogs.get_import(backend, key).status)
            raise


def loaded_import(backend: Backend, key: str) -> Import:
    record = catalogs.get_import(backend, key)
    if record.status is not ImportStatus.LOADED:
        advice = record.detail or "Materialize video_jobs first."
        raise UserError(f"Import {key} is {record.status}, so it has no jobs. {advice}")
    return record


def observe(context: dg.AssetExecutionContext, shown: dict[str, Any]) -> None:
    event = dg.AssetObservation(context.asset_key, partition=context.partition_key, metadata=shown)
    context.log_event(event)


def fail(context: dg.AssetExecutionContext, why: str, details: dict[str, Any]) -> NoReturn:
    # A failure shows only in its run's log, and an observation on the partition's own page.
    observe(context, {"why": why, **details})
    raise dg.Failure(why, details, allow_retries=False)

"""The three layers of an import: its stored file, its products and its jobs."""

from collections.abc import Iterator
from typing import Any, NoReturn

import dagster as dg

from video_queue.catalog.schemas import JOBS
from video_queue.catalog.snapshot import SNAPSHOT
from video_queue.defs.assets import checks, columns, metadata
from video_queue.defs.assets.partitions import GROUP, IMPORTS
from video_queue.defs.failures import refusals
from video_queue.ledger.catalog import inbox
from video_queue.model.imports import ImportStatus
from video_queue.operations import dispatch, importing
from video_queue.operations.backend import Backend
from video_queue.operations.progress import Progress

Results = Iterator[dg.MaterializeResult[None] | dg.AssetCheckResult]


@dg.asset(
    partitions_def=IMPORTS,
    group_name=GROUP,
    kinds={"csv"},
    metadata=columns.describe(columns.IMPORT),
    check_specs=[checks.schema_spec(columns.IMPORT), checks.INBOX_ACCEPTED],
)
def catalog_import(
    context: dg.AssetExecutionContext, backend: dg.ResourceParam[Backend]
) -> Results:
    """A product file and its plan, stored unchanged.

    Each import is one partition. To add one, drop a CSV into `inbox/<catalog>/` in the store, or
    launch the `import_catalog` job. Materializing it verifies both files against their hashes.
    """
    with refusals():
        stored = importing.open_import(backend, context.partition_key)
        record, size = stored.record, len(stored.source())
        stored.plan_data()
        refused = backend.ledger.read(inbox.refusals)
    yield dg.MaterializeResult(
        metadata={
            "file": record.file_name,
            "bytes": size,
            "arrived": dg.MetadataValue.timestamp(record.arrived_at),
            "previous import": f"{record.catalog}-{record.previous}" if record.previous else "none",
            "dagster/uri": backend.store.uri(stored.source_key),
            "sha256": record.csv_sha256,
            "plan": dg.MetadataValue.path(backend.store.uri(stored.plan_key)),
        },
        check_results=[
            checks.matches_schema(columns.IMPORT, [columns.import_frame(stored)]).result(),
            checks.inbox_accepted(refused).result(),
        ],
    )


@dg.asset(
    deps=[catalog_import],
    partitions_def=IMPORTS,
    group_name=GROUP,
    kinds={"pandas", "parquet"},
    metadata=columns.describe(SNAPSHOT, columns.SNAPSHOT_SOURCES),
    check_specs=[checks.schema_spec(SNAPSHOT), checks.ROWS_ARE_VALID],
)
def product_snapshot(
    context: dg.AssetExecutionContext,
    backend: dg.ResourceParam[Backend],
    progress: dg.ResourceParam[Progress],
) -> Results:
    """One validated row for each product.

    Variant rows are folded in and images are stored by hash, so jobs never read the live file or
    its URLs. A rejected file fails here, with its report, and makes or cancels no job.
    """
    with refusals():
        record = importing.take_snapshot(backend, context.partition_key, progress)
        if record.status is ImportStatus.REJECTED:
            _refuse(
                context,
                f"Import {record.key} is rejected. {record.detail} No job was made or cancelled. "
                "Correct the file and import it again.",
                metadata.report(record),
            )
        stored = importing.StoredImport(backend.store, record)
        valid = checks.matches_schema(SNAPSHOT, [stored.snapshot()])
    summary = record.summary
    yield dg.MaterializeResult(
        metadata={
            "dagster/partition_row_count": summary["products"],
            "products with jobs": summary["products_with_jobs"],
            "invalid rows": summary["invalid_rows"],
            **metadata.report(record),
            "read as": f"{summary['platform']}, {summary['encoding']}",
            "dagster/uri": backend.store.uri(stored.snapshot_key),
            **columns.describe(SNAPSHOT, columns.SNAPSHOT_SOURCES),
        },
        check_results=[valid.result(), checks.rows_are_valid(record).result()],
    )


@dg.asset(
    deps=[product_snapshot],
    partitions_def=IMPORTS,
    group_name=GROUP,
    kinds={"sql", "parquet"},
    metadata=columns.describe(JOBS, columns.JOB_SOURCES),
    check_specs=[checks.schema_spec(JOBS)],
)
def video_jobs(
    context: dg.AssetExecutionContext,
    backend: dg.ResourceParam[Backend],
    progress: dg.ResourceParam[Progress],
) -> Results:
    """One job for each wanted video.

    A job is a product × template × variant × locale × aspect ratio, and an unchanged one is
    reused. An import that would drop or buy again much of its catalog fails here as *held*, until
    you launch `confirm_import`. An older import never displaces a newer one.
    """
    with refusals():
        dispatch.hand_over(backend, context.partition_key)
        record = importing.make_jobs(backend, context.partition_key, progress)
        summary = record.summary
        changes = {f"products {how}": summary.get(how) for how in ("added", "changed", "dropped")}
        if record.status is ImportStatus.HELD:
            _refuse(
                context,
                f"Import {record.key} is held. {record.detail} "
                f"If that is meant, launch the confirm_import job with partition: {record.key}",
                changes,
            )
        valid = checks.matches_schema(
            JOBS, importing.StoredImport(backend.store, record).job_specs()
        )
    yield dg.MaterializeResult(
        metadata={
            "dagster/partition_row_count": summary["jobs"],
            **changes,
            **columns.describe(JOBS, columns.JOB_SOURCES),
        },
        check_results=[valid.result()],
    )


def _refuse(context: dg.AssetExecutionContext, why: str, details: dict[str, Any]) -> NoReturn:
    # A failure shows only in its run's log, and an observation on the partition's own page.
    shown = {"why": why, **details}
    context.log_event(
        dg.AssetObservation(context.asset_key, partition=context.partition_key, metadata=shown)
    )
    raise dg.Failure(why, details, allow_retries=False)

"""The three layers of an import: its stored file, its products and its jobs."""

from collections.abc import Sequence

import dagster as dg

from video_queue.catalog.schemas import JOBS
from video_queue.catalog.snapshot import SNAPSHOT
from video_queue.defs.assets import checks, columns, metadata
from video_queue.defs.assets.stages import Results, fail, stage
from video_queue.defs.pipeline import Pipeline
from video_queue.defs.resources import Queue
from video_queue.model.catalog.imports import ImportStatus
from video_queue.operations import importing
from video_queue.operations.unattended import dispatch


def catalog_import(pipeline: Pipeline, sources: Sequence[dg.AssetKey]) -> dg.AssetsDefinition:
    @dg.asset(
        **pipeline.placed("catalog_import", after=sources),
        kinds={"csv"},
        metadata=columns.describe(pipeline, columns.IMPORT),
        check_specs=checks.specs(pipeline, "catalog_import"),
    )
    def asset(context: dg.AssetExecutionContext, video_queue: Queue) -> Results:
        """A product file and its plan, stored unchanged.

        Each import is one partition. To add one, drop a CSV into `inbox/<catalog>/` in the store,
        or launch `import_catalog`. Materializing it verifies both files against their hashes.
        """
        with stage(context, backend := video_queue.backend) as record:
            stored = importing.StoredImport(backend.store, record)
            size = len(stored.source())
            stored.plan_data()
            findings = [
                checks.matches_schema(columns.IMPORT, [columns.import_frame(stored)]),
                checks.inbox_accepted(backend),
                checks.sources_fetched(backend),
            ]
        previous = f"{record.catalog}-{record.previous}" if record.previous else "none"
        yield dg.MaterializeResult(
            metadata={
                "file": record.file_name,
                "bytes": size,
                "arrived": dg.MetadataValue.timestamp(record.arrived_at),
                "previous import": previous,
                "dagster/uri": backend.store.uri(stored.source_key),
                "sha256": record.csv_sha256,
                "plan": dg.MetadataValue.path(backend.store.uri(stored.plan_key)),
            },
            check_results=[finding.result() for finding in findings],
        )

    return asset


def product_snapshot(pipeline: Pipeline) -> dg.AssetsDefinition:
    described = columns.describe(pipeline, SNAPSHOT, columns.SNAPSHOT_SOURCES)

    @dg.asset(
        **pipeline.placed("product_snapshot"),
        kinds={"pandas", "parquet"},
        metadata=described,
        check_specs=checks.specs(pipeline, "product_snapshot"),
    )
    def asset(context: dg.AssetExecutionContext, video_queue: Queue) -> Results:
        """One validated row for each product.

        Variant rows are folded in and images are stored by hash, so jobs never read the live file
        or its URLs. A rejected file fails here, with its report, and makes or cancels no job.
        """
        with stage(context, backend := video_queue.backend) as record:
            if record.status is not ImportStatus.REJECTED:
                record = importing.take_snapshot(backend, record.key)
            if record.status is ImportStatus.REJECTED:
                fail(
                    context,
                    f"Import {record.key} is rejected. {record.detail} "
                    "No job was made or cancelled. Correct the file and import it again.",
                    metadata.report(record),
                )
            stored = importing.StoredImport(backend.store, record)
            findings = [
                checks.matches_schema(SNAPSHOT, [stored.snapshot()]),
                checks.rows_are_valid(backend),
            ]
            if record.status is ImportStatus.REGISTERED:
                dispatch.record_outcome(backend, record.key, record.status)
        summary = record.summary
        yield dg.MaterializeResult(
            metadata={
                "dagster/partition_row_count": summary["products"],
                "products with jobs": summary["products_with_jobs"],
                "invalid rows": summary["invalid_rows"],
                **metadata.report(record),
                "read as": f"{summary['platform']}, {summary['encoding']}",
                "dagster/uri": backend.store.uri(stored.snapshot_key),
                **described,
            },
            check_results=[finding.result() for finding in findings],
        )

    return asset


def video_jobs(pipeline: Pipeline) -> dg.AssetsDefinition:
    described = columns.describe(pipeline, JOBS, columns.JOB_SOURCES)

    @dg.asset(
        **pipeline.placed("video_jobs"),
        kinds={"sql", "parquet"},
        metadata=described,
        check_specs=checks.specs(pipeline, "video_jobs"),
    )
    def asset(context: dg.AssetExecutionContext, video_queue: Queue) -> Results:
        """One job for each wanted video.

        A job is a product × template × variant × locale × aspect ratio, and an unchanged one is
        reused. An import that would drop or buy again much of its catalog fails here as *held*,
        until you launch `confirm_import`. An older import never displaces a newer one.
        """
        with stage(context, backend := video_queue.backend) as record:
            # Only a person lifts a hold.
            if record.status is not ImportStatus.HELD:
                dispatch.hand_over(backend, record.key)
                record = importing.make_jobs(backend, record.key)
            summary = record.summary
            changes = {f"products {h}": summary.get(h) for h in ("added", "changed", "dropped")}
            if record.status is ImportStatus.HELD:
                fail(
                    context,
                    f"Import {record.key} is held. {record.detail} "
                    f"If that is meant, launch the confirm_import job with partition: {record.key}",
                    changes,
                )
            specs = importing.StoredImport(backend.store, record).job_specs()
            valid = checks.matches_schema(JOBS, specs)
        yield dg.MaterializeResult(
            metadata={"dagster/partition_row_count": summary["jobs"], **changes, **described},
            check_results=[valid.result()],
        )

    return asset

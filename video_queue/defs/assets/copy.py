"""The layer between an import's products and its jobs: the words that a text model supplies."""

import dagster as dg

from video_queue.catalog.copy.schema import COPY, copy_frame
from video_queue.defs.assets import checks, columns
from video_queue.defs.assets.stages import Results, stage
from video_queue.defs.pipeline import Pipeline
from video_queue.defs.resources import Queue
from video_queue.model.catalog.imports import ImportStatus
from video_queue.operations import importing
from video_queue.operations.unattended import dispatch

_PLAN = ["catalog_import.plan"]
_TEXTS = [*_PLAN, *(f"product_snapshot.{name}" for name in ("name", "description", "category"))]
_SOURCES = dict.fromkeys(COPY.columns, _TEXTS) | {
    "product_id": ["product_snapshot.id"],
    **dict.fromkeys(("field", "locale", "task"), _PLAN),
}


def product_copy(pipeline: Pipeline) -> dg.AssetsDefinition:
    described = columns.describe(pipeline, COPY, _SOURCES)

    @dg.asset(
        **pipeline.placed("product_copy"),
        kinds={"sql"},
        metadata=described,
        check_specs=checks.specs(pipeline, "product_copy"),
    )
    def asset(context: dg.AssetExecutionContext, video_queue: Queue) -> Results:
        """Translations and written fields, if the plan has a `[text]` section.

        Each string is bought once, so running this again goes on where it stopped. A held import
        buys nothing. A string with no usable answer holds only the jobs that need it.
        """

        def log_progress(_: str, done: int, total: int) -> None:
            if done > logged[-1] and (done == total or done - logged[-1] >= total / 20):
                logged.append(done)
                context.log.info(f"{done:,} of {total:,} text requests are answered.")

        logged = [0]
        with stage(context, backend := video_queue.backend) as record:
            # Only a person lifts a hold.
            if record.status is not ImportStatus.HELD:
                dispatch.hand_over(backend, record.key)
                importing.write_copy(backend, record.key, log_progress)
            frame = copy_frame(importing.needed_strings(backend, record.key))
            valid = checks.matches_schema(COPY, [frame])
        yield dg.MaterializeResult(
            metadata={
                "dagster/partition_row_count": len(frame),
                "failed strings": int(frame["problem"].notna().sum()),
                "corrected strings": int(frame["is_corrected"].sum()),
                **described,
            },
            check_results=[valid.result()],
        )

    return asset

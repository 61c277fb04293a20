"""Asset checks. None is partitioned, so each shows its latest result and an old fault clears."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import dagster as dg
import pandas as pd
import pandera.pandas as pa
from pandera.errors import SchemaErrors

from video_queue.defs.assets.metadata import report, table
from video_queue.model.imports import Import
from video_queue.model.states import State
from video_queue.operations.health import Health

OLD_QUEUE_HOURS = 6
LARGE_BACKLOG = 100
OLD_REVIEW_HOURS = 24
# Every row was validated when it was written, so reading back the first ones is enough.
ROWS_READ_BACK = 20_000


class Finding(NamedTuple):
    """A check's result, which either a run or a sensor can report."""

    spec: dg.AssetCheckSpec
    passed: bool
    metadata: dict[str, Any]

    def result(self) -> dg.AssetCheckResult:
        return dg.AssetCheckResult(**self._fields_of_event())

    def evaluation(self) -> dg.AssetCheckEvaluation:
        return dg.AssetCheckEvaluation(**self._fields_of_event())

    def _fields_of_event(self) -> dict[str, Any]:
        severities = dg.AssetCheckSeverity
        return {
            "asset_key": self.spec.asset_key,
            "check_name": self.spec.name,
            "passed": self.passed,
            "metadata": self.metadata,
            "severity": severities.WARN if self.spec in _WARNINGS else severities.ERROR,
        }


def schema_spec(schema: pa.DataFrameSchema) -> dg.AssetCheckSpec:
    return dg.AssetCheckSpec(
        "matches_schema",
        asset=str(schema.name),
        description="The stored rows, read back, pass the asset's Pandera schema.",
        blocking=True,
    )


INBOX_ACCEPTED = dg.AssetCheckSpec(
    "inbox_files_accepted",
    asset="catalog_import",
    description="No file in the inbox is refused, as one is for a bad plan or a missing API key.",
)
ROWS_ARE_VALID = dg.AssetCheckSpec(
    "rows_are_valid",
    asset="product_snapshot",
    description="Every product in the latest file meets the Pandera rules. Others make no video.",
)
QUEUE_AGE = dg.AssetCheckSpec(
    "queue_is_moving",
    asset="videos",
    description=f"No job of any catalog has waited in one state for {OLD_QUEUE_HOURS} hours.",
)
UNKNOWN_SUBMITS = dg.AssetCheckSpec(
    "no_unknown_submits",
    asset="videos",
    description="Every submit has a known outcome. One that has none may have been charged, "
    "and is never sent again unasked: see `resolve_jobs`.",
)
REVIEW_BACKLOG = dg.AssetCheckSpec(
    "reviews_keep_up",
    asset="videos",
    description=f"Fewer than {LARGE_BACKLOG} videos wait for review, "
    f"and none has for {OLD_REVIEW_HOURS} hours.",
)
_WARNINGS = (ROWS_ARE_VALID, QUEUE_AGE, UNKNOWN_SUBMITS, REVIEW_BACKLOG)


def news(
    instance: dg.DagsterInstance, findings: Iterable[Finding]
) -> list[dg.AssetCheckEvaluation]:
    """The findings that the UI does not yet show."""
    return [finding.evaluation() for finding in findings if not _is_shown(instance, finding)]


def matches_schema(schema: pa.DataFrameSchema, frames: Iterable[pd.DataFrame]) -> Finding:
    rows = 0
    for frame in frames:
        try:
            rows += len(schema.validate(frame.head(ROWS_READ_BACK - rows), lazy=True))
        except SchemaErrors as errors:
            broken = errors.failure_cases.groupby(["column", "check"], dropna=False).size()
            breaches = table(("column", "rule", "rows"), broken.reset_index().to_numpy().tolist())
            return Finding(schema_spec(schema), False, {"breaches": breaches})
        if rows >= ROWS_READ_BACK:
            break
    return Finding(schema_spec(schema), True, {"rows read back": rows})


def inbox_accepted(refusals: Mapping[str, str]) -> Finding:
    refused = {"refused": table(("file", "why"), refusals.items())} if refusals else {}
    return Finding(INBOX_ACCEPTED, not refusals, {"files refused": len(refusals), **refused})


def rows_are_valid(record: Import) -> Finding:
    invalid = record.summary["invalid_rows"]
    metadata = {"import": record.key, "invalid rows": invalid, **report(record)}
    return Finding(ROWS_ARE_VALID, not invalid, metadata)


def queue_findings(health: Health) -> list[Finding]:
    waited = (health.oldest_waiting_seconds or 0) / 3600
    in_review = health.seconds_in_state.get(State.REVIEW, 0) / 3600
    backlog, unknown = health.review_backlog, health.unknown_submits
    return [
        Finding(QUEUE_AGE, waited < OLD_QUEUE_HOURS, {"longest wait (hours)": round(waited, 2)}),
        Finding(UNKNOWN_SUBMITS, not unknown, {"unknown submits": unknown}),
        Finding(
            REVIEW_BACKLOG,
            backlog < LARGE_BACKLOG and in_review < OLD_REVIEW_HOURS,
            {"videos to review": backlog, "longest wait (hours)": round(in_review, 2)},
        ),
    ]


def _is_shown(instance: dg.DagsterInstance, finding: Finding) -> bool:
    record = instance.get_latest_asset_check_evaluation_record(finding.spec.key)
    if record is None:
        return False
    if not isinstance(last := record.evaluation, dg.AssetCheckEvaluation):
        # A run has planned the check. If that run failed earlier on, the UI shows it as red.
        run = instance.get_run_by_id(record.run_id)
        return finding.passed and run is not None and not run.is_finished
    # The UI hides a result from before the latest materialization, of whichever partition.
    made = instance.get_latest_materialization_event(finding.spec.asset_key)
    is_from_sensor_since = made and not record.run_id and record.create_timestamp > made.timestamp
    if made and made.run_id != record.run_id and not is_from_sensor_since:
        return False
    # The figures of a warning drift all the time.
    is_same = finding.spec in _WARNINGS or last.metadata == finding.evaluation().metadata
    return is_same and last.passed == finding.passed

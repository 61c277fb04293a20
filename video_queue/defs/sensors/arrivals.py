"""The sensors that start imports: from the inbox, and from a plan's address."""

import dagster as dg

from video_queue.defs.assets import checks
from video_queue.defs.failures import refusals
from video_queue.defs.launchpad import fetch_source
from video_queue.defs.pipeline import IMPORTS, MAKE_JOB, Pipeline
from video_queue.defs.resources import Queue
from video_queue.defs.runs import SLICE_SECONDS, active_runs
from video_queue.defs.sensors.launching import EVERY_TICK, NOW_AND_THEN, LaunchBackoff, request
from video_queue.operations import catalogs
from video_queue.operations.backend import Backend
from video_queue.operations.unattended import dispatch, scheduling
from video_queue.operations.unattended.inbox import Intake, inbox_uri, take_in

# Dagster gives a tick 60 seconds.
_INTAKE_SECONDS = 10
_NAMES_SHOWN = 5
_WHAT_IS_READ = (
    "A catalog's folder takes .csv, .tsv, .xlsx, .xml, .yml, .json and .gz files, and plan.toml."
)


def inbox_sensor(pipeline: Pipeline) -> dg.SensorDefinition:
    @dg.sensor(name="inbox_sensor", job_name=MAKE_JOB, **EVERY_TICK)
    def sensor(context: dg.SensorEvaluationContext, video_queue: Queue) -> dg.SensorResult:
        """Imports each file that lands in `inbox/<catalog>/` in the store.

        Also launches an import that came from the Launchpad, was fetched, was confirmed, or was
        cut short.
        """
        with refusals():
            intake = take_in(backend := video_queue.backend, _INTAKE_SECONDS)
            busy = active_runs(context.instance, pipeline, backend).busy_imports
            unfinished = dispatch.unfinished_imports(backend)
            accepted, why_not = checks.inbox_accepted(backend), _why_nothing(backend, intake)
        backoff = LaunchBackoff(context.cursor)
        backoff.keep_only({record.key: record.status for record in unfinished})
        keys = [
            record.key
            for record in unfinished
            if record.key not in busy
            and record.catalog not in intake.backlogged
            and backoff.allows(record.key, record.status)
        ]
        partitions = {*keys, *(record.key for record in intake.registered)}
        return dg.SensorResult(
            run_requests=[request(context, pipeline, key, seconds=SLICE_SECONDS) for key in keys],
            skip_reason=None if keys else why_not,
            dynamic_partitions_requests=[IMPORTS.build_add_request(sorted(partitions))],
            asset_events=checks.news(context.instance, pipeline, [accepted]),
            cursor=backoff.cursor,
        )

    return sensor


def source_sensor(pipeline: Pipeline) -> dg.SensorDefinition:
    @dg.sensor(name="source_sensor", job=fetch_source, **NOW_AND_THEN)
    def sensor(context: dg.SensorEvaluationContext, video_queue: Queue) -> dg.SensorResult:
        """Launches `fetch_source` for each catalog whose plan's `[source] schedule` is due."""
        with refusals():
            active = active_runs(context.instance, pipeline, backend := video_queue.backend)
            due, fetched = scheduling.due(backend), checks.sources_fetched(backend)
        backoff = LaunchBackoff(context.cursor)
        backoff.keep_only(dict.fromkeys(due, "due"))
        is_fetching = fetch_source.name in active.by_job
        requests = [
            dg.RunRequest(run_config={"ops": {fetch_source.name: {"config": {"catalog": name}}}})
            for name in due
            if not is_fetching and backoff.allows(name, "due")
        ]
        return dg.SensorResult(
            run_requests=requests,
            skip_reason=None if requests else "No plan's source is due to be fetched.",
            asset_events=checks.news(context.instance, pipeline, [fetched]),
            cursor=backoff.cursor,
        )

    return sensor


def _why_nothing(backend: Backend, intake: Intake) -> str:
    refused = list(catalogs.inbox_refusals(backend).items())[:_NAMES_SHOWN]
    notes = [
        *(f"Refused {key}: {why.removeprefix(f'{key}: ')}" for key, why in refused),
        *(f"Waiting until {key} stops changing." for key in intake.waiting[:_NAMES_SHOWN]),
        *(f"{key} is not read. {_WHAT_IS_READ}" for key in intake.strays[:_NAMES_SHOWN]),
    ]
    return " ".join(notes) or f"Nothing new. Drop a CSV into {inbox_uri(backend)}/<catalog>/."

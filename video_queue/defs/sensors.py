"""The sensors. Each reads the ledger, and none reads its jobs one by one."""

import time

import dagster as dg

from video_queue.defs import cluster
from video_queue.defs.assets import checks
from video_queue.defs.assets.job import STAGES, make_videos, update_feeds
from video_queue.defs.assets.partitions import IMPORTS
from video_queue.defs.failures import refusals
from video_queue.defs.queue import advance_queue
from video_queue.defs.runs import (
    QUEUE_JOB,
    SLICE_SECONDS,
    LaunchBackoff,
    active_runs,
    fail_dead_runs,
)
from video_queue.ledger.catalog import catalogs, inbox
from video_queue.model.errors import UserError
from video_queue.operations import dispatch
from video_queue.operations.backend import Backend
from video_queue.operations.exporting.publishing import stale_feeds
from video_queue.operations.health import health
from video_queue.operations.inbox import inbox_uri, take_in

# As often as Dagster's daemon will, which is every 5 seconds.
_INTERVAL_SECONDS = 1
# Dagster gives a tick 60 seconds.
_INTAKE_SECONDS = 10
# While videos are being made, every look finds the feeds out of date.
_FEEDS_SECONDS = 30
_NAMES_SHOWN = 5
_WHAT_IS_READ = (
    "A catalog's folder takes .csv, .tsv, .xlsx, .xml, .yml, .json and .gz files, and plan.toml."
)
_ON = dg.DefaultSensorStatus.RUNNING


@dg.sensor(job=make_videos, minimum_interval_seconds=_INTERVAL_SECONDS, default_status=_ON)
def inbox_sensor(
    context: dg.SensorEvaluationContext, backend: dg.ResourceParam[Backend]
) -> dg.SensorResult:
    """Imports each file that lands in `inbox/<catalog>/` in the store.

    Also launches an import that came from the Launchpad, was confirmed, or was cut short.
    """
    with refusals():
        intake = take_in(backend, _INTAKE_SECONDS)
        busy = active_runs(context.instance, backend).busy_imports
        unfinished = backend.ledger.read(dispatch.unfinished_imports)
        refused = backend.ledger.read(inbox.refusals)
    backoff = LaunchBackoff(context.cursor)
    backoff.keep_only({record.key: record.status for record in unfinished})
    keys = [
        record.key
        for record in unfinished
        if record.key not in busy
        and record.catalog not in intake.backlogged
        and backoff.allows(record.key, record.status)
    ]
    notes = [
        *(
            f"Refused {key}: {why.removeprefix(f'{key}: ')}"
            for key, why in list(refused.items())[:_NAMES_SHOWN]
        ),
        *(f"Waiting until {key} stops changing." for key in intake.waiting[:_NAMES_SHOWN]),
        *(f"{key} is not read. {_WHAT_IS_READ}" for key in intake.strays[:_NAMES_SHOWN]),
    ]
    idle = f"Nothing new. Drop a CSV into {inbox_uri(backend)}/<catalog>/."
    partitions = {*keys, *(record.key for record in intake.registered)}
    return dg.SensorResult(
        run_requests=[_request(context, key, SLICE_SECONDS) for key in keys],
        skip_reason=None if keys else " ".join(notes) or idle,
        dynamic_partitions_requests=[IMPORTS.build_add_request(sorted(partitions))],
        asset_events=checks.news(context.instance, [checks.inbox_accepted(refused)]),
        cursor=backoff.cursor,
    )


@dg.sensor(job=advance_queue, minimum_interval_seconds=_INTERVAL_SECONDS, default_status=_ON)
def queue_sensor(
    context: dg.SensorEvaluationContext, backend: dg.ResourceParam[Backend]
) -> dg.SensorResult:
    """Launches `advance_queue` when work is due and no live worker will take it.

    Also marks as failed the runs whose heartbeat has stopped, as after a power cut.
    """
    with refusals():
        active = active_runs(context.instance, backend)
        fail_dead_runs(context.instance, active.dead)
        state = backend.ledger.read(dispatch.queue_fingerprint)
        # With a broker, the one worker inside a `videos` run must not keep the cluster idle.
        is_needed = backend.ledger.read(
            dispatch.needs_worker, trust_limited_workers=not backend.settings.broker_url
        )
    backoff = LaunchBackoff(context.cursor)
    if active.queue_run:
        started = active.queue_run.start_time
        if started and time.time() - started > SLICE_SECONDS / 2:
            # Waiting for slow renders changes no state, yet is no failure.
            backoff.keep_only({})
        why_not: str | None = "A run is working the queue."
    else:
        backoff.keep_only({QUEUE_JOB: state})
        why_not = _obstacle(backend) if is_needed else "No work is due that lacks a worker."
    if not (why_not or backoff.allows(QUEUE_JOB, state)):
        why_not = "The last run got nothing done, so the next one waits a while."
    requests = [] if why_not else [dg.RunRequest()]
    return dg.SensorResult(run_requests=requests, skip_reason=why_not, cursor=backoff.cursor)


@dg.sensor(job=make_videos, minimum_interval_seconds=_INTERVAL_SECONDS, default_status=_ON)
def settled_sensor(
    context: dg.SensorEvaluationContext, backend: dg.ResourceParam[Backend]
) -> dg.SensorResult:
    """Launches `videos` to set a partition's status once its jobs have settled in a new way.

    Also reports the queue's health checks whenever one starts or stops passing.
    """
    with refusals():
        busy = active_runs(context.instance, backend).busy_imports
        changed = backend.ledger.read(dispatch.changed_outcomes)
        figures = backend.ledger.read(health)
    backoff = LaunchBackoff(context.cursor)
    backoff.keep_only(changed)
    keys = [key for key in changed if key not in busy and backoff.allows(key, changed[key])]
    return dg.SensorResult(
        run_requests=[_request(context, key, seconds=0) for key in keys],
        skip_reason=None if keys else "No import has settled in a new way.",
        dynamic_partitions_requests=[IMPORTS.build_add_request(keys)],
        asset_events=checks.news(context.instance, checks.queue_findings(figures)),
        cursor=backoff.cursor,
    )


@dg.sensor(job=update_feeds, minimum_interval_seconds=_FEEDS_SECONDS, default_status=_ON)
def feeds_sensor(
    context: dg.SensorEvaluationContext, backend: dg.ResourceParam[Backend]
) -> dg.SensorResult:
    """Launches `channel_feeds` when what a catalog delivers has changed, or a sale has turned."""
    if not backend.settings.public_url:
        return dg.SensorResult(skip_reason="Feeds need VIDEO_QUEUE_PUBLIC_URL.")
    last = context.instance.get_runs(dg.RunsFilter(job_name=update_feeds.name), limit=1)
    if last and not last[0].is_finished:
        return dg.SensorResult(skip_reason="A run is writing feeds.")
    with refusals():
        fingerprints = stale_feeds(backend)
        current = backend.ledger.read(catalogs.read, fingerprints)
    stale = {f"{name}-{current[name].current_import}": mark for name, mark in fingerprints.items()}
    backoff = LaunchBackoff(context.cursor)
    backoff.keep_only(stale)
    keys = [key for key, fingerprint in stale.items() if backoff.allows(key, fingerprint)]
    return dg.SensorResult(
        run_requests=[dg.RunRequest(partition_key=key) for key in keys],
        skip_reason=None if keys else "Every feed is current.",
        dynamic_partitions_requests=[IMPORTS.build_add_request(keys)],
        cursor=backoff.cursor,
    )


def _request(context: dg.SensorEvaluationContext, key: str, seconds: float) -> dg.RunRequest:
    """A run from the first asset that the partition lacks. It retries no job unasked."""
    stages = [asset.key for asset in STAGES]
    while len(stages) > 1 and key in context.instance.get_materialized_partitions(stages[0]):
        stages.pop(0)
    config = {"ops": {"videos": {"config": {"retry_failed": False, "seconds": seconds}}}}
    return dg.RunRequest(partition_key=key, asset_selection=stages, run_config=config)


def _obstacle(backend: Backend) -> str | None:
    """Why a run could not work now."""
    try:
        backend.store.check()
        return None if cluster.work_slots(backend.settings) else "No Celery worker answers."
    except UserError as error:
        return str(error)

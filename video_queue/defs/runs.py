"""Which runs are really alive, and how soon one that got nothing done may be repeated."""

import time
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

import dagster as dg
import orjson

from video_queue.defs.resources import PARTITION_TAG
from video_queue.ledger.workers import runs
from video_queue.operations.backend import Backend

# The instance may be shared with other code locations, whose runs are not ours to end.
OUR_RUNS = {"video_queue": "true"}
QUEUE_JOB = "advance_queue"
SLICE_SECONDS = 120
LAUNCH_GRACE_SECONDS = 60
FIRST_REPEAT_SECONDS = 30
LONGEST_REPEAT_SECONDS = 900

_Status = dg.DagsterRunStatus
_UNFINISHED = [_Status.NOT_STARTED, _Status.QUEUED, _Status.STARTING, _Status.STARTED]


class ActiveRuns(NamedTuple):
    # The keys of the imports that a live run has, or is about to have, in hand.
    busy_imports: set[str]
    queue_run: dg.RunRecord | None
    dead: list[dg.DagsterRun]


def active_runs(instance: dg.DagsterInstance, backend: Backend) -> ActiveRuns:
    """A run is alive while it is queued, has just been launched, or keeps up its heartbeat."""
    records = instance.get_run_records(dg.RunsFilter(statuses=_UNFINISHED))
    heartbeats = backend.ledger.read(runs.heartbeats)
    busy = {heartbeat.import_key for heartbeat in heartbeats.values() if heartbeat.is_alive}
    queue_run, dead = None, []
    for record in records:
        run = record.dagster_run
        heartbeat, is_ours = heartbeats.get(run.run_id), OUR_RUNS.items() <= run.tags.items()
        is_new = time.time() - record.update_timestamp.timestamp() < LAUNCH_GRACE_SECONDS
        if heartbeat.is_alive if heartbeat else (is_new or run.status is _Status.QUEUED):
            busy.add(run.tags.get(PARTITION_TAG))
            if is_ours and run.job_name == QUEUE_JOB:
                queue_run = record
        elif heartbeat or is_ours:
            dead.append(run)
    return ActiveRuns(set(filter(None, busy)), queue_run, dead)


def fail_dead_runs(instance: dg.DagsterInstance, dead: Collection[dg.DagsterRun]) -> None:
    """Dagster would show these as running for ever, each keeping a slot from the next run."""
    for run in dead:
        latest = instance.get_run_by_id(run.run_id)
        if latest is None or latest.is_finished:
            continue
        if run.job_name == QUEUE_JOB:
            # Its process may live on, waiting for a step whose Celery worker has died.
            with suppress(Exception):
                instance.run_launcher.terminate(run.run_id)
        instance.report_run_failed(
            run, "This run's heartbeat has stopped. A new run takes up whatever it left."
        )


class _Launch(NamedTuple):
    state: str
    at: float
    wait: float


class LaunchBackoff:
    """Doubles the wait between launches that find their subject in the same state.

    It lives in the sensor's cursor. A subject is an import or the queue.
    """

    def __init__(self, cursor: str | None) -> None:
        saved = orjson.loads(cursor or "{}")
        self._launches = {subject: _Launch(*launch) for subject, launch in saved.items()}

    @property
    def cursor(self) -> str:
        return orjson.dumps({key: list(each) for key, each in self._launches.items()}).decode()

    def keep_only(self, states: dict[str, str]) -> None:
        """Forget the subjects that have moved on."""
        self._launches = {
            subject: launch
            for subject, launch in self._launches.items()
            if states.get(subject) == launch.state
        }

    def allows(self, subject: str, state: str) -> bool:
        """A yes counts as a launch."""
        last, now = self._launches.get(subject), time.time()
        if last and now < last.at + last.wait:
            return False
        wait = min(2 * last.wait, LONGEST_REPEAT_SECONDS) if last else FIRST_REPEAT_SECONDS
        self._launches[subject] = _Launch(state, now, wait)
        return True

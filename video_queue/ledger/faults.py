"""Steps that failed: bounded retries with back-off, then a person."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from video_queue.ledger import pauses
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs.unit_of_work import UnitOfWork, unit_of_work
from video_queue.ledger.purchases import hold_for_refusal
from video_queue.model.outcomes import ErrorClass, Fault
from video_queue.model.records import JobContext
from video_queue.model.states import Pause, Queue, Reason, State
from video_queue.model.steps import WATCHED_HOLDS, Place, resting_place

# A fault of the store says nothing about the clip, so it has no bound.
_MOST_TRIES = {
    Reason.UPLOAD_FAILED: 5,
    Reason.GENERATION_FAILED: 3,
    Reason.POLL_FAILED: 8,
    Reason.DOWNLOAD_FAILED: 6,
    Reason.RENDER_FAILED: 1,
    Reason.INTERNAL_ERROR: 3,
}
_ABOUT_THE_REQUEST = (ErrorClass.BAD_INPUT, ErrorClass.MODERATED)
_SHORTEST_WAIT = 0.1
_LONGEST_WAIT = 60
_LONGEST_STORE_WAIT = 10
# A paid output may be erased in an hour, before any person comes. So a few slow tries go on.
_LATE_DOWNLOADS = 24
_LATE_DOWNLOAD_WAIT = 300


class Failure(NamedTuple):
    case: JobContext
    reason: Reason
    message: str
    # The first back-off; each further one doubles.
    wait: float


class Obstacle(NamedTuple):
    """The provider turned down a free call that comes before a submit."""

    case: JobContext
    fault: Fault
    wait: float


def record_failures(tx: Transaction, failures: Sequence[Failure]) -> None:
    store_faults = {f.case.job.provider: f for f in failures if f.reason is Reason.STORE_FAULT}
    for provider, failure in sorted(store_faults.items()):
        pauses.pause(tx, provider, Pause.STORE_FAULT, failure.message)
    with unit_of_work(tx, (failure.case.job for failure in failures)) as work:
        for failure in failures:
            if case := work.held(failure.case):
                back_off(work, failure._replace(case=case))


def record_obstacles(tx: Transaction, obstacles: Sequence[Obstacle]) -> None:
    for claimed, fault, _ in obstacles:
        if fault.error_class not in _ABOUT_THE_REQUEST:
            why = pauses.PAUSE_FOR.get(fault.error_class, Pause.OUTAGE)
            pauses.pause(tx, claimed.job.provider, why, fault.message, fault.retry_after)
    with unit_of_work(tx, (obstacle.case.job for obstacle in obstacles)) as work:
        for claimed, fault, wait in obstacles:
            if (case := work.held(claimed)) is None:
                continue
            if fault.error_class in pauses.PAUSE_FOR or case.clip.open_attempt or case.clip.stored:
                work.release(case)
            elif fault.error_class in _ABOUT_THE_REQUEST:
                hold_for_refusal(case.clip, fault)
                work.release(case)
            else:
                back_off(work, Failure(case, Reason.UPLOAD_FAILED, fault.message, wait))


def back_off(work: UnitOfWork, failure: Failure) -> None:
    """Count the failure on the clip, then wait and try again or, past the bound, hold."""
    case, reason, message, first_wait = failure
    clip, job = case.clip, case.job
    count = clip.count_fault(reason)
    longest = _LONGEST_STORE_WAIT if reason is Reason.STORE_FAULT else _LONGEST_WAIT
    wait = min(max(first_wait, _SHORTEST_WAIT) * 2 ** min(count - 1, 12), longest)
    wait *= random.uniform(0.5, 1)
    if count >= _MOST_TRIES.get(reason, count + 1):
        if clip.stored or (clip.open_attempt and not case.attempt):
            # The clip itself is in order, so its other jobs carry on.
            job.hold, job.hold_detail = job.hold or reason, message
        elif clip.hold is None or clip.hold in WATCHED_HOLDS:
            clip.set_hold(reason, message)
    place = resting_place(case)
    if place.queue and place.state is not State.NEEDS_ATTENTION:
        queue = Queue.RENDER if place.queue is Queue.RENDER else Queue.COLLECT
        work.release(case, wait, Place(State.RETRY_WAIT, queue, reason, message))
    elif clip.hold is Reason.DOWNLOAD_FAILED:
        is_spent = count >= _MOST_TRIES[Reason.DOWNLOAD_FAILED] + _LATE_DOWNLOADS
        work.release(case, None if is_spent else _LATE_DOWNLOAD_WAIT)
    else:
        work.release(case, wait)

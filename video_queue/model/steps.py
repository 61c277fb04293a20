"""What a job does next and where it waits, decided from stored evidence alone."""

from enum import StrEnum
from typing import NamedTuple

from video_queue.model.media import Check
from video_queue.model.records import JobContext, Take, Verdict
from video_queue.model.states import Queue, Reason, State

# Holds that a person chose, under which a job is cancelled rather than shown.
CLOSING_HOLDS = (Reason.CANCELLED, Reason.REJECTED, Reason.GIVEN_UP)
# Holds under which a worker keeps asking the provider.
WATCHED_HOLDS = (Reason.UNKNOWN_SUBMIT, Reason.POLL_FAILED, Reason.OVERDUE, Reason.DOWNLOAD_FAILED)


class Step(StrEnum):
    BUY = "buy"
    RECONCILE = "reconcile"
    POLL = "poll"
    RENDER = "render"
    REST = "rest"


class Place(NamedTuple):
    state: State
    queue: Queue | None = None
    reason: Reason | None = None
    detail: str | None = None


def next_step(case: JobContext) -> Step:
    job, clip = case.job, case.clip
    # What was sent is collected, even for a job that is no longer wanted.
    if attempt := case.attempt:
        if clip.hold and clip.hold not in WATCHED_HOLDS:
            return Step.REST
        return Step.POLL if attempt.provider_job_id else Step.RECONCILE
    if job.video_key or job.hold or clip.hold or case.is_retired or case.is_staged:
        return Step.REST
    if clip.stored:
        return Step.RENDER
    return Step.REST if clip.open_attempt else Step.BUY


def resting_place(case: JobContext) -> Place:
    """Where the job belongs while no worker holds it."""
    clip = case.clip
    match next_step(case):
        case Step.BUY:
            return Place(State.READY, Queue.BUY)
        case Step.RENDER:
            fresh = case.job.state is State.DOWNLOADING
            return Place(State.DOWNLOADING if fresh else State.READY, Queue.RENDER)
        case Step.POLL | Step.RECONCILE if clip.hold:
            return Place(State.NEEDS_ATTENTION, Queue.COLLECT, clip.hold, clip.hold_detail)
        case Step.POLL:
            return Place(State.ACCEPTED, Queue.COLLECT)
        case Step.RECONCILE:
            return Place(State.SUBMITTING, Queue.COLLECT, Reason.UNKNOWN_SUBMIT)
        case Step.REST:
            return _place_with_no_work(case)


def checks_to_run(case: JobContext, take: Take) -> list[Check]:
    return [check for check in case.rules.checks if check not in take.findings]


def _place_with_no_work(case: JobContext) -> Place:
    job, clip = case.job, case.clip
    if job.video_key and clip.stored:
        return _place_of_video(case, clip.stored)
    if case.attempt:
        return Place(State.NEEDS_ATTENTION, None, clip.hold, clip.hold_detail)
    if job.hold is Reason.CANCELLED:
        return Place(State.CANCELLED, None, job.hold)
    if case.is_retired:
        return Place(State.CANCELLED, None, Reason.UNWANTED)
    for hold, detail in ((job.hold, job.hold_detail), (clip.hold, clip.hold_detail)):
        if hold:
            state = State.CANCELLED if hold in CLOSING_HOLDS else State.NEEDS_ATTENTION
            return Place(state, None, hold, detail)
    if case.is_staged:
        return Place(State.READY, Queue.BUY)
    return Place(State.RETRY_WAIT, None, Reason.SHARED_CLIP)


def _place_of_video(case: JobContext, take: Take) -> Place:
    if case.job.state is State.COMPLETE or take.verdict is Verdict.APPROVED:
        return Place(State.COMPLETE)
    if case.is_retired:
        return Place(State.REVIEW)
    if failures := [reason for check in case.rules.checks if (reason := take.findings.get(check))]:
        return Place(State.NEEDS_ATTENTION, None, Reason.FAILED_CHECK, " ".join(failures))
    return Place(State.REVIEW if case.rules.manual_review else State.COMPLETE)

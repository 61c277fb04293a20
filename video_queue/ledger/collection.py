"""Recording what polls said, the footage that was stored, and the videos made from it."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from sqlalchemy import select

from video_queue.ledger import pauses
from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db.tables import attempts
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.faults import Failure, back_off
from video_queue.ledger.jobs.unit_of_work import UnitOfWork, unit_of_work
from video_queue.ledger.purchases import hold_for_refusal
from video_queue.model.media import VideoFacts
from video_queue.model.outcomes import ErrorClass, Fault, Phase, Status
from video_queue.model.records import Attempt, Clip, JobContext, Outcome, Take
from video_queue.model.states import Pause, Queue, Reason, State
from video_queue.model.steps import WATCHED_HOLDS, Place

_MOST_STATUSES = 50
_OVERDUE_POLL_SECONDS = 60


class Polled(NamedTuple):
    case: JobContext
    attempt: Attempt
    status: Status
    # Until the next poll, or the next try if the job failed for free.
    wait: float
    # The best guess at how long the provider took, if this poll is the first to find it done.
    render_seconds: float | None = None


class Footage(NamedTuple):
    case: JobContext
    take: int
    object_key: str
    facts: VideoFacts
    findings: dict[str, str | None]


class Video(NamedTuple):
    case: JobContext
    take: int
    object_key: str
    sha256: str
    size: int
    # Of checks that had not yet been run on the footage.
    findings: dict[str, str | None]


def record_polls(tx: Transaction, polls: Sequence[Polled], overdue_seconds: float) -> list[bool]:
    """For each poll, whether its worker is to go on and download the output."""
    for poll in polls:
        if poll.status.cost is not None and poll.status.cost > poll.attempt.cost:
            _stop_overcharge(tx, poll.attempt, poll.status.cost)
    with unit_of_work(tx, (poll.case.job for poll in polls)) as work:
        return [_record_poll(work, poll, overdue_seconds) for poll in polls]


def record_footage(tx: Transaction, stored: Sequence[Footage]) -> None:
    """Footage in the store is recorded whatever became of the lease."""
    with unit_of_work(tx, (footage.case.job for footage in stored)) as work:
        for footage in stored:
            clip = work.cases[footage.case.job.pk].clip
            if clip.stored is None and footage.take >= clip.take:
                _add_take(work, clip, footage)
            if case := work.held(footage.case):
                work.release(case)


def record_videos(tx: Transaction, videos: Sequence[Video]) -> None:
    with unit_of_work(tx, (video.case.job for video in videos)) as work:
        for video in videos:
            if (case := work.held(video.case)) is None:
                continue
            job, take = case.job, case.clip.stored
            if take and take.number == video.take:
                take.findings = take.findings | video.findings
                job.take, job.video_key = video.take, video.object_key
                job.video_sha256, job.video_size = video.sha256, video.size
            work.release(case)


def recent_render_times(tx: Transaction, provider: str, most: int) -> list[tuple[str, float]]:
    """Of the provider's latest attempts, oldest first, each with its kind of request."""
    query = select(attempts.c.kind, attempts.c.render_seconds).where(
        attempts.c.provider == provider
    )
    rows = tx.execute(query.order_by(attempts.c.created_at.desc()).limit(most)).all()
    return [(kind, seconds) for kind, seconds in reversed(rows) if seconds is not None]


def _stop_overcharge(tx: Transaction, attempt: Attempt, cost: Decimal) -> None:
    detail = (
        f"{attempt.model} charged ${cost} for a clip that was reserved at ${attempt.reserved}. "
        "The higher price is reserved from now on."
    )
    pauses.pause(tx, attempt.provider, Pause.OVERCHARGE, detail)
    catalogs.note_overcharge(tx, attempt.catalog, attempt.kind, cost)


def _record_poll(work: UnitOfWork, poll: Polled, overdue_seconds: float) -> bool:
    if (case := work.held(poll.case)) is None:
        return False
    attempt, clip, status, now = case.attempt, case.clip, poll.status, work.tx.now
    if attempt is None or attempt.number != poll.attempt.number:
        work.release(case)
        return False
    _note_status(attempt, status, now)
    if Reason.POLL_FAILED in clip.faults:
        clip.faults = {k: n for k, n in clip.faults.items() if k != Reason.POLL_FAILED}
    if clip.hold in WATCHED_HOLDS:
        clip.set_hold(None)
    match status.phase:
        case Phase.SUCCEEDED:
            if attempt.finished_at is None:
                attempt.finished_at, attempt.render_seconds = now, poll.render_seconds
            work.move(case.job, Place(State.DOWNLOADING, Queue.COLLECT))
            return True
        case Phase.RUNNING if now - attempt.created_at > overdue_seconds:
            clip.set_hold(Reason.OVERDUE, f"The provider still says {status.label!r}.")
            work.release(case, min(overdue_seconds, _OVERDUE_POLL_SECONDS))
        case Phase.RUNNING:
            work.release(case, poll.wait)
        case Phase.ERASED:
            attempt.outcome, attempt.finished_at = Outcome.ERASED, attempt.finished_at or now
            clip.set_hold(
                Reason.OUTPUT_ERASED, "The provider erased the clip before it was stored."
            )
            work.release(case)
        case Phase.FAILED:
            attempt.outcome, attempt.finished_at = Outcome.FAILED, now
            _record_failed_job(work, case, attempt, poll)
    return False


def _note_status(attempt: Attempt, status: Status, now: float) -> None:
    attempt.polled_at = now
    if not attempt.statuses or attempt.statuses[-1][1] != status.label:
        attempt.statuses = [*attempt.statuses[1 - _MOST_STATUSES :], [now, status.label]]
    # Until its last word a provider may still charge more, so the figure only rises.
    if status.cost is not None and (
        status.phase is not Phase.RUNNING or status.cost > attempt.cost
    ):
        attempt.cost = status.cost
    attempt.usage = status.usage or attempt.usage


def _record_failed_job(work: UnitOfWork, case: JobContext, attempt: Attempt, poll: Polled) -> None:
    fault = poll.status.fault or Fault(
        error_class=ErrorClass.PROVIDER_ERROR, message=poll.status.label
    )
    attempt.error_class, attempt.error = fault.error_class.value, fault.message
    if fault.error_class in (ErrorClass.BAD_INPUT, ErrorClass.MODERATED):
        hold_for_refusal(case.clip, fault)
        work.release(case)
    elif attempt.cost:
        detail = f"It failed, and the provider may keep ${attempt.cost:.2f}: {fault.message}"
        case.clip.set_hold(Reason.CHARGED_FAILURE, detail)
        work.release(case)
    else:
        back_off(work, Failure(case, Reason.GENERATION_FAILED, fault.message, poll.wait))


def _add_take(work: UnitOfWork, clip: Clip, footage: Footage) -> None:
    attempt = clip.latest_attempt
    source = None
    if attempt and attempt.take == footage.take and attempt.provider_job_id and attempt.finished_at:
        attempt.outcome, source = Outcome.SUCCEEDED, attempt.number
    elif attempt := clip.open_attempt:
        # The footage is an earlier attempt's, so nothing waits for this one any longer.
        attempt.outcome, attempt.finished_at = Outcome.ABANDONED, work.tx.now
    clip.take, clip.faults = footage.take, {}
    clip.set_hold(None)
    facts = footage.facts
    take = Take(
        clip.key, clip.take, source, footage.object_key, *facts, footage.findings, work.tx.now
    )
    clip.stored = work.takes.add(take)

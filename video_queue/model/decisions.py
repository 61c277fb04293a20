"""What a person can decide, about which jobs."""

from dataclasses import dataclass
from enum import StrEnum

from video_queue.model.records import JobContext, Verdict
from video_queue.model.states import SAFE_TO_RETRY, Reason, State
from video_queue.model.steps import CLOSING_HOLDS, WATCHED_HOLDS


class Decision(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    RETAKE = "retake"
    RETRY = "retry"
    ADOPT = "adopt"
    RESUBMIT = "resubmit"
    GIVE_UP = "give_up"
    ACCEPT_COPY = "accept_copy"
    SHORTEN_COPY = "shorten_copy"
    CANCEL = "cancel"
    PAUSE = "pause"
    RESUME = "resume"


@dataclass(frozen=True, kw_only=True)
class JobFilter:
    """Unset fields match anything that the current import wants or a worker has yet to finish."""

    # Whole ids, or their beginnings. A job named here matches even if it is no longer wanted.
    ids: tuple[str, ...] = ()
    catalog: str | None = None
    product_id: str | None = None
    template_version: str | None = None
    variant: str | None = None
    locale: str | None = None
    aspect_ratio: str | None = None
    provider: str | None = None
    state: State | None = None
    reason: Reason | None = None
    clip_key: str | None = None
    # For decisions only: keeps a verdict on one take from landing on its successor.
    take: int | None = None
    include_retired: bool = False


# The provider's last word was that it made nothing.
_ENDED_WITHOUT_FOOTAGE = (Reason.BAD_INPUT, Reason.MODERATED, Reason.CHARGED_FAILURE)
# Footage may exist and have been paid for, so buying again is a risk that only a person takes.
_MAY_BE_PAID_FOR = (*WATCHED_HOLDS, Reason.OUTPUT_ERASED, Reason.GIVEN_UP)
MAY_BUY = (Decision.RETAKE, Decision.RESUBMIT, Decision.RETRY)

RETRIABLE_CLIP_HOLDS = (*SAFE_TO_RETRY, *_ENDED_WITHOUT_FOOTAGE)
RETRIABLE_JOB_HOLDS = (*SAFE_TO_RETRY, Reason.IMAGE_REVIEW, Reason.CANCELLED)


def buys_again(decision: Decision, case: JobContext) -> bool:
    """Whether it pays for a clip that has been, or may have been, paid for."""
    if decision is Decision.RETRY:
        return case.clip.hold is Reason.CHARGED_FAILURE
    return decision in MAY_BUY


def choices(case: JobContext) -> list[Decision]:
    """The decisions that are open to this job now."""
    job, clip, take = case.job, case.clip, case.clip.stored
    attempt = clip.latest_attempt
    lacks_id = attempt is not None and attempt.provider_job_id is None
    unfinished = job.video_key is None and job.state is not State.CANCELLED
    # Another job has taken the place of one that waited for its image or its copy.
    is_replaced = case.is_retired and job.hold in (Reason.IMAGE_REVIEW, Reason.COPY_REVIEW)
    hold = None if is_replaced else job.hold
    is_open = {
        Decision.APPROVE: take and take.verdict is not Verdict.APPROVED,
        Decision.REJECT: take and take.verdict is not Verdict.REJECTED,
        Decision.RETAKE: take,
        Decision.RETRY: hold in RETRIABLE_JOB_HOLDS or clip.hold in RETRIABLE_CLIP_HOLDS,
        Decision.ADOPT: clip.hold is Reason.UNKNOWN_SUBMIT and lacks_id,
        Decision.RESUBMIT: clip.hold in _MAY_BE_PAID_FOR,
        Decision.GIVE_UP: clip.hold and clip.hold not in CLOSING_HOLDS,
        Decision.ACCEPT_COPY: hold is Reason.COPY_REVIEW,
        Decision.SHORTEN_COPY: hold is Reason.COPY_REVIEW,
        Decision.CANCEL: unfinished and job.hold is not Reason.CANCELLED,
        Decision.PAUSE: unfinished and not (job.hold or clip.hold or case.attempt),
        Decision.RESUME: job.hold is Reason.PAUSED,
    }
    return [decision for decision, allowed in is_open.items() if allowed]

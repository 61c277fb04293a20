"""The states that a job or a purchase shows, and the reasons that each can wait."""

from enum import StrEnum


class State(StrEnum):
    READY = "ready"
    LEASED = "leased"
    SUBMITTING = "submitting"
    ACCEPTED = "accepted"
    DOWNLOADING = "downloading"
    REVIEW = "review"
    COMPLETE = "complete"
    RETRY_WAIT = "retry_wait"
    NEEDS_ATTENTION = "needs_attention"
    CANCELLED = "cancelled"


# A worker is busy with these, or will come back to them with no help.
IN_PROGRESS = (State.LEASED, State.SUBMITTING, State.ACCEPTED, State.DOWNLOADING, State.RETRY_WAIT)


class Failure(StrEnum):
    """Why a step failed. It is retried with back-off, a bounded number of times."""

    UPLOAD_FAILED = "upload_failed"
    GENERATION_FAILED = "generation_failed"
    POLL_FAILED = "poll_failed"
    DOWNLOAD_FAILED = "download_failed"
    RENDER_FAILED = "render_failed"
    STORE_FAULT = "store_fault"
    INTERNAL_ERROR = "internal_error"


class PurchaseHold(StrEnum):
    """Why a purchase waits for a person."""

    UNKNOWN_SUBMIT = "unknown_submit"
    OVERDUE = "overdue"
    BAD_INPUT = "bad_input"
    MODERATED = "moderated"
    CHARGED_FAILURE = "charged_failure"
    OUTPUT_ERASED = "output_erased"
    # These follow when a failure of the same name has used up its retries.
    UPLOAD_FAILED = "upload_failed"
    GENERATION_FAILED = "generation_failed"
    POLL_FAILED = "poll_failed"
    DOWNLOAD_FAILED = "download_failed"
    STORE_FAULT = "store_fault"
    INTERNAL_ERROR = "internal_error"


class JobHold(StrEnum):
    """Why a job waits for a person, whatever becomes of its purchases."""

    COPY_REVIEW = "copy_review"
    IMAGE_REVIEW = "image_review"
    TEXT_REVIEW = "text_review"
    RENDER_FAILED = "render_failed"
    STORE_FAULT = "store_fault"
    INTERNAL_ERROR = "internal_error"


# An import sets and lifts these. The others come from rendering.
IMPORT_HOLDS = (JobHold.COPY_REVIEW, JobHold.IMAGE_REVIEW, JobHold.TEXT_REVIEW)


class Cancellation(StrEnum):
    """Why a job shows as cancelled."""

    UNWANTED = "unwanted"
    CANCELLED = "cancelled"
    REJECTED = "rejected"
    GIVEN_UP = "given_up"


class Reason(StrEnum):
    """The word shown beside a job's state: any failure, hold or cause of cancellation."""

    COPY_REVIEW = "copy_review"
    IMAGE_REVIEW = "image_review"
    TEXT_REVIEW = "text_review"
    STILL_REVIEW = "still_review"
    UNKNOWN_SUBMIT = "unknown_submit"
    POLL_FAILED = "poll_failed"
    OVERDUE = "overdue"
    BAD_INPUT = "bad_input"
    MODERATED = "moderated"
    UPLOAD_FAILED = "upload_failed"
    GENERATION_FAILED = "generation_failed"
    CHARGED_FAILURE = "charged_failure"
    DOWNLOAD_FAILED = "download_failed"
    OUTPUT_ERASED = "output_erased"
    RENDER_FAILED = "render_failed"
    STORE_FAULT = "store_fault"
    INTERNAL_ERROR = "internal_error"
    UNQUOTED = "unquoted"
    PAUSED = "paused"
    FAILED_CHECK = "failed_check"
    UNWANTED = "unwanted"
    CANCELLED = "cancelled"
    REJECTED = "rejected"
    GIVEN_UP = "given_up"


class Queue(StrEnum):
    """What a job waits for a worker to do."""

    BUY = "buy"
    RENDER = "render"


class Pause(StrEnum):
    """Why a provider gets no submits."""

    PERSON = "person"
    OVERCHARGE = "overcharge"
    NO_CREDIT = "no_credit"
    BAD_KEY = "bad_key"
    UNKNOWN_RUN = "unknown_run"
    OUTAGE = "outage"
    STORE_FAULT = "store_fault"
    BROKEN_INSTALLATION = "broken_installation"
    RATE_LIMITED = "rate_limited"

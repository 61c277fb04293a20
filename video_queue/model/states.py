"""A job's states, the moves allowed between them, and the reasons a job can wait."""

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


_AT_REST = {State.READY, State.RETRY_WAIT, State.NEEDS_ATTENTION, State.CANCELLED}

MOVES: dict[State, set[State]] = {
    State.READY: {State.LEASED, State.REVIEW, *_AT_REST},
    State.LEASED: {State.SUBMITTING, State.ACCEPTED, State.DOWNLOADING, State.REVIEW, *_AT_REST},
    State.SUBMITTING: {State.ACCEPTED, State.DOWNLOADING, *_AT_REST},
    State.ACCEPTED: {State.DOWNLOADING, State.REVIEW, *_AT_REST},
    State.DOWNLOADING: {State.ACCEPTED, State.REVIEW, *_AT_REST},
    State.REVIEW: {State.COMPLETE, *_AT_REST},
    # Only the rejection of its footage takes a video back.
    State.COMPLETE: _AT_REST,
    State.RETRY_WAIT: {State.LEASED, State.SUBMITTING, State.ACCEPTED, State.REVIEW, *_AT_REST},
    State.NEEDS_ATTENTION: {
        State.SUBMITTING,
        State.ACCEPTED,
        State.DOWNLOADING,
        State.REVIEW,
        *_AT_REST,
    },
    State.CANCELLED: {State.ACCEPTED, State.REVIEW, *_AT_REST},
}

# A worker is busy with these, or will come back to them with no help.
IN_PROGRESS = (State.LEASED, State.SUBMITTING, State.ACCEPTED, State.DOWNLOADING, State.RETRY_WAIT)


class Reason(StrEnum):
    """Why a job waits, needs a person or was cancelled."""

    SHARED_CLIP = "shared_clip"
    COPY_REVIEW = "copy_review"
    IMAGE_REVIEW = "image_review"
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
    PAUSED = "paused"
    FAILED_CHECK = "failed_check"
    UNWANTED = "unwanted"
    CANCELLED = "cancelled"
    REJECTED = "rejected"
    GIVEN_UP = "given_up"


# Trying these again cannot pay for anything twice, so a backfill may do it unasked.
SAFE_TO_RETRY = (
    Reason.UPLOAD_FAILED,
    Reason.GENERATION_FAILED,
    Reason.POLL_FAILED,
    Reason.DOWNLOAD_FAILED,
    Reason.RENDER_FAILED,
    Reason.INTERNAL_ERROR,
)


class Queue(StrEnum):
    """Which kind of work a job waits for. Each is claimed apart, so none starves another."""

    COLLECT = "collect"
    RENDER = "render"
    BUY = "buy"


class Pause(StrEnum):
    """Why a provider gets no submits."""

    PERSON = "person"
    OVERCHARGE = "overcharge"
    NO_CREDIT = "no_credit"
    BAD_KEY = "bad_key"
    UNKNOWN_RUN = "unknown_run"
    OUTAGE = "outage"
    STORE_FAULT = "store_fault"
    RATE_LIMITED = "rate_limited"

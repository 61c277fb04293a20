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


_SET_ASIDE = {State.RETRY_WAIT, State.NEEDS_ATTENTION, State.CANCELLED}

MOVES: dict[State, set[State]] = {
    State.READY: {State.LEASED, *_SET_ASIDE},
    State.LEASED: {State.READY, State.SUBMITTING, State.ACCEPTED, State.DOWNLOADING, *_SET_ASIDE},
    State.SUBMITTING: {State.READY, State.ACCEPTED, State.DOWNLOADING, *_SET_ASIDE},
    State.ACCEPTED: {State.READY, State.DOWNLOADING, *_SET_ASIDE},
    State.DOWNLOADING: {State.READY, State.ACCEPTED, State.REVIEW, *_SET_ASIDE},
    State.REVIEW: {State.READY, State.COMPLETE, State.NEEDS_ATTENTION, State.CANCELLED},
    State.COMPLETE: {State.READY, State.CANCELLED},
    State.RETRY_WAIT: {State.READY, State.LEASED, *_SET_ASIDE},
    State.NEEDS_ATTENTION: {
        State.READY,
        State.ACCEPTED,
        State.DOWNLOADING,
        State.COMPLETE,
        *_SET_ASIDE,
    },
    State.CANCELLED: {State.READY, State.NEEDS_ATTENTION, State.CANCELLED},
}

# A worker is busy with these, or will come back to them with no help.
IN_PROGRESS = (State.LEASED, State.SUBMITTING, State.ACCEPTED, State.DOWNLOADING, State.RETRY_WAIT)


class Reason(StrEnum):
    """Why a job waits, needs a person or was cancelled."""

    SHARED_CLIP = "shared_clip"
    COPY_REVIEW = "copy_review"
    IMAGE_REVIEW = "image_review"
    UNKNOWN_SUBMIT = "unknown_submit"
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
    FAILED_CHECK = "failed_check"
    UNWANTED = "unwanted"
    CANCELLED = "cancelled"
    REJECTED = "rejected"
    GIVEN_UP = "given_up"


# Trying these again cannot pay for anything twice, so a backfill may do it unasked.
SAFE_TO_RETRY = (
    Reason.UPLOAD_FAILED,
    Reason.GENERATION_FAILED,
    Reason.DOWNLOAD_FAILED,
    Reason.RENDER_FAILED,
)

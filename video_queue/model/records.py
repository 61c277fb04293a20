"""The ledger's rows. Times are epoch seconds on the database's clock; money is US dollars."""

from dataclasses import dataclass, field
from decimal import Decimal
from enum import StrEnum
from typing import Any, NamedTuple

from video_queue.model.policy import Policy, Rules
from video_queue.model.specs import ClipRequest
from video_queue.model.states import Queue, Reason, State


class Outcome(StrEnum):
    """How far an attempt got."""

    SENDING = "sending"
    UNKNOWN = "unknown"
    ACCEPTED = "accepted"
    SUCCEEDED = "succeeded"
    NOT_SENT = "not_sent"
    REFUSED = "refused"
    FAILED = "failed"
    ERASED = "erased"
    # Written off while it may still have been made. It stays spent.
    ABANDONED = "abandoned"


OPEN = (Outcome.SENDING, Outcome.UNKNOWN, Outcome.ACCEPTED)


class Verdict(StrEnum):
    APPROVED = "approved"
    REJECTED = "rejected"


@dataclass(slots=True)
class Job:
    pk: int
    id: str
    catalog: str
    product_id: str
    template_version: str
    variant: str
    locale: str
    aspect_ratio: str
    provider: str
    priority: int
    turn: int
    clip_key: str | None
    request: str | None
    overlay: str | None
    # Imports from the first of these up to, but not including, the second want the job.
    wanted_from: int
    wanted_until: int | None
    # What keeps this job back whatever happens to its clip.
    hold: Reason | None
    hold_detail: str | None
    state: State
    reason: Reason | None
    detail: str | None
    entered_at: float
    queue: Queue | None
    # When a worker may next take the job. Under a lease, this is the lease's expiry.
    due_at: float | None
    lease_owner: str | None
    lease_token: str | None
    take: int | None
    video_key: str | None
    video_sha256: str | None
    video_size: int | None


@dataclass(slots=True)
class Attempt:
    clip_key: str
    number: int
    take: int
    job: int
    catalog: str
    provider: str
    model: str
    kind: str
    worker: str
    software_version: str
    adapter_version: str
    parameters: dict[str, Any]
    request_hash: str
    reserved: Decimal
    cost: Decimal
    created_at: float
    # The request left no later than this, if it left at all.
    send_by: float
    outcome: Outcome = Outcome.SENDING
    holds_slot: bool = True
    accepted_at: float | None = None
    polled_at: float | None = None
    finished_at: float | None = None
    render_seconds: float | None = None
    provider_request_id: str | None = None
    provider_job_id: str | None = None
    poll_url: str | None = None
    http_status: int | None = None
    error_class: str | None = None
    error: str | None = None
    # [time, the provider's word] for each change seen in polling.
    statuses: list[list[Any]] = field(default_factory=list)
    usage: dict[str, Any] | None = None


@dataclass(slots=True)
class Take:
    """Stored footage."""

    clip_key: str
    number: int
    # None if the footage was found in the store.
    attempt: int | None
    object_key: str
    sha256: str
    size: int
    seconds: float
    width: int
    height: int
    # Each check that was run, with the reason if it failed.
    findings: dict[str, str | None]
    stored_at: float
    verdict: Verdict | None = None


class StoredVideo(NamedTuple):
    key: str
    sha256: str
    size: int


@dataclass(slots=True)
class Clip:
    key: str
    take: int = 1
    attempts: int = 0
    hold: Reason | None = None
    hold_detail: str | None = None
    # Failures so far, by reason.
    faults: dict[str, int] = field(default_factory=dict)
    latest_attempt: Attempt | None = None
    stored: Take | None = None

    @property
    def open_attempt(self) -> Attempt | None:
        attempt = self.latest_attempt
        return attempt if attempt and attempt.outcome in OPEN else None

    def set_hold(self, reason: Reason | None, detail: str | None = None) -> None:
        self.hold, self.hold_detail = reason, detail

    def count_fault(self, reason: Reason) -> int:
        self.faults = self.faults | {reason.value: self.faults.get(reason, 0) + 1}
        return self.faults[reason]


@dataclass(slots=True)
class JobContext:
    """A job with all the evidence that decides its next step.

    A job that waits for its image has a blank clip of its own, which is never saved.
    """

    job: Job
    clip: Clip
    policy: Policy
    current_import: int

    @property
    def request(self) -> ClipRequest:
        assert self.job.request, "a job that waits for its image is never claimed"
        return ClipRequest.from_json(self.job.request)

    @property
    def rules(self) -> Rules:
        """The strictest, for a job whose import is not yet current."""
        return self.policy.rules.get(self.job.provider) or Rules()

    @property
    def attempt(self) -> Attempt | None:
        """The open attempt that this job drives."""
        attempt = self.clip.open_attempt
        return attempt if attempt and attempt.job == self.job.pk else None

    @property
    def is_staged(self) -> bool:
        return self.job.wanted_from > self.current_import

    @property
    def is_retired(self) -> bool:
        return self.job.wanted_until is not None and self.job.wanted_until <= self.current_import

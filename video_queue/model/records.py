"""A job, and all that decides its state."""

from dataclasses import dataclass, field
from typing import NamedTuple

from video_queue.model.media import Check
from video_queue.model.policy import Policy, Rules
from video_queue.model.purchases import Purchase
from video_queue.model.specs import ClipRequest
from video_queue.model.states import JobHold, Queue, Reason, State
from video_queue.model.stops import Stop, StopKind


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
    hold: JobHold | None
    hold_detail: str | None
    state: State
    reason: Reason | None
    detail: str | None
    entered_at: float
    queue: Queue | None
    # When a worker may next render it. Under a lease, this is the lease's expiry.
    due_at: float | None
    lease_owner: str | None
    lease_token: str | None
    # The last video made, and the take that it shows. It is kept when that take is rejected.
    take: int | None
    video_key: str | None
    video_sha256: str | None
    video_size: int | None
    # How often rendering has failed in a row.
    failures: int


class StoredVideo(NamedTuple):
    key: str
    sha256: str
    size: int


@dataclass(slots=True)
class JobContext:
    """A job with its purchases, its catalog's policy and the stops that cover it."""

    job: Job
    # Blank until a worker first takes it up, and for a job that waits for its photo or copy.
    clip: Purchase
    policy: Policy
    current_import: int
    stops: list[Stop] = field(default_factory=list)
    # For a stopped job: the takes of which a job that it succeeds has a video.
    predecessor_takes: frozenset[int] = frozenset()

    @property
    def parts(self) -> list[Purchase]:
        """The purchases that the job needs."""
        return [self.clip]

    @property
    def request(self) -> ClipRequest:
        assert self.job.request, "a job that waits for its photo or copy has no request"
        return ClipRequest.from_json(self.job.request)

    @property
    def rules(self) -> Rules:
        return self.policy.rules

    @property
    def is_staged(self) -> bool:
        """Whether the import that wants it is still loading."""
        return self.job.wanted_from > self.current_import

    @property
    def is_retired(self) -> bool:
        return self.job.wanted_until is not None and self.job.wanted_until <= self.current_import

    @property
    def is_wanted(self) -> bool:
        return not (self.is_staged or self.is_retired)

    @property
    def has_video(self) -> bool:
        """Whether its video is made, of footage that is chosen and not rejected."""
        take = self.clip.usable
        return bool(self.job.video_key and take and take.number == self.job.take)

    @property
    def stop(self) -> Stop | None:
        """The stop in effect. None withdraws a video, or keeps one from being repriced."""
        take = self.clip.stored
        if not self.stops or self.has_video or (take and take.number in self.predecessor_takes):
            return None
        return min(self.stops, key=lambda stop: stop.kind is StopKind.PAUSE)

    @property
    def may_advance(self) -> bool:
        """Whether anything may be bought or rendered for it."""
        is_held = self.job.hold not in (None, JobHold.STORE_FAULT)
        return self.is_wanted and not (self.has_video or is_held or self.stop)

    @property
    def missing_checks(self) -> list[Check]:
        """The checks that its plan asks for and its footage has not had."""
        done = self.clip.stored.findings if self.clip.stored else {}
        return [check for check in self.rules.checks if check not in done]

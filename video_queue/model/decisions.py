"""What a person can decide, about which jobs."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from typing import Any, Self, TypedDict, Unpack

from video_queue.model.purchases import Verdict
from video_queue.model.records import JobContext
from video_queue.model.states import IMPORT_HOLDS, JobHold, PurchaseHold, Reason, State
from video_queue.model.stops import StopKind
from video_queue.model.words import parse_word


class Decision(StrEnum):
    APPROVE = "approve"
    REJECT = "reject"
    RETAKE = "retake"
    REOPEN = "reopen"
    RETRY = "retry"
    ADOPT = "adopt"
    RESUBMIT = "resubmit"
    NOT_CHARGED = "not_charged"
    GIVE_UP = "give_up"
    ACCEPT_COPY = "accept_copy"
    SHORTEN_COPY = "shorten_copy"
    CANCEL = "cancel"
    PAUSE = "pause"
    RESUME = "resume"


class Filters(TypedDict, total=False):
    """The fields of `JobFilter`, as keyword arguments."""

    ids: str | Sequence[str]
    catalog: str | None
    product_id: str | None
    template_version: str | None
    variant: str | None
    locale: str | None
    aspect_ratio: str | None
    provider: str | None
    state: State | str | None
    reason: Reason | str | None
    clip_key: str | None
    take: int | None
    include_retired: bool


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
    # For decisions only: the take that is meant. `approve` and `reopen` may name an earlier one.
    take: int | None = None
    include_retired: bool = False

    @classmethod
    def of(cls, **filters: Unpack[Filters]) -> Self:
        """From a caller's plain values."""
        fields: dict[str, Any] = dict(filters)
        ids = fields.pop("ids", ())
        for name, words in (("state", State), ("reason", Reason)):
            if fields.get(name) is not None:
                fields[name] = parse_word(words, fields[name])
        return cls(ids=(ids,) if isinstance(ids, str) else tuple(ids), **fields)


_VERDICTS = (Verdict.APPROVED, Verdict.REJECTED)
MAY_BUY = (Decision.RETAKE, Decision.RESUBMIT, Decision.NOT_CHARGED, Decision.RETRY)
# Asking the provider again, or sending again after its last word was that it made nothing.
RETRIABLE_HOLDS = frozenset(PurchaseHold) - {
    PurchaseHold.UNKNOWN_SUBMIT,
    PurchaseHold.OVERDUE,
    PurchaseHold.OUTPUT_ERASED,
}


def choices(context: JobContext) -> list[Decision]:
    """The decisions that are open to this job now."""
    job, clip, take = context.job, context.clip, context.clip.stored
    # Another job has taken the place of one that waited for its image or its copy.
    hold = None if context.is_retired and job.hold in IMPORT_HOLDS else job.hold
    unfinished = not context.has_video and job.state is not State.CANCELLED
    stops = {stop.kind for stop in context.stops if stop.selected}
    is_unknown = clip.hold is PurchaseHold.UNKNOWN_SUBMIT
    may_be_paid_for = clip.open_attempt or clip.hold is PurchaseHold.OUTPUT_ERASED
    is_open = {
        Decision.APPROVE: take.verdict is not Verdict.APPROVED if take else clip.last_take,
        Decision.REJECT: clip.usable,
        Decision.RETAKE: take,
        Decision.REOPEN: take.verdict in _VERDICTS if take else clip.last_take,
        Decision.RETRY: hold not in (None, JobHold.COPY_REVIEW)
        or clip.hold in RETRIABLE_HOLDS
        or StopKind.CANCEL in stops,
        Decision.ADOPT: is_unknown,
        Decision.NOT_CHARGED: is_unknown,
        Decision.RESUBMIT: not take and (clip.given_up or (clip.hold and may_be_paid_for)),
        Decision.GIVE_UP: clip.hold,
        Decision.ACCEPT_COPY: hold is JobHold.COPY_REVIEW,
        Decision.SHORTEN_COPY: hold is JobHold.COPY_REVIEW,
        Decision.CANCEL: unfinished and StopKind.CANCEL not in stops,
        Decision.PAUSE: unfinished and not (stops or job.hold or clip.hold or clip.open_attempt),
        Decision.RESUME: StopKind.PAUSE in stops,
    }
    return [decision for decision, allowed in is_open.items() if allowed]


def is_open(decision: Decision, context: JobContext, take: int | None = None) -> bool:
    """Whether the decision can be taken about that take of the job's clip, or the chosen one."""
    if take is None or take == context.clip.take:
        return decision in choices(context)
    return decision in (Decision.APPROVE, Decision.REOPEN) and take <= context.clip.last_take


def cost_of(decision: Decision, context: JobContext) -> Decimal | None:
    """What the decision would pay for a clip that has been, or may have been, paid for before.

    None if it would buy nothing again. Every interface shows this cost before it acts, and
    whatever runs unasked takes only the decisions for which this is None.
    """
    clip, attempt = context.clip, context.clip.latest_attempt
    match decision:
        case Decision.RETAKE:
            # The next take may be on order already, from a retake that was undone.
            buys = clip.open_attempt is None
        case Decision.RESUBMIT | Decision.NOT_CHARGED:
            buys = clip.stored is None
        case Decision.RETRY:
            was_charged = attempt is not None and attempt.take == clip.take and attempt.cost > 0
            buys = was_charged and clip.hold in RETRIABLE_HOLDS and clip.open_attempt is None
        case _:
            buys = False
    if not buys:
        return None
    if context.request.kind in context.policy.prices:
        return context.policy.price(context.request)
    return attempt.price if attempt else Decimal()

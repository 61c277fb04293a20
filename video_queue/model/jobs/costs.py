"""What a decision would buy for one job."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from decimal import Decimal
from typing import NamedTuple

from video_queue.model.buying.purchases import Kind, Purchase
from video_queue.model.jobs.decisions import Decision, hold_to_settle, subjects
from video_queue.model.jobs.records import JobContext
from video_queue.model.jobs.states import JobHold
from video_queue.model.jobs.stops import Stop, StopKind

# The kind of stop that a decision lifts.
LIFTS = {Decision.RETRY: StopKind.CANCEL, Decision.RESUME: StopKind.PAUSE}
MAY_BUY = (
    Decision.APPROVE,
    Decision.RETAKE,
    Decision.REOPEN,
    Decision.RESUBMIT,
    Decision.NOT_CHARGED,
    *LIFTS,
)


class Cost(NamedTuple):
    key: str
    kind: Kind
    price: Decimal
    # A first purchase that a stop, or the rejection of another part, has kept waiting.
    is_held_back: bool = False


def costs(decision: Decision, context: JobContext, kind: Kind | None = None) -> list[Cost]:
    """What the decision would buy: a part again, and what waits on a verdict or a stop.

    Every interface shows this before it acts, and whatever runs unasked takes only the
    decisions that buy nothing.
    """
    chosen = subjects(decision, context, kind)
    bought = [part for part in chosen if _buys_again(decision, part)]
    retakes_still = decision is Decision.RETAKE and context.still in chosen
    approves_still = decision is Decision.APPROVE and context.still in chosen
    if retakes_still or (approves_still and _frees_clip(context)):
        bought.append(context.clip)
    found = [cost_for(context, part) for part in bought]
    if decision in MAY_BUY:
        keys = {part.key for part in bought}
        # Another still brings another clip, whatever the verdict on this one.
        restored = [*chosen, context.clip] if retakes_still else chosen
        found += [cost for cost in freed_with(context, restored) if cost.key not in keys]
    retries_job = decision is Decision.RETRY and kind is None
    if retries_job and hold_to_settle(context) is JobHold.TEXT_REVIEW:
        found += _first_costs(context) if context.has_deferred_text else _text_costs(context)
    if lifted := stops_lifted(decision, context, kind):
        found += held_back(context, [stop.id for stop in lifted])
    return found


def stops_lifted(decision: Decision, context: JobContext, kind: Kind | None = None) -> list[Stop]:
    """The stops on selected jobs that the decision lifts, when it is taken on this one."""
    lifts = None if kind else LIFTS.get(decision)
    return [stop for stop in context.stops if stop.selected and stop.kind is lifts]


def held_back(context: JobContext, stop_ids: Collection[str]) -> list[Cost]:
    """What would be bought for the job once these stops are lifted."""
    freed = replace(context, stops=[stop for stop in context.stops if stop.id not in stop_ids])
    if context.is_pending or not freed.is_pending or context.has_part_turned_down:
        return []
    return _first_costs(context)


def freed_with(context: JobContext, restored: Sequence[Purchase]) -> list[Cost]:
    """What would be bought for the job once these parts are no longer turned down."""
    turned_down = [part for part in context.parts if part.is_turned_down]
    if not (turned_down and context.is_pending and all(part in restored for part in turned_down)):
        return []
    return _first_costs(context)


def cost_for(context: JobContext, part: Purchase) -> Cost:
    return Cost(part.key, part.kind, _price(context, part))


def cost_of(decision: Decision, context: JobContext, kind: Kind | None = None) -> Decimal | None:
    """The sum of its `costs`. None if it would buy nothing."""
    found = costs(decision, context, kind)
    return sum((cost.price for cost in found), Decimal()) if found else None


def _buys_again(decision: Decision, part: Purchase) -> bool:
    match decision:
        case Decision.RETAKE:
            # The next take may be on order already, from a retake that was undone.
            return part.open_attempt is None
        case Decision.RESUBMIT | Decision.NOT_CHARGED:
            return part.stored is None
        case Decision.RETRY if attempt := part.latest_attempt:
            return attempt.take == part.take and attempt.cost > 0 and part.open_attempt is None
    return False


def _first_costs(context: JobContext) -> list[Cost]:
    """What a job that was held back has yet to buy. A stored still's verdict quotes its clip."""
    has_still = context.still and context.still.stored
    due = (part for part in context.parts if not (has_still and context.waits_for_input(part)))
    found = [cost_for(context, part) for part in due if part.may_be_bought]
    return [cost._replace(is_held_back=True) for cost in found + _text_costs(context)]


def _frees_clip(context: JobContext) -> bool:
    """Whether approving the still buys a clip. An earlier still may have one already."""
    assert context.still
    return context.clip.may_be_bought and bool(context.still.stored or not context.clip.last_take)


def _text_costs(context: JobContext) -> list[Cost]:
    """The most that its missing strings could cost: a request for each."""
    prices = context.policy.token_prices
    return [
        Cost(each.id, Kind.TEXT, prices.cost(*each.most_tokens))
        for each in context.copy
        if each.text is None
    ]


def _price(context: JobContext, part: Purchase) -> Decimal:
    if (request := context.request_for(part)).request_class in context.policy.prices:
        return context.policy.price(request)
    return part.latest_attempt.price if part.latest_attempt else Decimal()

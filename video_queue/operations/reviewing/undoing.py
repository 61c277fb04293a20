"""Undoing a decision of the review page, for each of its cards that nobody has changed since."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from more_itertools import map_reduce, sliced

from video_queue.ledger.jobs import review_actions
from video_queue.ledger.jobs.review_actions import Action
from video_queue.ledger.reports import cards as ledger_cards
from video_queue.model.buying.purchases import Kind, Purchase, Verdict
from video_queue.model.buying.quotes import Price
from video_queue.model.errors import UserError
from video_queue.model.jobs.decisions import Decision, JobFilter, is_open, named_part
from video_queue.model.jobs.records import Job, JobContext
from video_queue.model.jobs.states import Reason, State
from video_queue.operations.backend import Backend
from video_queue.operations.decisions import deciding
from video_queue.operations.decisions.journaling import accepting
from video_queue.operations.decisions.pricing import Quoting
from video_queue.operations.reviewing.cards import VERDICTS, Card

__all__ = ["Action"]

_BATCH = 500


class Step(NamedTuple):
    """How to put one job back. For a verdict, the other jobs of the part follow it."""

    # The job by which its card is known.
    card: int
    job: int
    id: str
    decisions: list[Decision]
    # For a verdict: the part, the take to go back to, and the take and verdict that it left.
    kind: Kind | None = None
    take: int | None = None
    left_take: int | None = None
    left_verdict: Verdict | None = None


class Undone(NamedTuple):
    # A job of each card that was put back.
    jobs: list[int]
    passed_over: int


def steps_for(decision: Decision, card: Card, take: int | None) -> list[Step]:
    """Empty if the decision cannot be undone, or only by buying."""
    first = card.context.job
    if decision in VERDICTS:
        by_part = {card.subject_of(each).key: each for each in card.members}.values()
        return [
            _verdict_step(decision, first.pk, each.job, part, take)
            for each in by_part
            if (part := card.subject_of(each)).stored
        ]
    opposites = {Decision.CANCEL: Decision.RETRY, Decision.RESUME: Decision.PAUSE}
    if first.reason is Reason.CANCELLED:
        opposites[Decision.RETRY] = Decision.CANCEL
    if decision not in opposites:
        return []
    return [Step(first.pk, m.job.pk, m.job.id, [opposites[decision]]) for m in card.members]


def latest_actions(backend: Backend, catalog: str) -> list[Action]:
    return backend.ledger.read(review_actions.latest, catalog)


def price(backend: Backend, catalog: str, action: int) -> Price:
    """What the decision has held back, and undoing it would buy."""
    quoting = Quoting(backend)
    for (step, *_), contexts in _groups(backend, _steps(backend, catalog, action)):
        for decision in step.decisions:
            quoting.decide(decision, contexts, step.kind, step.take)
    return quoting.price()


def undo(backend: Backend, catalog: str, action: int, accepted: Price) -> Undone:
    steps = _steps(backend, catalog, action)
    restored: dict[int, int] = {}
    with accepting(backend, accepted, "undo") as consent:
        for alike, _ in _groups(backend, steps):
            first, ids = alike[0], tuple(step.id for step in alike)
            named = JobFilter(ids=ids, catalog=catalog, take=first.take, part=first.kind)
            for decision in first.decisions:
                deciding.apply(backend, decision, named, "undo", consent)
            restored |= {step.card: step.job for step in alike}
    backend.ledger.write(review_actions.mark_undone, action)
    return Undone(list(restored.values()), len({step.card for step in steps} - restored.keys()))


def _steps(backend: Backend, catalog: str, action: int) -> list[Step]:
    if (stored := backend.ledger.read(review_actions.undo_steps, catalog, action)) is None:
        raise UserError("That is undone already, or too old. The lists have the opposite action.")
    return [_read_step(*each) for each in stored]


def _groups(backend: Backend, steps: list[Step]) -> Iterator[tuple[list[Step], list[JobContext]]]:
    """The steps that still apply, with their jobs, in groups that take the same decisions."""
    for batch in sliced(steps, _BATCH):
        contexts = backend.ledger.read(ledger_cards.contexts, [step.job for step in batch])
        applying = (step for step in batch if _still_applies(step, contexts[step.job]))
        groups = map_reduce(applying, lambda step: (*step.decisions, step.kind, step.take))
        for alike in groups.values():
            yield alike, [contexts[step.job] for step in alike]


def _verdict_step(
    decision: Decision, card: int, job: Job, part: Purchase, take: int | None
) -> Step:
    left = {
        Decision.APPROVE: (take or part.take, Verdict.APPROVED),
        Decision.REOPEN: (take or part.take, Verdict.UNDECIDED),
        Decision.REJECT: (part.take, Verdict.REJECTED),
        Decision.RETAKE: (part.last_take + 1, None),
    }[decision]
    before = part.stored.verdict if part.stored else None
    # A video whose clip was approved before may have waited for its voice or its words.
    was_approved = before is Verdict.APPROVED and left != (part.take, before)
    if before is Verdict.REJECTED:
        # Only the chosen take can be rejected, and reopening chooses it.
        back = [Decision.REOPEN, Decision.REJECT]
    elif was_approved or job.state is State.COMPLETE:
        back = [Decision.APPROVE]
    else:
        back = [Decision.REOPEN]
    return Step(card, job.pk, job.id, back, part.kind, part.take, *left)


def _read_step(
    card: int, job: int, id_: str, back: list[str], kind: str | None, *rest: Any
) -> Step:
    return Step(card, job, id_, list(map(Decision, back)), Kind(kind) if kind else None, *rest)


def _still_applies(step: Step, context: JobContext) -> bool:
    part, first = named_part(context, step.kind), step.decisions[0]
    now = part and (part.take, part.stored.verdict if part.stored else None)
    if step.kind and now != (step.left_take, step.left_verdict):
        return False
    return is_open(first, context, step.take, step.kind)

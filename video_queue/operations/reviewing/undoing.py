"""Undoing a decision of the review page, for each of its cards that nobody has changed since."""

from collections import defaultdict
from typing import NamedTuple

from more_itertools import sliced

from video_queue.ledger.jobs import review_actions
from video_queue.ledger.jobs.review_actions import Action
from video_queue.ledger.reports import cards as ledger_cards
from video_queue.model.decisions import Decision, JobFilter, cost_of, is_open
from video_queue.model.errors import UserError
from video_queue.model.purchases import Verdict
from video_queue.model.records import JobContext
from video_queue.model.states import Reason, State
from video_queue.operations import deciding
from video_queue.operations.backend import Backend
from video_queue.operations.reviewing.cards import VERDICTS, Card

__all__ = ["Action"]

_BATCH = 200
_ID_LENGTH = 20


class Step(NamedTuple):
    """How to put one card back."""

    job: int
    ids: list[str]
    decisions: list[Decision]
    # For a verdict: the take to go back to, and the take and the verdict that the decision left.
    take: int | None = None
    left_take: int | None = None
    left_verdict: Verdict | None = None


class Undone(NamedTuple):
    # A job of each card that was put back.
    jobs: list[int]
    passed_over: int


def step_for(decision: Decision, card: Card, take: int | None) -> Step | None:
    """None if the decision cannot be undone, or only by buying."""
    job, part = card.case.job, card.subject
    step = Step(job.pk, [member.id[:_ID_LENGTH] for member in card.members], [])
    if decision in VERDICTS and part.stored:
        left_take, left_verdict = {
            Decision.APPROVE: (take or part.take, Verdict.APPROVED),
            Decision.REJECT: (part.take, Verdict.REJECTED),
            Decision.RETAKE: (part.last_take + 1, None),
        }[decision]
        if part.stored.verdict is Verdict.REJECTED:
            # Only the chosen take can be rejected, and reopening chooses it.
            back = [Decision.REOPEN, Decision.REJECT]
        elif part.stored.verdict is Verdict.APPROVED or job.state is State.COMPLETE:
            back = [Decision.APPROVE]
        else:
            back = [Decision.REOPEN]
        return Step(job.pk, step.ids, back, part.take, left_take, left_verdict)
    opposites = {Decision.CANCEL: Decision.RETRY, Decision.RESUME: Decision.PAUSE}
    if job.reason is Reason.CANCELLED:
        opposites[Decision.RETRY] = Decision.CANCEL
    return step._replace(decisions=[opposites[decision]]) if decision in opposites else None


def latest_actions(backend: Backend, catalog: str) -> list[Action]:
    return backend.ledger.read(review_actions.latest, catalog)


def undo(backend: Backend, catalog: str, action: int) -> Undone:
    if (stored := backend.ledger.read(review_actions.undo_steps, catalog, action)) is None:
        raise UserError("That is undone already, or too old. The lists have the opposite action.")
    steps = [Step(job, ids, list(map(Decision, back)), *rest) for job, ids, back, *rest in stored]
    restored = []
    for batch in sliced(steps, _BATCH):
        cases = backend.ledger.read(ledger_cards.contexts, [step.job for step in batch])
        alike: dict[tuple[tuple[Decision, ...], int | None], list[str]] = defaultdict(list)
        for step in batch:
            if _still_applies(step, cases[step.job]):
                alike[tuple(step.decisions), step.take] += step.ids
                restored.append(step.job)
        for (decisions, take), ids in alike.items():
            named = JobFilter(ids=tuple(ids), catalog=catalog, take=take)
            for decision in decisions:
                deciding.decide(backend, decision, named, "undo")
    backend.ledger.write(review_actions.mark_undone, action)
    return Undone(restored, len(steps) - len(restored))


def _still_applies(step: Step, case: JobContext) -> bool:
    part, first = case.clip, step.decisions[0]
    now = (part.take, part.stored.verdict if part.stored else None)
    if step.take and now != (step.left_take, step.left_verdict):
        return False
    return is_open(first, case, step.take) and cost_of(first, case) is None

"""Taking a decision about cards, and noting how to undo it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from more_itertools import sliced

from video_queue.ledger.jobs import review_actions
from video_queue.model.decisions import Decision, JobFilter
from video_queue.model.errors import UserError
from video_queue.model.stops import StopKind
from video_queue.model.words import count
from video_queue.operations import adopting, deciding, stopping
from video_queue.operations.backend import Backend
from video_queue.operations.health import StopSummary
from video_queue.operations.reviewing import undoing
from video_queue.operations.reviewing.cards import Card

_BATCH = 200
_LONGEST_TITLE = 44


@dataclass
class Result:
    cards: int = 0
    images_still_missing: int = 0
    # The provider could not say whether an adopted job was made from the card's request.
    is_unconfirmed: bool = False
    # Its number among the catalog's latest actions.
    action: int | None = None


def decide(
    backend: Backend, decision: Decision, cards: Sequence[Card], text: str, take: int | None = None
) -> Result:
    """`text` is the provider's id to adopt, the shorter copy, or else a note for the history."""
    result, done = Result(), []
    for batch in _batches(cards):
        if _apply(backend, decision, batch, text, take, result):
            done += batch
    if done:
        job = done[0].case.job
        steps = [tuple(step) for card in done if (step := undoing.step_for(decision, card, take))]
        only = job.pk if len(done) == 1 else None
        result.cards = len(done)
        result.action = backend.ledger.write(
            review_actions.add, job.catalog, decision, _subject(done), only, steps
        )
    return result


def lift(backend: Backend, stop: StopSummary) -> None:
    """Lift a cancel or a pause that was made from a filter."""
    named = JobFilter(**stop.filter)  # type: ignore[arg-type]
    if stop.kind is StopKind.PAUSE:
        deciding.set_paused(backend, named, paused=False)
    elif stop.kind is StopKind.CANCEL:
        # Not by `retry`, which would also pay again for the matching jobs that have failed.
        with deciding.journaled(backend):
            stopping.lift_cancels(backend, named, None)
    else:
        raise UserError("Only an import brings an archived catalog back.")


def _batches(cards: Sequence[Card]) -> list[list[Card]]:
    """Cards that one filter can name, with the state and the take in which they were seen."""
    alike = defaultdict(list)
    for card in cards:
        alike[card.case.job.state, card.subject.kind, card.subject.take].append(card)
    return [list(batch) for each in alike.values() for batch in sliced(each, _BATCH)]


def _apply(
    backend: Backend,
    decision: Decision,
    cards: list[Card],
    text: str,
    take: int | None,
    result: Result,
) -> bool:
    job = cards[0].case.job
    if decision is Decision.ADOPT:
        result.is_unconfirmed = not adopting.adopt(backend, job.id, text)
        return True
    if decision is Decision.SHORTEN_COPY:
        deciding.shorten_copy(backend, job.id, text)
        return True
    seen = JobFilter(
        ids=tuple(member.id for card in cards for member in card.members),
        catalog=job.catalog,
        state=job.state,
        take=take or cards[0].subject.take,
    )
    decided = deciding.decide(backend, decision, seen, text or None)
    result.images_still_missing += decided.images_still_missing
    return decided.jobs > 0


def _subject(cards: Sequence[Card]) -> str:
    if len(cards) > 1:
        return count(len(cards), "card")
    title, half = cards[0].title, _LONGEST_TITLE // 2
    if len(title) > _LONGEST_TITLE:
        # The end of a name tells its colour or size.
        title = f"{title[:half].rstrip()}…{title[-half:].lstrip()}"
    return f"{title} · {cards[0].hooks}"

"""Cards of what waits for a person, and decisions that hold only for the card as it was seen."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal

from video_queue.ledger.jobs import counts
from video_queue.ledger.reports import review
from video_queue.ledger.reports.review import Member, Position
from video_queue.model.decisions import Decision, JobFilter, choices, cost_of
from video_queue.model.records import JobContext
from video_queue.model.states import State
from video_queue.operations import adopting, deciding
from video_queue.operations.backend import Backend

CARDS_PER_PAGE = 12
START: Position = (0.0, 0)


@dataclass(frozen=True)
class Card:
    case: JobContext
    product_name: str | None
    members: list[Member]

    @property
    def ticket(self) -> str:
        """Names the card as it is now. Any new take, attempt or state makes it stale."""
        job, clip = self.case.job, self.case.clip
        return f"{job.id}-{job.state}-{job.reason or ''}-{clip.take}-{clip.attempts}"

    @property
    def title(self) -> str:
        return self.product_name or self.case.job.product_id

    @property
    def choices(self) -> list[Decision]:
        open_now = choices(self.case)
        # For a whole card, giving up is cancelling and also settles the attempt.
        hidden = (Decision.PAUSE, Decision.GIVE_UP in open_now and Decision.CANCEL)
        return [choice for choice in open_now if choice not in hidden]

    def cost(self, decision: Decision) -> Decimal | None:
        """None if the decision would buy nothing again."""
        return cost_of(decision, self.case)

    @property
    def filter(self) -> JobFilter:
        job, clip = self.case.job, self.case.clip
        return JobFilter(
            ids=tuple(member.id for member in self.members),
            catalog=job.catalog,
            state=job.state,
            clip_key=job.clip_key,
            take=clip.take,
        )


def backlogs(backend: Backend, state: State) -> Counter[str]:
    """How many jobs wait in that state, by catalog."""
    found: Counter[str] = Counter()
    for count in backend.ledger.read(counts.current, [state]):
        if count.wanted or state in counts.SHOWN_WHEN_RETIRED:
            found[count.catalog] += count.jobs
    return found


def page(
    backend: Backend, catalog: str, state: State, after: Position = START
) -> tuple[list[Card], Position | None]:
    """Longest waiting first, and where the next page starts if there is one."""
    groups, following = backend.ledger.read(review.waiting, catalog, state, after, CARDS_PER_PAGE)
    return [Card(*group) for group in groups], following


def card_of(backend: Backend, job_id: str) -> Card | None:
    group = backend.ledger.read(review.group_of, job_id)
    return Card(*group) if group and group.members else None


def still_open(backend: Backend, decision: Decision, tickets: Iterable[str]) -> list[Card]:
    """The cards that are as they were seen, and that the decision is open to."""
    cards = ((ticket, card_of(backend, ticket.partition("-")[0])) for ticket in tickets)
    return [c for ticket, c in cards if c and c.ticket == ticket and decision in c.choices]


def long_copy(backend: Backend, card: Card) -> str | None:
    # Loads pandas and the import's snapshot, so it is asked for one card at a time.
    from video_queue.operations.importing import waiting_copy

    job = card.case.job
    return waiting_copy(backend, job.catalog, job.product_id, job.locale)


def apply(backend: Backend, decision: Decision, card: Card, text: str) -> deciding.Decided:
    """`text` is the provider's id to adopt, the shorter copy, or else a note for the history."""
    if decision is Decision.ADOPT:
        adopting.adopt(backend, card.case.job.id, text)
    elif decision is Decision.SHORTEN_COPY:
        deciding.shorten_copy(backend, card.case.job.id, text)
    else:
        return deciding.decide(backend, decision, card.filter, text or None)
    return deciding.Decided(jobs=len(card.members))

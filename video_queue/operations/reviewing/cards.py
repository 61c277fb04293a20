"""A card: the videos that one decision settles, and a ticket that names them as they were seen."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from more_itertools import sliced

from video_queue.ledger.reports import cards as ledger_cards
from video_queue.ledger.reports.cards import Member
from video_queue.model.decisions import Decision, choices, cost_of
from video_queue.model.hashes import digest
from video_queue.model.purchases import Purchase, Take
from video_queue.model.records import JobContext
from video_queue.model.states import Reason, State
from video_queue.operations.backend import Backend

VERDICTS = (Decision.APPROVE, Decision.REJECT, Decision.RETAKE)

_BATCH = 500
_TICKET = re.compile(r"(\d{1,18})-[0-9a-f]+")
# How a hold's detail ends when the model cannot take the text, so that it cannot be accepted.
_MUST_SHORTEN = ". Shorten it."


@dataclass(frozen=True)
class Card:
    case: JobContext
    product_name: str | None
    members: list[Member]
    takes: list[Take]
    shared_with: list[str]

    @cached_property
    def version(self) -> str:
        """Changes with any video, take, attempt or state of the card."""
        job = self.case.job
        parts = [(part.key, part.take, part.attempts) for part in self.case.parts]
        videos = [(member.id, member.video_sha256) for member in self.members]
        return digest([job.catalog, job.state, job.reason, parts, videos])[:20]

    @property
    def ticket(self) -> str:
        return f"{self.case.job.pk}-{self.version}"

    @property
    def title(self) -> str:
        return self.product_name or self.case.job.product_id

    @property
    def hooks(self) -> str:
        return ", ".join(sorted({member.variant for member in self.members}))

    @property
    def ratios(self) -> str:
        return ", ".join(sorted({member.aspect_ratio for member in self.members}))

    @property
    def subject(self) -> Purchase:
        """The part that a verdict is about."""
        return self.case.clip

    @property
    def videos(self) -> list[Member]:
        """The members whose finished video shows the chosen take."""
        take = self.case.clip.take
        return [member for member in self.members if member.video_sha256 and member.take == take]

    def other_takes(self, part: Purchase) -> list[Take]:
        """Newest first."""
        theirs = (take for take in reversed(self.takes) if take.purchase_key == part.key)
        return [take for take in theirs if take.number != part.take]

    @cached_property
    def choices(self) -> list[Decision]:
        """Those of the open decisions that make sense for a whole card."""
        job, open_now = self.case.job, choices(self.case)
        hidden = [Decision.PAUSE, Decision.REOPEN]
        if Decision.GIVE_UP in open_now:
            # Giving up is cancelling, and also settles the attempt.
            hidden.append(Decision.CANCEL)
        if job.state is State.COMPLETE or not self.subject.stored:
            hidden.append(Decision.APPROVE)
        if job.reason in (Reason.CANCELLED, Reason.PAUSED):
            hidden += VERDICTS
        if all((member.detail or "").endswith(_MUST_SHORTEN) for member in self.members):
            hidden.append(Decision.ACCEPT_COPY)
        return [choice for choice in open_now if choice not in hidden]

    def offers(self, decision: Decision, take: int | None = None) -> bool:
        """`take` is another take than the chosen one, which can only be approved."""
        if take is None:
            return decision in self.choices
        others = (each.number for each in self.other_takes(self.subject))
        return decision is Decision.APPROVE and take in others

    def cost(self, decision: Decision) -> Decimal | None:
        """None if the decision would buy nothing."""
        return cost_of(decision, self.case)


def cards_of(backend: Backend, pks: Sequence[int]) -> list[Card]:
    """The card of each of these jobs, and each card once."""
    batches = (backend.ledger.read(ledger_cards.groups, batch) for batch in sliced(pks, _BATCH))
    found = (Card(*group) for batch in batches for group in batch if group.members)
    return list({card.version: card for card in found}.values())


def jobs_named(tickets: Iterable[str]) -> list[int]:
    return [int(found[1]) for found in map(_TICKET.fullmatch, tickets) if found]


def unchanged(backend: Backend, tickets: Sequence[str]) -> list[Card]:
    """The cards that are still as they were seen."""
    return [card for card in cards_of(backend, jobs_named(tickets)) if card.ticket in tickets]


def find_take(backend: Backend, purchase_key: str, number: int) -> Take | None:
    return backend.ledger.read(ledger_cards.take, purchase_key, number)


def find_video(backend: Backend, pk: int, sha256: str) -> str | None:
    """The key in the store of that job's video, while it has that content."""
    return backend.ledger.read(ledger_cards.video_key, pk, sha256)

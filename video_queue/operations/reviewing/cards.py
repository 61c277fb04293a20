"""A card: the videos that one decision settles, and a ticket that names them as they were seen."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple

from more_itertools import sliced, unique_everseen

from video_queue.ledger.reports import cards as ledger_cards
from video_queue.ledger.reports.cards import Group
from video_queue.model.buying.purchases import Kind, Purchase, Take
from video_queue.model.buying.quotes import Price
from video_queue.model.catalog.copy import CopyString
from video_queue.model.hashes import digest
from video_queue.model.jobs.decisions import NEVER_BUY, Decision, choices, named_part
from video_queue.model.jobs.records import Job, JobContext
from video_queue.model.jobs.states import IMPORT_HOLDS, Reason, State
from video_queue.operations.backend import Backend
from video_queue.purchasing.scenario import Scenario

VERDICTS = (Decision.APPROVE, Decision.REOPEN, Decision.REJECT, Decision.RETAKE)

_BATCH = 200
_TICKET = re.compile(r"(\d{1,18})-[0-9a-f]+")
# How a hold's detail ends when the model cannot take the text, so that it cannot be accepted.
_MUST_SHORTEN = ". Shorten it."


class Part(NamedTuple):
    """A still, a clip or a voice line, as a card shows it."""

    purchase: Purchase
    prompt: str
    locale: str
    # The stored takes that could be chosen in place of the present one, newest first.
    other_takes: list[Take]

    @property
    def choosing(self) -> Decision:
        """Another still goes back to review, since approving it would buy a clip."""
        return Decision.REOPEN if self.purchase.kind is Kind.STILL else Decision.APPROVE


@dataclass(frozen=True)
class Card:
    context: JobContext
    product_name: str | None
    members: list[JobContext]
    takes: list[Take]
    shared_with: list[str]
    siblings: list[int]
    # Changes with any video, take, attempt, generated word or state of the card.
    version: str
    ticket: str
    # Set if the card has been narrowed to one of its parts.
    kind: Kind | None = None

    @property
    def title(self) -> str:
        return self.product_name or self.context.job.product_id

    @property
    def hooks(self) -> list[str]:
        return sorted({member.job.variant for member in self.members})

    @property
    def ratios(self) -> list[str]:
        return sorted({member.job.aspect_ratio for member in self.members})

    @property
    def subject(self) -> Purchase:
        """The part that a decision is about."""
        return self.subject_of(self.context)

    def subject_of(self, member: JobContext) -> Purchase:
        return named_part(member, self.kind) or member.subject

    @cached_property
    def parts(self) -> list[Part]:
        """The still, the clip, and each locale's voice line."""
        needs = (
            (each, part)
            for each in self.members
            for part in each.parts
            if each.job.request and not (each.has_deferred_text and part is each.speech)
        )
        return [
            Part(part, each.request_for(part).prompt, each.job.locale, self._other_takes(part))
            for each, part in unique_everseen(needs, lambda need: need[1].key)
        ]

    @cached_property
    def words(self) -> list[CopyString]:
        """The generated strings that its videos show, speak or wait for."""
        return list({each.id: each for member in self.members for each in member.copy}.values())

    @property
    def videos(self) -> list[Job]:
        """The jobs that have a finished video of the chosen takes."""
        return [
            member.job
            for member in self.members
            if member.job.video_key and (member.job.take, member.job.speech_take) == member.takes
        ]

    @cached_property
    def choices(self) -> list[Decision]:
        """Those of the open decisions that make sense for a whole card."""
        job = self.context.job
        open_now = {each for member in self.members for each in choices(member, self.kind)}
        hidden = {Decision.PAUSE, Decision.REOPEN}
        if Decision.GIVE_UP in open_now:
            # Giving up is cancelling, and also settles the attempt.
            hidden.add(Decision.CANCEL)
        if job.state is State.COMPLETE or not self.subject.stored:
            hidden.add(Decision.APPROVE)
        if job.reason in (Reason.CANCELLED, Reason.PAUSED):
            hidden.update(VERDICTS)
        if all((member.job.detail or "").endswith(_MUST_SHORTEN) for member in self.members):
            hidden.add(Decision.ACCEPT_COPY)
        return [choice for choice in Decision if choice in open_now - hidden]

    def about(self, purchase_key: str) -> "Card | None":
        """The same card, narrowed to that part and the videos that have it."""
        for part in (each.purchase for each in self.parts if each.purchase.key == purchase_key):
            members = [member for member in self.members if part in member.parts]
            return replace(self, context=members[0], members=members, kind=part.kind)
        return None

    def offers(self, decision: Decision, take: int | None = None) -> bool:
        """`take` is another take of its subject than the chosen one."""
        if take is None:
            return decision in self.choices
        return any(
            decision is part.choosing and take in (each.number for each in part.other_takes)
            for part in self.parts
            if part.purchase.key == self.subject.key
        )

    def cost(self, decision: Decision) -> Decimal | None:
        """Return the price on its button, or None. A held product is priced only on a click."""
        scenario = Scenario(lambda key: [take for take in self.takes if take.purchase_key == key])
        scenario.decide(decision, self.members, self.kind)
        price = Price([take for member in self.members for take in scenario.quote(member)])
        return price.cost if price.takes and decision not in NEVER_BUY else None

    @property
    def is_held(self) -> bool:
        """Whether it waits for its photo or its words, so that a decision may buy any part."""
        return self.context.job.hold in IMPORT_HOLDS

    def _other_takes(self, part: Purchase) -> list[Take]:
        return [
            take
            for take in reversed(self.takes)
            # A clip that was made from another take of the still comes back with that.
            if (take.purchase_key, take.input_take) == (part.key, part.input_take)
            and take.number != part.take
        ]


def cards_of(backend: Backend, pks: Sequence[int]) -> list[Card]:
    """The card of each of these jobs, and each card once."""
    batches = (backend.ledger.read(ledger_cards.groups, batch) for batch in sliced(pks, _BATCH))
    found = (_card(group) for batch in batches for group in batch if group.members)
    return list({card.version: card for card in found}.values())


def with_siblings(backend: Backend, cards: Sequence[Card], decision: Decision) -> list[Card]:
    """Each card with those of its clip's other jobs that the decision is open to."""
    others = backend.ledger.read(ledger_cards.contexts, [pk for c in cards for pk in c.siblings])
    reached = {pk: other for pk, other in others.items() if decision in choices(other)}
    return [
        replace(card, members=card.members + [reached[pk] for pk in card.siblings if pk in reached])
        for card in cards
    ]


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


def _card(group: Group) -> Card:
    job = group.context.job
    seen = [
        (
            *(member.job.id, member.job.video_sha256, member.job.copy),
            [(part.take, part.attempts) for part in member.parts],
        )
        for member in group.members
    ]
    version = digest([job.catalog, job.state, job.reason, seen])[:20]
    return Card(*group, version, f"{job.pk}-{version}")

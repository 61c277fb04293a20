"""What a decision would buy."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from more_itertools import map_reduce, sliced

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.jobs import parts, selection
from video_queue.model.buying.purchases import Kind
from video_queue.model.catalog.catalogs import live_name
from video_queue.model.jobs.costs import (
    LIFTS,
    MAY_BUY,
    Cost,
    cost_for,
    costs,
    freed_with,
    held_back,
    stops_lifted,
)
from video_queue.model.jobs.decisions import Decision, JobFilter, is_open, named_part, subjects
from video_queue.model.jobs.records import JobContext
from video_queue.model.jobs.states import Reason
from video_queue.model.jobs.stops import Stop, StopKind
from video_queue.model.words import count, dollars, listed
from video_queue.operations.backend import Backend
from video_queue.operations.decisions import stopping
from video_queue.operations.decisions.batches import BATCH, batches
from video_queue.operations.reports import reporting
from video_queue.purchasing.budgets import Funds

# By purchase key: the catalog that pays, and the cost.
_Bought = dict[str, tuple[str, Cost]]
_PRODUCTS = 200
_REASONS = {StopKind.CANCEL: Reason.CANCELLED, StopKind.PAUSE: Reason.PAUSED}


class Proposal(NamedTuple):
    decision: Decision
    contexts: Iterable[JobContext]
    kind: Kind | None
    take: int | None


@dataclass(frozen=True)
class Price:
    """What a decision would buy."""

    purchases: Mapping[Kind, int]
    cost: Decimal
    # Says so if a budget would keep some of it waiting.
    warning: str | None = None
    # The part of the cost that only a stop or a rejection has kept waiting.
    held_back: Decimal = Decimal()

    @property
    def clips(self) -> int:
        return self.purchases.get(Kind.CLIP, 0)

    @property
    def what(self) -> str:
        """Such as "2 stills and 2 clips"."""
        return listed([count(number, kind.noun) for kind, number in self.purchases.items()])


def price(backend: Backend, decision: Decision, wanted: JobFilter) -> Price:
    """What the decision would buy for the matching jobs."""
    if decision not in MAY_BUY:
        return Price({}, Decimal())
    backend.try_sync()
    rules = stopping.rules_lifted_by(backend, LIFTS[decision], wanted) if decision in LIFTS else []
    freed = _freed_by_rules(backend, rules, wanted)
    is_whole_pause = not (wanted.selects_once or stopping.is_rule(wanted))
    if decision is Decision.RESUME and (freed or is_whole_pause):
        return _total(backend, decision, freed)
    chosen = batches(backend, decision, wanted)
    found = (each for batch in chosen for each in backend.ledger.read(selection.contexts, batch))
    open_to = (each for each in found if is_open(decision, each, wanted.take, wanted.part))
    bought = _bought(backend, decision, open_to, wanted.part, wanted.take, rules)
    return _total(backend, decision, freed | bought)


def price_of_lifting(backend: Backend, kind: StopKind, wanted: JobFilter) -> Price:
    """What the stop that this filter would set keeps from being bought."""
    rules = stopping.rules_lifted_by(backend, kind, wanted)
    return _total(backend, Decision.RESUME, _freed_by_rules(backend, rules, wanted))


def costs_of_take(
    backend: Backend, decision: Decision, take: int | None, context: JobContext, kind: Kind | None
) -> list[Cost]:
    """What the decision would buy for one job, if it is about that take."""
    still = context.still
    goes_back = still and named_part(context, kind) is still and take not in (None, still.take)
    if not (still and goes_back and take and decision in (Decision.APPROVE, Decision.REOPEN)):
        return costs(decision, context, kind)
    # An earlier still comes back with its clip, and needs one only if none was made of it.
    found = freed_with(context, [still, context.clip])
    is_made = backend.ledger.read(parts.last_take_from, context.clip.key, take)
    needs_clip = decision is Decision.APPROVE and not is_made
    others = [cost for cost in found if cost.kind is not Kind.CLIP]
    return [cost_for(context, context.clip), *others] if needs_clip else others


def price_for(
    backend: Backend,
    decision: Decision,
    contexts: Iterable[JobContext],
    kind: Kind | None = None,
    take: int | None = None,
) -> Price:
    return _total(backend, decision, _bought(backend, decision, contexts, kind, take))


def price_of_all(backend: Backend, proposals: Iterable[Proposal]) -> Price:
    """What several decisions would buy together."""
    bought: _Bought = {}
    for proposal in proposals:
        bought |= _bought(backend, *proposal)
    return _total(backend, Decision.RESUME, bought)


def _freed_by_rules(backend: Backend, rules: Sequence[Stop], wanted: JobFilter) -> _Bought:
    if not rules:
        return {}
    stopped = replace(wanted, state=None, reason=_REASONS[rules[0].kind])
    return _held_back(reporting.contexts(backend, stopped), rules)


def _under(backend: Backend, selected: Iterable[Stop]) -> Iterator[JobContext]:
    """The jobs that these stops may cover: those that they were set on, or their successors."""
    products = map_reduce(selected, attrgetter("catalog"), attrgetter("product_id"), set)
    for catalog, ids in products.items():
        for page in sliced(sorted(ids), _PRODUCTS):
            yield from backend.ledger.read(selection.of_products, catalog, page)


def _held_back(contexts: Iterable[JobContext], lifted: Iterable[Stop]) -> _Bought:
    ids = {stop.id for stop in lifted}
    return {cost.key: (c.job.catalog, cost) for c in contexts for cost in held_back(c, ids)}


def _bought(
    backend: Backend,
    decision: Decision,
    contexts: Iterable[JobContext],
    kind: Kind | None,
    take: int | None,
    rules: Sequence[Stop] = (),
) -> _Bought:
    """`rules` are the stops that the decision lifts by its filter."""
    costs_of = partial(costs_of_take, backend, decision, take)
    bought: _Bought = {}
    shared: defaultdict[Kind, set[str]] = defaultdict(set)
    lifted: list[Stop] = []
    for context in contexts:
        lifted += stops_lifted(decision, context, kind)
        bought |= {cost.key: (context.job.catalog, cost) for cost in costs_of(context, kind)}
        decided = [named_part(context, kind)] if take else subjects(decision, context, kind)
        for part in filter(None, decided):
            if part is context.still or part.is_turned_down:
                shared[part.kind].add(part.key)
    # A verdict reaches every clip that starts from a still, and every job that a rejection held.
    for part_kind, keys in shared.items():
        for page in sliced(sorted(keys), BATCH):
            for other in backend.ledger.read(selection.sharing, part_kind, page):
                for cost in () if other.stops else costs_of(other, part_kind):
                    bought.setdefault(cost.key, (other.job.catalog, cost))
    return _held_back(_under(backend, lifted), [*lifted, *rules]) | bought


def _total(backend: Backend, decision: Decision, bought: _Bought) -> Price:
    if not bought:
        return Price({}, Decimal())
    needed: defaultdict[str, Decimal] = defaultdict(Decimal)
    for catalog, cost in bought.values():
        needed[catalog] += cost.price
    funds = backend.ledger.read(lambda tx: Funds(tx, catalogs.read(tx)))
    warnings = [
        f"The budget of {live_name(name)} has {dollars(funds.left(name))} left, so the purchase "
        "will wait until you raise it."
        for name, amount in needed.items()
        # Saying that a submit was free gives back what the next one needs.
        if amount > funds.left(name) and decision is not Decision.NOT_CHARGED
    ]
    if warnings and decision is Decision.RETAKE:
        warnings.append("The videos are withdrawn at once; approving the take brings them back.")
    kinds = Counter(cost.kind for _, cost in bought.values())
    waiting = sum((cost.price for _, cost in bought.values() if cost.is_held_back), Decimal())
    return Price(kinds, sum(needed.values(), Decimal()), " ".join(warnings) or None, waiting)

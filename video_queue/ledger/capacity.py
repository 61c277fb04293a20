"""How much more may be bought now: slots, rate and budget."""

from collections import Counter
from collections.abc import Callable, Collection
from decimal import Decimal
from itertools import accumulate
from typing import NamedTuple

from sqlalchemy import bindparam, func, select, text

from video_queue.ledger import pauses
from video_queue.ledger.catalog import catalogs
from video_queue.ledger.catalog.catalogs import Catalog
from video_queue.ledger.db.tables import attempts, clips, jobs
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import counts
from video_queue.ledger.jobs.selection import is_wanted
from video_queue.ledger.pauses import Gate
from video_queue.model.records import OPEN, Outcome
from video_queue.model.specs import ClipRequest
from video_queue.model.states import State
from video_queue.settings import ProviderSettings

Limits = Callable[[str], ProviderSettings]

_NO_BUDGET = Decimal("Infinity")
_IN_FLIGHT = (
    select(attempts.c.provider, attempts.c.outcome, func.count())
    .where(attempts.c.outcome.in_(OPEN), attempts.c.holds_slot)
    .group_by(attempts.c.outcome, attempts.c.provider)
)
_HELD_SLOTS = (
    select(attempts.c.provider, func.count())
    .join(clips, clips.c.key == attempts.c.clip_key)
    .where(attempts.c.outcome.in_(OPEN), attempts.c.holds_slot, clips.c.hold.is_not(None))
    .group_by(attempts.c.provider)
)
_SENT_SINCE = select(func.count()).where(
    attempts.c.provider == bindparam("provider"), attempts.c.created_at > bindparam("since")
)
_HEAD_OF_LANE = (
    select(jobs.c.priority, jobs.c.turn, jobs.c.pk, jobs.c.request)
    .where(
        # Written out, because a planner matches a partial index only to a literal.
        text("queue = 'buy'"),
        jobs.c.catalog == bindparam("catalog"),
        jobs.c.provider == bindparam("provider"),
        is_wanted(bindparam("current")),
    )
    .order_by(jobs.c.priority.desc(), jobs.c.turn, jobs.c.pk)
    .limit(bindparam("most"))
)
_CLAIM_HEAD_OF_LANE = _HEAD_OF_LANE.with_for_update(skip_locked=True)


class Lane(NamedTuple):
    """One catalog's ready jobs for one provider."""

    catalog: Catalog
    gate: Gate
    funds: Decimal
    # The provider's jobs, from any catalog, that are claimed but have not yet taken a slot.
    leased: int
    # The catalog's, which have not yet taken their share of its funds.
    unpaid: int


class Candidate(NamedTuple):
    rank: int
    turn: int
    pk: int
    price: Decimal


def lanes(tx: Transaction, catalog: str | None) -> list[Lane]:
    ready: set[tuple[str, str]] = set()
    leased: Counter[str] = Counter()
    unpaid: Counter[str] = Counter()
    for count in counts.current(tx, (State.READY, State.LEASED)):
        if count.state is State.LEASED:
            leased[count.provider] += count.jobs
            unpaid[count.catalog] += count.jobs
        elif count.wanted and catalog in (None, count.catalog):
            ready.add((count.catalog, count.provider))
    if not ready:
        return []
    found = catalogs.read(tx, {name for name, _ in ready})
    gates, left = pauses.read(tx), funds(tx, found.values())
    return [
        Lane(
            found[name],
            gates.get(provider, Gate(provider)),
            left[name],
            leased[provider],
            unpaid[name],
        )
        for name, provider in sorted(ready)
        if not found[name].paused
    ]


def affordable(tx: Transaction, lane: Lane, most: int, *, lock: bool = False) -> list[Candidate]:
    """The first jobs of the lane, as far as its budget reaches.

    Jobs that are already claimed come first, or a later product could win the race to reserve.
    """
    head = _head(tx, lane, most, lock=lock)
    left = lane.funds - lane.unpaid * head[0].price if head else lane.funds
    sums = accumulate(job.price for job in head)
    return [job for job, total in zip(head, sums, strict=True) if total <= left]


def is_broke(tx: Transaction, lane: Lane) -> bool:
    return any(job.price > lane.funds for job in _head(tx, lane, 1, lock=False))


def funds(tx: Transaction, among: Collection[Catalog]) -> dict[str, Decimal]:
    """What is left of each budget. A free clip fits even in one that is used up."""
    limited = [catalog for catalog in among if catalog.policy.budget is not None]
    spent = catalogs.spent_in_period(tx, limited) if limited else {}
    return {
        name: _NO_BUDGET if policy.budget is None else max(policy.budget - spent[name], Decimal())
        for name, policy in ((catalog.name, catalog.policy) for catalog in among)
    }


def in_flight(tx: Transaction) -> Counter[tuple[str, Outcome]]:
    return Counter({(name, outcome): count for name, outcome, count in tx.execute(_IN_FLIGHT)})


def held_slots(tx: Transaction) -> Counter[str]:
    """For each provider, the slots kept by clips that were bought and now wait for a person."""
    return Counter(dict(tx.execute(_HELD_SLOTS).all()))


def room(tx: Transaction, gates: Collection[Gate], limits: Limits) -> dict[str, int]:
    """How many submits each provider may be sent now."""
    flying = in_flight(tx)
    free = dict.fromkeys((gate.name for gate in gates), 0)
    for gate in gates:
        if gate.pause:
            continue
        limit = limits(gate.name)
        bounds = [limit.max_in_flight - sum(flying[gate.name, outcome] for outcome in OPEN)]
        if gate.setbacks:
            bounds.append(1 - flying[gate.name, Outcome.SENDING])
        if limit.submits_per_minute and min(bounds) > 0:
            recent = tx.execute(_SENT_SINCE, {"provider": gate.name, "since": tx.now - 60})
            bounds.append(limit.submits_per_minute - recent.scalar_one())
        free[gate.name] = max(min(bounds), 0)
    return free


def _head(tx: Transaction, lane: Lane, most: int, *, lock: bool) -> list[Candidate]:
    catalog = lane.catalog
    parameters = {
        "catalog": catalog.name,
        "provider": lane.gate.name,
        "current": catalog.current_import,
        "most": most,
    }
    rows = tx.execute(_CLAIM_HEAD_OF_LANE if lock else _HEAD_OF_LANE, parameters)
    return [
        Candidate(-priority, turn, pk, catalog.policy.price(ClipRequest.from_json(request)))
        for priority, turn, pk, request in rows
    ]

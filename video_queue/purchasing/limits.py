"""How much more may be bought now: slots, rate, the slow start and budgets."""

from collections import Counter
from collections.abc import Callable, Collection
from decimal import Decimal
from itertools import accumulate
from typing import NamedTuple

from more_itertools import unique_everseen
from sqlalchemy import bindparam, func, select, text

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.catalog.catalogs import Catalog
from video_queue.ledger.db.tables import attempts, jobs, purchases
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import counts, stops
from video_queue.ledger.jobs.selection import is_wanted
from video_queue.model.catalogs import is_within, live_name
from video_queue.model.purchases import OPEN, Outcome, Purchase
from video_queue.model.specs import ClipRequest
from video_queue.model.states import State
from video_queue.model.stops import Stop
from video_queue.purchasing import breaker
from video_queue.purchasing.breaker import CircuitBreaker
from video_queue.purchasing.budgets import Funds
from video_queue.settings import ProviderSettings

Limits = Callable[[str], ProviderSettings]

# Jobs read for each purchase that is asked for, since several may share one.
_JOBS_PER_PURCHASE = 4
_IN_FLIGHT = (
    select(attempts.c.provider, attempts.c.outcome, func.count())
    .where(attempts.c.outcome.in_(OPEN), attempts.c.holds_slot)
    .group_by(attempts.c.outcome, attempts.c.provider)
)
_HELD_SLOTS = (
    select(attempts.c.provider, func.count())
    .join(purchases, purchases.c.key == attempts.c.purchase_key)
    .where(attempts.c.outcome.in_(OPEN), attempts.c.holds_slot, purchases.c.hold.is_not(None))
    .group_by(attempts.c.provider)
)
_SENT_SINCE = select(func.count()).where(
    attempts.c.provider == bindparam("provider"), attempts.c.created_at > bindparam("since")
)
# Conditions are written out, because a planner matches a partial index only to a literal.
_LEASED = select(*purchases.c["provider", "catalog"]).where(text("state = 'leased'"))
_HEAD = (
    select(*jobs.c["priority", "turn", "pk", "id", "product_id", "clip_key", "request"])
    .where(
        text("queue = 'buy'"),
        jobs.c.catalog == bindparam("catalog"),
        jobs.c.provider == bindparam("provider"),
        is_wanted(bindparam("current")),
    )
    .order_by(jobs.c.priority.desc(), jobs.c.turn, jobs.c.pk)
    .limit(bindparam("most"))
)


class QueuePartition(NamedTuple):
    """What one catalog has yet to buy from one provider."""

    catalog: Catalog
    breaker: CircuitBreaker
    funds: Decimal
    # Purchases that are claimed but not yet reserved: the provider's, and the catalog's.
    provider_leases: int
    catalog_leases: int


class Candidate(NamedTuple):
    """A purchase, ordered by the first job that needs it."""

    rank: int
    turn: int
    job_pk: int
    purchase: Purchase
    reservation: Decimal


def partitions(tx: Transaction, catalog: str | None) -> list[QueuePartition]:
    """Those that have ready jobs, and that no person has paused."""
    ready = {
        (count.catalog, count.provider)
        for count in counts.current(tx, [State.READY])
        if count.wanted and is_within(count.catalog, catalog)
    }
    if not ready:
        return []
    found = catalogs.read(tx)
    breakers, funds, rules = breaker.read(tx), Funds(tx, found), stops.rules(tx)
    leased = tx.execute(_LEASED).all()
    return [
        QueuePartition(
            found[name],
            breakers.get(provider, CircuitBreaker(provider)),
            funds.left(name),
            sum(row.provider == provider for row in leased),
            sum(live_name(row.catalog) == live_name(name) for row in leased),
        )
        for name, provider in sorted(ready)
        if not is_paused(rules, name, provider)
    ]


def is_paused(rules: Collection[Stop], catalog: str | None, provider: str | None) -> bool:
    return any(
        stop.pauses_buying_only and stop.covers(catalog=catalog, provider=provider)
        for stop in rules
    )


def affordable(tx: Transaction, partition: QueuePartition, most: int) -> list[Candidate]:
    """The partition's next purchases, as far as its budget reaches.

    Those that are already claimed come first, or a later product could win the race to reserve.
    """
    head = _head(tx, partition, most)
    left = partition.funds - (partition.catalog_leases * head[0].reservation if head else 0)
    sums = accumulate(each.reservation for each in head)
    return [each for each, total in zip(head, sums, strict=True) if total <= max(left, Decimal())]


def is_out_of_budget(tx: Transaction, partition: QueuePartition) -> bool:
    return any(each.reservation > partition.funds for each in _head(tx, partition, 1))


def in_flight(tx: Transaction) -> Counter[tuple[str, Outcome]]:
    return Counter({(name, outcome): count for name, outcome, count in tx.execute(_IN_FLIGHT)})


def held_slots(tx: Transaction) -> Counter[str]:
    """For each provider, the slots kept by clips that were bought and now wait for a person."""
    return Counter(dict(tx.execute(_HELD_SLOTS).all()))


def room(tx: Transaction, breakers: Collection[CircuitBreaker], limits: Limits) -> dict[str, int]:
    """How many submits each provider may be sent now."""
    flying = in_flight(tx)
    free = dict.fromkeys((each.name for each in breakers), 0)
    for each in breakers:
        if each.pause:
            continue
        name, limit = each.name, limits(each.name)
        bounds = [
            limit.max_in_flight - sum(flying[name, outcome] for outcome in OPEN),
            each.submit_window - flying[name, Outcome.SENDING],
        ]
        if limit.submits_per_minute and min(bounds) > 0:
            recent = tx.execute(_SENT_SINCE, {"provider": name, "since": tx.now - 60})
            bounds.append(limit.submits_per_minute - recent.scalar_one())
        free[name] = max(min(bounds), 0)
    return free


def _head(tx: Transaction, partition: QueuePartition, most: int) -> list[Candidate]:
    catalog, provider = partition.catalog, partition.breaker.name
    parameters = {
        "catalog": catalog.name,
        "provider": provider,
        "current": catalog.current_import,
        "most": most * _JOBS_PER_PURCHASE,
    }
    rows = list(unique_everseen(tx.execute(_HEAD, parameters), lambda row: row.clip_key))
    return [
        Candidate(
            -priority,
            turn,
            pk,
            Purchase(
                key,
                provider=provider,
                request=request,
                catalog=catalog.name,
                job_id=job_id,
                product_id=product_id,
            ),
            catalog.policy.reservation(ClipRequest.from_json(request)),
        )
        for priority, turn, pk, job_id, product_id, key, request in rows[:most]
    ]

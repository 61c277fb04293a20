"""The queue's health figures. None of them reads more than a few rows."""

from dataclasses import dataclass
from decimal import Decimal

from sqlalchemy import func, select

from video_queue.ledger import capacity, pauses
from video_queue.ledger.catalog import catalogs, imports
from video_queue.ledger.db.tables import attempts, jobs, totals
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import counts, selection
from video_queue.ledger.workers import heartbeats
from video_queue.model.imports import Import, ImportStatus
from video_queue.model.records import OPEN, Outcome
from video_queue.model.states import IN_PROGRESS, Pause, State

_WAITING = (State.READY, *IN_PROGRESS)
_SUMS = ("spent", "written_off", "attempts", "clips_tried", "expired_leases")


@dataclass(frozen=True)
class CatalogHealth:
    name: str
    current_import: str | None
    # Set if an import after the current one was rejected, is held, or has not finished.
    pending_import: str | None
    pending_status: ImportStatus | None
    pending_detail: str | None
    invalid_rows: int
    paused: bool
    budget: Decimal | None
    budget_period: str
    spent_in_period: Decimal
    out_of_budget: bool


@dataclass(frozen=True)
class ProviderHealth:
    name: str
    in_flight: int
    # Those of them that wait for a person.
    held: int
    pause: Pause | None
    detail: str | None
    next_probe_seconds: float | None


@dataclass(frozen=True)
class Health:
    states: dict[State, int]
    # For each unfinished state that has jobs, how long the oldest has been in it.
    seconds_in_state: dict[State, float]
    oldest_waiting_seconds: float | None
    attempts: int
    attempts_per_job: float
    expired_leases: int
    unknown_submits: int
    invalid_rows: int
    review_backlog: int
    spent: Decimal
    # The part of `spent` on attempts that were given up or sent again, so may be paid twice.
    written_off: Decimal
    workers: int
    catalogs: list[CatalogHealth]
    providers: list[ProviderHealth]

    @property
    def jobs_left(self) -> int:
        finished = self.states[State.COMPLETE] + self.states[State.CANCELLED]
        return sum(self.states.values()) - finished


def health(tx: Transaction, catalog: str | None = None) -> Health:
    found = selection.named_catalogs(tx, catalog)
    names = [each.name for each in found]
    states = counts.by_state(tx, catalog)
    ages = _ages(tx, names, states)
    sums = select(*(func.sum(totals.c[name]) for name in _SUMS)).where(totals.c.catalog.in_(names))
    spent, written_off, tries, tried, expired = (value or 0 for value in tx.execute(sums).one())
    unknown = select(func.count()).where(
        attempts.c.outcome == Outcome.UNKNOWN, attempts.c.catalog.in_(names)
    )
    each_catalog = _catalogs(tx, found, catalog)
    return Health(
        states=states,
        seconds_in_state=ages,
        oldest_waiting_seconds=max((ages[s] for s in _WAITING if s in ages), default=None),
        attempts=int(tries),
        attempts_per_job=round(int(tries) / int(tried), 2) if tried else 0,
        expired_leases=int(expired),
        unknown_submits=tx.execute(unknown).scalar_one(),
        invalid_rows=sum(each.invalid_rows for each in each_catalog),
        review_backlog=states[State.REVIEW],
        spent=Decimal(spent),
        written_off=Decimal(written_off),
        workers=len(heartbeats.live_workers(tx)),
        catalogs=each_catalog,
        providers=_providers(tx, catalog),
    )


def _ages(tx: Transaction, names: list[str], states: dict[State, int]) -> dict[State, float]:
    ages: dict[State, float] = {}
    present = {(count.catalog, count.state) for count in counts.current(tx)}
    for state in (*_WAITING, State.REVIEW, State.NEEDS_ATTENTION):
        for name in names:
            if states[state] and (name, state) in present:
                oldest = select(jobs.c.entered_at).where(
                    jobs.c.catalog == name, jobs.c.state == state
                )
                if state not in counts.SHOWN_WHEN_RETIRED:
                    oldest = oldest.where(jobs.c.wanted_until.is_(None))
                if entered_at := tx.execute(oldest.order_by(jobs.c.entered_at).limit(1)).scalar():
                    ages[state] = max(ages.get(state, 0), round(tx.now - entered_at, 1))
    return ages


def _catalogs(
    tx: Transaction, found: list[catalogs.Catalog], only: str | None
) -> list[CatalogHealth]:
    spent = catalogs.spent_in_period(tx, found)
    broke = {lane.catalog.name for lane in capacity.lanes(tx, only) if capacity.is_broke(tx, lane)}

    def describe(catalog: catalogs.Catalog) -> CatalogHealth:
        recent = imports.since(tx, catalog.name, catalog.current_import)
        current: Import | None = recent[0] if catalog.current_import else None
        pending = recent[-1] if catalog.last_import > catalog.current_import else None
        return CatalogHealth(
            name=catalog.name,
            current_import=current.key if current else None,
            pending_import=pending.key if pending else None,
            pending_status=pending.status if pending else None,
            pending_detail=pending.detail if pending else None,
            invalid_rows=current.summary.get("invalid_rows", 0) if current else 0,
            paused=catalog.paused,
            budget=catalog.policy.budget,
            budget_period=catalog.policy.budget_period,
            spent_in_period=spent[catalog.name],
            out_of_budget=catalog.name in broke,
        )

    return [describe(catalog) for catalog in found]


def _providers(tx: Transaction, catalog: str | None) -> list[ProviderHealth]:
    gates, flying, held = pauses.read(tx), capacity.in_flight(tx), capacity.held_slots(tx)
    used = {count.provider for count in counts.current(tx) if catalog in (None, count.catalog)}
    paused = {name for name, gate in gates.items() if gate.pause and catalog is None}
    return [
        ProviderHealth(
            name=gate.name,
            in_flight=sum(flying[gate.name, outcome] for outcome in OPEN),
            held=held[gate.name],
            pause=gate.pause,
            detail=gate.detail,
            next_probe_seconds=gate.probe_at and round(max(gate.probe_at - tx.now, 0), 1),
        )
        for gate in (gates.get(name, pauses.Gate(name)) for name in sorted(used | paused))
    ]

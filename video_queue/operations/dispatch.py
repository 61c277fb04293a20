"""What needs a run now, judged from the ledger alone and without reading its jobs."""

from enum import StrEnum

from video_queue.ledger.catalog import catalogs, imports
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import counts, stops
from video_queue.ledger.workers import heartbeats
from video_queue.model.catalogs import live_name
from video_queue.model.hashes import digest
from video_queue.model.imports import Import, ImportStatus
from video_queue.model.states import State
from video_queue.operations.backend import Backend
from video_queue.operations.health import Health, health
from video_queue.providers.registry import provider_settings
from video_queue.purchasing import breaker
from video_queue.worker.pending import pending_work


class CatalogStatus(StrEnum):
    """Where a catalog's videos stand."""

    WORKING = "working"
    NEEDS_ATTENTION = "needs_attention"
    # For reviews, the budget or a pause.
    WAITING = "waiting"
    COMPLETE = "complete"


def hand_over(backend: Backend, key: str) -> None:
    """Let the sensor finish this import, even after a crash."""
    backend.ledger.write(imports.annotate, key, unattended=True)


def record_outcome(backend: Backend, key: str, outcome: str | None) -> None:
    backend.ledger.write(imports.annotate, key, outcome=outcome)


def unfinished_imports(tx: Transaction) -> list[Import]:
    """Each catalog's newest good import, if it has been agreed to and is not yet loaded."""
    found = []
    for catalog in catalogs.read(tx).values():
        first = max(catalog.loading_import, catalog.current_import + 1)
        recent = imports.since(tx, catalog.name, first) if first <= catalog.last_import else []
        agreed = [
            record
            for record in recent
            if record.status is not ImportStatus.REJECTED
            and (record.confirmed or record.unattended or _has_begun(record, catalog))
        ]
        if agreed and agreed[-1].status is ImportStatus.REGISTERED:
            found.append(agreed[-1])
    return found


def standing(tx: Transaction, catalog: str) -> tuple[CatalogStatus, Health]:
    figures = health(tx, catalog, exact=True)
    if pending_work(tx, provider_settings, catalog).pending:
        return CatalogStatus.WORKING, figures
    if figures.states[State.NEEDS_ATTENTION]:
        return CatalogStatus.NEEDS_ATTENTION, figures
    return CatalogStatus.WAITING if figures.jobs_left else CatalogStatus.COMPLETE, figures


def outcome(where: CatalogStatus, figures: Health) -> str | None:
    """Changes when the status or the manifest should, but not with each single review."""
    complete = figures.states[State.COMPLETE]
    return {
        CatalogStatus.WORKING: None,
        CatalogStatus.NEEDS_ATTENTION: f"{where} {0 if figures.review_backlog else complete}",
        CatalogStatus.WAITING: f"{where}",
        CatalogStatus.COMPLETE: f"{where} {complete} {figures.attempts}",
    }[where]


def changed_outcomes(tx: Transaction) -> dict[str, str]:
    """By key, the outcome of each current import that has settled otherwise than on record."""
    changed = {}
    for catalog in catalogs.read(tx).values():
        if record := imports.in_force(tx, catalog.name):
            now = outcome(*standing(tx, catalog.name))
            if now and now != record.outcome:
                changed[record.key] = now
    return changed


def needs_worker(tx: Transaction, *, trust_limited_workers: bool) -> bool:
    """Whether work is due that no live worker will take."""
    served = set(heartbeats.live_workers(tx).values())
    if None in served:
        return False
    if not (served and trust_limited_workers):
        return pending_work(tx, provider_settings).due
    unattended = [n for n in catalogs.read(tx) if served.isdisjoint((n, live_name(n)))]
    return any(pending_work(tx, provider_settings, name).due for name in unattended)


def queue_fingerprint(tx: Transaction) -> str:
    """Stays the same across a run that got nothing done."""
    paused = sorted(name for name, each in breaker.read(tx).items() if each.pause)
    current = [each.current_import for each in catalogs.read(tx).values()]
    rules = [stop.id for stop in stops.rules(tx)]
    return digest([sorted(map(list, counts.current(tx))), paused, current, rules])[:16]


def _has_begun(record: Import, catalog: catalogs.Catalog) -> bool:
    return record.number == catalog.loading_import

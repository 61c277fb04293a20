"""After an import becomes current: cancel what it dropped, and wake what it can reuse."""

from more_itertools import sliced
from sqlalchemy import exists, select

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.db.batches import among
from video_queue.ledger.db.database import Ledger
from video_queue.ledger.db.tables import clips, jobs, takes
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs.unit_of_work import unit_of_work
from video_queue.model.states import IN_PROGRESS, State

_BATCH = 2000
_UNFINISHED = (State.READY, State.NEEDS_ATTENTION, *IN_PROGRESS)
# A clip's row alone says nothing: cancelling a job makes one too.
_HAS_EVIDENCE = exists().where(
    clips.c.key == jobs.c.clip_key,
    (clips.c.attempts > 0)
    | clips.c.hold.is_not(None)
    | exists().where(takes.c.clip_key == clips.c.key),
)
_REFS = select(jobs.c.pk, jobs.c.clip_key).where(among(jobs.c.pk, "pks"))


def sweep(ledger: Ledger, catalog: str) -> None:
    """Safe to repeat. A worker finishes a sweep that a crash cut short."""
    current = ledger.read(catalogs.read, [catalog])[catalog]
    for pks in sliced(ledger.read(_concerned, current), _BATCH):
        ledger.write(_settle, pks)
    ledger.write(catalogs.update, catalog, swept_import=current.current_import)


def finish_sweeps(ledger: Ledger) -> None:
    for catalog in ledger.read(unswept):
        sweep(ledger, catalog)


def unswept(tx: Transaction) -> list[str]:
    found = catalogs.read(tx).values()
    return [catalog.name for catalog in found if catalog.swept_import < catalog.current_import]


def _concerned(tx: Transaction, catalog: catalogs.Catalog) -> list[int]:
    automatic = [name for name, rules in catalog.policy.rules.items() if not rules.manual_review]
    unsettled = jobs.c.state.in_(_UNFINISHED) | (
        (jobs.c.state == State.REVIEW) & jobs.c.provider.in_(automatic)
    )
    retired = jobs.c.wanted_until <= catalog.current_import
    query = select(jobs.c.pk).where(
        jobs.c.catalog == catalog.name, unsettled, retired | _HAS_EVIDENCE
    )
    return sorted(tx.execute(query).scalars())


def _settle(tx: Transaction, pks: list[int]) -> None:
    with unit_of_work(tx, tx.execute(_REFS, {"pks": pks}).all()):
        pass

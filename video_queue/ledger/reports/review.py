"""The jobs that wait for a person, in groups that one decision settles.

A page reads a bounded stretch of an index, so its cost does not grow with the queue.
"""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, literal_column, select

from video_queue.ledger.db.tables import catalogs, jobs, products
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import selection
from video_queue.ledger.jobs.unit_of_work import JOBS, JobUnit
from video_queue.model.records import Job, JobContext
from video_queue.model.states import State

JOBS_SCANNED = 500
JOBS_IN_A_GROUP = 200

# When a job entered its state, then its primary key.
Position = tuple[float, int]


class Member(NamedTuple):
    entered_at: float
    pk: int
    id: str
    product_id: str
    variant: str
    locale: str
    video_key: str | None


class Group(NamedTuple):
    """The jobs of one clip, or of one product that has no clip yet, that wait for one reason."""

    case: JobContext
    product_name: str | None
    # Longest waiting first.
    members: list[Member]


def waiting(
    tx: Transaction, catalog: str, state: State, after: Position, most: int
) -> tuple[list[Group], Position | None]:
    """The groups whose first job comes after `after`, and where the next page starts."""
    rows = tx.execute(
        select(*jobs.c["entered_at", "pk", "catalog", "state", "reason", "clip_key", "product_id"])
        .where(jobs.c.catalog == catalog, _is_current(catalog))
        # Spelled out, so that a prepared statement may use the partial index.
        .where(jobs.c.state == literal_column(f"'{state.value}'"), *_is_shown(state))
        .where(
            jobs.c.entered_at >= after[0], (jobs.c.entered_at > after[0]) | (jobs.c.pk > after[1])
        )
        .order_by(jobs.c.entered_at, jobs.c.pk)
        .limit(JOBS_SCANNED)
    ).all()
    found: list[tuple[Any, list[Member]]] = []
    seen = set()
    reached: Position | None = after
    for row in rows:
        if (key := (row.clip_key or row.product_id, row.reason)) not in seen:
            seen.add(key)
            members = _members(tx, row)
            if members and members[0].pk == row.pk:
                if len(found) == most:
                    break
                found.append((row, members))
        reached = (row.entered_at, row.pk)
    else:
        if len(rows) < JOBS_SCANNED:
            reached = None
    cases = selection.cases(tx, [row for row, _ in found])
    groups = [
        Group(case, _product_name(tx, case.job), members)
        for case, (_, members) in zip(cases, found, strict=True)
        # On Postgres each statement sees what others have committed since the last.
        if case.job.state is state
    ]
    return groups, reached


def group_of(tx: Transaction, job_id: str) -> Group | None:
    for case in JobUnit(tx).load(JOBS.where(jobs.c.id == job_id)):
        return Group(case, _product_name(tx, case.job), _members(tx, case.job))
    return None


def video_key(tx: Transaction, job_id: str, take: int) -> str | None:
    query = select(jobs.c.video_key).where(jobs.c.id == job_id, jobs.c.take == take)
    return tx.execute(query).scalar()


def _members(tx: Transaction, job: Any) -> list[Member]:
    # The expressions keep the planner off the index by state, which holds the whole backlog.
    if job.clip_key:
        related = (jobs.c.clip_key == job.clip_key) & (jobs.c.catalog + "" == job.catalog)
    else:
        related = (jobs.c.catalog == job.catalog) & (jobs.c.product_id == job.product_id)
    query = (
        select(*jobs.c[Member._fields])
        .where(related, jobs.c.state + "" == job.state.value, jobs.c.reason == job.reason)
        .where(_is_current(job.catalog), *_is_shown(job.state))
        .order_by(jobs.c.entered_at + 0, jobs.c.pk)
    )
    return [Member(*row) for row in tx.execute(query.limit(JOBS_IN_A_GROUP))]


def _is_current(catalog: str) -> ColumnElement[bool]:
    current = select(catalogs.c.current_import).where(catalogs.c.name == catalog)
    return jobs.c.wanted_from <= current.scalar_subquery()


def _is_shown(state: State) -> list[ColumnElement[bool]]:
    """A job that is no longer wanted needs no review, but its doubtful charge needs settling."""
    return [] if state is State.NEEDS_ATTENTION else [jobs.c.wanted_until.is_(None)]


def _product_name(tx: Transaction, job: Job) -> str | None:
    this = (products.c.catalog == job.catalog) & (products.c.product_id == job.product_id)
    return tx.execute(select(products.c.name).where(this)).scalar()

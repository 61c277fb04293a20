"""A lease on a purchase or a job: an owner, a token and an expiry on the database's clock."""

import secrets
from collections.abc import Collection

from sqlalchemy import ColumnElement, Table, select

from video_queue.ledger.db.transaction import Transaction
from video_queue.model.buying.purchases import Purchase
from video_queue.model.jobs.records import Job


def grant(tx: Transaction, row: Purchase | Job, seconds: float) -> None:
    row.lease_owner, row.lease_token = tx.actor, secrets.token_hex(8)
    row.due_at = tx.now + seconds


def end(row: Purchase | Job, due_at: float | None) -> None:
    row.lease_owner, row.lease_token, row.due_at = None, None, due_at


def expire(tx: Transaction, row: Purchase | Job) -> str:
    """End a lease that has run out, and return a note for the history."""
    note = f"the lease of {row.lease_owner} expired"
    tx.add_to_totals(row.catalog, tx.now, expired_leases=1)
    end(row, tx.now)
    return note


def extend(
    tx: Transaction, table: Table, leases: Collection[tuple[object, str | None]], until: float
) -> None:
    """Extend the leases that still hold, each given as its row's key and its token."""
    if leases:
        [key], (keys, tokens) = table.primary_key, zip(*leases, strict=True)
        _set_due(tx, table, key.in_(keys) & table.c.lease_token.in_(tokens), until)


def make_due(tx: Transaction, table: Table, which: ColumnElement[bool]) -> None:
    _set_due(tx, table, which & table.c.lease_token.is_(None), tx.now)


def _set_due(tx: Transaction, table: Table, which: ColumnElement[bool], due_at: float) -> None:
    [key] = table.primary_key
    unlocked = select(key).where(which).with_for_update(skip_locked=True).scalar_subquery()
    tx.execute(table.update().where(key.in_(unlocked)).values(due_at=due_at))

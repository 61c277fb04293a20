"""Withdrawn videos that a person must delete at a channel which keeps its own copies."""

from collections.abc import Collection, Sequence

from sqlalchemy import select

from video_queue.ledger.db.tables import takedowns
from video_queue.ledger.db.transaction import Transaction
from video_queue.model.catalog.claims import Takedown


def add(tx: Transaction, found: Sequence[Takedown]) -> None:
    tx.save_journaled(takedowns, [each._asdict() | {"cleared": False} for each in found])


def waiting(tx: Transaction, catalogs: Collection[str]) -> list[Takedown]:
    query = select(*takedowns.c[Takedown._fields]).where(
        takedowns.c.catalog.in_(catalogs), ~takedowns.c.cleared
    )
    return [Takedown(*row) for row in tx.execute(query.order_by(*takedowns.c["catalog", "name"]))]


def clear(tx: Transaction, done: Sequence[Takedown]) -> None:
    tx.save_journaled(takedowns, [each._asdict() | {"cleared": True} for each in done])

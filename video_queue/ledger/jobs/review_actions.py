"""The latest decisions that were taken on the review page, each with how to undo it."""

from typing import Any, NamedTuple

from sqlalchemy import select

from video_queue.ledger.db.tables import review_actions
from video_queue.ledger.db.transaction import Transaction
from video_queue.model.jobs.decisions import Decision

KEPT = 30


class Action(NamedTuple):
    pk: int
    at: float
    decision: Decision
    # What it was about, in words.
    subject: str
    # One of its jobs, if it was about one card.
    job: int | None
    can_undo: bool


def add(
    tx: Transaction,
    catalog: str,
    decision: Decision,
    subject: str,
    job: int | None,
    undo: list[Any],
) -> int:
    row = {"catalog": catalog, "at": tx.now, "decision": decision, "subject": subject, "job": job}
    insert = review_actions.insert().values(**row, can_undo=bool(undo), undo=undo)
    pk: int = tx.execute(insert.returning(review_actions.c.pk)).scalar_one()
    old = [action.pk for action in latest(tx, catalog)[KEPT:]]
    tx.execute(review_actions.delete().where(review_actions.c.pk.in_(old)))
    return pk


def latest(tx: Transaction, catalog: str) -> list[Action]:
    query = select(*review_actions.c[Action._fields]).filter_by(catalog=catalog)
    return [Action(*row) for row in tx.execute(query.order_by(review_actions.c.pk.desc()))]


def undo_steps(tx: Transaction, catalog: str, pk: int) -> list[Any] | None:
    query = select(review_actions.c.undo).filter_by(catalog=catalog, pk=pk, can_undo=True)
    return tx.execute(query).scalar()


def mark_undone(tx: Transaction, pk: int) -> None:
    tx.execute(review_actions.update().filter_by(pk=pk).values(can_undo=False, undo=[]))

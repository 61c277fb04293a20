"""The browsers that are signed in to the review page."""

from sqlalchemy import select

from video_queue.ledger.db.tables import review_sessions
from video_queue.ledger.db.transaction import Transaction

_SECONDS = 30 * 24 * 3600


def begin(tx: Transaction, session_id: str) -> None:
    tx.execute(review_sessions.delete().where(review_sessions.c.expires_at <= tx.now))
    tx.execute(review_sessions.insert().values(id=session_id, expires_at=tx.now + _SECONDS))


def is_open(tx: Transaction, session_id: str) -> bool:
    query = select(review_sessions.c.expires_at).filter_by(id=session_id)
    return bool((tx.execute(query).scalar() or 0) > tx.now)


def end(tx: Transaction, session_id: str) -> None:
    tx.execute(review_sessions.delete().filter_by(id=session_id))

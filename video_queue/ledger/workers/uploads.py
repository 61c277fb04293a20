"""Where each picture was uploaded, so that workers and later runs need not upload it again."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import select

from video_queue.ledger.db.tables import uploads
from video_queue.ledger.db.transaction import Transaction


class Uploaded(NamedTuple):
    still: str
    url: str
    usable_until: float


def find(tx: Transaction, stills: Sequence[str]) -> list[Uploaded | None]:
    query = select(uploads).where(uploads.c.still.in_(stills), uploads.c.usable_until > tx.now)
    found = {row.still: Uploaded(*row) for row in tx.execute(query)}
    return [found.get(still) for still in stills]


def remember(tx: Transaction, uploaded: Sequence[Uploaded]) -> None:
    # A URL with a query may be signed, and the ledger holds no secrets.
    plain = {each.still: each._asdict() for each in sorted(uploaded) if "?" not in each.url}
    tx.insert_or_replace(uploads, list(plain.values()))

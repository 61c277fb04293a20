"""Leave to send one paid request, and by when."""

import time
from collections.abc import Sequence
from typing import NamedTuple

from video_queue.ledger import purchases
from video_queue.ledger.capacity import Limits
from video_queue.ledger.db.transaction import Transaction
from video_queue.model.records import JobContext

# A send must start well inside the lease that covers it.
_SPARE_SHARE_OF_LEASE = 0.2


class Permit(NamedTuple):
    case: JobContext
    # On this machine's wall clock, which runs on while it sleeps.
    send_by: float


def issue(
    tx: Transaction, orders: Sequence[purchases.Order], lease_seconds: float, limits: Limits
) -> list[Permit | None]:
    """Time spent waiting for the ledger does not count against a deadline."""
    # Read before the database's clock is, so that each deadline errs early.
    begun = time.time()
    cases = purchases.reserve(tx, orders, lease_seconds, limits)
    offset = begun - tx.now - lease_seconds * _SPARE_SHARE_OF_LEASE
    return [
        Permit(case, case.attempt.send_by + offset) if case and case.attempt else None
        for case in cases
    ]

"""The schema as it is today. The migrations must add up to it."""

from video_queue.ledger.db.tables.base import metadata
from video_queue.ledger.db.tables.of_imports import (
    activations,
    catalogs,
    copy_edits,
    copy_strings,
    images,
    imports,
    inbox_entries,
    products,
)
from video_queue.ledger.db.tables.of_jobs import (
    REVIEW_LISTS,
    earlier_spans,
    history,
    job_counts,
    jobs,
    refreshes,
    review_actions,
    stops,
)
from video_queue.ledger.db.tables.of_purchases import (
    LIVE_OUTCOMES,
    attempts,
    purchases,
    substitutes,
    takes,
    totals,
)
from video_queue.ledger.db.tables.of_workers import (
    journal,
    journal_outbox,
    providers,
    runs,
    uploads,
    workers,
)

__all__ = [
    "LIVE_OUTCOMES",
    "REVIEW_LISTS",
    "REVISION",
    "activations",
    "attempts",
    "catalogs",
    "copy_edits",
    "copy_strings",
    "earlier_spans",
    "history",
    "images",
    "imports",
    "inbox_entries",
    "job_counts",
    "jobs",
    "journal",
    "journal_outbox",
    "metadata",
    "products",
    "providers",
    "purchases",
    "refreshes",
    "review_actions",
    "runs",
    "stops",
    "substitutes",
    "takes",
    "totals",
    "uploads",
    "workers",
]

REVISION = "0003"

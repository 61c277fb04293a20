"""What outlasts a process in delivering: the safeguards, and what is still to be deleted."""

from sqlalchemy import Boolean, Column, Table, Text

from video_queue.ledger.db.columns import Key
from video_queue.ledger.db.tables.base import changed_at, metadata

# Settings that every process obeys, whatever its own variables. NULL means cleared.
safeguards = Table(
    "safeguards",
    metadata,
    Column("name", Key, primary_key=True),
    Column("value", Text),
    changed_at(),
)

# The keys of rendered videos that no job has any more. No key is ever used again.
discarded_videos = Table("discarded_videos", metadata, Column("key", Key, primary_key=True))

# Withdrawn videos of which a channel has its own copy, which only a person can delete.
takedowns = Table(
    "takedowns",
    metadata,
    Column("catalog", Key, primary_key=True),
    Column("key", Key, primary_key=True),
    Column("name", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("cleared", Boolean, nullable=False),
    changed_at(),
)

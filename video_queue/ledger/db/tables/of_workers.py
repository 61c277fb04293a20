"""What workers coordinate by: breakers, uploads, heartbeats and the journal's position."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Integer,
    Table,
    Text,
)

from video_queue.ledger.db.columns import Key, Serial, word
from video_queue.ledger.db.tables.base import metadata
from video_queue.model.jobs.states import (
    Pause,
)

providers = Table(
    "providers",
    metadata,
    Column("name", Key, primary_key=True),
    Column("pause", word(Pause)),
    Column("detail", Text),
    # When to see whether the cause has gone. Null: only a person lifts the pause.
    Column("probe_at", Double),
    # Pauses and failed probes since the last accepted submit.
    Column("failures", Integer, nullable=False, default=0),
    Column("unknown_run", Integer, nullable=False, default=0),
    # How many submits may await their reply at once.
    Column("submit_window", Integer, nullable=False, server_default="2"),
)

uploads = Table(
    "uploads",
    metadata,
    Column("still", Key, primary_key=True),
    Column("url", Text, nullable=False),
    Column("usable_until", Double, nullable=False),
)

workers = Table(
    "workers",
    metadata,
    Column("name", Key, primary_key=True),
    # Set if it works on one catalog only.
    Column("catalog", Key),
    Column("alive_until", Double, nullable=False),
)

# Heartbeats of Dagster's runs, whose own status outlives a power cut.
runs = Table(
    "runs",
    metadata,
    Column("id", Key, primary_key=True),
    # The import that it is busy with.
    Column("import_key", Text),
    Column("alive_until", Double, nullable=False),
)

# One row: the number of the journal's last segment that this ledger holds.
journal = Table(
    "journal",
    metadata,
    Column("pk", Integer, primary_key=True),
    Column("position", BigInteger, nullable=False),
    # False until all that the ledger held before has been queued for the journal.
    Column("seeded", Boolean, nullable=False),
)

# Committed changes that have yet to reach the journal, a row for each transaction.
journal_outbox = Table(
    "journal_outbox",
    metadata,
    Column("pk", Serial, primary_key=True),
    # Random, so that it names the same batch in a restored or a new ledger.
    Column("id", Key, nullable=False),
    Column("entries", Text, nullable=False),
)

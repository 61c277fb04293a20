"""What another user of the ledger's database, such as Dagster, needs to know of it."""

from video_queue.ledger.db.engines import cause_of, postgres_url

__all__ = ["cause_of", "postgres_url"]

"""An import: one CSV and its plan, as they arrived."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import Any, NamedTuple

from video_queue.model.specs import JobSpec


def now() -> datetime:
    """By this machine's clock, which decides whether a dated sale is on."""
    return datetime.now(UTC)


class ImportStatus(StrEnum):
    REGISTERED = "registered"
    REJECTED = "rejected"
    HELD = "held"
    # It has been made current, though a later import may have followed.
    LOADED = "loaded"


class Import(NamedTuple):
    catalog: str
    number: int
    previous: int | None
    file_name: str
    # Where relative image paths start: a local folder, or a prefix in the store's inbox.
    origin: str
    csv_sha256: str
    plan_sha256: str
    # Covers all that decides whether a new arrival resumes this import.
    identity: str
    sample: int | None
    arrived_at: float
    status: ImportStatus
    detail: str | None
    confirmed: bool
    # Counts and findings. `invalid_rows` is one of the queue's health figures.
    summary: dict[str, Any]

    @property
    def key(self) -> str:
        """Also its Dagster partition key."""
        return f"{self.catalog}-{self.number}"

    def has_outdated_prices(self, at: datetime) -> bool:
        """Whether a dated sale in the file has started or ended since it was read."""
        changes_on = self.summary.get("prices_change_on")
        return changes_on is not None and datetime.fromisoformat(changes_on).astimezone() <= at


class Listing(NamedTuple):
    """All that an import wants for one product. A dropped product has no fingerprint or jobs."""

    product_id: str
    # Covers all that the jobs depend on, so an unchanged product is not expanded again.
    fingerprint: str | None
    name: str | None
    offer_ids: str
    jobs: list[JobSpec]

"""Which videos an import delivers, and each one's share of what was paid."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from video_queue.ledger.catalog.catalogs import Catalog
from video_queue.ledger.db.database import Ledger
from video_queue.ledger.reports import deliveries
from video_queue.ledger.reports.deliveries import Payment, WantedJob
from video_queue.model.states import State

_MILLIONTHS = 1_000_000


class Video(NamedTuple):
    job: WantedJob
    cost: Decimal


class Delivery(NamedTuple):
    """One product's slots. Each has a video, or a job that is not complete."""

    videos: list[Video]
    unfinished: list[WantedJob]


def by_product(ledger: Ledger, catalog: Catalog, locale: str | None = None) -> Iterator[Delivery]:
    """In order of product id. No transaction waits on the reader."""
    counted: set[str] = set()
    after: str | None = ""
    while after is not None:
        page = ledger.read(deliveries.page, catalog, after)
        unshared = {key: paid for key, paid in page.payments.items() if key not in counted}
        for _, jobs in groupby(page.jobs, attrgetter("product_id")):
            # After a sample two jobs can want one slot. The older may show an old price.
            newest = {job.slot: job for job in jobs if locale in (None, job.locale)}
            slots = [newest[slot] for slot in sorted(newest)]
            complete = [job for job in slots if job.state is State.COMPLETE]
            yield Delivery(
                list(_share_costs(complete, unshared)),
                [job for job in slots if job.state is not State.COMPLETE],
            )
        counted |= {k for k, paid in page.payments.items() if paid.recurs and k not in unshared}
        after = page.last_product


def _share_costs(jobs: list[WantedJob], unshared: dict[str, Payment]) -> Iterator[Video]:
    """Split each clip's cost evenly and exactly, and take it out of `unshared`."""
    sharers = Counter(job.clip_key for job in jobs)
    left = {key: int(unshared.pop(key).cost * _MILLIONTHS) for key in sharers if key in unshared}
    for job in jobs:
        share = left.get(job.clip_key, 0) // sharers[job.clip_key]
        left[job.clip_key] = left.get(job.clip_key, 0) - share
        sharers[job.clip_key] -= 1
        yield Video(job, Decimal(share) / _MILLIONTHS)

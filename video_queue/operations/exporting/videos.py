"""What a catalog delivers. The folder, the manifest, the feeds and Dagster all ask here."""

from collections import Counter
from collections.abc import Iterator
from datetime import datetime
from decimal import Decimal
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from video_queue.catalog.expanding.compiled_plan import LocalizedVariant
from video_queue.catalog.offers import read_offers
from video_queue.ledger.catalog import imports
from video_queue.ledger.catalog.catalogs import Catalog
from video_queue.ledger.reports import deliveries
from video_queue.ledger.reports.deliveries import Payment, WantedJob
from video_queue.model.imports import now
from video_queue.model.media import finished_facts
from video_queue.model.products import Offer
from video_queue.model.purchases import Verdict
from video_queue.model.specs import ClipRequest
from video_queue.model.states import State
from video_queue.operations.backend import Backend
from video_queue.operations.exporting.stated_prices import StatedPrices, stated_prices
from video_queue.operations.importing.stored import StoredImport
from video_queue.storage import keys

OUTDATED_PRICE = "A sale has started or ended since its price was read. Import the file again."

_MILLIONTHS = 1_000_000


class Measures(NamedTuple):
    seconds: float
    short_side: int


class Video(NamedTuple):
    job: WantedJob
    # Its share of what was paid for its clip.
    cost: Decimal
    prices: StatedPrices
    measures: Measures
    # What they would be after `rerender`.
    finished: Measures


class Delivery(NamedTuple):
    """One product's slots. Each has a video, or a job and the reason that it is left out."""

    offers: list[Offer]
    videos: list[Video]
    left_out: list[tuple[WantedJob, str]]


class Deliveries:
    """The videos that `catalog.current_import` delivers now."""

    def __init__(self, backend: Backend, catalog: Catalog) -> None:
        # A ledger that was restored from a backup may lack a rejection.
        backend.journal.sync()
        self.catalog = catalog
        self._ledger = backend.ledger
        self._now = now()
        self.imports = list(filter(None, [backend.ledger.read(imports.in_force, catalog.name)]))
        compiled = [StoredImport(backend.store, record).compiled() for record in self.imports]
        self.channels = list(dict.fromkeys(compiled[0].plan.channels))
        self.locales = list(dict.fromkeys(tag for each in compiled for tag in each.plan.locales))
        cuts = (cut for each in reversed(compiled) for cut in each.cuts)
        self._prices = {_slot_of(cut): stated_prices(cut) for cut in cuts}
        self._has_outdated_prices = any(
            each.has_outdated_prices(self._now) for each in self.imports
        )
        # When a sale next changes the price of a product that `by_product` has delivered.
        self.changes_at: datetime | None = None

    def by_product(self, locale: str | None = None) -> Iterator[Delivery]:
        """In order of product id. No transaction waits on the reader."""
        counted: set[str] = set()
        after: str | None = ""
        while after is not None:
            page = self._ledger.read(deliveries.page, self.catalog, after)
            unshared = {key: paid for key, paid in page.payments.items() if key not in counted}
            for _, jobs in groupby(page.jobs, attrgetter("product_id")):
                # After a sample two jobs can want one slot. The older may show an old price.
                newest = {job.slot: job for job in jobs if locale in (None, job.locale)}
                if newest:
                    yield self._deliver([newest[slot] for slot in sorted(newest)], unshared)
            counted |= {k for k, paid in page.payments.items() if paid.recurs and k not in unshared}
            after = page.last_product

    def _deliver(self, jobs: list[WantedJob], unshared: dict[str, Payment]) -> Delivery:
        offers = read_offers(jobs[0].offers)
        is_repriced = self._is_repriced(offers)
        reasons = {job: self._why_left_out(job, is_repriced=is_repriced) for job in jobs}
        delivered = [job for job, reason in reasons.items() if reason is None]
        videos = [
            Video(job, cost, self._prices_of(job), *_measure(job))
            for job, cost in zip(delivered, _share_costs(delivered, unshared), strict=True)
        ]
        return Delivery(offers, videos, [(job, why) for job, why in reasons.items() if why])

    def _why_left_out(self, job: WantedJob, *, is_repriced: bool) -> str | None:
        """The one rule of what is delivered."""
        if job.state is not State.COMPLETE:
            return f"Not complete: {job.state}" + (f" ({job.reason})." if job.reason else ".")
        # A job's state follows a verdict in batches, so it may lag.
        if job.verdict is Verdict.REJECTED:
            return "Its footage is rejected."
        if is_repriced and any(self._prices_of(job)):
            return OUTDATED_PRICE
        return None

    def _is_repriced(self, offers: list[Offer]) -> bool:
        """Whether the date has changed one of these offers' prices."""
        if any(offer.feed_ids is None for offer in offers):
            # The first release recorded a sale's end only for the whole import.
            return self._has_outdated_prices
        changes = [datetime.fromisoformat(o.changes_at) for o in offers if o.changes_at]
        coming = [change for change in changes if change > self._now]
        self.changes_at = min(filter(None, (self.changes_at, *coming)), default=None)
        return len(coming) < len(changes)

    def _prices_of(self, job: WantedJob) -> StatedPrices:
        return self._prices.get(job.slot[1:4], StatedPrices(local_tag=True))


def _slot_of(cut: LocalizedVariant) -> tuple[str, ...]:
    return cut.template.version, cut.variant, cut.locale


def _measure(job: WantedJob) -> tuple[Measures, Measures]:
    """Of the video as it is, and as today's renderer makes it. The ledger has its clip's."""
    clip = job.seconds, job.width, job.height
    request = ClipRequest.from_json(job.request)
    seconds, width, height = finished_facts(job.overlay, request, job.aspect_ratio, *clip)
    finished = Measures(seconds, min(width, height))
    if job.video_key.startswith(keys.CLIPS):
        return Measures(job.seconds, min(job.width, job.height)), finished
    # An older renderer kept the clip's own length.
    is_current = keys.is_current_video(job.video_key)
    return finished if is_current else finished._replace(seconds=job.seconds), finished


def _share_costs(jobs: list[WantedJob], unshared: dict[str, Payment]) -> Iterator[Decimal]:
    """Split each clip's cost evenly and exactly, and take it out of `unshared`."""
    sharers = Counter(job.clip_key for job in jobs)
    left = {key: int(unshared.pop(key).cost * _MILLIONTHS) for key in sharers if key in unshared}
    for job in jobs:
        share = left.get(job.clip_key, 0) // sharers[job.clip_key]
        left[job.clip_key] = left.get(job.clip_key, 0) - share
        sharers[job.clip_key] -= 1
        yield Decimal(share) / _MILLIONTHS

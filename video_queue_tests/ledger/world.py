"""A real ledger among a make-believe provider, store and clock, for driving one move at a time."""

from dataclasses import dataclass
from decimal import Decimal

from video_queue.ledger import collection, faults, purchases, reconciliation
from video_queue.ledger.catalog import imports, loading
from video_queue.ledger.catalog.sweep import sweep
from video_queue.ledger.jobs import claims, selection
from video_queue.ledger.reports.pending import pending_work
from video_queue.model.decisions import JobFilter
from video_queue.model.hashes import job_id, sha256
from video_queue.model.imports import Listing
from video_queue.model.media import VideoFacts
from video_queue.model.outcomes import Accepted, ErrorClass, Fault, NotSent, Phase, Status, Unknown
from video_queue.model.policy import Policy, Rules
from video_queue.model.specs import ClipRequest, JobSpec, Overlay
from video_queue.model.states import Reason
from video_queue.model.steps import Step, next_step
from video_queue.settings import ProviderSettings

JANUARY_2027 = 1_799_000_000.0
LEASE = 15
WINDOW = 60
OVERDUE = 3600
PRICE = Decimal(1)
PRODUCTS = range(4)
FACTS = VideoFacts("0" * 64, 1, 6, 720, 1280)
SILENCE = Fault(error_class=ErrorClass.NO_REPLY, message="No reply.")


def request_for(product):
    return ClipRequest("atlas", "model", f"Product {product}", "0" * 64, "9:16", 6, {})


def listing_for(catalog, product, price):
    """Two jobs that share a clip: one shows the price, and one is the bare footage."""
    request, specs = request_for(product), []
    for locale, overlay in (("en", Overlay("en", price=price).to_json()), ("pl", None)):
        names = (f"p{product}", "v1", "a", locale, "9:16")
        overlay_hash = overlay and sha256(overlay)
        id_ = job_id(catalog, names[0], "v1", locale, "9:16", "a", request.key, overlay_hash)
        texts = (request.to_json().decode(), overlay and overlay.decode())
        specs.append(JobSpec(id_, *names, "atlas", 0, request.key, *texts))
    return Listing(f"p{product}", price, None, "[]", specs)


@dataclass
class Purchase:
    id: str
    catalog: str
    clip_key: str
    take: int
    made_at: float
    refunded: bool = False


class World:
    """Its workers are generators that pause wherever a real one could crash or freeze."""

    def __init__(self, ledger, clock, slots=3, per_minute=0):
        self.ledger = ledger
        self.clock = clock
        self.purchases = []
        self.store = set()
        # What the next step meets: None, lost_reply, lost_request, failure or fault.
        self.luck = None
        self._limits = ProviderSettings(
            max_in_flight=slots, submits_per_minute=per_minute, poll_seconds=1
        )

    def limits(self, provider):
        return self._limits

    def importer(self, products, price="1", catalog="shop", manual_review=False, **terms):
        files = dict.fromkeys(("file_name", "origin", "csv_sha256", "plan_sha256", "identity"), "")
        record = self.ledger.write(imports.add, catalog, 1, sample=None, summary={}, **files)
        yield
        for product in PRODUCTS:
            dropped = Listing(f"p{product}", None, None, "[]", [])
            listing = listing_for(catalog, product, price) if product in products else dropped
            self.ledger.write(loading.load, record, [listing])
            yield
        prices = {request_for(0).kind: PRICE}
        rules = {request_for(0).provider: Rules(manual_review=manual_review)}
        self.ledger.write(loading.activate, record, Policy(prices=prices, rules=rules, **terms))
        yield
        sweep(self.ledger, catalog)

    def load(self, products, **options):
        list(self.importer(products, **options))

    def cases(self, **filters):
        refs = self.ledger.read(selection.find, JobFilter(include_retired=True, **filters))
        return self.ledger.read(selection.cases, refs)

    def claim(self, most=10):
        appetite = claims.Appetite(most, most, most)
        return self.ledger.write(claims.claim, appetite, LEASE, self.limits, None).cases

    def reserve(self, *cases):
        orders = [purchases.Order(case, "1", case.clip.key, {}) for case in cases]
        return self.ledger.write(purchases.reserve, orders, LEASE, self.limits)

    def drain(self):
        """Work, and let time pass, until nothing more happens without a person."""
        for _ in range(100):
            if not self.ledger.read(pending_work, self.limits).pending:
                return
            cases = self.claim()
            for case in cases:
                list(self.worker(case))
            self.clock.now += 0 if cases else LEASE + 1
        raise AssertionError("The queue never came to rest.")

    def worker(self, case):
        match next_step(case):
            case Step.BUY:
                yield from self._buy(case)
            case Step.RECONCILE:
                yield from self._reconcile(case)
            case Step.POLL:
                yield from self._poll(case)
            case Step.RENDER:
                video = collection.Video(case, case.clip.take, case.job.id, "0" * 64, 1, {})
                self.ledger.write(collection.record_videos, [video])
            case Step.REST:
                self.ledger.write(claims.release, [case])

    def _buy(self, case):
        if (case.clip.key, case.clip.take) in self.store:
            self._record_footage(case)
            return
        yield
        [reserved] = self.reserve(case)
        if reserved:
            yield
            outcome = self._submit(reserved.attempt)
            yield
            sent = purchases.Sent(reserved, reserved.attempt.number, outcome, 1)
            self.ledger.write(purchases.record_submits, [sent])

    def _submit(self, attempt):
        if self.clock.now >= attempt.send_by:
            return NotSent(fault=SILENCE)
        if self.luck == "lost_request":
            return Unknown(fault=SILENCE)
        made = Purchase(
            f"id{len(self.purchases)}",
            attempt.catalog,
            attempt.clip_key,
            attempt.take,
            self.clock.now,
        )
        made.refunded = self.luck == "failure"
        self.purchases.append(made)
        if self.luck == "lost_reply":
            return Unknown(fault=SILENCE)
        return Accepted(provider_job_id=made.id)

    def _reconcile(self, case):
        # The history lags, but by less than the window.
        listed = [p for p in self.purchases if p.made_at < self.clock.now - WINDOW / 2]
        matches = [purchase.id for purchase in listed if purchase.clip_key == case.clip.key]
        search = reconciliation.Search(case, self.clock.now, matches)
        if self.luck == "fault":
            search = search._replace(matches=(), error="HTTP 500")
        yield
        self.ledger.write(reconciliation.record_searches, [search], WINDOW)

    def _poll(self, case):
        [purchase] = [p for p in self.purchases if p.id == case.attempt.provider_job_id]
        if self.luck == "fault":
            self._fail(case, Reason.POLL_FAILED)
            return
        status = Status(phase=Phase.SUCCEEDED, label="done")
        if purchase.refunded:
            status = Status(phase=Phase.FAILED, label="failed", cost=Decimal())
        elif self.luck == "lost_reply":
            status = Status(phase=Phase.RUNNING, label="running")
        yield
        polled = collection.Polled(case, case.attempt, status, 1)
        if self.ledger.write(collection.record_polls, [polled], OVERDUE) == [True]:
            yield
            if self.luck == "fault":
                self._fail(case, Reason.DOWNLOAD_FAILED)
                return
            self.store.add((case.clip.key, case.clip.take))
            yield
            self._record_footage(case)

    def _record_footage(self, case):
        key = f"{case.clip.key}-{case.clip.take}"
        footage = collection.Footage(case, case.clip.take, key, FACTS, {})
        self.ledger.write(collection.record_footage, [footage])

    def _fail(self, case, reason):
        self.ledger.write(faults.record_failures, [faults.Failure(case, reason, "It broke.", 1)])

"""What an import wants delivered, read a few whole products at a time."""

from decimal import Decimal
from typing import NamedTuple

from sqlalchemy import exists, func, select

from video_queue.ledger.catalog import catalogs
from video_queue.ledger.catalog.catalogs import Catalog
from video_queue.ledger.db.tables import attempts, earlier_spans, jobs, products, takes
from video_queue.ledger.db.transaction import Transaction
from video_queue.ledger.jobs import counts
from video_queue.ledger.jobs.selection import is_wanted
from video_queue.model.catalogs import live_name
from video_queue.model.purchases import Verdict
from video_queue.model.states import Reason, State

PAGE_JOBS = 2000


class WantedJob(NamedTuple):
    """The fields from `take` to `verdict` are set only once the job has its video."""

    product_id: str
    template_version: str
    variant: str
    locale: str
    aspect_ratio: str
    id: str
    state: State
    reason: Reason | None
    entered_at: float
    clip_key: str
    request: str
    overlay: str | None
    take: int
    video_key: str
    video_sha256: str
    video_size: int
    seconds: float
    width: int
    height: int
    verdict: Verdict | None
    name: str | None
    # As `Product.offers` holds them.
    offers: str

    @property
    def slot(self) -> tuple[str, ...]:
        """Product, template, variant, locale and ratio."""
        return self[:5]


class Payment(NamedTuple):
    # Over all of the clip's attempts and takes.
    cost: Decimal
    # Whether a product on a later page may use the clip too.
    recurs: bool


class Page(NamedTuple):
    # By product, and within it the most recently wanted last.
    jobs: list[WantedJob]
    # By clip key, for the clips that this catalog paid for.
    payments: dict[str, Payment]
    # None on the last page.
    last_product: str | None


class Marks(NamedTuple):
    """At least one of these changes whenever what a catalog delivers does."""

    current_import: int
    complete_jobs: int
    last_completed_at: float | None


_COLUMNS = (
    *jobs.c[WantedJob._fields[:-6]],
    *takes.c["seconds", "width", "height", "verdict"],
    *products.c["name", "offer_ids"],
)
_JOINED = jobs.join(
    products, (products.c.catalog == jobs.c.catalog) & (products.c.product_id == jobs.c.product_id)
).outerjoin(takes, (takes.c.purchase_key == jobs.c.clip_key) & (takes.c.number == jobs.c.take))


def marks(tx: Transaction, catalog: str) -> Marks:
    """Reads no job, but for one entry of an index."""
    complete = (jobs.c.catalog == catalog) & (jobs.c.state == State.COMPLETE)
    return Marks(
        catalogs.read(tx, [catalog])[catalog].current_import,
        counts.by_state(tx, [catalog], wanted_only=True)[State.COMPLETE],
        tx.execute(select(func.max(jobs.c.entered_at)).where(complete)).scalar(),
    )


def page(tx: Transaction, catalog: Catalog, after_product: str) -> Page:
    """The jobs that `catalog.current_import` wants, though a later import may have followed."""
    in_page = (jobs.c.catalog == catalog.name) & (jobs.c.product_id > after_product)
    boundary = select(jobs.c.product_id).where(in_page).order_by(jobs.c.product_id)
    last = tx.execute(boundary.offset(PAGE_JOBS).limit(1)).scalar()
    if last is not None:
        in_page &= jobs.c.product_id <= last
    wanted_then = exists().where(
        earlier_spans.c.job == jobs.c.pk,
        earlier_spans.c.wanted_from <= catalog.current_import,
        earlier_spans.c.wanted_until > catalog.current_import,
    )
    query = (
        select(*_COLUMNS)
        .select_from(_JOINED)
        .where(in_page, is_wanted(catalog.current_import) | wanted_then)
    )
    rows = tx.execute(query.order_by(jobs.c.product_id, jobs.c.wanted_from, jobs.c.pk))
    found = [WantedJob(*row) for row in rows]
    return Page(found, _payments(tx, catalog, found, last), last)


def _payments(
    tx: Transaction, catalog: Catalog, found: list[WantedJob], last: str | None
) -> dict[str, Payment]:
    recurs = exists().where(
        jobs.c.clip_key == attempts.c.purchase_key, jobs.c.product_id > (last or "")
    )
    keys = {job.clip_key for job in found if job.state is State.COMPLETE}
    query = (
        select(attempts.c.purchase_key, func.sum(attempts.c.cost), recurs)
        .where(attempts.c.purchase_key.in_(keys), attempts.c.catalog == live_name(catalog.name))
        .group_by(attempts.c.purchase_key)
    )
    return {key: Payment(cost, later) for key, cost, later in tx.execute(query) if cost}

"""Giving claims to the videos that releases before 0.3 made, and making those videos private."""

from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from more_itertools import map_reduce, sliced

from video_queue.catalog.expanding.texts import render_texts
from video_queue.catalog.expanding.values import edit_key, match_mark
from video_queue.catalog.reading import iter_products
from video_queue.ledger.catalog import catalogs, imports, products
from video_queue.ledger.db import safeguards
from video_queue.ledger.jobs import copy, discarding, older_jobs
from video_queue.ledger.reports import deliveries
from video_queue.model.catalog.catalogs import with_sample
from video_queue.model.catalog.claims import Claims
from video_queue.model.catalog.copy import PLAN
from video_queue.model.catalog.imports import Import
from video_queue.model.errors import UnavailableError, UserError
from video_queue.model.jobs.states import State
from video_queue.model.media import Check
from video_queue.operations.backend import Backend
from video_queue.operations.delivering import last_published
from video_queue.operations.exporting.channels import LIMITS
from video_queue.operations.exporting.manifest import has_manifest, write_manifest
from video_queue.operations.exporting.public_videos import (
    Publication,
    read_publications,
    write_publications,
)
from video_queue.operations.importing.stored import StoredImport
from video_queue.purchasing.collection import Checked, record_checks
from video_queue.storage import keys
from video_queue.storage.protocol import MissingObjectError

_JOBS_AT_ONCE = 5000
_COPIES_AT_ONCE = 8
# Stands for what a video said whose import has lost its files. No offer has such a price.
_UNKNOWN = Claims({"shown local.price": "unknown"}, [], [], {}).to_json()


def upgrade(backend: Backend, catalog: str) -> None:
    """Upgrade the catalog and its sample, once. Safe to repeat after an interruption."""
    ledger = backend.ledger
    found = ledger.read(catalogs.read, with_sample(catalog))
    if not found[catalog].needs_upgrade:
        return
    for scope in found:
        _derive_claims(backend, scope)
        _spare_delivered_footage(backend, scope)
    _keep_links(backend, catalog)
    for scope in found:
        for pks in sliced(ledger.read(discarding.unused, scope), _JOBS_AT_ONCE):
            ledger.write(discarding.give_up, pks)
        _make_private(backend, catalog, scope)
        record = ledger.read(imports.in_force, scope)
        if record and has_manifest(backend, record):
            write_manifest(backend, record)
    for scope in sorted(found, reverse=True):
        ledger.write(catalogs.update, scope, needs_upgrade=False)


def _derive_claims(backend: Backend, scope: str) -> None:
    ledger = backend.ledger
    records = ledger.read(imports.since, scope, 0)[::-1]
    current = ledger.read(catalogs.read, [scope])[scope].current_import

    def maker(job: Any) -> int | None:
        """Return the last import that wanted the job. All of those give it the same words."""
        last = max((job.wanted_until or current + 1) - 1, job.wanted_from)
        wanting = (r for r in records if job.wanted_from <= r.number <= last and r.has_snapshot)
        return max(wanting, key=lambda r: r.status == "loaded", default=records[-1]).number

    by_span = map_reduce(
        ledger.read(older_jobs.without_claims, scope), lambda j: (j.wanted_from, j.wanted_until)
    )
    by_import = map_reduce(by_span.values(), lambda jobs: maker(jobs[0]))
    for record in (each for each in records if each.number in by_import):
        jobs = [job for span in by_import[record.number] for job in span]
        try:
            rows = _claims_of(backend, record, jobs)
        except UnavailableError:
            raise
        except UserError:
            rows = [(job.pk, _UNKNOWN, None) for job in jobs if job.wanted_until]
        for page in sliced(rows, _JOBS_AT_ONCE):
            ledger.write(older_jobs.set_claims, page)


def _claims_of(
    backend: Backend, record: Import, jobs: list[Any]
) -> list[tuple[int, str | None, str | None]]:
    """Work out these jobs' claims, and accept the doubted figures that are already delivered."""
    ledger, stored = backend.ledger, StoredImport(backend.store, record)
    compiled, snapshot = stored.compiled(), stored.snapshot()
    edits = ledger.read(products.edits, record.catalog)
    words = ledger.read(copy.of_catalog, record.scope) if compiled.plan.text else {}
    by_product = map_reduce(jobs, lambda job: job.product_id)
    rows: list[tuple[int, str | None, str | None]] = []
    accepted: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for product in iter_products(snapshot[snapshot["id"].isin(by_product)]):
        variants = render_texts(compiled, product, edits.get(product.id, {}), words).variants
        made = {(v.localized.template.version, *v.localized[1:3]): v for v in variants}
        for job in by_product[product.id]:
            rendered = made.get((job.template_version, job.variant, job.locale))
            if job.wanted_until:
                rows.append((job.pk, rendered.claims if rendered else _UNKNOWN, product.offers))
            elif rendered and rendered.claims:
                rows.append((job.pk, rendered.claims, None))
                claims = Claims.from_json(rendered.claims)
                for mark in (match_mark(each) for each in claims.matched if "%" not in each):
                    accepted[product.id][mark] = mark
                for text in rendered.long_copy if job.state is State.COMPLETE else ():
                    if text.can_be_accepted and claims.figures != claims.matched:
                        owner = PLAN if text.is_of_plan else product.id
                        accepted[owner][edit_key(text.text)] = text.text
    ledger.write(products.save_edits, record.catalog, accepted)
    return rows


def _spare_delivered_footage(backend: Backend, scope: str) -> None:
    """Footage that was approved automatically stays so, and does not get the product check."""
    takes = backend.ledger.read(older_jobs.delivered_takes, scope)
    checked = [Checked(key, number, {Check.PRODUCT.value: None}) for key, number in takes]
    for page in sliced(checked, _JOBS_AT_ONCE):
        backend.ledger.write(record_checks, page)


def _keep_links(backend: Backend, catalog: str) -> None:
    """Record the address and the links of the feeds, so that each link stays as it is."""
    ledger, store = backend.ledger, backend.store
    last = last_published(store, catalog)
    if last and last.urls and "public_url" not in ledger.read(safeguards.read):
        ledger.write(safeguards.save, {"public_url": last.urls[0].rpartition(f"/{keys.FEEDS}")[0]})
    copied = tuple(f"{name}-" for name, limits in LIMITS.items() if limits.keeps_copies)
    in_copied_feed = {
        f"{keys.VIDEOS}{link.partition('.mp4')[0]}.mp4"
        for feed in store.list(keys.feeds(catalog))
        if feed.key.rpartition("/")[2].startswith(copied)
        for link in store.read(feed.key).decode().split(f"/{keys.VIDEOS}")[1:]
    }
    record = read_publications(store, catalog)
    public = {each.key for each in store.list(keys.public_videos(catalog))}
    for job in ledger.read(deliveries.ever_delivered, catalog) if backend.public_url else ():
        bare_clip = f"{keys.public_videos(catalog)}_clips/{job.video_sha256}.mp4"
        for key in public & {job.video_key, bare_clip}:
            found = Publication.of(key, job)._replace(is_copied=key in in_copied_feed)
            record.setdefault(key, found)
    write_publications(store, catalog, record)


def _make_private(backend: Backend, catalog: str, scope: str) -> None:
    def moved(job: Any) -> tuple[int, str, str]:
        key = f"{keys.RENDERS}{scope}/{job.video_key.removeprefix(keys.public_videos(catalog))}"
        # `audit` names a video that is lost.
        with suppress(MissingObjectError):
            backend.store.copy(job.video_key, key)
        return job.pk, job.video_key, key

    jobs = backend.ledger.read(older_jobs.with_public_video, scope)
    with ThreadPoolExecutor(_COPIES_AT_ONCE) as pool:
        for page in sliced(jobs, _JOBS_AT_ONCE):
            backend.ledger.write(older_jobs.move_videos, list(pool.map(moved, page)))

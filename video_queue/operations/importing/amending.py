"""A person's fixes for jobs that wait on their copy or image.

A fix is saved, and the import in force is then loaded again for those products.
"""

from collections.abc import Collection
from decimal import Decimal

import pandas as pd

from video_queue.catalog.copy.prices import refuse_new_price
from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.expanding.expansion import Photo
from video_queue.catalog.expanding.texts import LongCopy, render_texts
from video_queue.catalog.expanding.values import Edits, edit_key
from video_queue.catalog.images.cache import ImageCache
from video_queue.catalog.images.gathering import gather_images
from video_queue.catalog.offers import read_offers
from video_queue.catalog.snapshot import Entry, iter_entries
from video_queue.ledger.catalog import catalogs, imports, products
from video_queue.model.buying.purchases import Kind
from video_queue.model.catalog.copy import PLAN, CopyString, Task
from video_queue.model.catalog.imports import Import
from video_queue.model.errors import UserError
from video_queue.operations.backend import Backend
from video_queue.operations.importing.changes import Changes, Line
from video_queue.operations.importing.jobs import changes_of, load_again
from video_queue.operations.importing.stored import StoredImport
from video_queue.operations.progress import Progress, no_progress


def waiting_copy(
    backend: Backend, catalog: str, product_id: str, locale: str | None = None
) -> str | None:
    """The description that keeps the product's jobs, or those of one locale, waiting."""
    found = _Products(backend, catalog, [product_id])
    return next((copy.text for e in found.entries for copy in found.long_copy(e, locale)), None)


def accept_copy(backend: Backend, catalog: str, product_ids: Collection[str]) -> int:
    """Use these products' long descriptions as they are. Returns how many products had one."""
    found = _Products(backend, catalog, product_ids)
    edits, refused = {}, []
    for entry in found.entries:
        waiting = found.long_copy(entry)
        if fit := {edit_key(copy.text): copy.text for copy in waiting if copy.can_be_accepted}:
            edits[entry.product.id] = fit
        refused += [f"{entry.product.id}: {c.reason}" for c in waiting if not c.can_be_accepted]
    if refused and not edits:
        raise UserError(f"Product {refused[0]}")
    backend.ledger.write(products.save_edits, catalog, edits)
    apply_edits(backend, catalog, product_ids)
    return len(edits)


def shorten_copy(
    backend: Backend, catalog: str, product_id: str, text: str, locale: str | None = None
) -> None:
    """Use `text` in place of the description that `waiting_copy` gives."""
    text = " ".join(text.replace("\0", "").split())
    if not text:
        raise UserError("The shorter description is empty. Write one, or accept the long one.")
    found = _Products(backend, catalog, [product_id])
    for entry in found.entries:
        for copy in found.long_copy(entry, locale):
            if text == " ".join(copy.text.split()):
                raise UserError("The text is unchanged. Shorten it, or go back.")
            refuse_new_price(text, copy.text, read_offers(entry.product.offers))
            earlier = found.edits.get(product_id, {})
            # The text that waits may itself be an edit, if the plan has changed since.
            keys = [key for key, edited in earlier.items() if edited == copy.text]
            edit = dict.fromkeys(keys or [edit_key(copy.text)], text)
            _check_shorter(found.compiled, entry, earlier, edit, text)
            backend.ledger.write(products.save_edits, catalog, {product_id: edit})
            apply_edits(backend, catalog, [product_id])
            return
    raise UserError(f"No description of product {product_id!r} in {catalog} waits for review.")


def recheck_images(backend: Backend, catalog: str, product_ids: Collection[str]) -> int:
    """Try again the images that did not load. Returns how many products now have theirs."""
    return int(apply_edits(backend, catalog, product_ids)["image_sha256"].notna().sum())


def apply_edits(
    backend: Backend, catalog: str, product_ids: Collection[str], progress: Progress = no_progress
) -> pd.DataFrame:
    """Bring these products' jobs into line with what has been saved. Returns their rows."""
    found = _Products(backend, catalog, product_ids)
    rows = _with_late_photos(backend, found.stored, found.rows)
    load_again(backend, found.stored, rows, progress)
    return rows


def apply_copy(
    backend: Backend,
    record: Import,
    product_ids: Collection[str],
    progress: Progress = no_progress,
) -> None:
    """Likewise after a change to generated words. The plan's words are every product's."""
    if PLAN in product_ids:
        product_ids = StoredImport(backend.store, record).snapshot()["id"].tolist()
    apply_edits(backend, record.scope, product_ids, progress)


def cost_of_copy(backend: Backend, record: Import, changed: CopyString) -> dict[Kind, Line]:
    """What the import would buy beyond today's with this string, or with no text another one."""
    stored = StoredImport(backend.store, record)
    compiled = stored.compiled()
    policy = backend.ledger.read(catalogs.read, [record.scope])[record.scope].policy
    added: dict[Kind, Line] = {}
    if changed.task is Task.WRITE or compiled.plan.speech:
        changes = _owners_of(backend, stored, compiled, changed)
        before = changes.estimate(policy.prices, confirmed=True).purchases
        changes.requests.suppose(changed)
        for kind, after in changes.estimate(policy.prices, confirmed=True).purchases.items():
            number, cost = before.get(kind, Line(0, None))
            if kind is not Kind.TEXT and after.number > number:
                added[kind] = Line(after.number - number, (after.cost or Decimal()) - (cost or 0))
    if changed.text is None:
        added[Kind.TEXT] = Line(1, policy.token_prices.cost(*changed.most_tokens))
    return added


def goes_ahead(backend: Backend, record: Import, string: CopyString) -> bool:
    """Whether an ad of the import has this string, with no stop or verdict against it."""
    stored = StoredImport(backend.store, record)
    changes = _owners_of(backend, stored, stored.compiled(), string)
    wanted = changes.requests.going_ahead(changes.wanted, changes.requests.stops())
    return any(string.id == each.id for product in wanted for each in product.strings)


def _owners_of(
    backend: Backend, stored: StoredImport, compiled: CompiledPlan, string: CopyString
) -> Changes:
    rows = stored.snapshot()
    owners = rows if string.product_id == PLAN else rows[rows["id"] == string.product_id]
    return changes_of(backend, stored, compiled, owners)


class _Products:
    """Some products of the import in force."""

    def __init__(self, backend: Backend, catalog: str, product_ids: Collection[str]) -> None:
        if (record := backend.ledger.read(imports.in_force, catalog)) is None:
            raise UserError(f"The catalog {catalog!r} has no current import.")
        self.stored = StoredImport(backend.store, record)
        self.compiled = self.stored.compiled()
        snapshot = self.stored.snapshot()
        self.rows = snapshot[snapshot["id"].isin(set(product_ids)) & (snapshot["jobs"] > 0)]
        self.entries = list(iter_entries(self.rows))
        self.edits = backend.ledger.read(products.edits, catalog)

    def long_copy(self, entry: Entry, locale: str | None = None) -> list[LongCopy]:
        texts = render_texts(self.compiled, entry.product, self.edits.get(entry.product.id, {}))
        variants = [
            rendered for rendered in texts.variants if locale in (None, rendered.localized.locale)
        ]
        return [copy for rendered in variants for copy in rendered.long_copy]


def _with_late_photos(backend: Backend, stored: StoredImport, rows: pd.DataFrame) -> pd.DataFrame:
    """Ask again for the images that the snapshot lacks. One that loaded since is remembered."""
    sources = rows.loc[rows["image_sha256"].isna(), "image"]
    cache, since = ImageCache(backend.ledger, backend.store), stored.record.arrived_at
    hosts = backend.settings.allow_hosts
    photos = gather_images(set(sources), stored.folder, cache, hosts, fresh_since=since)
    # An older copy is no answer: the host has since said that the image is gone.
    found = [Photo(None, p.problem) if p.problem else p for p in map(photos.__getitem__, sources)]
    late = pd.DataFrame(found, sources.index, list(Photo._fields))
    rows = rows.copy()
    for name in ("sha256", "problem", "shape"):
        column = f"image_{name}"
        rows.loc[late.index, column] = late[name].astype(rows[column].dtype)
    return rows


def _check_shorter(
    compiled: CompiledPlan, entry: Entry, earlier: Edits, edit: Edits, text: str
) -> None:
    before, after = (
        render_texts(compiled, entry.product, e) for e in (earlier, {**earlier, **edit})
    )
    if len(after.variants) < len(before.variants):
        _, _, reason, _ = next(found for found in after.findings if found not in before.findings)
        raise UserError(f"That text cannot be used. {reason}")
    for still in (copy for rendered in after.variants for copy in rendered.long_copy):
        if still.text == text:
            raise UserError(f"The text is still too long. {still.reason}")

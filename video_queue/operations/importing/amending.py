"""A person's fixes for jobs that wait on their copy or image. The stored CSV never changes."""

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from more_itertools import sliced

from video_queue.catalog.expanding.compiled_plan import CompiledPlan
from video_queue.catalog.expanding.expansion import Photo
from video_queue.catalog.expanding.scripts import LongCopy, write_draft
from video_queue.catalog.expanding.values import Edits, edit_key
from video_queue.catalog.images.cache import ImageCache
from video_queue.catalog.images.gathering import gather_images, url_hash
from video_queue.catalog.snapshot import Entry, iter_entries
from video_queue.ledger.catalog import imports, loading, products
from video_queue.model.errors import UserError
from video_queue.operations.backend import Backend
from video_queue.operations.importing.changes import listing
from video_queue.operations.importing.stored import StoredImport

_BATCH = 500


class _Source(NamedTuple):
    """Some products, and the import whose plan made their jobs."""

    stored: StoredImport
    compiled: CompiledPlan
    entries: list[Entry]


def waiting_copy(
    backend: Backend, catalog: str, product_id: str, locale: str | None = None
) -> str | None:
    """The description that keeps the product's jobs, or those of one locale, waiting."""
    amendment = _Amendment(backend, catalog)
    for source in amendment.sources([product_id]):
        for copy in amendment.long_copy(source.compiled, source.entries[0], locale):
            return copy.text
    return None


def accept_copy(backend: Backend, catalog: str, product_ids: Collection[str]) -> int:
    """Use these products' long descriptions as they are. Returns how many products had one."""
    amendment = _Amendment(backend, catalog)
    accepted: set[str] = set()
    refused: list[str] = []
    for source in amendment.sources(product_ids):
        edits = {}
        for entry in source.entries:
            waiting = amendment.long_copy(source.compiled, entry)
            if fit := {edit_key(copy.text): copy.text for copy in waiting if copy.can_be_accepted}:
                edits[entry.product.id] = fit
            refused += [f"{entry.product.id}: {c.reason}" for c in waiting if not c.can_be_accepted]
        accepted |= edits.keys()
        entries = [entry for entry in source.entries if entry.product.id in accepted]
        amendment.save(source._replace(entries=entries), edits)
    if refused and not accepted:
        raise UserError(f"Product {refused[0]}")
    return len(accepted)


def shorten_copy(
    backend: Backend, catalog: str, product_id: str, text: str, locale: str | None = None
) -> None:
    """Use `text` in place of the description that `waiting_copy` gives."""
    text = " ".join(text.replace("\0", "").split())
    if not text:
        raise UserError("The shorter description is empty. Write one, or accept the long one.")
    amendment = _Amendment(backend, catalog)
    sources = list(amendment.sources([product_id]))
    for source in sources:
        entry = source.entries[0]
        for copy in amendment.long_copy(source.compiled, entry, locale):
            earlier = amendment.edits.get(product_id, {})
            # The text that waits may itself be an edit, if the plan has changed since.
            keys = [key for key, edited in earlier.items() if edited == copy.text]
            edit = dict.fromkeys(keys or [edit_key(copy.text)], text)
            _check_shorter(source.compiled, entry, earlier, edit, text)
            for each in sources:
                amendment.save(each, {product_id: edit})
            return
    raise UserError(f"No description of product {product_id!r} in {catalog} waits for review.")


def recheck_images(backend: Backend, catalog: str, product_ids: Collection[str]) -> int:
    """Try again the images that did not load. Returns how many products now have theirs."""
    amendment = _Amendment(backend, catalog)
    loaded: set[str] = set()
    for source in amendment.sources(product_ids, find_photos=False):
        waiting = [entry for entry in source.entries if entry.photo.sha256 is None]
        photos = gather_images(
            {str(entry.product.image) for entry in waiting},
            source.stored.folder,
            amendment.cache,
            backend.settings.allow_hosts,
            fresh_since=source.stored.record.arrived_at,
        )
        entries = [entry for entry in source.entries if entry.photo.sha256]
        for entry in waiting:
            photo = photos[str(entry.product.image)]
            # An older copy is no answer: the host has since said that the image is gone.
            entries.append(
                _with_photo(entry, Photo(None, photo.problem) if photo.problem else photo)
            )
        amendment.save(source._replace(entries=entries), {})
        loaded |= {entry.product.id for entry in entries if entry.photo.sha256}
    return len(loaded)


def _with_photo(entry: Entry, photo: Photo) -> Entry:
    return entry._replace(photo=photo._replace(further=entry.photo.further))


def _check_shorter(
    compiled: CompiledPlan, entry: Entry, earlier: Edits, edit: Edits, text: str
) -> None:
    before, after = (
        write_draft(compiled, entry.product, e) for e in (earlier, {**earlier, **edit})
    )
    if len(after.scripts) < len(before.scripts):
        _, _, reason, _ = next(found for found in after.findings if found not in before.findings)
        raise UserError(f"That text cannot be used. {reason}")
    for still in (copy for script in after.scripts for copy in script.long_copy):
        if still.text == text:
            raise UserError(f"The text is still too long. {still.reason}")


class _Amendment:
    def __init__(self, backend: Backend, catalog: str) -> None:
        self._backend = backend
        self._in_force = backend.ledger.read(imports.in_force, catalog)
        if not self._in_force:
            raise UserError(f"The catalog {catalog!r} has no current import.")
        self.edits = backend.ledger.read(products.edits, catalog)
        self.cache = ImageCache(backend.ledger, backend.store)

    def sources(
        self, product_ids: Collection[str], *, find_photos: bool = True
    ) -> Iterator[_Source]:
        """Oldest first, so that a sample has the last word on the slots that it shares."""
        for record in reversed(self._in_force):
            stored = StoredImport(self._backend.store, record)
            snapshot = stored.snapshot()
            if entries := list(iter_entries(snapshot[snapshot["id"].isin(set(product_ids))])):
                found = self._with_later_photos(stored, entries) if find_photos else entries
                yield _Source(stored, stored.compiled(), found)

    def long_copy(
        self, compiled: CompiledPlan, entry: Entry, locale: str | None = None
    ) -> list[LongCopy]:
        draft = write_draft(compiled, entry.product, self.edits.get(entry.product.id, {}))
        scripts = [script for script in draft.scripts if locale in (None, script.cut.locale)]
        return [copy for script in scripts for copy in script.long_copy]

    def save(self, source: _Source, new_edits: Mapping[str, Edits]) -> None:
        """Store the edits, and swap each product's placeholders for their successors."""
        sampled = source.stored.record.sample is not None
        for batch in sliced(source.entries, _BATCH):
            ids = [entry.product.id for entry in batch]
            edits = {id_: {**self.edits.get(id_, {}), **new_edits.get(id_, {})} for id_ in ids}
            listings = [
                listing(source.compiled, entry, edits[entry.product.id], sampled=sampled)
                for entry in batch
            ]
            self._backend.ledger.write(loading.amend, self._in_force[0], listings, edits)
            self.edits |= edits

    def _with_later_photos(self, stored: StoredImport, entries: list[Entry]) -> list[Entry]:
        """Fill in the images that `recheck_images` has loaded since the snapshot."""
        hashes = [url_hash(str(entry.product.image), stored.folder) for entry in entries]
        later = {
            key: self.cache.photo(image)
            for key, image in self.cache.known(hashes).items()
            if image.checked_at >= stored.record.arrived_at
        }
        return [
            entry if entry.photo.sha256 else _with_photo(entry, later.get(key, entry.photo))
            for entry, key in zip(entries, hashes, strict=True)
        ]

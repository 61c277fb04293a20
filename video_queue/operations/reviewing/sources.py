"""What the imported file says about a card that waits for its photo or its copy.

These load pandas and the import's snapshot, so they are asked only for such cards.
"""

from functools import lru_cache
from typing import NamedTuple

from video_queue.ledger.catalog import imports
from video_queue.net.redact import redact
from video_queue.operations.backend import Backend
from video_queue.operations.reviewing.cards import Card


class MissingPhoto(NamedTuple):
    file_name: str
    row: int
    # Without its query or password, which may be secrets.
    address: str


class LongCopy(NamedTuple):
    text: str
    # A text model's short version, if the plan has one.
    suggestion: str | None


def long_copy(backend: Backend, card: Card) -> LongCopy:
    from video_queue.operations import importing
    from video_queue.operations.decisions import copy

    job = card.context.job
    text = importing.waiting_copy(backend, job.catalog, job.product_id, job.locale) or ""
    return LongCopy(text, copy.short_version(backend, job.catalog, job.product_id, text))


def missing_photo(backend: Backend, card: Card) -> MissingPhoto | None:
    job = card.context.job
    photos = _missing_photos(backend, job.catalog, card.context.current_import)
    return photos.get(job.product_id)


@lru_cache(maxsize=8)
def _missing_photos(backend: Backend, catalog: str, current_import: int) -> dict[str, MissingPhoto]:
    from video_queue.operations.importing import StoredImport

    if (record := backend.ledger.read(imports.in_force, catalog)) is None:
        return {}
    frame = StoredImport(backend.store, record).snapshot(["id", "row", "image", "image_problem"])
    rows = frame[frame["image_problem"].notna()].itertuples(index=False, name=None)
    return {id_: MissingPhoto(record.file_name, row, redact(image)) for id_, row, image, _ in rows}

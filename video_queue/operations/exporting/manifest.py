"""The manifest: a spreadsheet with one row for each video."""

import csv
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import TextIO

from video_queue.catalog.report import escape_cell
from video_queue.model.hashes import file_sha256
from video_queue.model.imports import Import
from video_queue.model.specs import SLOT_FIELDS, ClipRequest, Overlay
from video_queue.operations.backend import Backend
from video_queue.operations.exporting.videos import Deliveries, Video
from video_queue.storage import keys

MANIFEST = "manifest.csv"

_COLUMNS = (
    *("file", *SLOT_FIELDS, "product_name", "headline", "caption", "price"),
    *("seconds", "bytes", "sha256", "provider", "model", "prompt", "cost"),
    *("take", "job_id", "clip_key"),
)


class Spreadsheet:
    """A CSV that Excel reads as UTF-8, and in which no text runs as a formula."""

    def __init__(self, file: TextIO, columns: Sequence[str]) -> None:
        file.write("\ufeff")
        self._writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        self.write(columns)

    def write(self, cells: Iterable[str | float | Decimal | None]) -> None:
        self._writer.writerow(escape_cell(c) if isinstance(c, str) else c for c in cells)


class Manifest:
    def __init__(self, file: TextIO) -> None:
        self._sheet = Spreadsheet(file, _COLUMNS)

    def add(self, video: Video, place: str) -> None:
        job, request = video.job, ClipRequest.from_json(video.job.request)
        text = Overlay.from_json(job.overlay) if job.overlay else Overlay(job.locale)
        self._sheet.write(
            (
                *(place, *job.slot, job.name, text.headline, text.caption, text.price),
                *(round(video.measures.seconds, 2), job.video_size, job.video_sha256),
                *(job.provider or request.provider, job.model or request.model),
                *(request.prompt, video.cost),
                *(job.take, job.id, job.clip_key),
            )
        )


def write_manifest(backend: Backend, record: Import) -> str:
    """List what its catalog delivers, by URI, in the import's folder. Returns the list's URI."""
    store, key = backend.store, keys.import_file(record.catalog, record.number, MANIFEST)
    delivered = Deliveries(backend, record.scope)
    with store.temporary() as path:
        with path.open("w", encoding="utf-8", newline="") as file:
            manifest = Manifest(file)
            for delivery in delivered.by_product():
                for video in delivery.videos:
                    manifest.add(video, store.uri(video.job.video_key))
        # It is too large to write from memory, and promoting replaces nothing.
        store.delete(key)
        store.promote(path, key, file_sha256(path))
    return store.uri(key)

"""Making a folder hold each catalog's complete, wanted videos, and no others of ours."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import TextIO

from video_queue.ledger.catalog import imports
from video_queue.ledger.catalog.catalogs import Catalog
from video_queue.ledger.jobs import selection
from video_queue.ledger.reports.deliveries import WantedJob
from video_queue.model.errors import UserError
from video_queue.model.imports import now
from video_queue.model.specs import SLOT_FIELDS
from video_queue.model.words import did_you_mean
from video_queue.operations.backend import Backend
from video_queue.operations.exporting.feeds import Feeds
from video_queue.operations.exporting.folder import ExportError, Folder, video_name
from video_queue.operations.exporting.gallery import FIRST_PAGE, Gallery
from video_queue.operations.exporting.manifest import MANIFEST, Manifest, Spreadsheet
from video_queue.operations.exporting.videos import Delivery, Video, by_product
from video_queue.operations.importing import StoredImport
from video_queue.operations.progress import Progress, no_progress
from video_queue.plan import Channel, Plan, parse_plan

LEFT_OUT = "left-out.csv"

_COPIES_AT_ONCE = 8
_PRODUCTS_AHEAD = 16

# A video, its file's name, and whether it had to be copied.
_Copy = tuple[Video, str, Future[bool]]


@dataclass
class Exported:
    """One catalog's export."""

    catalog: str
    folder: str
    gallery: str
    manifest: str
    feeds: list[str] = field(default_factory=list)
    videos: int = 0
    copied: int = 0
    removed: int = 0
    cost: Decimal = Decimal()
    # How many videos the folder or a feed lacks, by reason.
    left_out: dict[str, int] = field(default_factory=Counter)
    # Complete videos that could not be copied.
    failed: int = 0
    # Files that are not ours, or no longer: they are stale or in the way, but were not touched.
    untouched: list[str] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        return not (self.failed or self.untouched)


def export(
    backend: Backend,
    out: Path,
    catalog: str | None = None,
    locale: str | None = None,
    progress: Progress = no_progress,
) -> list[Exported]:
    """Export that catalog, or all of them, each to a folder of its name under `out`."""
    named = backend.ledger.read(selection.named_catalogs, catalog)
    chosen = [(each, _plans(backend, each)) for each in named if each.current_import]
    if not chosen:
        raise UserError("There is nothing to export yet. Try `video-queue run FILE.csv`.")
    for each, _ in chosen:
        _refuse_outdated_prices(backend, each)
    if locale is not None:
        known = _locales([plan for _, plans in chosen for plan in plans])
        if locale not in known:
            raise UserError(f"No plan has the locale {locale!r}. {did_you_mean(locale, known)}")
        chosen = [(each, plans) for each, plans in chosen if locale in _locales(plans)]
    try:
        return [
            _Export(backend, each, locale, Folder(out.absolute() / each.name)).run(
                plans[0].channels, [locale] if locale else _locales(plans), progress
            )
            for each, plans in chosen
        ]
    except OSError as error:
        raise UserError(
            f"Cannot export to {error.filename or out}: {error.strerror}. "
            "Choose a folder that you can write to and that has room."
        ) from None


class _Export:
    def __init__(
        self, backend: Backend, catalog: Catalog, locale: str | None, folder: Folder
    ) -> None:
        self._backend = backend
        self._catalog = catalog
        self._locale = locale
        self._folder = folder
        self._total = 0
        root = folder.root
        self._result = Exported(
            catalog.name, str(root), str(root / FIRST_PAGE), str(root / MANIFEST)
        )

    def run(self, channels: list[Channel], locales: list[str], progress: Progress) -> Exported:
        folder, result = self._folder, self._result
        with folder.locked():
            # First, so that an export that is cut short leaves no old price beside the new.
            result.removed = folder.remove_videos_except(self._wanted_names())
            self._write(channels, locales, progress)
            folder.remove_other_documents()
        untouched = folder.edited_videos + folder.blocked_documents
        result.untouched = [str(folder.root / name) for name in untouched]
        return result

    def _wanted_names(self) -> Iterator[str]:
        for delivery in by_product(self._backend.ledger, self._catalog, self._locale):
            self._total += len(delivery.videos)
            yield from (video_name(video.job) for video in delivery.videos)

    def _write(self, channels: list[Channel], locales: list[str], progress: Progress) -> None:
        result, public_url = self._result, self._backend.settings.public_url
        with ExitStack() as documents:

            def create(name: str) -> TextIO:
                return documents.enter_context(self._folder.document(name))

            manifest = Manifest(create(MANIFEST))
            omissions = Spreadsheet(create(LEFT_OUT), (*SLOT_FIELDS, "job_id", "from", "reason"))
            gallery = Gallery(self._catalog.name, self._folder.document)
            feeds = [Feeds(c, locales, public_url, create) for c in {*channels} if public_url]
            result.feeds = sorted(str(self._folder.root / n) for f in feeds for n in f.names)

            def leave_out(job: WantedJob, place: str, reason: str) -> None:
                omissions.write((*job.slot, job.id, place, reason))
                result.left_out[reason] += 1

            pool = documents.enter_context(ThreadPoolExecutor(_COPIES_AT_ONCE))
            for delivery, copies in self._copying(pool):
                for job in delivery.unfinished:
                    leave_out(job, "export", _why_unfinished(job))
                placed = []
                for video, name, copy in copies:
                    try:
                        result.copied += copy.result()
                    except ExportError as error:
                        result.failed += 1
                        leave_out(video.job, "export", str(error))
                    else:
                        manifest.add(video, name)
                        placed.append((video.job, name))
                        result.cost += video.cost
                result.videos += len(placed)
                gallery.add(placed)
                for feed in feeds:
                    for job, reason in feed.add([job for job, _ in placed]):
                        leave_out(job, feed.channel, reason)
                progress("export", result.videos + result.failed, self._total)
            gallery.finish()

    def _copying(self, pool: ThreadPoolExecutor) -> Iterator[tuple[Delivery, list[_Copy]]]:
        """Each product in order, with the copies of the next few already under way."""
        store = self._backend.store

        def start(video: Video) -> _Copy:
            name = video_name(video.job)
            return video, name, pool.submit(self._folder.copy_video, store, video.job, name)

        ahead = []
        for delivery in by_product(self._backend.ledger, self._catalog, self._locale):
            ahead.append((delivery, [start(video) for video in delivery.videos]))
            if len(ahead) > _PRODUCTS_AHEAD:
                yield ahead.pop(0)
        yield from ahead


def _refuse_outdated_prices(backend: Backend, catalog: Catalog) -> None:
    for record in backend.ledger.read(imports.in_force, catalog.name):
        if record.has_outdated_prices(now()):
            raise UserError(
                f"A sale in {record.file_name} has started or ended since import {record.key}, so "
                "its videos may show old prices. Run the same file again; it needs no new clip "
                "unless a prompt holds the price."
            )


def _plans(backend: Backend, catalog: Catalog) -> list[Plan]:
    """Of the imports whose jobs are wanted, newest first."""
    records = backend.ledger.read(imports.in_force, catalog.name)
    return [parse_plan(StoredImport(backend.store, record).plan_data()) for record in records]


def _locales(plans: list[Plan]) -> list[str]:
    return list(dict.fromkeys(locale for plan in plans for locale in plan.locales))


def _why_unfinished(job: WantedJob) -> str:
    return f"Not complete: {job.state}" + (f" ({job.reason})." if job.reason else ".")

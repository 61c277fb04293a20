"""`VideoQueue`, the public Python interface. Each method loads what it needs."""

from __future__ import annotations

import getpass
import math
import weakref
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

from video_queue.ledger.catalog import takedowns
from video_queue.ledger.jobs import selection
from video_queue.model.buying.quotes import Price
from video_queue.model.catalog.claims import Takedown
from video_queue.model.catalog.imports import Import, ImportRefusedError, ImportStatus
from video_queue.model.errors import UserError
from video_queue.model.jobs.decisions import Decision, Filters, JobFilter
from video_queue.model.words import parse_word
from video_queue.operations import delivering, safeguards
from video_queue.operations.backend import Backend, open_backend
from video_queue.operations.progress import Progress, no_progress
from video_queue.operations.reports import reporting
from video_queue.operations.reports.health import Health, health
from video_queue.settings import SettingsArguments, read_settings
from video_queue.worker.signals import outside_event_loop

if TYPE_CHECKING:
    from video_queue.operations.decisions.deciding import Decided
    from video_queue.operations.exporting.export import Exported
    from video_queue.operations.importing import CheckResult, Estimate
    from video_queue.operations.importing.sources import Catalog
    from video_queue.operations.reports.spending import Charge, Totals

StrPath = str | PathLike[str]


@dataclass(frozen=True)
class RunResult:
    imported: Import
    status: Health
    exports: list[Exported]


class VideoQueue:
    """One installation's catalogs, jobs and videos.

    A setting is named as its `VIDEO_QUEUE_` variable is, in lower case, and wins over it. The
    ledger opens on first use. Every method blocks, also inside a running event loop, and raises
    `UserError` for whatever the caller can mend. `actor` is the name in the jobs' history.
    """

    def __init__(self, *, actor: str | None = None, **settings: Unpack[SettingsArguments]) -> None:
        self.settings = read_settings(**settings)
        self._actor = actor or _user()
        self._opened = ExitStack()
        weakref.finalize(self, self._opened.close)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._opened.close()
        vars(self).pop("backend", None)

    @cached_property
    def backend(self) -> Backend:
        """The ledger and the store, as `operations` takes them. Not part of the stable API."""
        backend = self._opened.enter_context(open_backend(self.settings))
        backend.ledger = backend.ledger.acting_as(f"{self._actor}@{backend.ledger.actor}")
        backend.try_catch_up()
        safeguards.store_missing(backend)
        delivering.catch_up(backend)
        return backend

    @outside_event_loop
    def check(
        self,
        source: Catalog,
        plan: StrPath | None = None,
        *,
        offline: bool = False,
        at: datetime | None = None,
        progress: Progress = no_progress,
    ) -> CheckResult:
        """Validate and price a path, a URL or a DataFrame. Stores and buys nothing."""
        from video_queue.operations import importing

        path = Path(plan) if plan else None
        file = importing.as_source(source, path)
        return importing.check(self.settings, file, path, offline, progress, at)

    def import_catalog(
        self,
        source: Catalog,
        plan: StrPath | None = None,
        *,
        sample: int | None = None,
        products: Sequence[str] = (),
        refresh: bool = False,
        confirm: bool = False,
        progress: Progress = no_progress,
    ) -> Import:
        """`prepare`, then `load`. Any worker may then buy its clips, within the plan's budget."""
        record = self.prepare(
            source, plan, sample=sample, products=products, refresh=refresh, progress=progress
        )
        return self.load(record.key, confirm=confirm, progress=progress)

    @outside_event_loop
    def prepare(
        self,
        source: Catalog,
        plan: StrPath | None = None,
        *,
        sample: int | None = None,
        products: Sequence[str] = (),
        refresh: bool = False,
        progress: Progress = no_progress,
    ) -> Import:
        """Store and read a catalog, and make no job. The import may come back rejected."""
        from video_queue.operations import importing

        file, path = importing.locate(self.backend, source, Path(plan) if plan else None)
        record = importing.register(
            self.backend, file, path, sample=sample, products=products, refresh=refresh
        )
        record = importing.take_snapshot(self.backend, record.key, progress)
        # A newer file withdraws the prices that it changes, even if it is never loaded.
        delivering.refresh_feeds(self.backend, record.catalog)
        return record

    @outside_event_loop
    def estimate(self, key: str) -> Estimate:
        """What loading a prepared import would buy, and whether it would be held."""
        from video_queue.operations import importing

        return importing.estimate(self.backend, key)

    @outside_event_loop
    def load(
        self,
        key: str,
        *,
        confirm: bool = False,
        max_cost: Decimal | float | None = None,
        progress: Progress = no_progress,
    ) -> Import:
        """Make a prepared import's jobs. Raises `ImportRefusedError` if it is rejected or held.

        `confirm` lets an import go ahead that drops or buys again much of its catalog. With
        `max_cost`, such as the cost of its `estimate`, whatever goes beyond waits as `unquoted`.
        """
        from video_queue.operations import importing
        from video_queue.operations.unattended import dispatch, runs

        record = importing.open_import(self.backend, key).record
        if record.status is not ImportStatus.REJECTED:
            with runs.beating(self.backend, key):
                allowance = None if max_cost is None else Decimal(str(max_cost))
                importing.accept(self.backend, key, allowance)
                if confirm:
                    importing.confirm(self.backend, key, by_script=True)
                dispatch.hand_over(self.backend, key)
                record = importing.make_jobs(self.backend, key, progress)
        if record.status is not ImportStatus.LOADED:
            raise ImportRefusedError(record)
        delivering.refresh_feeds(self.backend, record.catalog)
        return record

    def confirm(self, key: str) -> Import:
        """Say, as a person who has looked, that a held import is meant. `load` then goes ahead."""
        from video_queue.operations import importing

        return importing.confirm(self.backend, key)

    def run(
        self,
        source: Catalog,
        plan: StrPath | None = None,
        *,
        out: StrPath | None = None,
        sample: int | None = None,
        products: Sequence[str] = (),
        refresh: bool = False,
        confirm: bool = False,
    ) -> RunResult:
        """Import a catalog, work until it is idle, and export it if `out` is given."""
        from video_queue.operations.exporting.export import update_export

        try:
            record = self.import_catalog(
                source, plan, sample=sample, products=products, refresh=refresh, confirm=confirm
            )
        except ImportRefusedError as error:
            if out:
                update_export(self.backend, Path(out), error.record.catalog)
            raise
        status = self.finish(record)
        return RunResult(record, status, self.export(out, record.scope) if out else [])

    def finish(self, record: Import) -> Health:
        """Work a loaded import's catalog until it is idle, and write its manifest to the store."""
        from video_queue.operations.exporting.manifest import current_manifest

        status = self.work(record.scope)
        current_manifest(self.backend, record)
        return status

    @outside_event_loop
    def work(self, catalog: str | None = None, *, until_idle: bool = True) -> Health:
        """Run a worker, by default until all that is left waits for a person or the budget."""
        from video_queue.operations import working
        from video_queue.operations.unattended import alerting

        with delivering.keeping_feeds_current(self.backend):
            working.start_work(self.backend, until_idle=until_idle, catalog=catalog)
        alerting.try_alert(self.backend)
        return self.status(catalog)

    def status(self, catalog: str | None = None) -> Health:
        return self.backend.ledger.read(health, catalog)

    def jobs(self, *, limit: int | None = None, **filters: Unpack[Filters]) -> list[dict[str, Any]]:
        """The matching jobs, with the fields of `video-queue jobs --json`."""
        return list(self.iter_jobs(limit=limit, **filters))

    def iter_jobs(
        self, *, limit: int | None = None, **filters: Unpack[Filters]
    ) -> Iterator[dict[str, Any]]:
        """As `jobs`, read a page at a time."""
        found = reporting.contexts(self.backend, JobFilter.of(**filters), limit)
        return (reporting.describe(self.backend, each) for each in found)

    def job(self, job_id: str) -> dict[str, Any]:
        """One job with its request, attempts, history and the decisions that are open to it."""
        return reporting.job_detail(self.backend, job_id)

    @outside_event_loop
    def price(
        self, decision: Decision | str, *, text: str | None = None, **filters: Unpack[Filters]
    ) -> Price:
        """What a decision would buy. `shorten_copy` takes one job's id, and the shorter `text`."""
        from video_queue.operations.decisions import pricing

        decision, wanted = parse_word(Decision, decision), JobFilter.of(**filters)
        if decision is Decision.SHORTEN_COPY and text is not None and len(wanted.ids) == 1:
            from video_queue.operations.decisions import copy

            return copy.price_of_shortening(self.backend, wanted.ids[0], text)
        return pricing.price(self.backend, decision, wanted)

    @outside_event_loop
    def decide(
        self,
        decision: Decision | str,
        *,
        max_cost: Decimal | float | None = None,
        all_jobs: bool = False,
        note: str | None = None,
        **filters: Unpack[Filters],
    ) -> Decided:
        """Apply a decision to the matching jobs that it is open to.

        With no filter it needs `all_jobs`. It is refused if it would pay more than `max_cost`.
        Without that, it may buy only what a stop, a hold or a rejection has held back.
        """
        from video_queue.operations.decisions import deciding

        decision, wanted = parse_word(Decision, decision), JobFilter.of(**filters)
        if decision in (Decision.ADOPT, Decision.SHORTEN_COPY, Decision.PAUSE, Decision.RESUME):
            raise UserError(f"Use the method {decision}() for this decision.")
        if wanted == JobFilter() and not all_jobs:
            raise UserError("Name some jobs or give a filter, or set all_jobs.")
        decided = deciding.decide(self.backend, decision, wanted, note, max_cost)
        delivering.refresh(self.backend, withdrawn=decision in delivering.WITHDRAWING)
        return decided

    @outside_event_loop
    def adopt(self, job_id: str, provider_job_id: str) -> bool:
        """Settle an unknown submit with a job at the provider. False if it cannot be confirmed."""
        from video_queue.operations.decisions import adopting

        return adopting.adopt(self.backend, job_id, provider_job_id)

    @outside_event_loop
    def shorten_copy(
        self, job_id: str, text: str, *, max_cost: Decimal | float | None = None
    ) -> None:
        """Use this text in place of the long description that holds the job."""
        from video_queue.operations.decisions import copy

        price = copy.price_of_shortening(self.backend, job_id, text)
        price.require_within(math.inf if max_cost is None else max_cost)
        copy.shorten(self.backend, job_id, text, price)

    def pause(self, *, note: str | None = None, **filters: Unpack[Filters]) -> str:
        """Stop buying, with no filter everywhere. Returns what is paused, in words."""
        from video_queue.operations.decisions import deciding

        return deciding.set_paused(self.backend, JobFilter.of(**filters), paused=True, note=note)

    @outside_event_loop
    def resume(
        self,
        *,
        max_cost: Decimal | float | None = None,
        note: str | None = None,
        **filters: Unpack[Filters],
    ) -> str:
        """Lift the pause that the same filter would set. Returns what is resumed, in words."""
        from video_queue.operations.decisions import deciding

        wanted, most = JobFilter.of(**filters), math.inf if max_cost is None else max_cost
        return deciding.set_paused(self.backend, wanted, paused=False, note=note, max_cost=most)

    def archive(self, catalog: str, *, note: str | None = None) -> None:
        """Want nothing more of a catalog, until it is imported again. Its footage is kept."""
        from video_queue.operations.decisions import archiving

        archiving.archive(self.backend, catalog, note)
        delivering.refresh(self.backend, withdrawn=True)

    def export(
        self,
        out: StrPath,
        catalog: str | None = None,
        *,
        locale: str | None = None,
        progress: Progress = no_progress,
    ) -> list[Exported]:
        """Copy what each catalog delivers to a folder of its name under `out`."""
        from video_queue.operations.exporting.export import export

        return export(self.backend, Path(out), catalog, locale, progress)

    def takedowns(self, catalog: str | None = None, *, clear: bool = False) -> list[Takedown]:
        """List the withdrawn videos to delete at TikTok. `clear` says that you have done so."""
        ledger = self.backend.ledger
        names = [each.name for each in ledger.read(selection.named_catalogs, catalog)]
        found = ledger.read(takedowns.waiting, names)
        if clear:
            ledger.write(takedowns.clear, found)
        return found

    def spend(self, catalog: str | None = None, *, month: str | None = None) -> Totals:
        """Totals by month, kind and use. `month` is written 2027-01."""
        from video_queue.operations.reports import spending

        return spending.totals(self.backend, catalog, month)

    def charges(self, catalog: str | None = None, *, month: str | None = None) -> Iterator[Charge]:
        from video_queue.operations.reports import spending

        return spending.charges(self.backend, catalog, month)


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "user"

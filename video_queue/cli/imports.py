"""Taking a file through its stages in a terminal: report, question, jobs, videos."""

from pathlib import Path
from typing import NamedTuple, NoReturn

import click

from video_queue.cli.catalog_views import (
    cost_line,
    import_document,
    show_loaded,
    show_report,
    show_resumed,
)
from video_queue.cli.display import progress_bars, say
from video_queue.cli.exports import export_to, show_exports
from video_queue.cli.queue_views import show_outcome, video_progress
from video_queue.cli.shared import (
    FAILED,
    JOBS_LEFT,
    current_backend,
    is_interactive,
    leave,
    print_json,
    printable,
)
from video_queue.defs import terminal
from video_queue.model.imports import Import, ImportStatus
from video_queue.model.sources import Source
from video_queue.operations import importing
from video_queue.operations.backend import Backend
from video_queue.operations.health import health

_EXIT_CODES = {ImportStatus.REJECTED: FAILED, ImportStatus.HELD: JOBS_LEFT}


class Request(NamedTuple):
    csv: Source
    plan: Path | None
    sample: int | None = None
    refresh: bool = False
    yes: bool = False
    products: tuple[str, ...] = ()


def import_file(request: Request, as_json: bool) -> None:
    record = _import(current_backend(), request, as_json)
    if as_json:
        print_json(import_document(record))
    else:
        say("Run `video-queue work` or `video-queue up` to make the videos.")


def confirm_import(key: str, as_json: bool) -> None:
    backend = current_backend()
    record = _make_jobs(backend, importing.confirm(backend, key), as_json)
    if as_json:
        print_json(import_document(record))


def run_file(request: Request, as_json: bool, out: Path | None) -> None:
    backend = current_backend()
    record = _import(backend, request, as_json)
    with video_progress(backend, record.scope):
        terminal.make_videos(backend, record)
    outcome = backend.ledger.read(health, record.scope)
    exports = export_to(backend, out, record.scope) if out else []
    if as_json:
        print_json(import_document(record) | vars(outcome) | {"exports": exports})
    else:
        show_outcome(outcome)
        show_exports(backend, exports)
    if not all(each.is_whole for each in exports):
        leave(FAILED)
    if outcome.jobs_left or any(each.outdated for each in exports):
        leave(JOBS_LEFT)


def _import(backend: Backend, request: Request, as_json: bool) -> Import:
    csv, plan, sample, refresh, yes, products = request
    with progress_bars() as progress:
        record = importing.register(
            backend, csv, plan, sample=sample, products=products, refresh=refresh
        )
        record = terminal.take_snapshot(backend, record.key, progress)
    if not as_json:
        (show_resumed if record.status is ImportStatus.LOADED else show_report)(record)
    if record.status is ImportStatus.REJECTED:
        _stop(record, as_json, "No job was made or cancelled.")
    if record.status is not ImportStatus.LOADED and (yes or _agrees(backend, record)):
        record = importing.confirm(backend, record.key)
    return _make_jobs(backend, record, as_json)


def _agrees(backend: Backend, record: Import) -> bool:
    """Ask a terminal user about the cost and any sweeping change. Others have the budget."""
    if not is_interactive():
        return False
    estimate = importing.estimate(backend, record.key)
    if not (estimate.cost or estimate.hold):
        return False
    question = " ".join(filter(None, (estimate.hold, cost_line(estimate), "Go ahead?")))
    return click.confirm(question, abort=True, err=True)


def _make_jobs(backend: Backend, record: Import, as_json: bool) -> Import:
    with progress_bars() as progress:
        record = terminal.make_jobs(backend, record.key, progress)
    if record.status is ImportStatus.HELD:
        _stop(record, as_json, "If that is meant, run the command again with --yes.")
    if not as_json:
        show_loaded(record)
    return record


def _stop(record: Import, as_json: bool, advice: str) -> NoReturn:
    if as_json:
        print_json(import_document(record))
    click.echo(
        printable(f"Import {record.key} is {record.status}. {record.detail} {advice}"), err=True
    )
    leave(_EXIT_CODES[record.status])

"""Commands that make ads apart from the queue, for free: `preview` and `rerender`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from video_queue.cli.commands.catalogs import csv_argument, plan_option
from video_queue.cli.filters import job_filter
from video_queue.cli.shared import FAILED, FILE, current_queue, json_option, leave, print_json
from video_queue.model.catalog.sources import Source
from video_queue.model.words import count

if TYPE_CHECKING:
    from video_queue.model.jobs.decisions import JobFilter

_FAILURES_SHOWN = 20


@click.command()
@csv_argument
@plan_option
@click.option(
    "--product",
    "product_ids",
    metavar="ID",
    multiple=True,
    help="May be repeated. By default, the first few.",
)
@click.option("--out", type=FILE, default="preview", show_default=True, help="The folder to fill.")
@json_option
def preview(
    csv: Source, plan: Path | None, product_ids: tuple[str, ...], out: Path, as_json: bool
) -> None:
    """Show a few products' storyboards and ads, with free footage. Stores and buys nothing."""
    from video_queue.catalog.report import summarize
    from video_queue.cli.views.catalogs import show_problems
    from video_queue.cli.views.display import progress_bars, say
    from video_queue.operations.ads import previewing
    from video_queue.settings import read_settings

    with progress_bars() as progress:
        made = previewing.preview(read_settings(), csv, plan, out, product_ids, progress)
    if as_json:
        ads, problems = ([each._asdict() for each in some] for some in (made.ads, made.problems))
        print_json({"page": str(made.page), "ads": ads, "problems": problems})
    else:
        show_problems(summarize(made.problems))
        say(f"Made {count(len(made.ads), 'ad')} with free footage. Open {made.page}")


@click.command()
@job_filter
@json_option
def rerender(wanted: "JobFilter", as_json: bool) -> None:
    """Make again the videos that are lost, altered or of an older layout. Buys nothing."""
    from video_queue.cli.views.display import progress_bars, say, table
    from video_queue.operations.ads import rerendering

    with progress_bars() as progress:
        result = rerendering.rerender(current_queue().backend, wanted, progress)
    if as_json:
        print_json(vars(result) | {"failed": [each._asdict() for each in result.failed]})
    else:
        say(f"Made {count(result.rendered, 'video')} again. Up to date: {result.up_to_date:,}.")
        if result.rendered:
            say("Run `video-queue export` to deliver them.")
        if result.failed:
            say(f"Could not make {count(len(result.failed), 'video')}:", "bold red")
            table((job_id[:12], reason) for job_id, reason in result.failed[:_FAILURES_SHOWN])
    if result.failed:
        leave(FAILED)


COMMANDS = (preview, rerender)

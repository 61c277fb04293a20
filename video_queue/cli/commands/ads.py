"""Commands that make ads apart from the queue, for free: `preview`, `rerender` and `theme`."""

from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from video_queue.cli.commands.catalogs import csv_argument, plan_option
from video_queue.cli.filters import job_filter
from video_queue.cli.shared import (
    FAILED,
    FILE,
    at_option,
    current_queue,
    json_option,
    leave,
    print_json,
)
from video_queue.model.catalog.sources import Source
from video_queue.model.specs import BUILT_IN_THEMES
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
@click.option(
    "--theme",
    "themes",
    metavar="NAME",
    multiple=True,
    help="A built-in theme or a folder beside the plan. Repeat it to compare looks.",
)
@click.option("--out", type=FILE, default="preview", show_default=True, help="The folder to fill.")
@at_option
@json_option
def preview(
    csv: Source,
    plan: Path | None,
    product_ids: tuple[str, ...],
    themes: tuple[str, ...],
    out: Path,
    at: datetime | None,
    as_json: bool,
) -> None:
    """Show a few products' storyboards and ads, with what is stored. Stores and buys nothing."""
    from video_queue.catalog.report import summarize
    from video_queue.cli.views.catalogs import show_problems
    from video_queue.cli.views.display import progress_bars, say
    from video_queue.operations.ads import previewing
    from video_queue.settings import read_settings

    with progress_bars() as progress:
        made = previewing.preview(
            read_settings(), csv, plan, out, product_ids, progress, themes, at
        )
    if as_json:
        ads, problems = ([each._asdict() for each in some] for some in (made.ads, made.problems))
        print_json({"page": str(made.page), "ads": ads, "problems": problems})
    else:
        show_problems(summarize(made.problems))
        say(f"Made {count(len(made.ads), 'ad')}. Open {made.page}")
        if to_buy := dict.fromkeys(part for ad in made.ads for part in ad.to_buy):
            say(f"Still to buy, and marked on the page: {', '.join(to_buy)}.")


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


@click.group()
def theme() -> None:
    """Make a look of your own."""


@theme.command()
@click.argument("folder", metavar="DIR", type=FILE)
@click.option(
    "--from",
    "source",
    type=click.Choice(BUILT_IN_THEMES),
    default=BUILT_IN_THEMES[0],
    show_default=True,
    help="The built-in theme to copy.",
)
def new(folder: Path, source: str) -> None:
    """Copy a built-in theme to a folder beside your plan, to edit."""
    from video_queue.cli.views.display import say
    from video_queue.operations.ads.new_theme import new_theme

    new_theme(folder, source)
    say(f'Copied {source} to {folder}. To use it, write theme = "{folder.name}" under [style].')


COMMANDS = (preview, rerender, theme)

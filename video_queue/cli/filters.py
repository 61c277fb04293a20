"""The options that choose which jobs a command is about."""

from functools import wraps
from typing import Any

import click

from video_queue.cli.shared import Command
from video_queue.model.jobs.states import Reason, State

catalog_option = click.option("--catalog", help="Only this catalog.")

_FILTER_OPTIONS = {
    "catalog": catalog_option,
    "product_id": click.option("--product", "product_id", help="Only this product id."),
    "template_version": click.option("--template", "template_version", help="Only this version."),
    "variant": click.option("--variant", help="Only this variant."),
    "locale": click.option("--locale", help="Only this locale."),
    "aspect_ratio": click.option("--ratio", "aspect_ratio", help="Only this aspect ratio."),
    "provider": click.option("--provider", help="Only this provider."),
    "state": click.option(
        "--state", type=click.Choice(State, case_sensitive=False), help="Only this state."
    ),
    "reason": click.option(
        "--reason",
        type=click.Choice(Reason, case_sensitive=False),
        metavar="REASON",
        help="Only jobs that wait for this reason, as `jobs` shows it.",
    ),
}


def job_filter(command: Command) -> Command:
    """Adds job ids and the filter options, and passes them on as `wanted`."""

    @wraps(command)
    def with_filter(ids: tuple[str, ...], **options: Any) -> None:
        from video_queue.model.jobs.decisions import JobFilter

        fields = {name: options.pop(name) for name in _FILTER_OPTIONS}
        command(wanted=JobFilter(ids=ids, **fields), **options)

    for option in reversed(_FILTER_OPTIONS.values()):
        option(with_filter)
    return click.argument("ids", metavar="[JOB]...", nargs=-1)(with_filter)

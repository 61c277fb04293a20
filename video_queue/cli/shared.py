"""What all commands share: errors, exit codes, JSON and the job filter."""

import getpass
import sys
from collections.abc import Callable
from decimal import Decimal
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click
import orjson

from video_queue.model.errors import UserError
from video_queue.model.states import Reason, State

if TYPE_CHECKING:
    from video_queue.operations.site import Site

FAILED = 1
JOBS_LEFT = 3

Command = Callable[..., None]
FILE = click.Path(dir_okay=True, readable=False, path_type=Path)

_WANTS_JSON = "video_queue.json"


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            if ctx.meta.get(_WANTS_JSON):
                print_json({"error": str(error)})
            raise click.ClickException(printable(str(error))) from None


def _remember_json(ctx: click.Context, _: click.Parameter, value: bool) -> bool:
    ctx.meta[_WANTS_JSON] = value
    return value


json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_remember_json, help="Print one JSON document."
)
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
        from video_queue.model.decisions import JobFilter

        fields = {name: options.pop(name) for name in _FILTER_OPTIONS}
        command(wanted=JobFilter(ids=ids, **fields), **options)

    for option in reversed(_FILTER_OPTIONS.values()):
        option(with_filter)
    return click.argument("ids", metavar="[JOB]...", nargs=-1)(with_filter)


def current_site() -> "Site":
    """Open until the command ends. Its history entries carry the user's name."""
    from video_queue.operations.site import open_site

    site = click.get_current_context().with_resource(open_site())
    site.ledger = site.ledger.acting_as(f"{_user()}@{site.ledger.actor}")
    return site


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def leave(code: int) -> NoReturn:
    click.get_current_context().exit(code)


def to_json(value: object) -> bytes:
    return orjson.dumps(value, default=_as_number, option=orjson.OPT_NON_STR_KEYS)


def print_json(value: object) -> None:
    click.echo(to_json(value))


def printable(text: str) -> str:
    """Product text must not steer the terminal."""
    return text.translate(_CONTROL_CHARACTERS)


_CONTROL_CHARACTERS = {code: "\ufffd" for code in (*range(32), *range(127, 160)) if code != 10}


def _as_number(value: object) -> float:
    if isinstance(value, Decimal):
        return float(value)
    raise TypeError(type(value).__name__)


def _user() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "user"

"""The command that runs the product check on two files."""

from pathlib import Path

import click

from video_queue.cli.shared import FILE, json_option, print_json
from video_queue.model.errors import UserError


@click.command()
@click.argument("photo", type=FILE)
@click.argument("clip", type=FILE)
@json_option
def compare(photo: Path, clip: Path, as_json: bool) -> None:
    """Check whether CLIP, an MP4 or a still, shows the product of PHOTO unchanged."""
    from video_queue.media.images import MAX_IMAGE_BYTES
    from video_queue.media.product_check import check_product

    try:
        with photo.open("rb") as file, clip.open("rb"):
            picture = file.read(MAX_IMAGE_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {error.filename}: {error.strerror}.") from None
    found = check_product(picture, clip)
    if as_json:
        print_json(found)
        return
    click.echo(f"{found.result}: {found.reason}")
    moment = f", highest at {found.second:g} s" if found.second else ""
    click.echo(f"Risk {found.risk:.2f}{moment}.")


COMMANDS = (compare,)

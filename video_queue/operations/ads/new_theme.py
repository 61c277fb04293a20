"""Copying a built-in theme to a folder, for a user to edit."""

from pathlib import Path

from video_queue.media.themes.files import built_in_theme
from video_queue.model.errors import UserError


def new_theme(folder: Path, source: str) -> None:
    try:
        if folder.exists() and any(folder.iterdir()):
            raise UserError(f"{folder} is not empty. Name a new folder.")
        built_in_theme(source).write_to(folder)
    except OSError as error:
        raise UserError(f"Cannot write to {folder}: {error.strerror}.") from None

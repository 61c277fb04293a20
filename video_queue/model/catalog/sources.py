"""Where a person says that a catalog's file is."""

from pathlib import Path
from typing import NamedTuple


class WebFile(NamedTuple):
    """A file at an http(s) address."""

    url: str


class MemoryFile(NamedTuple):
    """A file that is held in memory. The paths in it start at `folder`."""

    name: str
    data: bytes
    folder: Path


Source = Path | WebFile | MemoryFile


def path_or_url(text: str) -> Source:
    return WebFile(text) if text.lower().startswith(("http://", "https://")) else Path(text)

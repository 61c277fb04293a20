"""Where a person says that a catalog's file is."""

from pathlib import Path
from typing import NamedTuple


class WebFile(NamedTuple):
    """A file at an http(s) address."""

    url: str


Source = Path | WebFile


def path_or_url(text: str) -> Source:
    return WebFile(text) if text.lower().startswith(("http://", "https://")) else Path(text)

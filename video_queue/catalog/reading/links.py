"""From an image cell to the address of the main image."""

import re
import unicodedata
from urllib.parse import quote

_EXTENSION = r"\.(?:jpe?g|png|webp|avif|gif|bmp|tiff?|heic)"
# A URL inside a JSON list, an <img> tag, =IMAGE("...") or Airtable's "name.jpg (...)".
_WRAPPED = re.compile(r""""(https?://[^"]+)"|'(https?://[^']+)'|\((https?://[^()]+)\)""")
# Commas and spaces occur inside URLs, so a list is split only where an address starts or ends.
_END_OF_FIRST = re.compile(
    rf"[,;|\s](?=https?://|//)|[\r\n]| ! |({_EXTENSION})(?= ?[,;|])", re.IGNORECASE
)
_WEB = re.compile(r"(https?:)?//|(?=www\.)", re.IGNORECASE)
_SCHEME = re.compile(r"[a-z][a-z0-9+.-]*:|https?/", re.IGNORECASE)
_ORIGIN_AND_REST = re.compile(r"([^/]*//[^/?#]*)(.*)", re.DOTALL)
_UNSAFE = re.compile(r'[\s"<>\\^`]|%(?![0-9a-fA-F]{2})')


def main_image(cell: str, base_url: str | None) -> str:
    """The cell's first image: an absolute URL, a path, or else what validation will refuse."""
    if not _WEB.match(cell) and (wrapped := _WRAPPED.search(cell)):
        cell = wrapped[wrapped.lastindex or 0]
    cell = cell.lstrip(",;| ")
    if end := _END_OF_FIRST.search(cell):
        cell = cell[: end.start()] + (end[1] or "")
    cell = cell.rstrip(",;| \t")
    if web := _WEB.match(cell):
        return _escape(f"{(web[1] or 'https:').lower()}//{cell[web.end() :]}")
    if cell and not _SCHEME.match(cell):
        cell = cell.replace("\\", "/").removeprefix("./")
        if base_url:
            return _escape(f"{base_url.rstrip('/')}/{cell.lstrip('/').replace('#', '%23')}")
    return unicodedata.normalize("NFC", cell)


def _escape(url: str) -> str:
    if unicodedata.is_normalized("NFC", url) and not _UNSAFE.search(url):
        return url
    origin, rest = _ORIGIN_AND_REST.findall(url)[0]
    # A server tells a file name's composed and decomposed accents apart, so keep its exact bytes.
    rest = quote(_UNSAFE.sub(lambda found: quote(found[0]), rest), safe="%/:?#[]@!$&'()*+,;=|{}")
    return f"{unicodedata.normalize('NFC', origin)}{rest}"

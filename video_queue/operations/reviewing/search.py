"""Finding products by name or id.

The names are searched in memory, and read once for each import. An index of their words in the
ledger would slow every import, and the two databases do not agree on the case of letters.
"""

import re
import unicodedata
from functools import lru_cache

from video_queue.ledger.jobs import selection
from video_queue.ledger.reports import review
from video_queue.operations.backend import Backend

_ACCENTS = re.compile("[\u0300-\u036f]")
_START_OF_JOB_ID = re.compile(r"[0-9a-f]{8,64}")


def find_products(backend: Backend, catalog: str, query: str) -> list[str]:
    """The product with that id, or that of that job, or else those with all of the words."""
    current = backend.ledger.read(selection.named_catalogs, catalog)[0].current_import
    texts = _searchable(backend, catalog, current)
    if query in texts:
        return [query]
    is_hex = _START_OF_JOB_ID.fullmatch(query)
    if is_hex and (of_jobs := backend.ledger.read(review.products_of_jobs, query)):
        return of_jobs
    for word in sorted(set(_fold(query).split()), key=len, reverse=True):
        texts = {id_: text for id_, text in texts.items() if word in text}
    return list(texts)


@lru_cache(maxsize=8)
def _searchable(backend: Backend, catalog: str, current_import: int) -> dict[str, str]:
    names = backend.ledger.read(review.product_names, catalog)
    return {id_: _fold(f"{id_} {name or ''}") for id_, name in names.items()}


def _fold(text: str) -> str:
    """Without case and accents."""
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text).casefold())

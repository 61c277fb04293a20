"""Buying the words that were put off while their jobs were stopped or rejected."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter

from more_itertools import map_reduce

from video_queue.ledger.jobs import copy
from video_queue.model.errors import UserError
from video_queue.operations.backend import Backend

log = logging.getLogger(__name__)


@contextmanager
def buying_deferred_text(backend: Backend) -> Iterator[None]:
    """Afterwards, buy the words of the jobs that a decision has freed. Its quote had them."""
    before = backend.ledger.read(copy.jobs_due_deferred_text)
    yield
    freed = backend.ledger.read(copy.jobs_due_deferred_text) - before
    for catalog, products in map_reduce(freed, itemgetter(1), itemgetter(2), set).items():
        # Loads pandas, which most decisions do without.
        from video_queue.operations import importing

        try:
            importing.apply_edits(backend, catalog, products)
        except UserError as error:
            # The decision stands, and the jobs show that they wait for their text.
            log.warning("The text of %s waits for `retry` or an import. %s", catalog, error)

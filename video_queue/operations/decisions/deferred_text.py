"""Buying the words that were put off while their jobs were stopped or rejected."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from operator import itemgetter

from more_itertools import map_reduce

from video_queue.ledger.catalog import imports
from video_queue.ledger.jobs import copy
from video_queue.model.catalog.catalogs import with_sample
from video_queue.model.errors import UserError
from video_queue.operations.backend import Backend
from video_queue.purchasing.orders import PAUSED

log = logging.getLogger(__name__)


@contextmanager
def buying_deferred_text(backend: Backend) -> Iterator[None]:
    """Afterwards, buy the words of the jobs that a decision has freed. Its quote had them."""
    before = backend.ledger.read(copy.jobs_due_deferred_text)
    yield
    freed = backend.ledger.read(copy.jobs_due_deferred_text) - before
    for catalog, products in map_reduce(freed, itemgetter(1), itemgetter(2), set).items():
        _buy(backend, catalog, products)


def buy_paused_text(backend: Backend) -> None:
    """Once buying is resumed. The imports that came during the pause have quoted it."""
    due = backend.ledger.read(copy.products_due, PAUSED)
    for catalog, products in map_reduce(due, itemgetter(0), itemgetter(1), set).items():
        for scope in with_sample(catalog):
            _buy(backend, scope, products)


def _buy(backend: Backend, catalog: str, products: set[str]) -> None:
    # Loads pandas, which most decisions do without.
    from video_queue.operations import importing

    try:
        if record := backend.ledger.read(imports.in_force, catalog):
            importing.apply_copy(backend, record, products)
    except UserError as error:
        # The decision stands, and the jobs show that they wait for their text.
        log.warning("The text of %s waits for `retry` or an import. %s", catalog, error)

"""Storing the public address and the monthly cap, so that a process without them obeys them."""

import logging
from decimal import Decimal

from video_queue.ledger.db import safeguards
from video_queue.operations.backend import Backend
from video_queue.settings import CLEARED, PREFIX, Settings

log = logging.getLogger(__name__)


def store_missing(backend: Backend) -> None:
    """Store those of this process's values that the ledger has never had."""
    given = {name: value for name, value in _given(backend.settings).items() if value}
    if given and (new := given.keys() - backend.ledger.read(safeguards.read).keys()):
        backend.ledger.write(safeguards.save, {name: given[name] for name in new})


def store_changed(backend: Backend) -> None:
    """Put this process's values in place of the stored ones, and say which have changed."""
    stored = backend.ledger.read(safeguards.read)
    given = _given(backend.settings)
    if changed := {name: value for name, value in given.items() if value != stored.get(name)}:
        backend.ledger.write(safeguards.save, changed)
    for name in changed.keys() & stored.keys():
        new, old = changed[name] or CLEARED, stored[name] or CLEARED
        log.warning("%s%s is now %s for every process. It was %s.", PREFIX, name.upper(), new, old)


def _given(settings: Settings) -> dict[str, str | None]:
    cap = settings.monthly_budget
    values = {
        "public_url": settings.public_url,
        "monthly_budget": f"{cap.normalize():f}" if isinstance(cap, Decimal) else cap,
    }
    return {name: None if v == CLEARED else v for name, v in values.items() if v is not None}

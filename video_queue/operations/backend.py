"""One installation: its settings, ledger and store."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property

from video_queue.ledger.db.database import Ledger, open_ledger
from video_queue.settings import Settings, read_settings
from video_queue.storage import open_store
from video_queue.storage.protocol import Store


@dataclass
class Backend:
    settings: Settings
    ledger: Ledger

    @cached_property
    def store(self) -> Store:
        return open_store(self.settings)


@contextmanager
def open_backend(settings: Settings | None = None) -> Iterator[Backend]:
    settings = settings or read_settings()
    with closing(open_ledger(settings)) as ledger:
        yield Backend(settings, ledger)

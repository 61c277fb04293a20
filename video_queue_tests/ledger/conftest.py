from contextlib import closing
from types import SimpleNamespace

import pytest

from video_queue.ledger.db.database import open_ledger
from video_queue.ledger.db.transaction import Transaction
from video_queue.settings import read_settings
from video_queue_tests.ledger.world import JANUARY_2027, World


@pytest.fixture
def ledger(database_url):
    with closing(open_ledger(read_settings())) as opened:
        yield opened


@pytest.fixture
def clock(monkeypatch):
    """Stands in for the database's clock. Set `now` to move it."""
    stand_in = SimpleNamespace(now=JANUARY_2027)
    monkeypatch.setattr(Transaction, "now", property(lambda _: stand_in.now))
    return stand_in


@pytest.fixture
def world(ledger, clock):
    return World(ledger, clock)

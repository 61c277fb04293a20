import pytest

from video_queue.operations.backend import open_backend
from video_queue.settings import PREFIX, provider_prefix
from video_queue_tests.conftest import PAID_PROVIDERS
from video_queue_tests.crashes.ledger_client import LedgerClient
from video_queue_tests.crashes.worker_pool import WorkerPool
from video_queue_tests.shop import Shop


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    """Add each worker's state to the report of a failure, since a rare one may not come again."""
    report = yield
    if report.failed and (pool := item.funcargs.get("pool")):
        report.sections += [(f"worker {each.pid}", each.describe()) for each in pool.workers]
    return report


@pytest.fixture
def shop(tmp_path, simulator, monkeypatch):
    monkeypatch.setenv(f"{PREFIX}RECONCILE_SECONDS", "0.2")
    return Shop(tmp_path / "shop")


@pytest.fixture
def pool(tmp_path, simulator):
    with WorkerPool(tmp_path / "logs") as pool:
        yield pool


@pytest.fixture
def ledger_client(database_url):
    with open_backend() as backend:
        yield LedgerClient(backend.ledger)


@pytest.fixture
def one_at_a_time(simulator, monkeypatch):
    """With one clip in flight, a gate decides exactly what a worker is doing when it is hit."""
    for provider in PAID_PROVIDERS:
        monkeypatch.setenv(f"{provider_prefix(provider)}MAX_IN_FLIGHT", "1")

"""Fixtures for every test: a clean environment, and each kind of ledger and store."""

import os
import socket
import subprocess
import sys
import time
import zipfile
from contextlib import closing
from functools import cache
from pathlib import Path
from types import SimpleNamespace

import botocore.loaders
import hypothesis
import pytest

from video_queue.ledger.db.database import open_ledger
from video_queue.ledger.db.transaction import Transaction
from video_queue.settings import PREFIX, provider_prefix, read_settings
from video_queue_tests.services import Postgres, SeaweedFS
from video_queue_tests.shop import Shop
from video_queue_tests.simulator import MODELS, Simulator
from video_queue_tests.steps import JANUARY_2027, Steps
from video_queue_tests.website import website

pytest_plugins = ["video_queue_tests.shortcuts"]

PAID_PROVIDERS = list(MODELS)
PROVIDER_KEYS = (
    "ATLASCLOUD_API_KEY",
    "FAL_KEY",
    "REPLICATE_API_TOKEN",
    "RUNWAYML_API_SECRET",
)
# A test that uses any of these is marked `slow`.
SERVER_FIXTURES = {"postgres", "seaweedfs", "browser"}
SERVER_PARAMETERS = {"database_url": "postgres", "storage_url": "s3", "backend": "postgres+s3"}

_shared_loader = cache(botocore.loaders.create_loader)

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50)
hypothesis.settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _forbid_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _forbid_skip_in_ci((yield))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    has_quick_case = set()
    for item in items:
        test = item.nodeid.partition("[")[0]
        # A test that takes a shop from its file to its videos has one case among the quick ones.
        is_further_case = test in has_quick_case and "shop" in item.fixturenames
        if _needs_a_server(item) or is_further_case:
            item.add_marker(pytest.mark.slow)
        else:
            has_quick_case.add(test)
    # The tests that need a longer timeout go first, so that no run ends by waiting for one.
    items.sort(key=lambda item: item.get_closest_marker("timeout") is None)


def _needs_a_server(item):
    chosen = item.callspec.params if hasattr(item, "callspec") else {}
    return not SERVER_FIXTURES.isdisjoint(item.fixturenames) or any(
        chosen.get(fixture) == value for fixture, value in SERVER_PARAMETERS.items()
    )


def _forbid_skip_in_ci(report):
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Nothing may be skipped in CI. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def closed_url():
    """A loopback address that refuses every connection."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{reserved.getsockname()[1]}"


@pytest.fixture(autouse=True)
def _clean_environment(monkeypatch, tmp_path, closed_url):
    """No test may reach the user's data, keys or a real provider."""
    for name in list(os.environ):
        if name.startswith((PREFIX, "AWS_", "DAGSTER_HOME")) or name in PROVIDER_KEYS:
            monkeypatch.delenv(name)
    monkeypatch.setenv(f"{PREFIX}HOME", str(tmp_path / "home"))
    for provider in PAID_PROVIDERS:
        monkeypatch.setenv(f"{provider_prefix(provider)}BASE_URL", closed_url)
    # In each process that a test starts, NumPy's idle threads would spin for a tenth of a second.
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")
    monkeypatch.setenv("AWS_ENDPOINT_URL", closed_url)
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    monkeypatch.setenv("AWS_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("AWS_SHARED_CREDENTIALS_FILE", os.devnull)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(scope="session")
def seaweedfs():
    with SeaweedFS() as server:
        yield server


@pytest.fixture
def postgres_url(postgres, monkeypatch):
    """A fresh database, set in the environment."""
    postgres.start()
    url = postgres.create_database()
    monkeypatch.setenv(f"{PREFIX}DATABASE_URL", url)
    yield url
    postgres.start()
    postgres.drop_database(url)


@pytest.fixture
def s3_url(seaweedfs, monkeypatch):
    """A fresh S3 store, set in the environment."""
    # Each boto3 session would read and parse the description of S3's API again.
    monkeypatch.setattr("botocore.session.create_loader", _shared_loader)
    seaweedfs.start()
    url = seaweedfs.create_store()
    for name, value in {**seaweedfs.environment, f"{PREFIX}STORAGE_URL": url}.items():
        monkeypatch.setenv(name, value)
    return url


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request):
    return request.getfixturevalue("postgres_url") if request.param == "postgres" else None


@pytest.fixture(params=["folder", "s3"])
def storage_url(request, monkeypatch, tmp_path):
    if request.param == "s3":
        return request.getfixturevalue("s3_url")
    monkeypatch.setenv(f"{PREFIX}STORAGE_URL", str(tmp_path / "store"))
    return str(tmp_path / "store")


@pytest.fixture(params=["sqlite+folder", "postgres+s3"])
def backend(request):
    """The settings of each kind of installation, also set in the environment."""
    _start_simulator_first(request)
    if request.param == "postgres+s3":
        request.getfixturevalue("postgres_url")
        request.getfixturevalue("s3_url")
    return read_settings()


@pytest.fixture
def local_backend(request):
    _start_simulator_first(request)
    return read_settings()


def _start_simulator_first(request):
    """It allows its own host for photos, and the settings must show that."""
    if "simulator" in request.fixturenames:
        request.getfixturevalue("simulator")


@pytest.fixture
def simulator(monkeypatch):
    """The paid providers, with the environment pointing each of them at it."""
    with Simulator() as running:
        for provider in PAID_PROVIDERS:
            for name, value in running.environment(provider).items():
                monkeypatch.setenv(name, value)
        yield running


@pytest.fixture
def shop(simulator, tmp_path, monkeypatch):
    """A merchant with one product and an Atlas plan, whose unknown submits are held soon."""
    monkeypatch.setenv(f"{PREFIX}RECONCILE_SECONDS", "0.5")
    merchant = Shop(tmp_path / "shop")
    merchant.write_products(1)
    merchant.write_plan()
    return merchant


@pytest.fixture
def site(monkeypatch):
    monkeypatch.setenv(f"{PREFIX}ALLOW_HOSTS", "127.0.0.1")
    with website() as server:
        yield server


@pytest.fixture
def wait(monkeypatch):
    """Moves the clock on, for Dagster and the SQLite ledger alike."""
    real, skipped = time.time, []
    monkeypatch.setattr(time, "time", lambda: real() + sum(skipped))
    return skipped.append


@pytest.fixture
def installed_wheel(tmp_path, monkeypatch):
    """Commands run from a built wheel, outside the checkout."""
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=Path(__file__).parent.parent, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "wheel")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "wheel"))
    monkeypatch.chdir(tmp_path)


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
def steps(ledger, clock, monkeypatch):
    made = Steps(ledger, clock, monkeypatch)
    yield made
    made.loop.close()

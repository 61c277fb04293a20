import pytest

from video_queue.operations.backend import open_backend
from video_queue_tests.shop import Shop


def _open_shop(settings, tmp_path):
    with open_backend(settings) as backend:
        shop = Shop(tmp_path / "shop", backend=backend)
        shop.write_photo(1)
        yield shop


@pytest.fixture
def shop(local_backend, tmp_path):
    yield from _open_shop(local_backend, tmp_path)


@pytest.fixture
def any_shop(backend, tmp_path):
    """On each kind of ledger and store."""
    yield from _open_shop(backend, tmp_path)

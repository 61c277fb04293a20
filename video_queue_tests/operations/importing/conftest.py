import pytest

from video_queue.operations.site import open_site
from video_queue_tests.operations.importing.shop import Shop


def _open_shop(settings, tmp_path):
    with open_site(settings) as site:
        yield Shop(site, tmp_path / "shop")


@pytest.fixture
def shop(local_site, tmp_path):
    yield from _open_shop(local_site, tmp_path)


@pytest.fixture
def any_shop(site, tmp_path):
    """On each kind of ledger and store."""
    yield from _open_shop(site, tmp_path)

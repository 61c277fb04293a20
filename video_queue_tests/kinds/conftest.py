import pytest

from video_queue.settings import PREFIX


@pytest.fixture
def shop(shop, monkeypatch):
    monkeypatch.setenv(f"{PREFIX}RECONCILE_SECONDS", "0.3")
    shop.write_rows("p0,Ceramic Mug 350 ml,19.99")
    return shop

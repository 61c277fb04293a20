import pytest

from video_queue.settings import PREFIX
from video_queue_tests.studio import Studio


@pytest.fixture
def studio(simulator, tmp_path, monkeypatch):
    monkeypatch.setenv(f"{PREFIX}RECONCILE_SECONDS", "0.3")
    merchant = Studio(tmp_path / "shop")
    merchant.write_rows("p0,Ceramic Mug 350 ml,19.99")
    return merchant

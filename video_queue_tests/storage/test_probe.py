"""Nothing is bought for a store that could not keep it."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from video_queue.model.errors import UnavailableError
from video_queue.settings import read_settings
from video_queue.storage import open_store
from video_queue.storage.folder import FolderStore
from video_queue_tests.storage.limited_s3 import limited_s3


@pytest.mark.parametrize(
    ("conditions", "cause"),
    [("refused", "refuses If-None-Match.*Backblaze B2"), ("ignored", "ignores If-None-Match")],
)
def test_a_server_without_conditional_writes_is_named_before_any_purchase(
    shop, simulator, monkeypatch, conditions, cause
):
    with limited_s3(monkeypatch) as server:
        shop.load()
        server.conditions = conditions
        with pytest.raises(UnavailableError, match=cause):
            shop.work()
        assert simulator.counts["submits"] == 0
        assert not [key for key in server.objects if key.startswith("clips/")]

        server.conditions = "honoured"
        assert shop.work() == {"complete": 1}


def test_workers_may_check_at_once_and_leave_nothing_behind(storage_url):
    store = open_store(read_settings())
    with ThreadPoolExecutor(4) as pool:
        for check in [pool.submit(store.check) for _ in range(8)]:
            check.result()
    assert [*store.list("clips/"), *store.leftovers()] == []


def test_a_folder_whose_clips_cannot_be_written_fails(tmp_path):
    store = FolderStore(tmp_path)
    (tmp_path / "clips").write_text("in the way")
    with pytest.raises(UnavailableError, match="writable"):
        store.check()


def test_a_disk_with_room_for_the_probe_but_not_for_a_clip_fails(storage_url, monkeypatch):
    nearly_full = shutil.disk_usage(".")._replace(free=3 * 1024**2)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: nearly_full)
    with pytest.raises(UnavailableError, match="3 MB free"):
        open_store(read_settings()).check()

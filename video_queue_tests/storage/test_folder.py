import subprocess
import sys

import pytest

from video_queue.model.errors import UnavailableError, UserError
from video_queue.settings import Settings
from video_queue.storage import open_store
from video_queue.storage.folder import FolderStore


@pytest.mark.parametrize("leaves_mount_point", [False, True])
def test_a_root_that_has_gone_is_a_fault_and_not_an_empty_store(tmp_path, leaves_mount_point):
    root = tmp_path / "store"
    store = FolderStore(root)
    store.write("clips/a", b"paid for")
    root.rename(tmp_path / "away")
    if leaves_mount_point:
        root.mkdir()
    for call in (
        store.check,
        lambda: store.stat("clips/a"),
        lambda: store.read("clips/a"),
        lambda: list(store.list("clips/")),
        lambda: store.write("clips/b", b"x"),
    ):
        with pytest.raises(UnavailableError, match="mounted"):
            call()
    (tmp_path / "away").replace(root)
    assert store.read("clips/a") == b"paid for"


def test_a_link_out_of_the_store_is_not_followed(tmp_path):
    store = FolderStore(tmp_path / "store")
    store.write("inbox/shop/a.csv", b"x")
    (tmp_path / "private").write_text("private")
    (tmp_path / "store/inbox/shop/b.csv").symlink_to(tmp_path / "private")
    assert [found.key for found in store.list("inbox/")] == ["inbox/shop/a.csv"]
    with pytest.raises(UserError, match="follows no links"):
        store.read("inbox/shop/b.csv")


def test_a_folder_may_be_given_as_a_path_or_a_file_url(tmp_path):
    root = tmp_path / "my store"
    for url in (str(root), root.as_uri()):
        assert open_store(Settings(storage_url=url)).uri("a") == (root / "a").as_uri()


@pytest.mark.parametrize("url", ["gs://bucket", "s3://", "s3://key:hidden@bucket", "file://store"])
def test_any_other_url_is_refused_without_being_shown(url):
    with pytest.raises(UserError, match="STORAGE_URL is wrong") as raised:
        open_store(Settings(storage_url=url))
    assert "hidden" not in str(raised.value)


def test_a_folder_store_does_not_import_boto3():
    code = (
        "import sys; from video_queue import settings, storage; "
        "storage.open_store(settings.read_settings()); assert 'boto3' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)

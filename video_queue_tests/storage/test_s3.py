import pytest

from video_queue.model.errors import UnavailableError
from video_queue.model.hashes import sha256
from video_queue.settings import read_settings
from video_queue.storage import open_store

pytestmark = pytest.mark.usefixtures("s3_url")


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("VIDEO_QUEUE_STORAGE_URL", "s3://misspelt/prefix", "has no bucket"),
        ("AWS_SECRET_ACCESS_KEY", "wrong", "refused access"),
        ("AWS_ACCESS_KEY_ID", "", "needs keys"),
    ],
)
def test_a_wrong_setting_is_named_and_is_not_a_missing_object(monkeypatch, name, value, message):
    monkeypatch.setenv(name, value)
    store = open_store(read_settings())
    for call in (store.check, lambda: store.stat("clips/a"), lambda: store.read("clips/a")):
        with pytest.raises(UnavailableError, match=message):
            call()


def test_bytes_that_do_not_match_their_checksum_are_not_stored():
    store = open_store(read_settings())
    with store.temporary() as path:
        path.write_bytes(b"damaged")
        with pytest.raises(UnavailableError, match="BadDigest"):
            store.promote(path, "clips/a.mp4", sha256(b"whole"))
    assert store.stat("clips/a.mp4") is None


def test_the_store_is_unavailable_while_its_server_is_down(seaweedfs):
    store = open_store(read_settings())
    store.write("clips/a.mp4", b"paid for")
    seaweedfs.stop()
    with pytest.raises(UnavailableError, match="server is up"):
        store.stat("clips/a.mp4")
    seaweedfs.start()
    assert store.read("clips/a.mp4") == b"paid for"

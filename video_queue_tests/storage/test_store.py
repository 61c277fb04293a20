"""What every kind of store promises."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from video_queue.model.errors import UserError
from video_queue.model.hashes import sha256
from video_queue.settings import read_settings
from video_queue.storage import open_store
from video_queue.storage.protocol import MissingObjectError


@pytest.fixture
def store(storage_url):
    return open_store(read_settings())


def promote(store, key, data):
    with store.temporary() as path:
        path.write_bytes(data)
        return store.promote(path, key, sha256(data))


@pytest.mark.parametrize("data", [b"", b"hello"])
def test_what_is_written_can_be_read(store, data):
    key = "inbox/shop/été 50%+#1.csv"
    store.check()
    store.write(key, data)
    assert store.read(key) == data
    assert store.stat(key).size == len(data)
    with store.local_copy(key) as path:
        assert path.read_bytes() == data


def test_a_write_replaces_the_object_and_changes_its_version(store):
    store.write("a/b", b"one")
    before = store.stat("a/b").version
    store.write("a/b", b"three")
    assert store.read("a/b") == b"three"
    assert store.stat("a/b").version != before


@pytest.mark.parametrize("key", ["a", "a/b", "a/bc/d", "z"])
def test_a_folder_or_the_start_of_a_key_is_not_an_object(store, key):
    store.write("a/bc", b"x")
    assert store.stat(key) is None
    with pytest.raises(MissingObjectError):
        store.read(key)


def test_an_object_is_found_beside_longer_keys(store):
    for key in ("a/b", "a/b.json", "a/b-1"):
        store.write(key, key.encode())
    assert store.stat("a/b").size == 3


def test_deleting_twice_is_harmless(store):
    store.write("a/b", b"x")
    store.delete("a/b")
    store.delete("a/b")
    assert store.stat("a/b") is None


def test_a_listing_holds_only_what_is_under_the_prefix(store):
    for key in ("a/1", "a/deep/2", "ab/3"):
        store.write(key, b"x")
    assert sorted(store.list("a/")) == [store.stat("a/1"), store.stat("a/deep/2")]
    assert list(store.list("none/")) == []


def test_a_stream_gives_the_range_asked_for(store):
    data = bytes(range(256)) * 9000
    store.write("big", data)
    for start, stop in [(0, None), (5, 9), (7, 7), (1, 2**20 + 5), (2**21, 2**30), (2**30, None)]:
        assert b"".join(store.stream("big", start, stop)) == data[start:stop]


def test_one_of_many_racing_promotions_wins_and_is_never_overwritten(store):
    contents = [bytes([number]) * 5000 for number in range(8)]
    with ThreadPoolExecutor(8) as pool:
        won = list(pool.map(lambda data: promote(store, "clips/ab/c.mp4", data), contents))
    assert won.count(True) == 1
    assert not promote(store, "clips/ab/c.mp4", b"late")
    assert store.read("clips/ab/c.mp4") == contents[won.index(True)]


def test_a_temporary_file_is_a_leftover_only_until_its_block_ends(store):
    with store.temporary() as path:
        path.write_bytes(b"half")
        assert [found.key for found in store.leftovers()] == [str(path)]
    assert list(store.leftovers()) == []


@pytest.mark.parametrize("key", ["../out", "a/../../out", "/out", "a//b", "", "a\0"])
def test_a_key_cannot_leave_the_store(store, key):
    with pytest.raises(UserError, match="inside the store"):
        store.write(key, b"x")

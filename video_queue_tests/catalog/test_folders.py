import pytest

from video_queue.catalog.folders import LocalFolder, StoreFolder
from video_queue.model.errors import UserError
from video_queue.storage.folder import FolderStore


@pytest.fixture(params=["local", "store"])
def folder(request, tmp_path):
    store = FolderStore(tmp_path)
    store.write("inbox/shop/photos/mug.jpg", b"mug")
    store.write("inbox/shop-2/private.jpg", b"private")
    (tmp_path / "inbox/shop/link.jpg").symlink_to(tmp_path / "inbox/shop-2/private.jpg")
    if request.param == "local":
        return LocalFolder(tmp_path / "inbox/shop")
    return StoreFolder(store, "inbox/shop/")


@pytest.mark.parametrize(
    "name", ["photos/mug.jpg", "./photos/../photos/mug.jpg", r"photos\mug.jpg"]
)
def test_a_path_inside_the_folder_is_read(folder, name):
    assert folder.read(name, 3) == b"mug"


@pytest.mark.parametrize(
    "name", ["../shop-2/private.jpg", "link.jpg", "{}/inbox/shop-2/private.jpg"]
)
def test_a_path_cannot_leave_the_folder(folder, name, tmp_path):
    with pytest.raises(UserError, match=r"leads out|follows no links"):
        folder.read(name.format(tmp_path), 100)


@pytest.mark.parametrize("name", ["cup.jpg", "photos", "x" * 5000, "a\0b", "photos/mug.jpg"])
def test_what_is_missing_or_too_large_is_the_files_fault_and_not_the_stores(folder, name):
    with pytest.raises(UserError) as raised:
        folder.read(name, 2)
    assert type(raised.value) is UserError

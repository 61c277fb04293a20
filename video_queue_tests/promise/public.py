"""What a shopper or a channel can fetch, read from the store with none of the product's logic."""

import re

from video_queue.settings import read_settings
from video_queue.storage import open_store

ADDRESS = "https://cdn.example"


def linked(feed=""):
    """Return the keys that the feeds link, or those whose names start so."""
    store = open_store(read_settings())
    feeds = (each.key for each in store.list("feeds/") if f"/{feed}" in each.key)
    texts = (store.read(key).decode() for key in feeds)
    return {key for text in texts for key in re.findall(rf"{ADDRESS}/(\S+?\.mp4)", text)}


def stored(folder="videos"):
    """Return the content of each file in that folder, by its key."""
    store = open_store(read_settings())
    return {each.key: store.read(each.key) for each in store.list(f"{folder}/")}


def published():
    """Return the public files, having checked that they are just those that the feeds link."""
    assert stored().keys() == linked()
    return linked()

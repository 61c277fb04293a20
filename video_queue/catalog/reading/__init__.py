"""From the bytes of a merchant's file to validated products and the problems found in it."""

from video_queue.catalog.reading.limits import MAX_FILE_BYTES
from video_queue.catalog.reading.read import Reading, read_catalog
from video_queue.catalog.reading.schema import PRODUCTS, iter_products, with_newer_columns

__all__ = [
    "MAX_FILE_BYTES",
    "PRODUCTS",
    "Reading",
    "iter_products",
    "read_catalog",
    "with_newer_columns",
]

"""Telling a photo that was only re-encoded or resized from one that was changed."""

import numpy as np
from PIL import Image

from video_queue.media.images import read_photo

_SIDE = 128
# Decoded larger than the thumbnail, so that both photos pass through the same filter.
_DECODED_SIDE = 1024
# The largest differences in Y, Cb and Cr. On product photos, re-encoding and resizing give at
# most 6 and 12; one digit on a small label gives 18 or more in Y, and a new colour 42 in chroma.
_TOLERANCE = (10, 20, 20)
_SHAPE_TOLERANCE = 0.01
# A much larger copy makes better footage, and a much smaller one hides changes.
_LARGEST_SCALE = 3


def is_same_photo(first: bytes, second: bytes) -> bool:
    one, other = (read_photo(data, _DECODED_SIDE) for data in (first, second))
    shapes = (one.width / one.height) / (other.width / other.height)
    scale = max(one.width, other.width) / min(one.width, other.width)
    if abs(shapes - 1) > _SHAPE_TOLERANCE or scale > _LARGEST_SCALE:
        return False
    difference = np.abs(_thumbnail(one) - _thumbnail(other)).max(axis=(0, 1))
    return bool((difference <= _TOLERANCE).all())


def _thumbnail(photo: Image.Image) -> np.ndarray:
    small = photo.resize((_SIDE, _SIDE), Image.Resampling.LANCZOS).convert("YCbCr")
    return np.asarray(small, np.int16)

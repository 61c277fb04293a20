"""A product photo fitted to a video's ratio, with nothing cut off and no bars."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from video_queue.media.images import read_photo, to_jpeg

SHORT_SIDE = 720

Size = tuple[int, int]
Pixels = NDArray[np.uint8]

# An edge is plain if no stretch of it stands out from its surroundings by this many levels.
_PLAIN_LEVELS = 9


def frame_size(ratio: str, short_side: int = SHORT_SIDE) -> Size:
    """The smallest frame of exactly this ratio with even sides, none under `short_side`."""
    across, down = map(int, ratio.split(":"))
    common = math.gcd(across, down)
    across, down = 2 * across // common, 2 * down // common
    scale = math.ceil(short_side / min(across, down))
    return across * scale, down * scale


def fit_still(image: bytes, ratio: str) -> bytes:
    """The JPEG that a model starts from. The same photo always gives the same bytes."""
    size = frame_size(ratio, 1080)
    return to_jpeg(fit_photo(read_photo(image, max(size)), size), quality=92)


def fit_photo(photo: Image.Image, size: Size) -> Image.Image:
    """Show the whole photo as large as it fits, and fill the rest of the frame."""
    scale = min(size[0] / photo.width, size[1] / photo.height)
    width, height = (max(1, round(side * scale)) for side in photo.size)
    if width >= size[0] * 0.995 and height >= size[1] * 0.995:
        return photo.resize(size, Image.Resampling.LANCZOS)
    photo = photo.resize((width, height), Image.Resampling.LANCZOS)
    return extend_background(photo, size) or _on_blurred_copy(photo, size)


def extend_background(photo: Image.Image, size: Size) -> Image.Image | None:
    """Grow the photo to `size` by carrying on its plain edges. None if it has too few."""
    pixels = np.asarray(photo)
    for length in reversed(size):
        taller = _extend_rows(pixels, length)
        if taller is None:
            return None
        pixels = taller.swapaxes(0, 1)
    return Image.fromarray(pixels)


def _extend_rows(pixels: Pixels, height: int) -> Pixels | None:
    missing = height - len(pixels)
    if not missing:
        return pixels
    top, bottom = _plain_edge(pixels), _plain_edge(pixels[::-1])
    if top is None and bottom is None:
        return None
    # A subject that runs off one edge, like a model shown from the waist up, stays on that edge.
    above = 0 if top is None else missing if bottom is None else missing // 2
    parts = [pixels]
    if top is not None:
        parts.insert(0, np.repeat(top, above, axis=0))
    if bottom is not None:
        parts.append(np.repeat(bottom, missing - above, axis=0))
    return np.concatenate(parts)


def _plain_edge(pixels: Pixels) -> Pixels | None:
    """The first row without its grain, if it is one colour or a smooth gradient."""
    width = pixels.shape[1]
    edge = Image.fromarray(pixels[:2]).resize((width, 1), Image.Resampling.BOX)
    detail = np.asarray(edge.filter(ImageFilter.BoxBlur(1)), dtype=np.int16)
    smooth = np.asarray(edge.filter(ImageFilter.GaussianBlur(width / 60)))
    return smooth if np.abs(detail - smooth).max() < _PLAIN_LEVELS else None


def _on_blurred_copy(photo: Image.Image, size: Size) -> Image.Image:
    """The photo, casting a soft shadow on an enlarged, blurred copy of itself."""
    small = (size[0] // 8, size[1] // 8)
    frame = ImageOps.fit(photo, small).filter(ImageFilter.GaussianBlur(min(small) / 14))
    left, top = (size[0] - photo.width) // 2, (size[1] - photo.height) // 2
    shadow = Image.new("L", small)
    shadow.paste(90, (left // 8, top // 8, small[0] - left // 8, small[1] - top // 8))
    frame.paste("black", mask=shadow.filter(ImageFilter.GaussianBlur(min(small) / 40)))
    frame = frame.resize(size, Image.Resampling.BICUBIC)
    frame.paste(photo, (left, top))
    return frame

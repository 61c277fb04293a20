"""A product photo fitted to a video's ratio, with nothing cut off and no bars."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter, ImageOps

from video_queue.media.images import read_photo, to_jpeg

SHORT_SIDE = 720
# From this ratio of long side to short, a frame has room for text beside or above the product.
ELONGATED = 1.4

Size = tuple[int, int]
Pixels = NDArray[np.uint8]

# An edge is plain if no stretch of it stands out from its surroundings by this many levels.
_PLAIN_LEVELS = 9
# How much of an edge a tightly cropped product may touch: as a rule, and as a last resort.
_TOUCHED_SHARES = (0.25, 0.7)
# Most of the spare height goes above the product, where a vertical video has its text.
_SHARE_ABOVE = 0.66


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
    share_above = _SHARE_ABOVE if size[1] / size[0] >= ELONGATED else 0.5
    return extend_background(photo, size, share_above) or _on_blurred_copy(photo, size)


def extend_background(
    photo: Image.Image, size: Size, share_above: float = 0.5
) -> Image.Image | None:
    """Grow the photo to `size` by carrying on its plain edges. None if it has too few."""
    pixels = np.asarray(photo)
    for length, share_before in ((size[1], share_above), (size[0], 0.5)):
        taller = _extend_rows(pixels, length, share_before)
        if taller is None:
            return None
        pixels = taller.swapaxes(0, 1)
    return Image.fromarray(pixels)


def _extend_rows(pixels: Pixels, height: int, share_above: float) -> Pixels | None:
    missing = height - len(pixels)
    if not missing:
        return pixels
    for touched_share in _TOUCHED_SHARES:
        top, bottom = (_plain_edge(rows, touched_share) for rows in (pixels, pixels[::-1]))
        if top is not None or bottom is not None:
            break
    else:
        return None
    # A subject that runs off one edge, like a model shown from the waist up, stays on that edge.
    above = 0 if top is None else missing if bottom is None else round(missing * share_above)
    parts = [pixels]
    if top is not None:
        parts.insert(0, np.repeat(top, above, axis=0))
    if bottom is not None:
        parts.append(np.repeat(bottom, missing - above, axis=0))
    return np.concatenate(parts)


def _plain_edge(pixels: Pixels, touched_share: float) -> Pixels | None:
    """The background of the first row, without its grain, or None if that row is not plain.

    Plain is a smooth gradient, or one colour with the product touching up to `touched_share`.
    """
    width = pixels.shape[1]
    edge = Image.fromarray(pixels[:2]).resize((width, 1), Image.Resampling.BOX)
    row = np.asarray(edge.filter(ImageFilter.BoxBlur(1)), dtype=np.int16)
    # A thin frame around the photo would grow into a bar.
    if np.median(np.abs(row - pixels[len(pixels) // 50]).max(axis=2)) > 3 * _PLAIN_LEVELS:
        return None
    smooth = np.asarray(edge.filter(ImageFilter.GaussianBlur(width / 60)))
    if np.abs(row - smooth).max() < _PLAIN_LEVELS:
        return smooth
    touched = np.abs(row - row[:, 0]).max(axis=2)[0] >= _PLAIN_LEVELS / 2
    if touched[-1] or touched.mean() > touched_share:
        return None
    return np.full_like(smooth, row[0, 0])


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

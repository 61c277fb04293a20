"""Pictures as shops serve them, read into upright sRGB pixels."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress

from PIL import Image, ImageCms, ImageOps, ImageStat, UnidentifiedImageError

from video_queue.media.errors import MediaError

MAX_IMAGE_BYTES = 32 * 1024**2
MAX_IMAGE_PIXELS = 64_000_000
# On the longer side. Anything smaller is a thumbnail or a placeholder.
MIN_PHOTO_SIDE = 100
# The longer side over the shorter. A ski or a fishing rod, closely cropped, stays within it.
MAX_PHOTO_STRETCH = 40
# A picture is blank if no colour varies by more levels. An animation may be fading in.
_BLANK_LEVELS, _FADING_LEVELS = 4, 48

_FORMATS = ("JPEG", "PNG", "GIF", "WEBP", "AVIF", "TIFF", "BMP")
_ANIMATED = ("GIF", "PNG", "WEBP", "AVIF")
_HEIC_BRANDS = (b"hei", b"hev", b"mif", b"msf")
_USE_INSTEAD = "Use a JPEG, PNG, WebP, AVIF, HEIC, GIF, TIFF or BMP file."
_TOO_MANY_PIXELS = f"The image has over {MAX_IMAGE_PIXELS // 10**6} megapixels. Use a smaller copy."
_SRGB = ImageCms.createProfile("sRGB")

# Large pictures take turns, so that memory does not grow with the number of threads.
_LARGE_PIXELS = 12_000_000
_large_picture_turn = threading.Lock()


def check_image(data: bytes) -> None:
    """Raise `MediaError` unless the bytes are a whole picture within the limits."""
    read_image(data, 64)


def check_photo(data: bytes, *, may_be_blank: bool = True) -> float:
    """Like `check_image`, but it also refuses a thumbnail, a thin strip and, if told, a blank.

    Returns the width over the height.
    """
    with _opened(data) as stored:
        size, is_animated = (
            stored.size,
            stored.format in _ANIMATED and getattr(stored, "is_animated", False),
        )
    if max(size) > MAX_PHOTO_STRETCH * min(size):
        raise MediaError(
            f"The image is {size[0]:,}x{size[1]:,} pixels, too thin a strip for a video. "
            "Use a photo of the product."
        )
    upright = read_photo(data, 64)
    # The decoded copy is small, so it tells only which way up the picture stands.
    width, height = sorted(size, reverse=upright.width > upright.height)
    if max(width, height) < MIN_PHOTO_SIDE:
        raise MediaError(
            f"The image is only {width}x{height} pixels, too small for a video. "
            "Use the full-size photo."
        )
    levels = max(most - least for least, most in ImageStat.Stat(upright).extrema)
    if not may_be_blank and levels <= (_FADING_LEVELS if is_animated else _BLANK_LEVELS):
        what = "The animation's first frame" if is_animated else "The image"
        raise MediaError(f"{what} is blank. Use a still photo of the product.")
    return width / height


def read_image(data: bytes, longest_side: int) -> Image.Image:
    """Decode to upright sRGB, as RGB or RGBA, no larger than `longest_side` either way."""
    with _opened(data) as image:
        is_large = image.width * image.height > _LARGE_PIXELS
        with _large_picture_turn if is_large else nullcontext():
            return _decode(image, longest_side)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    """Open a picture within the limits, and turn any fault in reading it into a `MediaError`."""
    if len(data) > MAX_IMAGE_BYTES:
        raise MediaError(f"The image is over {MAX_IMAGE_BYTES // 1024**2} MB. Use a smaller copy.")
    formats: tuple[str, ...] = _FORMATS
    if data[4:8] == b"ftyp" and data[8:11] in _HEIC_BRANDS:
        # The decoder takes a while to load, and few photos need it.
        from pillow_heif import register_heif_opener

        register_heif_opener()
        formats += ("HEIF",)
    try:
        image = Image.open(io.BytesIO(data), formats=formats)
        if image.width * image.height > MAX_IMAGE_PIXELS:
            raise Image.DecompressionBombError
        yield image
    except UnidentifiedImageError:
        raise MediaError(_why_not_a_picture(data)) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise MediaError(_TOO_MANY_PIXELS) from None
    except Exception as error:  # Pillow's decoders raise nearly every built-in type.
        raise MediaError("The image is cut short or damaged. Upload it again.") from error


def read_photo(data: bytes, longest_side: int) -> Image.Image:
    """Like `read_image`, but always RGB: a cut-out is set on a ground that it shows against."""
    image = read_image(data, longest_side)
    if image.mode == "RGB":
        return image
    alpha = image.getchannel("A")
    is_white = alpha.getbbox() and ImageStat.Stat(image.convert("L"), alpha).mean[0] > 235
    photo = Image.new("RGB", image.size, "#d9dbde" if is_white else "white")
    photo.paste(image, mask=alpha)
    return photo


def to_jpeg(image: Image.Image, quality: int) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "JPEG", quality=quality)
    return buffer.getvalue()


def _decode(image: Image.Image, longest_side: int) -> Image.Image:
    profile = image.info.get("icc_profile")
    image.draft(None, (longest_side, longest_side))
    if image.mode.startswith("I"):
        # Pillow clips 16-bit grey to 8 bits where it should scale it.
        image = image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data and image.mode not in ("LA", "RGBA"):
        image = image.convert("RGBA")
    elif image.mode not in ("L", "LA", "RGB", "RGBA", "CMYK"):
        image = image.convert("RGB")
    image.load()
    # Pillow's `thumbnail` would round a sliver's short side down to nothing.
    scale = min(1, longest_side / max(image.size))
    size = max(1, round(image.width * scale)), max(1, round(image.height * scale))
    image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    ImageOps.exif_transpose(image, in_place=True)
    result = _to_srgb(image, profile)
    if image.has_transparency_data:
        result.putalpha(image.getchannel("A"))
    result.info.clear()
    return result


def _to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    colors = image.convert(image.mode.removesuffix("A"))
    if profile:
        # Browsers ignore a profile that is broken or made for another colour model.
        with suppress(ImageCms.PyCMSError):
            transform = ImageCms.buildTransform(io.BytesIO(profile), _SRGB, colors.mode, "RGB")
            return transform.apply(colors)
    return colors.convert("RGB")


def _why_not_a_picture(data: bytes) -> str:
    start = data[:2048].lower()
    if not data:
        return "The image is an empty file. Upload it again."
    if b"<html" in start or b"<!doctype html" in start:
        return (
            "This is a web page, not an image, as a share link or a login page returns. "
            "Use the direct address of the image file."
        )
    if b"<svg" in start:
        return f"The image is an SVG drawing. {_USE_INSTEAD}"
    return f"This is not an image, or its format is not supported. {_USE_INSTEAD}"

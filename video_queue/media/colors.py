"""Colours for an ad's ground and text, chosen so that the text can be read."""

import colorsys
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor

from video_queue.model.errors import UserError
from video_queue.model.specs import Overlay

LIGHT = "#ffffff"
DARK = "#15171c"
SALE = "#d4213d"

# WCAG's contrast ratios: for body text, and for large text, which a brand's colour must reach.
READABLE = 4.5
READABLE_LARGE = 3


class Palette(NamedTuple):
    ink: str
    # Fills a price tag or a button.
    accent: str
    on_accent: str
    price: str


def check_colors(text_color: str | None, background_color: str | None) -> None:
    if text_color and background_color and not reads_on(text_color, rgb(background_color)):
        raise UserError(
            f"Text in {text_color} cannot be read on {background_color}. "
            "Change text_color or background_color under [style]."
        )


def choose_palette(style: Overlay, ground: ArrayLike) -> Palette | None:
    """For text on these RGB pixels. None if no colour that the style allows can be read there."""
    # The brand's background colour makes a good ink on a packshot's own ground.
    inks = [(style.text_color, READABLE_LARGE), (style.background_color, READABLE)]
    if not style.text_color:
        inks += [(best_ink(ground), 4)]
    ink = next((color for color, ratio in inks if color and reads_on(color, ground, ratio)), None)
    if ink is None:
        return None
    on_sale = SALE if style.old_price and reads_on(SALE, ground, READABLE) else ink
    accent = style.accent_color or (SALE if style.old_price else ink)
    return Palette(ink, accent, best_ink(rgb(accent)), ink if style.accent_color else on_sale)


def choose_ground(style: Overlay, photo: ArrayLike) -> str:
    """The colour around a window: the brand's, else one from the photo that suits the text."""
    if style.background_color:
        return style.background_color
    tints = tints_of(photo)
    if style.text_color:
        readable = (tint for tint in tints if reads_on(style.text_color, rgb(tint)))
        return next(readable, best_ink(rgb(style.text_color)))
    return tints[0]


def tints_of(photo: ArrayLike) -> tuple[str, str]:
    """A pale and a deep shade of a small RGB picture's main hue, the one that suits it first."""
    rows = np.asarray(photo, dtype=np.float64)
    pixels = rows.reshape(-1, 3)
    weights = np.ptp(pixels, axis=1) ** 2 + 1
    hue, _, saturation = colorsys.rgb_to_hls(*np.average(pixels, axis=0, weights=weights) / 255)
    # A deep orange or yellow is a muddy brown.
    deepest = 0.1 if hue < 0.2 or hue > 0.95 else 0.3
    pale, deep = (
        "#" + bytes(round(255 * level) for level in colorsys.hls_to_rgb(hue, light, most)).hex()
        for light, most in ((0.9, min(saturation, 0.3)), (0.12, min(saturation, deepest)))
    )
    # A ground that nearly matches the picture's edge would look like a bad join.
    edge = np.concatenate([rows[0], rows[-1], rows[:, 0], rows[:, -1]])
    lost = {tint: (contrast(edge, rgb(tint)) < 1.15).mean() for tint in (pale, deep)}
    is_light = np.median(_luminance(pixels)) > 0.25
    first, second = (pale, deep) if is_light else (deep, pale)
    return (second, first) if lost[first] > lost[second] + 0.4 else (first, second)


def logo_plate(logo: Image.Image, ground: ArrayLike) -> str | None:
    """The colour of a tile behind an RGBA logo that would not show without one."""
    pixels = np.asarray(logo).reshape(-1, 4)
    solid = pixels[pixels[:, 3] > 127, :3]
    if len(solid) in (0, len(pixels)):
        return None

    def lost_on(color: ArrayLike) -> float:
        return float((contrast(solid, color) < 1.8).mean())

    plate = min(LIGHT, DARK, key=lambda color: lost_on(rgb(color)))
    return plate if lost_on(ground) > lost_on(rgb(plate)) + 0.25 else None


def best_ink(ground: ArrayLike) -> str:
    return max(LIGHT, DARK, key=lambda ink: float(contrast(rgb(ink), ground).min()))


def reads_on(ink: str, ground: ArrayLike, ratio: float = READABLE_LARGE) -> bool:
    return bool(contrast(rgb(ink), ground).min() >= ratio)


def rgb(color: str) -> NDArray[np.float64]:
    return np.array(ImageColor.getrgb(color), dtype=np.float64)


def contrast(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    ratio = (_luminance(first) + 0.05) / (_luminance(second) + 0.05)
    return np.asarray(np.maximum(ratio, 1 / ratio))


def _luminance(pixels: ArrayLike) -> NDArray[np.float64]:
    levels = np.asarray(pixels) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ (0.2126, 0.7152, 0.0722))

"""Colours that keep an overlay readable on the footage behind it."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor

from video_queue.model.specs import Overlay

LIGHT = "#ffffff"
DARK = "#15171c"
SALE = "#d4213d"

# WCAG's contrast ratios for body text: the usual one and the enhanced one.
_READABLE = 4.5
_READABLE_ON_BUSY = 7
# Footage is busy if the contrast within it competes with that of the letters.
_BUSY = 2.5
_OPACITIES = [step / 20 for step in range(19)]


class Palette(NamedTuple):
    ink: str
    accent: str
    on_accent: str
    shade: str = DARK
    shade_opacity: float = 0
    # The colour of a tile behind a logo that would not show without one.
    logo_plate: str | None = None


def choose_palette(
    overlay: Overlay, behind: NDArray[np.uint8], logo: Image.Image | None
) -> Palette:
    """`behind` lists the RGB pixels that the letters will cover at any time in the clip."""
    by_brightness = behind[np.argsort(_luminance(behind))]
    # Evenly spaced samples, which leave out the few brightest and darkest specks.
    samples = by_brightness[(np.linspace(0.01, 0.99, 21) * len(behind)).astype(int)]
    typical = samples[len(samples) // 2]
    is_busy = bool(_contrast(samples[0], samples[-1]) > _BUSY)

    # A dark shade looks more natural than a light one, so busy footage leans to white text.
    is_bright = _luminance(typical) > (0.55 if is_busy else 0.22)
    ink = overlay.text_color or (DARK if is_bright else LIGHT)
    shade = _opposite(ink)
    # A mid-tone brand colour cannot reach the usual ratio on any ground.
    reachable = 0.8 * float(_contrast(_rgb(ink), _rgb(shade)))
    wanted = min(_READABLE_ON_BUSY if is_busy else _READABLE, reachable)
    for opacity in _OPACITIES:
        if _contrast(_rgb(ink), _mix(samples, shade, opacity)).min() >= wanted:
            break
    accent = overlay.accent_color or (SALE if overlay.old_price else ink)
    plate = _logo_plate(logo, _mix(typical, shade, opacity)) if logo else None
    return Palette(ink, accent, _opposite(accent), shade, opacity, plate)


def _logo_plate(logo: Image.Image, ground: NDArray[np.float64]) -> str | None:
    pixels = np.asarray(logo).reshape(-1, 4)
    solid = pixels[pixels[:, 3] > 127, :3]
    if len(solid) in (0, len(pixels)):
        return None

    def lost_on(color: ArrayLike) -> float:
        return float((_contrast(solid, color) < 1.8).mean())

    plate = min(LIGHT, DARK, key=lambda color: lost_on(_rgb(color)))
    return plate if lost_on(ground) > lost_on(_rgb(plate)) + 0.25 else None


def _opposite(color: str) -> str:
    return max(LIGHT, DARK, key=lambda other: float(_contrast(_rgb(color), _rgb(other))))


def _rgb(color: str) -> NDArray[np.float64]:
    return np.array(ImageColor.getrgb(color), dtype=np.float64)


def _mix(pixels: ArrayLike, color: str, opacity: float) -> NDArray[np.float64]:
    return np.asarray(pixels, dtype=np.float64) * (1 - opacity) + _rgb(color) * opacity


def _luminance(pixels: ArrayLike) -> NDArray[np.float64]:
    levels = np.asarray(pixels) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ (0.2126, 0.7152, 0.0722))


def _contrast(first: ArrayLike, second: ArrayLike) -> NDArray[np.float64]:
    ratio = (_luminance(first) + 0.05) / (_luminance(second) + 0.05)
    return np.asarray(np.maximum(ratio, 1 / ratio))

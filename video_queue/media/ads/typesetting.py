"""Text set by Typst, which shapes, orders and wraps every script with no help from the system."""

import io
import re
import unicodedata
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import numpy as np
import orjson
import typst
from babel import Locale, UnknownLocaleError
from more_itertools import always_iterable
from PIL import Image

from video_queue.media.colors import Palette, rgb
from video_queue.media.errors import MediaError
from video_queue.media.fonts import (
    FALLBACK_FAMILIES,
    bundled_font_files,
    drawable_text,
    install_font,
    load_fonts,
)
from video_queue.model.specs import Overlay

# Longer text would be too small to read, and ends in an ellipsis.
MAX_CHARACTERS = {
    "label": 120,
    "headline": 300,
    "name": 150,
    "caption": 1200,
    "price": 60,
    "old_price": 60,
    "cta": 60,
}
# In points: between two parts, and the most that a call to action takes.
GAP = 22
BUTTON_HEIGHT = 64

_SOURCE = files(__package__).joinpath("text.typ").read_bytes()
_TALL_SCRIPTS = re.compile("[\u0600-\u0eff]")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
# Not \s, which would also take the no-break spaces of a price.
_SPACES = re.compile("[ \t-\r\u2028\u2029]+")


class Column(NamedTuple):
    """The room for a scene's text, in points."""

    width: float
    # For all but the call to action, which is below the rest.
    height: float
    button_width: float
    # The height that a headline takes before it is made smaller.
    comfort: float
    # Of the type, where 1 is the usual size.
    scale: float
    centered: bool


class Typesetter:
    """Sets text in one brand font, or in none. `folder` is scratch space."""

    def __init__(self, font: bytes | None, folder: Path) -> None:
        self._font = font
        self._families = [*(install_font(font, folder) if font else ()), *FALLBACK_FAMILIES]
        fonts = load_fonts([folder, *(file.parent for file in bundled_font_files())])
        source = folder / "text.typ"
        source.write_bytes(_SOURCE)
        self._compiler = typst.Compiler(source, font_paths=fonts)

    def draw(self, overlay: Overlay, column: Column, scale: float) -> dict[str, Image.Image]:
        """Each part that has text, from top to bottom, cut to its ink and ready for `colored`."""
        rtl = is_right_to_left(overlay.locale)
        texts = {
            part: _prepare(drawable_text(getattr(overlay, part) or "", self._font), limit, rtl)
            for part, limit in MAX_CHARACTERS.items()
        }
        parts = [part for part, text in texts.items() if text and part != "old_price"]
        if not parts:
            return {}
        language, *subtags = overlay.locale.upper().split("-")
        given = {
            **texts,
            **column._asdict(),
            "gap": GAP,
            "fonts": self._families,
            "language": language.lower() if re.fullmatch("[A-Z]{2,3}", language) else "en",
            # Typst tells traditional Chinese by its region.
            "region": "TW" if {"HANT", "TW", "HK", "MO"}.intersection(subtags) else None,
            "rtl": rtl,
        }
        try:
            pages = self._compiler.compile(
                format="png", ppi=72 * scale, sys_inputs={"given": orjson.dumps(given).decode()}
            )
        except typst.TypstError as error:
            raise MediaError(f"The text cannot be set: {error.message}.") from error
        drawn = (Image.open(io.BytesIO(page)).convert("RGBA") for page in always_iterable(pages))
        return {
            part: page.crop(ink)
            for part, page in zip(parts, drawn, strict=True)
            if (ink := page.getbbox())
        }


def colored(part: Image.Image, palette: Palette) -> Image.Image:
    """Text is set once, in black, red, green and blue, which stand for a palette's colours."""
    ink = rgb(palette.ink)
    others = [rgb(color) - ink for color in (palette.price, palette.accent, palette.on_accent)]
    matrix = np.column_stack([*(other / 255 for other in others), ink])
    result = part.convert("RGB").convert("RGB", tuple(matrix.ravel()))
    result.putalpha(part.getchannel("A"))
    return result


def is_right_to_left(locale: str) -> bool:
    try:
        return Locale.parse(locale.replace("-", "_")).text_direction == "rtl"
    except (UnknownLocaleError, ValueError):
        return False


def _prepare(text: str, limit: int, rtl_locale: bool) -> dict[str, str | bool] | None:
    text = _SPACES.sub(" ", _CONTROLS.sub("", text)).strip()
    if not text:
        return None
    if len(text) > limit:
        text = text[: limit - 1].rstrip() + "…"
    letters = [unicodedata.bidirectional(letter) != "L" for letter in text if letter.isalpha()]
    # Arabic copy may open with a Latin brand, and untranslated copy must keep its own order.
    right_to_left = any(letters if rtl_locale else letters[:1])
    if not any(letters):
        # The marks in an Arabic price would turn "US$" into "$US".
        text = text.replace("\u200f", "")
    return {"text": text, "rtl": right_to_left, "tall": bool(_TALL_SCRIPTS.search(text))}

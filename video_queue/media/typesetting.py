"""Text set by Typst, which shapes, orders and wraps every script with no help from the system."""

import io
import re
import unicodedata
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import orjson
import typst
from babel import Locale, UnknownLocaleError
from PIL import Image

from video_queue.media.contrast import Palette
from video_queue.media.errors import MediaError
from video_queue.media.fonts import FALLBACK_FAMILIES, bundled_font_files, install_font, load_fonts
from video_queue.media.images import read_image
from video_queue.media.layout import Zone
from video_queue.model.specs import Overlay

# Points around a zone, for marks and tails that reach outside their line.
BLEED = 16
# Longer text would be too small to read, and ends in an ellipsis.
MAX_CHARACTERS = {"headline": 300, "caption": 1200, "price": 60, "old_price": 60, "label": 120}

_SOURCE = files("video_queue.media").joinpath("overlay.typ").read_bytes()
_TALL_SCRIPTS = re.compile("[\u0600-\u0eff]")
_CONTROLS = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")
# Not \s, which would also take the no-break spaces of a price.
_SPACES = re.compile("[ \t-\r\u2028\u2029]+")


class Typesetter:
    """Draws the zones of one overlay. `folder` is scratch space for its font and logo."""

    def __init__(self, overlay: Overlay, brand_files: Mapping[str, bytes], folder: Path) -> None:
        self._folder = folder
        language = re.split("[-_]", overlay.locale)[0].lower()
        self.right_to_left = _is_right_to_left(overlay.locale)
        self.logo = (
            self._save_logo(brand_files[overlay.logo_sha256]) if overlay.logo_sha256 else None
        )
        brand_families = []
        if overlay.font_sha256:
            brand_families = install_font(brand_files[overlay.font_sha256], folder)
        fonts = load_fonts([folder, *(file.parent for file in bundled_font_files())])
        source = folder / "overlay.typ"
        source.write_bytes(_SOURCE)
        self._compiler = typst.Compiler(source, font_paths=fonts)
        self._given = {
            "bleed": BLEED,
            "fonts": [*brand_families, *FALLBACK_FAMILIES],
            "language": language if re.fullmatch("[a-z]{2,3}", language) else "en",
            "rtl": self.right_to_left,
            **{
                name: _prepare(getattr(overlay, name), limit, self.right_to_left)
                for name, limit in MAX_CHARACTERS.items()
            },
        }

    def draw(self, zone: Zone, palette: Palette, pixels_per_point: float) -> Image.Image:
        """The zone and its bleed, as RGBA."""
        logo = self.logo and {
            "shape": self.logo.width / self.logo.height,
            "opaque": self.logo.getchannel("A").getextrema() == (255, 255),
            "plate": palette.logo_plate,
        }
        given = {**self._given, **zone._asdict(), **palette._asdict(), "logo": logo}
        try:
            page = self._compiler.compile(
                format="png",
                ppi=72 * pixels_per_point,
                sys_inputs={"given": orjson.dumps(given).decode()},
            )
        except typst.TypstError as error:
            raise MediaError(f"The text cannot be set: {error.message}.") from error
        assert isinstance(page, bytes)
        return Image.open(io.BytesIO(page)).convert("RGBA")

    def _save_logo(self, data: bytes) -> Image.Image:
        logo = read_image(data, 800).convert("RGBA")
        logo = logo.crop(logo.getbbox())
        logo.save(self._folder / "logo.png", compress_level=1)
        return logo


def _is_right_to_left(locale: str) -> bool:
    try:
        return Locale.parse(locale.replace("-", "_")).text_direction == "rtl"
    except (UnknownLocaleError, ValueError):
        return False


def _prepare(text: str | None, limit: int, rtl_locale: bool) -> dict[str, str | bool] | None:
    text = _SPACES.sub(" ", _CONTROLS.sub("", text or "")).strip()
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

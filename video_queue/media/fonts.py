"""The fonts that overlays are set in, and the characters that they can draw."""

import io
import tempfile
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import fontpkg
from fontTools.ttLib import TTFont

from video_queue.media.errors import MediaError

if TYPE_CHECKING:
    import typst

MAX_FONT_BYTES = 40 * 1024**2
# In order of fallback. The system's fonts are never used, so every machine draws the same.
BUNDLED_FAMILIES = ("Noto Sans", "Noto Sans Arabic", "Noto Sans Thai")


def bundled_font_files() -> list[Path]:
    return [fontpkg.path(family) for family in BUNDLED_FAMILIES]


def missing_glyphs(text: str, font: bytes | None = None) -> str:
    """The distinct characters, in order, that neither `font` nor a bundled font can draw."""
    if text.isascii():
        return ""
    drawable = _drawable(font)
    if drawable.issuperset(text):
        return ""
    return "".join(
        character
        for character in dict.fromkeys(text)
        if character not in drawable and not _is_invisible(character)
    )


def check_font(data: bytes) -> None:
    """Raise `MediaError` unless the bytes are a whole TrueType or OpenType font."""
    if len(data) > MAX_FONT_BYTES:
        raise MediaError(f"The font is over {MAX_FONT_BYTES // 1024**2} MB. Use a smaller one.")
    _characters(data)
    with tempfile.TemporaryDirectory(prefix="video-queue-") as folder:
        if not install_font(data, Path(folder)):
            raise MediaError(
                "The font lacks a name or a table that is needed. Use another .ttf or .otf file."
            )


def install_font(data: bytes, folder: Path) -> list[str]:
    """Save a font where Typst will look, and return the families that Typst finds in it."""
    (folder / "brand.ttf").write_bytes(data)
    return load_fonts([folder]).families()


def load_fonts(folders: list[Path]) -> "typst.Fonts":
    import typst  # Large, and most catalogs are read without it.

    return typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)


@lru_cache(maxsize=8)
def _drawable(font: bytes | None) -> frozenset[str]:
    return _bundled_characters() | _characters(font) if font else _bundled_characters()


@cache
def _bundled_characters() -> frozenset[str]:
    return frozenset().union(*(_characters(file.read_bytes()) for file in bundled_font_files()))


def _characters(data: bytes) -> frozenset[str]:
    if data.startswith((b"wOFF", b"wOF2")):
        raise MediaError("The font is a web font (WOFF). Use its .ttf or .otf file.")
    try:
        font = TTFont(io.BytesIO(data), fontNumber=0)
        # Reading a table that is cut short raises.
        for tag in font.reader.tables:
            font.getTableData(tag)
        return frozenset(map(chr, font.getBestCmap()))
    except Exception as error:  # fontTools has no one type for a broken file.
        raise MediaError(
            "The font is damaged or is not a font. Use a .ttf or .otf file."
        ) from error


def _is_invisible(character: str) -> bool:
    return (
        character.isspace()
        or unicodedata.category(character) in ("Cc", "Cf")
        or "VARIATION SELECTOR" in unicodedata.name(character, "")
    )

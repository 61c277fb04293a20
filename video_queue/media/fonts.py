"""The fonts that overlays are set in, and the characters that they can draw."""

import io
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import fontpkg
from fontTools.ttLib import TTFont

from video_queue.media.errors import MediaError

MAX_FONT_BYTES = 40 * 1024**2
# In order of fallback. The system's fonts are never used, so every machine draws the same.
BUNDLED_FAMILIES = ("Noto Sans", "Noto Sans Arabic", "Noto Sans Thai")

_NEEDED_TABLES = ("head", "hhea", "hmtx", "maxp", "name")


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
        # Reading a table that is missing or cut short raises.
        for tag in (*_NEEDED_TABLES, *font.reader.tables):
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

import pytest

from video_queue.media.errors import MediaError
from video_queue.media.fonts import check_font, missing_glyphs
from video_queue_tests.media.samples import block_font, encode, product


@pytest.mark.parametrize(
    "text",
    [
        "Plain\ttext\n",
        "Zażółć gęślą jaźń · 1\u202f299,00\xa0zł",
        "\u200f٧٩٫٠٠\xa0ر.س.\u200f \u2068Aria\u2069\u061c",
        "น้ำดื่ม ฿990",
        "Ελληνικά, русский, Việt ™\ufe0f €₹",
    ],
)
def test_the_bundled_fonts_draw_these(text):
    assert missing_glyphs(text) == ""


def test_missing_characters_are_listed_once_in_order():
    assert missing_glyphs("Tea ሀ 🍵 ሀ") == "ሀ🍵"


def test_a_brand_font_adds_to_the_bundled_ones():
    font = block_font("ሀ")
    check_font(font)
    assert missing_glyphs("ż ሀ 🍵", font) == "🍵"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a font"),
        (encode(product()), "not a font"),
        (block_font("a")[:-20], "damaged"),
        (block_font("a", name=None), "lacks a name"),
        (b"wOF2" + bytes(60), "web font"),
    ],
    ids=["empty", "picture", "cut", "nameless", "woff"],
)
def test_an_unusable_font_is_refused(data, message):
    with pytest.raises(MediaError, match=message):
        check_font(data)

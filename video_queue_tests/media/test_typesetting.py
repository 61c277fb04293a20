import numpy as np
import pytest
import typst

from video_queue.media.ads.typesetting import Column, Typesetter
from video_queue.media.errors import MediaError
from video_queue.media.fonts import FALLBACK_FAMILIES, SYMBOLS, bundled_font_files, load_fonts
from video_queue.model.specs import Overlay
from video_queue_tests.media.samples import block_font

COLUMN = Column(width=460, height=340, button_width=300, comfort=160, scale=1, centered=True)


@pytest.fixture(scope="module")
def typesetter(tmp_path_factory):
    return Typesetter(None, tmp_path_factory.mktemp("fonts"))


@pytest.fixture
def ink(typesetter):
    def ink(locale, headline, typesetter=typesetter):
        [part] = typesetter.draw(Overlay(locale, headline), COLUMN, 1).values()
        return np.asarray(part.getchannel("A")) > 127

    return ink


def shapes_across(mask):
    return np.count_nonzero(np.diff(mask.any(axis=0), prepend=False, append=False)) // 2


def test_arabic_letters_join(ink):
    assert shapes_across(ink("ar", "سلسلة")) == 1


@pytest.mark.parametrize(("locale", "text"), [("ar", "HH سلام."), ("he", "HH שלום.")])
def test_text_runs_from_right_to_left_even_after_a_latin_word(ink, locale, text):
    # The full stop is far lower than the letters, so it shows where the sentence ends.
    mask = ink(locale, text)
    assert mask[:, :6].any(axis=1).sum() < 18 < mask[:, -6:].any(axis=1).sum()


@pytest.mark.parametrize("text", ["Cold all day.", "\u200f29.00\xa0US$"])
def test_latin_text_keeps_its_order_in_an_arabic_video(ink, text):
    assert np.array_equal(ink("ar", text), ink("en", text.strip("\u200f")))


def test_a_thai_tone_mark_stacks_above_the_vowel(ink):
    consonant, vowel, tone = (len(ink("th", text)) for text in ("ท", "ที", "ที่"))
    assert consonant + 5 < vowel < tone - 5


def test_devanagari_hangs_from_one_line(ink):
    assert shapes_across(ink("hi", "कमल")) == 1


def test_chinese_and_japanese_get_their_own_forms_of_a_character(ink):
    pytest.importorskip("noto_cjk_sans_jp_bold")
    assert not np.array_equal(ink("zh", "直"), ink("ja", "直"))


@pytest.mark.parametrize("text", ['#panic("no")', "*a*", "$x$", "// a", "<a>", '\\"'])
def test_markup_is_drawn_as_typed(ink, text):
    assert ink("en", f"H{text}H").shape[1] > ink("en", "HaH").shape[1] + 10


def test_every_listed_symbol_has_a_glyph():
    # A PDF for archives may not hold the box that stands for a missing glyph.
    fonts = load_fonts([file.parent for file in bundled_font_files() if "CJK" not in file.name])
    families = ", ".join(f'"{family}"' for family in FALLBACK_FAMILIES)

    def compile_text(text):
        source = f'#set text(font: ({families}))\n#"{" ".join(text)}"'
        return typst.compile(source.encode(), font_paths=fonts, pdf_standards=["a-2b"])

    assert compile_text(sorted(SYMBOLS))
    with pytest.raises(typst.TypstError):
        compile_text("🍵")


def test_an_emoji_is_left_out_but_a_letter_that_no_font_has_is_refused(ink):
    assert np.array_equal(ink("en", "Tea 🍵 cup 👍🏽"), ink("en", "Tea cup"))
    with pytest.raises(MediaError, match="no font for ሀ"):
        ink("am", "ሀ")


def test_the_old_price_is_struck_through(typesetter):
    overlay = Overlay("en", price="$1", old_price="1 1 1")
    tag = typesetter.draw(overlay._replace(old_price=None), COLUMN, 1)["price"]
    both = typesetter.draw(overlay, COLUMN, 1)["price"]
    assert shapes_across(np.asarray(both.getchannel("A"))[:, tag.width + 4 :] > 100) == 1


def test_the_brand_font_comes_first_and_bundled_fonts_fill_its_gaps(ink, tmp_path):
    branded = Typesetter(block_font("x"), tmp_path)
    assert ink("en", "xx", branded).mean() > 0.9
    assert np.array_equal(ink("th", "น้ำ", branded), ink("th", "น้ำ"))

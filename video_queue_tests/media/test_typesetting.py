from itertools import accumulate

import numpy as np
import pytest
import typst

from video_queue.media.errors import MediaError
from video_queue.media.fonts import FALLBACK_FAMILIES, SYMBOLS, bundled_font_files, load_fonts
from video_queue.model.specs import Overlay
from video_queue_tests.media.samples import block_font, product
from video_queue_tests.media.shots import shoot

PHOTO = product((60, 60), (10, 10, 50, 50))


def ink(locale, headline, font=None):
    overlay = Overlay(locale, headline, font_sha256=font and "font")
    [still] = shoot(overlay, PHOTO, side=720, files={"font": font})
    return still.ink("title")


def shapes_across(mask):
    return np.count_nonzero(np.diff(mask.any(axis=0), prepend=False, append=False)) // 2


def test_arabic_letters_join():
    assert shapes_across(ink("ar", "سلسلة")) == 1


@pytest.mark.parametrize(("locale", "text"), [("ar", "HH سلام."), ("he", "HH שלום.")])
def test_text_runs_from_right_to_left_even_after_a_latin_word(locale, text):
    # The full stop is far lower than the letters, so it shows where the sentence ends.
    mask = ink(locale, text)
    assert mask[:, :6].any(axis=1).sum() < 18 < mask[:, -6:].any(axis=1).sum()


@pytest.mark.parametrize("text", ["Cold all day.", "\u200f29.00\xa0US$"])
def test_latin_text_keeps_its_order_in_an_arabic_video(text):
    assert np.array_equal(ink("ar", text), ink("en", text.strip("\u200f")))


def test_a_thai_tone_mark_stacks_above_the_vowel():
    consonant, vowel, tone = (len(ink("th", text)) for text in ("ท", "ที", "ที่"))
    assert consonant + 5 < vowel < tone - 5


def test_devanagari_hangs_from_one_line():
    assert shapes_across(ink("hi", "कमल")) == 1


def test_chinese_and_japanese_get_their_own_forms_of_a_character():
    pytest.importorskip("noto_cjk_sans_jp_bold")
    assert not np.array_equal(ink("zh", "直"), ink("ja", "直"))


@pytest.mark.parametrize("text", ['#panic("no")', "*a*", "$x$", "// a", "<a>", '\\"'])
def test_markup_is_drawn_as_typed(text):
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


def test_an_emoji_is_left_out_but_a_letter_that_no_font_has_is_refused():
    assert np.array_equal(ink("en", "Tea 🍵 cup 👍🏽"), ink("en", "Tea cup"))
    with pytest.raises(MediaError, match="no font for ሀ"):
        ink("am", "ሀ")


def test_the_old_price_is_struck_through():
    [alone] = shoot(Overlay("en", price="$1"), PHOTO, side=720)
    [both] = shoot(Overlay("en", price="$1", old_price="1 1 1"), PHOTO, side=720)
    assert shapes_across(both.ink("price")[:, alone.ink("price").shape[1] + 4 :]) == 1


def test_the_brand_font_comes_first_and_bundled_fonts_fill_its_gaps():
    assert ink("en", "xx", block_font("x")).mean() > 0.9
    assert np.array_equal(ink("th", "น้ำ", block_font("x")), ink("th", "น้ำ"))


def line_lengths(mask):
    """Return how many blocks of a `block_font` stand on each line."""
    rows = np.flatnonzero(np.diff(mask.any(axis=1), prepend=False, append=False)).reshape(-1, 2)
    return [round(mask[top + 2].sum() / (bottom - top) * 0.7) for top, bottom in rows]


def test_khmer_breaks_only_where_its_words_are_marked():
    words = ["ថាមពល", "ថាមពលថាម", "ពលថាមព"]
    lengths = line_lengths(ink("km", "\u200b".join(words), block_font("".join(words))))
    assert len(lengths) > 1
    assert set(accumulate(lengths)) <= set(accumulate(map(len, words)))


def test_a_thai_line_never_starts_with_the_mark_of_repetition():
    font = block_font("กๆ")
    for count in range(5, 8):
        assert line_lengths(ink("th", f"{'ก' * count} ๆ {'ก' * 6}", font))[0] == count + 1

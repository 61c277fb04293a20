import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from video_queue.media.artwork import draw_overlay
from video_queue.media.stills import frame_size
from video_queue.model.specs import Overlay
from video_queue_tests.media.samples import RED, block_font, busy, encode, red_box

RATIOS = ["9:16", "16:9", "1:1", "4:5"]
SENTENCES = {
    "en-US": "Keeps drinks cold all day. ",
    "pl-PL": "Zażółć gęślą jaźń na wiosnę. ",
    "ar-SA": "قارورة Ridge بخصم 25% اليوم. ",
    "th-TH": "ขวดน้ำเก็บความเย็นได้ทั้งวัน",
    "de-DE": "W",
}
BRAND = {
    "logo": encode(Image.new("RGB", (300, 100), RED)),
    "dark logo": encode(
        Image.fromarray(np.uint8([[[0, 255], [0, 0], [0, 255]]] * 3)).resize((90, 90), 0)
    ),
    "font": block_font("x"),
}


def draw(overlay, ratio="9:16", ground="black"):
    size = frame_size(ratio)
    frame = busy(size) if ground == "busy" else Image.new("RGB", size, ground)
    return draw_overlay(overlay, size, np.asarray(frame.reduce(6))[None], BRAND), frame


def finished(overlay, ground):
    picture, frame = draw(overlay, ground=ground)
    return np.asarray(Image.alpha_composite(frame.convert("RGBA"), picture).convert("RGB"))


def ink(overlay, ratio="9:16"):
    picture, _ = draw(overlay, ratio)
    return np.asarray(picture.crop(picture.getbbox()).getchannel("A")) > 127


def shapes_across(mask):
    return np.count_nonzero(np.diff(mask.any(axis=0), prepend=False, append=False)) // 2


@st.composite
def overlays(draw):
    locale = draw(st.sampled_from(list(SENTENCES)))

    def text(*lengths):
        return (SENTENCES[locale] * 3000)[: draw(st.sampled_from([0, *lengths]))] or None

    logo = draw(st.sampled_from([None, "logo"]))
    parts = text(15, 80, 400), text(20, 150, 600, 3000), text(8, 70), text(8, 70), text(12, 150)
    return Overlay(locale, *parts, logo_sha256=logo)


@settings(derandomize=True, deadline=None, max_examples=40, database=None)
@given(overlays(), st.sampled_from([*RATIOS, "9:16", "3:1", "1:3"]))
def test_any_text_stays_inside_the_safe_area(overlay, ratio):
    picture, _ = draw(overlay, ratio)
    box = picture.getbbox()
    shown = (overlay.headline, overlay.caption, overlay.price, overlay.label, overlay.logo_sha256)
    assert bool(box) == any(shown)
    width, height = picture.size
    safe = (40, 12, width - 40, height - 8)
    if ratio in ("9:16", "1:3"):
        safe = (0.06 * width - 1, 0.14 * height, 0.94 * width + 1, 0.65 * height + 1)
    if box:
        assert np.all(np.greater_equal(box[:2], safe[:2]))
        assert np.all(np.less_equal(box[2:], safe[2:]))


@pytest.mark.parametrize("ratio", RATIOS)
def test_usual_copy_leaves_the_middle_of_the_frame_bare(ratio):
    picture, _ = draw(Overlay("en-US", "New this spring", "Ridge bottle", "$29", "$39"), ratio)
    x, y = picture.width // 2, picture.height // 2
    assert picture.crop((x - 200, y - 200, x + 200, y + 200)).getbbox() is None


@pytest.mark.parametrize("ground", ["white", "black", "#777777", "#ffd23f", "#2040ff", "busy"])
def test_text_has_the_contrast_to_be_read_on_any_footage(ground):
    overlay = Overlay("en-US", "New this spring")
    alpha = np.asarray(draw(overlay)[0].getchannel("A"))
    levels = finished(overlay, ground) / 255
    linear = np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4)
    light = linear @ (0.2126, 0.7152, 0.0722) + 0.05
    left, top, right, bottom = Image.fromarray(alpha).getbbox()
    between_letters = light[top:bottom, left:right][alpha[top:bottom, left:right] == 0]
    ratios = between_letters / np.median(light[alpha == 255])
    assert np.maximum(ratios, 1 / ratios).min() >= 4.5


def test_arabic_letters_join():
    assert shapes_across(ink(Overlay("ar-SA", "سلسلة"))) == 1


def test_arabic_runs_from_right_to_left_even_after_a_latin_word():
    # The full stop is far lower than the letters, so it shows where the sentence ends.
    mask = ink(Overlay("ar-SA", "HH سلام."))
    assert mask[:, :5].any(axis=1).sum() < 15 < mask[:, -5:].any(axis=1).sum()


@pytest.mark.parametrize("text", ["Cold all day.", "\u200f29.00\xa0US$"])
def test_latin_text_keeps_its_order_in_an_arabic_video(text):
    arabic, english = ink(Overlay("ar-SA", text)), ink(Overlay("en-US", text.strip("\u200f")))
    assert np.array_equal(arabic, english)


def test_a_wide_arabic_video_has_its_text_on_the_right():
    assert draw(Overlay("ar-SA", "جديد"), "16:9")[0].getbbox()[0] > 640
    assert draw(Overlay("en-US", "New"), "16:9")[0].getbbox()[2] < 640


def test_a_thai_tone_mark_stacks_above_the_vowel():
    consonant, vowel, tone = (len(ink(Overlay("th-TH", text))) for text in ("ท", "ที", "ที่"))
    assert consonant + 5 < vowel < tone - 5


@pytest.mark.parametrize("text", ['#panic("no")', "*a*", "$x$", "// a", "<a>", '\\"'])
def test_markup_is_drawn_as_typed(text):
    width = ink(Overlay("en-US", f"H{text}H")).shape[1]
    assert width > ink(Overlay("en-US", "HaH")).shape[1] + 10


def test_the_old_price_is_struck_through():
    picture, _ = draw(Overlay("en-US", price="$1", old_price="1 1 1"))
    tag_end = red_box(picture)[2]
    old_price = np.asarray(picture.getchannel("A"))[:, tag_end + 4 :] > 127
    assert shapes_across(old_price) == 1


def test_the_plan_sets_the_colours():
    overlay = Overlay("en-US", "New", price="$9", text_color="#ffee00", accent_color="#0044cc")
    colours = {colour for count, colour in draw(overlay)[0].getcolors(10**6) if count > 500}
    assert {(255, 238, 0, 255), (0, 68, 204, 255)} <= colours


def test_the_brand_font_comes_first_and_bundled_fonts_fill_its_gaps():
    assert ink(Overlay("en-US", "xx", font_sha256="font")).mean() > 0.9
    thai = Overlay("th-TH", "น้ำ")
    assert np.array_equal(ink(thai._replace(font_sha256="font")), ink(thai))


def test_a_logo_keeps_its_shape():
    left, top, right, bottom = red_box(draw(Overlay("en-US", logo_sha256="logo"))[0])
    assert (right - left) / (bottom - top) == pytest.approx(3, abs=0.1)


def test_a_logo_gets_a_plate_only_where_it_would_not_show():
    overlay = Overlay("en-US", logo_sha256="dark logo")
    assert finished(overlay, "black").max() == 255
    assert finished(overlay, "#cccccc").max() == 0xCC

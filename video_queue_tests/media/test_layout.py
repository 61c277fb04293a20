"""Text and picture have areas of their own. Frames are judged before they are encoded."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageOps

from video_queue.media.ads.composition import draw_backdrops
from video_queue.media.ads.rendering import Format, SceneRenderer, Sources
from video_queue.media.ads.storyboard import plan_scenes
from video_queue.media.colors import contrast
from video_queue.media.encoding import to_frame
from video_queue.media.probe import verify_video
from video_queue.media.stills import fit_photo
from video_queue.model.specs import Overlay, SceneSpec
from video_queue_tests.media.samples import RED, busy, encode, product, red_box, request, write_clip

RATIOS = ["9:16", "1:1", "16:9"]
SENTENCES = {
    "en-US": "Keeps drinks cold all day. ",
    "ar-SA": "قارورة Ridge بخصم 25% اليوم. ",
    "th-TH": "ขวดน้ำเก็บความเย็นได้ทั้งวัน",
    "de-DE": "W",
}
SCENES = (SceneSpec("clip"), SceneSpec("photos", 1, photos=("0" * 64,)), SceneSpec("end-card", 1))
ONE_SCENE = Overlay("en-US", "New this spring", "Ridge bottle", "$29", None, "AI-generated")
AD = ONE_SCENE._replace(name="Ridge bottle", cta="Shop now", scenes=SCENES)
BLUE = (20, 60, 220)
FILES = {
    "logo": encode(Image.new("RGB", (300, 100), BLUE)),
    "dark logo": encode(
        Image.fromarray(np.uint8([[[0, 255], [0, 0], [0, 255]]] * 3)).resize((90, 90), 0)
    ),
}


def in_a_scene(size):
    photo = busy(size)
    ImageDraw.Draw(photo).rectangle((20, 20, size[0] - 20, size[1] - 20), RED)
    return photo


def on_a_gradient():
    photo = ImageOps.colorize(Image.linear_gradient("L"), "#c0c8d0", "#e0dcd8").resize((300, 300))
    ImageDraw.Draw(photo).ellipse((30, 30, 270, 270), RED)
    return photo


PHOTOS = {
    "touches every edge": product((300, 300), (0, 0, 299, 299)),
    "runs off the bottom": product((240, 300), (30, 6, 210, 500)),
    "runs off the top": product((300, 200), (60, -150, 240, 190), "#205060"),
    "on a gradient": on_a_gradient(),
    "tall scene": in_a_scene((180, 320)),
    "wide scene": in_a_scene((320, 180)),
}


@pytest.fixture(scope="module")
def draw(tmp_path_factory):
    def draw(overlay, photo, ratio="9:16", frames=None, short_side=360):
        """The first and last frame of each scene: without the text, and with it."""
        folder = tmp_path_factory.mktemp("layout")
        clip = write_clip(folder / "clip", frames or [np.asarray(photo)] * 2)
        read = {**FILES, "0" * 64: encode(photo)}.__getitem__
        renderer = SceneRenderer(Sources(clip, verify_video(clip), 1, read, read), folder)
        form, count, pairs = Format(short_side, 12), len(frames or "ab"), []
        for scene in plan_scenes(overlay, ratio, request(), "clip"):
            footage = renderer.footage(scene, form)
            composition = renderer.compose(scene, footage, form)
            first, *_, last = draw_backdrops(footage[0], composition.backdrops, count, 12)
            for (_, [planes]), seconds in ((first, 0.05), (last, 2)):
                pairs.append((rgb(to_frame(planes)), rgb(composition.frame(planes, 0, seconds))))
        return pairs

    return draw


def rgb(frame):
    return frame.to_ndarray(format="rgb24", src_colorspace="ITU709").astype(int)


def text_of(bare, finished):
    return np.abs(finished - bare).max(axis=2) > 0


def subject_of(frame):
    return frame[..., 0] - frame[..., 1] > 85


def near(frame, color):
    return np.abs(frame - color).max(axis=2) <= 8


@pytest.mark.parametrize("ratio", RATIOS)
@pytest.mark.parametrize("photo", PHOTOS.values(), ids=PHOTOS)
def test_no_text_falls_on_the_subject_and_its_colour_is_kept(draw, photo, ratio):
    for bare, finished in draw(AD._replace(logo_sha256="logo"), photo, ratio):
        left, top, right, bottom = red_box(bare)
        text = text_of(bare, finished)
        assert text.any()
        assert not text[top:bottom, left:right].any()
        assert np.median(finished[subject_of(bare)], axis=0) == pytest.approx(RED, abs=4)
        assert near(finished, RED).sum() > 0.9 * subject_of(bare).sum()


@pytest.mark.parametrize("ratio", RATIOS)
@pytest.mark.parametrize("name", ["touches every edge", "tall scene", "wide scene"])
def test_a_clip_of_any_shape_is_neither_cropped_nor_squeezed(draw, name, ratio):
    shapes = []
    for picture in (np.asarray(PHOTOS[name]), draw(ONE_SCENE, PHOTOS[name], ratio)[0][0]):
        left, top, right, bottom = red_box(picture)
        share = subject_of(picture.astype(int))[top:bottom, left:right].mean()
        shapes.append(((right - left) / (bottom - top), share))
    assert shapes[1] == pytest.approx(shapes[0], rel=0.025)


@pytest.mark.parametrize("ratio", RATIOS)
def test_a_packshot_is_large_on_its_own_ground_with_no_seam(draw, ratio):
    photo = product((600, 600), (150, 150, 450, 450), "#e0e8f0")
    for bare, _ in draw(Overlay("en", "New", name="Mug", scenes=SCENES), photo, ratio):
        left, top, right, bottom = red_box(bare)
        assert right - left > 0.55 * 360
        bare[max(0, top - 16) : bottom + 16, max(0, left - 16) : right + 16] = 0xE0, 0xE8, 0xF0
        assert np.abs(bare - (0xE0, 0xE8, 0xF0)).max() <= 4


def test_a_subject_that_runs_off_the_bottom_stands_on_the_frames_edge(draw):
    for bare, _ in draw(AD, PHOTOS["runs off the bottom"]):
        assert red_box(bare)[3] == 640
        assert bare[:100].min() > 250


def test_text_keeps_clear_of_where_the_subject_is_at_any_time(draw):
    still, leaping = (np.asarray(product((180, 320), (60, top, 120, top + 60))) for top in (200, 8))
    frames = [still, leaping, still, still, still]
    _, (bare, finished) = draw(ONE_SCENE, Image.fromarray(still), frames=frames)
    _, top, _, bottom = red_box(bare)
    leap = (200 - 8) * (bottom - top) / 60
    assert Image.fromarray(text_of(bare, finished)).getbbox()[3] < top - leap


def test_the_bars_of_a_still_are_left_out_of_the_ad(draw):
    photo = PHOTOS["wide scene"]
    still, _ = fit_photo(photo, (360, 640))
    [(bare, _), _] = draw(ONE_SCENE, photo, "16:9", frames=[np.asarray(still)] * 2)
    left, _, right, _ = red_box(bare)
    assert right - left > 290


@st.composite
def overlays(draw):
    locale = draw(st.sampled_from(list(SENTENCES)))

    def text(*lengths):
        return (SENTENCES[locale] * 3000)[: draw(st.sampled_from([0, *lengths]))] or None

    price = text(8, 70)
    return Overlay(
        locale,
        *(text(15, 80, 400), text(20, 150, 3000), price, price and text(8, 70), text(12, 150)),
        logo_sha256=draw(st.sampled_from([None, "logo"])),
        name=text(20, 200),
        cta=text(9, 70),
    )


@settings(derandomize=True, deadline=None, max_examples=25, database=None)
@given(overlays(), st.sampled_from([*RATIOS, "9:16", "9:16", "4:5", "3:1", "1:3"]))
def test_any_text_stays_off_the_subject_and_clear_of_a_feeds_controls(draw, overlay, ratio):
    for bare, finished in draw(overlay, PHOTOS["touches every edge"], ratio):
        text = text_of(bare, finished)
        assert text.any() == bool(any(overlay.texts) or overlay.logo_sha256)
        left, top, right, bottom = red_box(bare)
        assert not text[top:bottom, left:right].any()
        allowed = np.zeros_like(text)
        if ratio == "9:16":
            # In thirds of 1080x1920: x 120 to 888 from y 288, then x 300 to 780 from 840 to 1248.
            allowed[94:282, 40:298] = allowed[280:416, 98:262] = True
        else:
            allowed[8:-8, 8:-8] = True
        assert not (text & ~allowed).any()


@pytest.mark.parametrize("ground", ["white", "black", "#777777", "#ffd23f", "#2040ff"])
@pytest.mark.parametrize("text_color", [None, "#ffffff", "#808080"])
def test_text_can_be_read_with_no_shade(draw, ground, text_color):
    overlay = Overlay("en-US", "New", text_color=text_color)
    _, (bare, finished) = draw(overlay, product((120, 120), (30, 30, 90, 90), ground))
    text = text_of(bare, finished)
    ratios = contrast(finished[text], bare[text])
    assert np.percentile(ratios, 80) >= (3 if text_color else 4)
    assert text.mean() < 0.02


def test_the_plan_sets_the_colours(draw):
    style = {"text_color": "#ffee00", "accent_color": "#0044cc", "background_color": "#12262e"}
    *_, (_, end_card) = draw(AD._replace(**style), product())
    assert end_card[0, 0] == pytest.approx((0x12, 0x26, 0x2E), abs=3)
    assert near(end_card, (0, 0x44, 0xCC)).sum() > 1000
    assert (np.abs(end_card - (255, 238, 0)).max(axis=2) < 60).sum() > 200


def test_a_wide_arabic_video_has_its_text_on_the_right(draw):
    arabic, english = (
        Image.fromarray(text_of(*draw(overlay, product(), "16:9")[1])).getbbox()
        for overlay in (Overlay("ar-SA", "جديد"), Overlay("en-US", "New"))
    )
    assert english[2] < 320 < arabic[0]


def test_a_logo_alone_is_drawn_in_its_shape(draw):
    _, (_, frame) = draw(Overlay("en-US", logo_sha256="logo"), product())
    left, top, right, bottom = Image.fromarray(frame[..., 2] - frame[..., 0] > 100).getbbox()
    assert (right - left) / (bottom - top) == pytest.approx(3, abs=0.3)


def test_a_logo_gets_a_plate_only_where_it_would_not_show(draw):
    overlay = Overlay("en-US", logo_sha256="dark logo")
    assert draw(overlay, product(ground="black"))[1][1].min(axis=2).max() > 250
    assert draw(overlay, product(ground="#cccccc"))[1][1].min(axis=2).max() < 0xF0

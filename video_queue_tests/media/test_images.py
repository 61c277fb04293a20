import io
import struct
import zlib

import numpy as np
import pillow_heif
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import ExifTags, Image, ImageCms

from video_queue.media.errors import MediaError
from video_queue.media.images import MAX_IMAGE_BYTES, check_image, check_photo, read_photo
from video_queue_tests.media.samples import RED, busy, encode, product

FORMATS = ["JPEG", "PNG", "GIF", "WEBP", "AVIF", "TIFF", "BMP"]
SMALL = {kind: encode(busy((64, 64)), kind) for kind in FORMATS}
FAINT = Image.blend(Image.new("RGB", (400, 400), "white"), product(), 0.1)


def assert_red_on_white(data):
    photo = read_photo(data, 400)
    assert photo.mode == "RGB"
    assert photo.getpixel((200, 200)) == pytest.approx(RED, abs=6)
    assert photo.getpixel((5, 5)) == pytest.approx((255, 255, 255), abs=3)


@pytest.mark.parametrize("kind", FORMATS)
def test_every_format_keeps_its_colours(kind):
    assert_red_on_white(encode(product(), kind))


@pytest.mark.parametrize("kind", ["JPEG", "TIFF"])
def test_cmyk_is_not_inverted(kind):
    assert_red_on_white(encode(product().convert("CMYK"), kind))


@pytest.mark.parametrize("kind", ["PNG", "GIF", "WEBP", "AVIF"])
def test_transparency_becomes_white_not_black(kind):
    assert_red_on_white(encode(product(ground=(0, 0, 0, 0), mode="RGBA"), kind))


def test_a_colour_marked_as_transparent_becomes_white():
    assert_red_on_white(encode(product(ground="blue"), transparency=(0, 0, 255)))


def test_a_white_cut_out_gets_a_ground_that_it_shows_against():
    image = Image.new("LA", (100, 100))
    image.paste((255, 255), (30, 30, 70, 70))
    photo = read_photo(encode(image), 100)
    assert photo.getpixel((50, 50))[0] - photo.getpixel((5, 5))[0] > 25


@pytest.mark.parametrize(("kind", "dtype"), [("PNG", "<u2"), ("TIFF", "<u2"), ("TIFF", ">u2")])
def test_16_bit_grey_is_scaled_not_clipped(kind, dtype):
    image = Image.fromarray(np.full((20, 20), 100 * 257, dtype))
    assert read_photo(encode(image, kind), 20).getpixel((5, 5)) == (100, 100, 100)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
def test_exif_rotation_is_applied(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    photo = read_photo(encode(product((200, 100), (0, 0, 60, 60)), kind, exif=exif), 200)
    assert photo.size == (100, 200)
    assert photo.getpixel((70, 30)) == pytest.approx(RED, abs=8)


def test_a_colour_profile_is_applied():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    red_for_blue = (
        srgb.replace(b"rXYZ", b"____").replace(b"bXYZ", b"rXYZ").replace(b"____", b"bXYZ")
    )
    photo = read_photo(encode(product(), icc_profile=red_for_blue), 400)
    assert photo.getpixel((200, 200)) == pytest.approx(RED[::-1], abs=3)


def test_a_broken_colour_profile_is_ignored():
    assert_red_on_white(encode(product(), "JPEG", icc_profile=b"not a profile"))


@pytest.mark.parametrize("kind", FORMATS)
def test_a_cut_file_is_refused(kind):
    check_image(SMALL[kind])
    with pytest.raises(MediaError):
        check_image(SMALL[kind][: len(SMALL[kind]) * 9 // 10])


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [8_100, 10_000, 60_000])
def test_a_bomb_is_refused_from_its_header(side):
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    png = SMALL["PNG"]
    with pytest.raises(MediaError, match="64 megapixels"):
        check_image(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"\n<!DOCTYPE html><html><body><svg></svg>", "web page"),
        (b'<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>', "SVG"),
        (b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "not supported"),
    ],
)
def test_what_is_not_a_picture_is_named(data, message):
    with pytest.raises(MediaError, match=message):
        check_image(data)


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(MediaError, match="over 32 MB"):
        check_image(SMALL["JPEG"].ljust(MAX_IMAGE_BYTES + 1))


@pytest.mark.filterwarnings("ignore")
@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.sampled_from(FORMATS), st.integers(0, 200), st.binary(min_size=1, max_size=4))
def test_a_damaged_file_is_read_or_refused_in_plain_words(kind, position, junk):
    data = SMALL[kind][:position] + junk + SMALL[kind][position + len(junk) :]
    try:
        photo = read_photo(data, 32)
    except MediaError:
        return
    assert photo.mode == "RGB"
    assert max(photo.size) <= 32


def test_an_iphones_photo_is_read():
    file = io.BytesIO()
    pillow_heif.from_pillow(product((400, 200), (150, 50, 250, 150))).save(file)
    assert check_photo(file.getvalue()) == 2
    assert read_photo(file.getvalue(), 400).getpixel((200, 100)) == pytest.approx(RED, abs=8)


def test_a_pale_product_on_white_is_not_blank():
    assert check_photo(encode(FAINT), may_be_blank=False) == 1


def test_a_photos_shape_is_that_of_the_upright_picture():
    exif = Image.Exif()
    exif[0x0112] = 6
    assert check_photo(encode(product((300, 200)), "JPEG", exif=exif)) == 2 / 3


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (encode(product((1, 1)), "GIF"), "only 1x1 pixels"),
        (encode(busy((5000, 2))), "5,000x2 pixels, too thin"),
        (encode(Image.new("RGBA", (200, 200))), "image is blank"),
        (encode(FAINT, "GIF", save_all=True, append_images=[product()]), "first frame is blank"),
    ],
    ids=["placeholder", "strip", "transparent", "fading in"],
)
def test_a_photo_that_cannot_be_used_is_named_for_what_it_is(data, message):
    with pytest.raises(MediaError, match=message):
        check_photo(data, may_be_blank=False)

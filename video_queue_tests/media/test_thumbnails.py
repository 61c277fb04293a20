import numpy as np
import pytest

from video_queue.media.thumbnails import contact_sheet, storyboard, thumbnail
from video_queue_tests.media.samples import RED, decode, encode, product, write_clip


@pytest.fixture
def clip(tmp_path):
    red = np.full((320, 180, 3), RED, np.uint8)
    return write_clip(tmp_path / "clip", [np.zeros_like(red)] * 2 + [red] * 10)


def test_a_thumbnail_keeps_the_shape_of_its_photo():
    assert decode(thumbnail(encode(product((800, 400))), 100)).shape == (50, 100, 3)


def test_a_contact_sheet_is_a_bounded_grid_that_skips_black_openings(clip):
    one, five, many = (decode(contact_sheet([clip] * count)) for count in (1, 5, 500))
    assert one[100, 60] == pytest.approx(RED, abs=5)
    assert [sheet.shape[:2] for sheet in (one, five, many)] == [(216, 128), (424, 488), (632, 488)]


def test_a_storyboard_shows_every_moment_in_one_row(clip):
    board = decode(storyboard(clip, [0.3, 0.4, 0.5, 0.6, 0.7, 0.8]))
    for place in range(6):
        assert board[160, 98 + 188 * place] == pytest.approx(RED, abs=5)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from video_queue.net.redact import MAX_CHARACTERS, redact


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("cannot get https://a.test/v.mp4?sig=1&b=2 now", "cannot get https://a.test/v.mp4 now"),
        ("postgresql://me:p@ss@db.test/shop", "postgresql://db.test/shop"),
        (r'{"url":"https:\/\/me:pw@a.test\/v?sig=1"}', r'{"url":"https:\/\/a.test\/v"}'),
        ("GET /v.mp4?sig=1 or %2Fv.mp4%3Fsig%3D1", "GET /v.mp4 or %2Fv.mp4"),
        ("bad data:image/jpeg;base64,/9j/4A== here", "bad data:image/jpeg;base64,… here"),
        ("Out of credit?\n\x1b Write to help@a.test", "Out of credit? Write to help@a.test"),
    ],
)
def test_secrets_go_and_the_message_stays(text, expected):
    assert redact(text) == expected


@given(st.text(), st.text(), st.integers(0, 2000))
def test_any_text_comes_out_short_and_without_its_query(before, after, repeats):
    shown = redact(f"{before} https://a.test/v?signature=s3cr3t {after * repeats}")
    assert len(shown) <= MAX_CHARACTERS
    assert "s3cr3t" not in shown

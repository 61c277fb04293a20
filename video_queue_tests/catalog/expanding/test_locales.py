from decimal import Decimal

from babel.numbers import format_currency
from hypothesis import example, given
from hypothesis import strategies as st

from video_queue.catalog.expanding.locales import find_locale, format_price


@given(
    st.from_regex(r"[0-9]{1,12}(\.[0-9]{1,6})?", fullmatch=True),
    st.sampled_from(["USD", "JPY", "KWD", "INR", "CHF", "PLN"]),
    st.sampled_from(["en-US", "pl-PL", "ar-SA", "hi-IN", "de-CH", "es-ES", "fa-IR", "he"]),
)
@example("0", "USD", "en-US")
@example("0.50", "JPY", "en-US")
@example("1000.000", "KWD", "es-ES")
def test_a_price_is_written_exactly_as_the_locale_data_has_it(amount, currency, tag):
    expected = format_currency(
        Decimal(amount), currency, locale=find_locale(tag), decimal_quantization=False
    )
    assert format_price(amount, currency, tag) == expected

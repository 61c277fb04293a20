import pytest

from video_queue.catalog.offers import PriceTag
from video_queue.catalog.spoken import say_line, say_price
from video_queue.model.catalog.products import Price


@pytest.mark.parametrize(
    ("price", "locale", "said"),
    [
        (Price("19.99", None, "USD"), "en-US", "19 dollars and 99 cents"),
        (Price("1.00", None, "USD"), "en-US", "1 dollar"),
        (Price("0.50", None, "USD"), "en-US", "50 cents"),
        (Price("1299.50", None, "GBP"), "en-GB", "1299 pounds 50"),
        (Price("42", None, "USD", is_from=True), "en-GB", "from 42 US dollars"),
        (Price("22.90", None, "PLN"), "pl-PL", "22 złote polskie 90"),
        (Price("19.05", None, "EUR"), "de-DE", "19 Euro 05"),
        (Price("25", None, "PLN"), "pl-PL", "25 złotych polskich"),
        (Price("4.99", None, "EUR", "/kg"), "de-DE", "4 Euro 99 pro Kilogramm"),
        (Price("3", None, "EUR", "/100 ml"), "fr-FR", "3 euros par 100 ml"),
        (Price("1.250", None, "KWD"), "en-US", "1.25 Kuwaiti dinars"),
        (Price("590", None, "THB"), "th-TH", "590 บาทไทย"),
        (Price("42", None, "JPY", is_from=True), "ja-JP", None),
        (Price("42"), "en-US", None),
    ],
)
def test_a_price_is_put_in_words(price, locale, said):
    assert say_price(PriceTag(price), locale)[0] == said


@pytest.mark.parametrize(
    ("line", "locale", "said"),
    [
        ("Holds 350 ml, weighs 1kg.", "en-US", "Holds 350 milliliters, weighs 1 kilogram."),
        ("Save $5, or 20%!", "en-US", "Save 5 dollars, or 20 percent!"),
        ("1,500 W, 2 in 1, 5G, size 10 M", "en-US", "1500 watts, 2 in 1, 5G, size 10 M"),
        ("Kubek 350 ml, 2 l", "pl-PL", "Kubek 350 mililitrów, 2 litry"),
        ("Nur 1.5 kg", "de-DE", "Nur 1,5 Kilogramm"),
    ],
)
def test_units_and_sums_in_a_line_are_spelt_out(line, locale, said):
    assert say_line(line, locale, "USD") == said


def test_a_sum_with_spaces_between_its_thousands_is_one_sum():
    assert say_line("Seulement 1 000 €", "fr-FR", "EUR") == "Seulement 1000 euros"

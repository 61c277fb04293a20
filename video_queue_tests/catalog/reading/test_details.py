"""Ratings, videos, unit prices, the 30-day low, and the discount."""

import pytest

from video_queue.catalog.details import Details, read_details
from video_queue.catalog.offers import Discount, discount
from video_queue.catalog.price_wording import write_discount
from video_queue.catalog.reading import iter_products
from video_queue.model.catalog.products import Offer, Price
from video_queue_tests.catalog.reading.support import (
    IMAGE,
    findings,
    offers,
    read,
    read_plain,
    tags,
    values,
)

EUROS = 'currency = "EUR"'


def details(reading, field):
    return [getattr(read_details(each), field) for each in iter_products(reading.products)]


def test_a_rating_is_shown_only_if_someone_gave_it():
    reading = read_plain(
        **{"Average Rating": ["4,50", "4.8 out of 5 stars", "5", "0", "PG-13", "9/10", "n/a"]},
        Reviews=["1,204", "(12)", "0", "", "many", "3.0", "-"],
    )
    assert details(reading, "rating") == ["4.5", "4.8", None, None, None, None, None]
    assert details(reading, "review_count") == [1204, 12, None, None, None, 3, None]
    assert [found[:2] for found in findings(reading)] == [
        (6, "rating"),
        (6, "review_count"),
        (7, "rating"),
    ]
    assert all(values(reading, "usable"))


def test_ratings_out_of_ten_are_not_shown_as_stars_out_of_five():
    reading = read_plain(rating=["4.5", "9.1"])
    assert details(reading, "rating") == [None, None]
    assert findings(reading) == [(None, "rating", "warning")]


def test_details_are_found_in_a_platforms_export_and_leave_a_templates_column_as_typed():
    header = ["Handle", "Title", "Image Src", "Variant Price", "Rating", "Video URL"]
    rows = [
        ["mug", "Mug", IMAGE, "9", "4,50", "//cdn.example/a b.mp4"],
        ["mug", "", "", "9", "", ""],
    ]
    [product] = iter_products(read([header, *rows], extra_fields=["rating"]).products)
    assert read_details(product) == Details("4.5", video="https://cdn.example/a%20b.mp4")
    assert '"rating":"4,50"' in product.extra


def test_a_product_with_no_details_is_stored_as_if_the_columns_were_not_there():
    blank = read_plain(price=["9"], rating=[""], video=[""], lowest_price=["0.00"])
    assert blank.products.equals(read_plain(price=["9"]).products)


def test_a_barcode_is_the_same_however_a_spreadsheet_saved_it():
    cells = ["036000291452", "36000291452", "'0036000291452", '="0 36000 29145 2"']
    reading = read_plain(EAN=[*cells, "3.6E+10", "00000000", "n/a"])
    assert [each.barcode for [each] in offers(reading)] == ["00036000291452"] * 4 + [None] * 3


def test_the_30_day_low_takes_the_old_prices_place():
    reading = read_plain(
        EUROS,
        price=["70", "70", "70", "70", "100", "7"],
        old_price=["100", "100", "100", "100", "", "10"],
        sale_price=["", "", "", "", "70", ""],
        lowest_price=["", "80", "65", "$80", "90", "800"],
        price_pl=["300 PLN"] * 6,
        old_price_pl=["500 PLN"] * 6,
        lowest_price_pl=["400 PLN", *[""] * 5],
    )
    assert tags(reading, field="old_price") == ["€100.00", "€80.00", None, None, "€90.00", "€10.00"]
    assert [discount(each, "").percent for each in offers(reading)] == [30, 12, 0, 0, 22, 30]
    assert [discount(each, "pl").percent for each in offers(reading)[:2]] == [25, 40]
    assert details(reading, "lowest_price_lists") == [("pl",), ("",), (), (), ("",), ()]


def test_a_unit_price_needs_a_unit_and_must_be_true_of_every_offer():
    reading = read_plain(
        EUROS,
        price=["2,50"] * 6,
        sale_price=["", "", "2", "", "", ""],
        unit_price=["1,20 € / 100 ml", "5", "5 €/kg", "5 USD/kg", "5 €/kg", "4 €/kg"],
        item_group_id=["", "", "", "", "G", "G"],
    )
    assert details(reading, "unit_price") == [Price("1.20", None, "EUR", "/100 ml"), *[None] * 4]
    assert findings(reading) == [(row, "unit_price", "warning") for row in (3, 4, 5)]


def test_unit_price_is_the_price_where_the_file_has_no_other():
    reading = read_plain(EUROS, **{"Unit Price": ["5 €/kg"]})
    assert (tags(reading), details(reading, "unit_price")) == (["€5.00/kg"], [None])


def offer(amount, old=None, in_stock=True, currency="EUR"):
    return Offer("A", {"": amount and Price(amount, old, currency)}, in_stock=in_stock)


@pytest.mark.parametrize(
    ("listed", "percent", "text"),
    [
        ([offer("70.01", "100")], 29, "−29%"),
        ([offer("99.50", "100")], 0, ""),
        ([offer("70", "100"), offer("35", "50"), offer("0")], 30, "−30%"),
        ([offer("80", "100"), offer("70", "100")], 20, "up to −30%"),
        ([offer("80", "100"), offer("30", "100", in_stock=False)], 20, "−20%"),
        ([offer("70", "100"), offer("100")], 0, ""),
        ([offer("70", "100"), offer(None)], 0, ""),
        ([offer("70", "100", currency=None)], 0, ""),
    ],
)
def test_a_discount_is_true_of_every_offer(listed, percent, text):
    found = discount(listed, "")
    assert (found.percent, write_discount(found, "en-US")) == (percent, text)


def test_a_discount_is_written_as_its_locale_does():
    written = [write_discount(Discount(20, 30), locale) for locale in ("de-DE", "tr-TR", "ja-JP")]
    assert written == ["bis zu −30\xa0%", "−%20", "−20%"]

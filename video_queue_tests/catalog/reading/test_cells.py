import json

import pytest

from video_queue.catalog.offers import read_offers
from video_queue.catalog.reading import PRODUCTS, iter_products
from video_queue.catalog.reading.links import main_image
from video_queue.catalog.reading.text import one_line, paragraphs
from video_queue.catalog.schemas import from_parquet, to_parquet
from video_queue.model.catalog.products import Product
from video_queue_tests.catalog.reading.support import (
    IMAGE,
    findings,
    read,
    read_plain,
    rejection,
    values,
)


def test_ids_are_kept_as_typed():
    ids = ["0017", "17", "90.750", "NA", "0", "null", "1e5", "#1001"]
    reading = read_plain(id=ids)
    assert values(reading, "id") == ids
    assert reading.problems == []


def test_an_id_guarded_from_a_spreadsheet_is_unwrapped():
    assert values(read_plain(id=['="0017"']), "id") == ["0017"]


def test_an_id_rounded_by_a_spreadsheet_is_reported():
    reading = read_plain(id=["4,687E+11", "4.00638E+12", "A1"])
    assert values(reading, "usable") == [False, False, True]
    assert findings(reading) == [(2, "id", "invalid_row"), (3, "id", "invalid_row")]
    assert "spreadsheet" in reading.problems[0].reason


@pytest.mark.parametrize(("ids", "rows"), [(["A", " "], [3]), (["é", "B", "e\u0301 "], [2, 4])])
def test_a_blank_or_repeated_id_rejects_the_import(ids, rows):
    reading = read_plain(id=ids)
    assert findings(reading) == [(row, "id", "reject_import") for row in rows]
    assert reading.rejected
    assert len(reading.products) == len(ids)


def test_a_product_needs_a_name_and_an_image():
    reading = read_plain(name=["", "<p> </p>", "#REF!", "Mug", "Mug"], image_url=[*[IMAGE] * 4, ""])
    assert findings(reading) == [
        *[(row, "name", "invalid_row") for row in (2, 3, 4)],
        (6, "image", "invalid_row"),
    ]
    assert values(reading, "usable") == [False, False, False, True, False]


def test_bad_image_addresses_are_invalid():
    bad = ["not a url", "htp://a.example/b.jpg", "http://", "https:/a.example/b.jpg", "/etc/a.jpg"]
    bad += ["http://a b.example/c", "http://a.example:99999/", "file:///a.jpg", r"C:\a.jpg"]
    bad += ["http//a.example/b.jpg", "data:image/png;base64,AAAA", "http://[oops/a.jpg"]
    good = ["photos/my mug.jpg", "http://127.0.0.1:8080/a", "http://[::1]/a", "https://ü.example"]
    reading = read_plain(image_url=bad + good)
    assert values(reading, "usable") == [False] * len(bad) + [True] * len(good)
    assert len(reading.problems) == len(bad)


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("https://a.example/1.jpg, https://a.example/2.jpg", "https://a.example/1.jpg"),
        ("https://a.example/1 https://a.example/2", "https://a.example/1"),
        ("https://a.example/w_5,h_5/1|https://a.example/2", "https://a.example/w_5,h_5/1"),
        ("https://a.example/get/https://b.example/1", "https://a.example/get/https://b.example/1"),
        ("https://a.example/red, big 100%.jpg", "https://a.example/red,%20big%20100%25.jpg"),
        ("https://a.example/a%20b c.jpg", "https://a.example/a%20b%20c.jpg"),
        ("https://a.example/e\u0301.jpg", "https://a.example/e%CC%81.jpg"),
        ("https://a.example/1.jpg?w=1&amp;h=2&#038;q=3", "https://a.example/1.jpg?w=1&h=2&q=3"),
        ("//a.example/1.jpg", "https://a.example/1.jpg"),
        ("www.a.example/1.jpg", "https://www.a.example/1.jpg"),
        ('["https://a.example/1", "https://a.example/2"]', "https://a.example/1"),
        ('=IMAGE("https://a.example/1")', "https://a.example/1"),
        ("1.jpg (https://a.example/1)", "https://a.example/1"),
        ("/m/b/1.jpg,/m/b/2.jpg", "https://base.example/media/m/b/1.jpg"),
        (r"photos\mug #2.jpg; other.jpg", "https://base.example/media/photos/mug%20%232.jpg"),
    ],
)
def test_the_main_image_is_the_first_address_in_the_cell(cell, expected):
    assert main_image(cell, "https://base.example/media/") == expected


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("<p>One&nbsp;<b>two</b></p><ul><li>3 &lt; 4</li></ul>", "One two\n3 < 4"),
        ('<p class="[&>*]:mt-2" style="">a<br/>b</p>', "a\nb"),
        ("<style>p{}</style><!-- note -->Text<script>x<1</script>", "Text"),
        ("<tr><td>Size</td><td>L</td></tr>", "Size L"),
        ("&lt;p&gt;Fish &amp;amp; chips&lt;/p&gt;", "Fish & chips"),
        ("Cable <USB-C>, a<b, Cut&notch, R&D;", "Cable <USB-C>, a<b, Cut&notch, R&D;"),
        ("&lt;b&gt; means bold", "<b> means bold"),
        ("a\r\n\r\n  b&#0;&#8238;", "a\nb\ufffd"),
    ],
)
def test_markup_becomes_plain_text(cell, expected):
    assert paragraphs(cell) == expected


@pytest.mark.parametrize("opening", ["<p ", '<p "', "<!--", "<style ", "&a", "<a:"])
def test_a_long_run_of_broken_markup_is_read(opening):
    assert one_line("Mug " + opening * 50_000).startswith("Mug")


def test_names_are_one_line_of_nfc_text_without_control_characters():
    names = ["Cafe\u0301\tmug\x00", "\x1b[31mCafé\x1b[0m\nmug", "Café\xa0mug", "Caf&eacute;  mug"]
    assert values(read_plain(name=[*names, "👩\u200d💻"]), "name") == [
        *["Café mug"] * 4,
        "👩\u200d💻",
    ]


def test_priority_is_a_whole_number():
    reading = read_plain(priority=["5", "", "-1", "+2.0", "high", "9" * 12])
    assert values(reading, "priority") == [5, 0, -1, 2, 0, 0]
    assert findings(reading) == [(6, "priority", "warning"), (7, "priority", "warning")]


def test_a_hidden_product_is_skipped_for_that_reason_alone():
    reading = read_plain(status=["Draft", "", "active"], image_url=["", IMAGE, IMAGE])
    assert findings(reading) == [(2, "status", "skipped")]
    assert values(reading, "usable") == [False, True, True]


def test_templates_can_use_other_columns_by_name():
    text = (
        f"id,name,image,Main Colour,Fabric,row\nA,Mug,{IMAGE},<b>Red</b>,,7\nB,Cap,{IMAGE},,Wool,"
    )
    plan = 'source.columns = { material = "Fabric" }'
    reading = read(text, plan, extra_fields=["main_colour", "material", "absent"])
    extra = [json.loads(each) for each in values(reading, "extra")]
    assert extra == [{"main_colour": "Red"}, {"material": "Wool"}]
    assert reading.columns["main_colour"] == "Main Colour"
    assert "absent" not in reading.columns


def test_a_template_can_use_a_field_by_our_name_for_it():
    reading = read(f"Handle,Title,Image Src,Variant SKU\nmug,Mug,{IMAGE},M-1", extra_fields=["sku"])
    assert values(reading, "extra") == ['{"sku":"M-1"}']


def test_usable_products_meet_the_published_schema():
    reading = read_plain(name=["Mug", ""], price=["5 EUR", ""])
    assert len(PRODUCTS.validate(reading.products[reading.products["usable"]])) == 1
    assert tuple(reading.products) == Product._fields
    assert all(column.description for column in PRODUCTS.columns.values())


def test_a_rejected_file_has_an_empty_frame_of_the_same_shape():
    reading = read("")
    assert "empty" in rejection(reading).reason
    assert PRODUCTS.validate(reading.products).empty


def test_a_placeholder_for_no_group_joins_no_products():
    reading = read_plain(item_group_id=["0", "0", "N/A", "N/A", "-", "-", "g", "g"])
    assert values(reading, "id") == [*(f"P{n}" for n in range(6)), "g"]


def test_a_size_in_angle_brackets_is_not_markup():
    reading = read_plain(name=["Shirt <S>", "<B>Shirt</B>", "\u200b"])
    assert values(reading, "name") == ["Shirt <S>", "Shirt", None]


def test_a_long_run_of_accents_is_broken_up_before_it_is_normalized():
    [text] = values(read_plain(description=["x" + "\u0301\u0316" * 500]), "description")
    runs = text.split("\u034f")
    assert (sum(map(len, runs)), max(map(len, runs))) == (1001, 101)


def test_a_snapshot_of_the_first_release_opens_with_todays_columns():
    products = read_plain(id=["A"]).products
    stored = to_parquet(products.drop(columns=["further_images", "offers"]))
    [product] = iter_products(PRODUCTS.validate(from_parquet(stored)))
    assert product.further_images == "[]"
    assert [offer.id for offer in read_offers(product.offers)] == ["A"]

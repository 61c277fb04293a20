import bz2
import csv
import gzip
import io
import zipfile
from datetime import datetime

import pytest

from video_queue.catalog.reading.files import opening
from video_queue.catalog.reading.limits import MAX_COLUMNS, MAX_ROW_CHARACTERS
from video_queue.catalog.reading.rows import table
from video_queue_tests.catalog.reading.support import (
    HEADER,
    IMAGE,
    as_csv,
    as_xlsx,
    findings,
    read,
    rejection,
    values,
)

ROWS = [HEADER, ["A", 'Mug, "big"', IMAGE, "9.99"], ["B", "Cap", IMAGE, "5"]]
TEXT = as_csv(ROWS)
PRODUCTS = [("A", 'Mug, "big"', "9.99"), ("B", "Cap", "5")]

SAVED_AS = {
    "gzipped": (gzip.compress(TEXT.encode()), [2, 3]),
    "old Mac line ends": (as_csv(ROWS, line_end="\r"), [2, 3]),
    "a sep= line": ("\ufeffsep=~\r\n" + as_csv(ROWS, "~"), [2, 3]),
    "title rows": ("Spring; all products; by name\n\nProduct,Price\n" + TEXT, [5, 6]),
    "blank lines around a byte order mark": ("\n \ufeff" + TEXT.replace("id", '"id"'), [3, 4]),
    "header case and spaces": (TEXT.replace("id,name,image_url", " ID ,Name*,Image URL"), [2, 3]),
    "empty rows": (TEXT.replace("\nB", "\n\n,,,\n  \nB") + ",,,\n\x1a", [2, 6]),
    "a space after each separator": (TEXT.replace('A,"', 'A, "').replace(",h", ", h"), [2, 3]),
    "a separator after each product": (as_csv([HEADER, *([*r, ""] for r in ROWS[1:])]), [2, 3]),
    "a repeated header": (as_csv([*ROWS[:2], HEADER, ROWS[2]]), [2, 4]),
    "a workbook with a title": (as_xlsx([["Notes"]], [["Spring"], [], *ROWS]), [4, 5]),
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_a_file_reads_the_same_however_it_was_saved(how):
    content, rows = SAVED_AS[how]
    reading = read(content)
    assert values(reading, "id", "name", "price") == PRODUCTS
    assert values(reading, "row") == rows
    assert reading.problems == []


def test_a_cell_of_several_lines_is_one_row():
    reading = read([HEADER, ["A", "Big\nmug", IMAGE, "5"], ["B", "", IMAGE, "5"]])
    assert findings(reading) == [(3, "name", "invalid_row")]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("cp1252", "Crème brûlée à la française, préparée avec des œufs frais"),
        ("cp1251", "Большая керамическая кружка для чая и кофе"),
        ("cp932", "大きな陶器のマグカップ、お茶とコーヒーに"),
    ],
)
def test_an_older_encoding_is_inferred_and_named(encoding, name):
    reading = read(as_csv([HEADER, ["A", name, IMAGE, "5"]]).encode(encoding))
    assert values(reading, "name") == [name]
    assert [(p.value, p.action) for p in reading.problems] == [(reading.encoding, "warning")]


def test_utf_8_is_recognised_when_its_first_accent_comes_late():
    rows = [[str(n), "Mug " * 300, IMAGE, "5"] for n in range(200)]
    assert values(read([HEADER, *rows, ["Z", "Café", IMAGE, "5"]]), "name")[-1] == "Café"


@pytest.mark.parametrize("encoding", ["utf-8", "no-such-encoding", "hex"])
def test_an_encoding_that_does_not_fit_is_named(encoding):
    reading = read(TEXT.replace("Cap", "Café").encode("cp1252"), f'source.encoding = "{encoding}"')
    assert rejection(reading).value == encoding


@pytest.mark.parametrize("row", [f"X,Mug, large,{IMAGE},5", f"X,Mug, large,{IMAGE},"])
def test_a_row_with_more_cells_than_the_header_is_reported_and_not_shifted(row):
    reading = read(TEXT + row)
    assert findings(reading) == [(4, None, "invalid_row")]
    assert values(reading, "id", "name", "image", "usable")[2] == ("X", None, None, False)


def test_a_short_row_is_pointed_out():
    assert findings(read(TEXT + f"X,Mug,{IMAGE}")) == [(4, None, "warning")]


@pytest.mark.parametrize("last_row", [",Total,,14.99", "TOTAL:,,,14.99", ",,,14.99", "```"])
def test_rows_of_units_and_totals_are_not_products(last_row):
    reading = read(TEXT.replace("\nA", "\n,,,$\nA") + last_row)
    assert values(reading, "id") == ["A", "B"]
    assert findings(reading) == [(2, None, "skipped"), (5, None, "skipped")]


@pytest.mark.parametrize("rest", ["", f'\nY,Cap,{IMAGE},5\nZ,"Hat",{IMAGE},5\n'])
def test_an_unclosed_quote_rejects_the_file_rather_than_swallow_products(rest):
    problem = rejection(read(TEXT + f'X,"Mug,{IMAGE},5' + rest))
    assert problem.row == 4
    assert "quotation mark" in problem.reason


def test_a_stray_quote_within_one_row_harms_no_other():
    reading = read(TEXT + f'X,"Big" mug,{IMAGE},5\nY,12" pan,{IMAGE},5')
    assert values(reading, "name")[2:] == ["Big mug", '12" pan']


@pytest.mark.parametrize(
    ("content", "plan", "words"),
    [
        (",".join(HEADER), "", "no products"),
        ("id,name\nA,Mug", "", "No image column"),
        (f"A,Mug,{IMAGE}\nB,Cap,{IMAGE}", "", "no header row"),
        (f"id,name,image,price,Price\nA,Mug,{IMAGE},5,6", "", "Two columns"),
        (TEXT, 'source.columns = { image = "image_uri" }', "Did you mean 'image_url'"),
        (TEXT, 'source.columns = { imag = "image_url" }', "Did you mean 'image'"),
        (bz2.compress(str(list(range(2000))).encode()), "", "Unpack it"),
        (gzip.compress(TEXT.encode(), mtime=0)[:-9], "", "cut off"),
        (gzip.compress(b" " * 20 * 1024**2, mtime=0), "", "unpacks"),
        ("<!DOCTYPE html><title>Sign in</title>", "", "web page"),
        ('{"products": [{"id": 1', "", "not valid JSON"),
        ('{"products": 5}', "", "no list of products"),
        ("<rss><item><title>Salt & pepper</title></item></rss>", "", "an & that"),
        ("<rss>\n<item><title>Mat &ndash; grey</title></item></rss>", "", "Line 2"),
        (as_xlsx(ROWS)[:2000], "", "not a readable .xlsx"),
        ("<?xml version='1.0'?><rss><item><id>1", "", "well-formed"),
        ("<?xml version='1.0'?><shop/>", "", "no product feed"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_refusal_names_its_cause(content, plan, words):
    assert words in rejection(read(content, plan)).reason


def test_the_plan_names_columns_and_can_turn_one_off():
    plan = 'source.columns = { id = "Nr.", name = "what", image = "Look", status = "" }'
    reading = read(f"Nr.;What;Look;id;Status\nA;Mug;{IMAGE};7;0", plan)
    assert values(reading, "id", "name", "usable") == [("A", "Mug", True)]
    assert reading.columns == {"id": "Nr.", "name": "What", "image": "Look"}


def test_a_file_without_a_header_is_read_by_column_number():
    plan = 'source.columns = { id = "#1", name = "#2", image = "#3", price = "#4" }'
    reading = read(as_csv(ROWS[1:], ";"), plan)
    assert values(reading, "id", "name", "price") == PRODUCTS
    assert values(reading, "row") == [1, 2]


def test_workbook_cells_are_read_as_they_are_shown():
    def pad_first_id(book):
        book.active["A2"].number_format = "0000"

    rows = [
        [*HEADER, "sale_price", "sale_end", "active"],
        [17, "Mug", IMAGE, 0.1 + 19.89, 15, datetime.fromisoformat("2027-01-02"), True],
        [468700000123, "Cap", IMAGE, 5.0, None, None, False],
        [12345678901234567, "Hat", IMAGE, 5],
    ]
    reading = read(as_xlsx(rows, change=pad_first_id))
    assert values(reading, "id", "price")[:2] == [("0017", "19.99"), ("468700000123", "5")]
    assert findings(reading) == [(3, "published", "skipped"), (4, "id", "invalid_row")]


def test_a_workbooks_price_takes_its_currency_and_rounding_from_its_format():
    cases = {
        (19.99, "#,##0.00 [$€-407]"): ("19.99", "EUR"),
        (79, '_-* #,##0.00\\ "zł"_-;\\-* #,##0.00'): ("79", "PLN"),
        (24.5877, "0.00"): ("24.59", "KWD"),
        (19.99, "0"): ("19.99", "KWD"),
        (12.375, "General"): ("12.375", "KWD"),
        (0.2, "0%"): (None, "KWD"),
    }

    def format_prices(book):
        for row, (_, number_format) in enumerate(cases, 2):
            book.active.cell(row, 4).number_format = number_format

    rows = [HEADER, *([n, "Mug", IMAGE, price] for n, (price, _) in enumerate(cases))]
    reading = read(as_xlsx(rows, change=format_prices), 'currency = "KWD"\nsource.decimal = ","')
    assert values(reading, "price", "currency") == list(cases.values())


def test_rows_caught_between_two_stray_quotation_marks_are_reported():
    reading = read('id,name,image,price\n1,"Mug,a.jpg,10\n2,TV 55",b.jpg,999\n3,Cap,c.jpg,5\n')
    assert values(reading, "id", "usable") == [("1", False), ("3", True)]
    assert findings(reading) == [(2, "name", "invalid_row")]


def test_a_second_sheet_of_products_is_not_passed_over_in_silence():
    reading = read(as_xlsx(ROWS, ROWS[:2]))
    assert len(reading.products) == 2
    assert [(p.value, p.action) for p in reading.problems] == [("Sheet1", "warning")]


@pytest.mark.parametrize(
    ("opening_tags", "offer", "closing_tags"),
    [
        ("<rss {}><channel><title>Shop</title>", "item", "</channel></rss>"),
        ('<feed xmlns="http://www.w3.org/2005/Atom" {}>', "entry", "</feed>"),
    ],
)
def test_an_xml_feed_gives_each_offers_own_elements(opening_tags, offer, closing_tags):
    start = opening_tags.format('xmlns:g="http://base.google.com/ns/1.0"')
    reading = read(f"""
<?xml version="1.0"?>{start}
<{offer}><id>urn:1</id><g:id>A</g:id><title><![CDATA[Mug & lid]]></title>
  <g:shipping><g:price>4.00 USD</g:price></g:shipping><g:price>9.99 USD</g:price></{offer}>
<{offer}><g:id>B</g:id><g:title>Cap</g:title><g:image_link>{IMAGE}</g:image_link></{offer}>
{closing_tags}""")
    assert values(reading, "id", "name", "price", "usable") == [
        ("A", "Mug & lid", "9.99", False),
        ("B", "Cap", None, True),
    ]


@pytest.mark.parametrize(
    ("declared", "actual", "name"),
    [
        ("ISO-8859-2", "iso-8859-2", "Żółta łódka"),
        ("windows-1251", "cp1251", "Чай"),
        ("Shift_JIS", "shift_jis", "湯呑"),
        ("ISO-8859-1", "cp1252", "Œuf à 5 €"),
        ("ISO-8859-1", "utf-8", "Żółta łódka"),
    ],
)
def test_xml_is_read_in_the_encoding_that_it_declares_unless_it_is_unicode(declared, actual, name):
    item = f"<item><id>a</id><title>{name}</title><image_link>{IMAGE}</image_link></item>"
    reading = read(f'<?xml version="1.0" encoding="{declared}"?><rss>{item}</rss>'.encode(actual))
    assert (values(reading, "name"), reading.problems) == ([name], [])


def test_a_long_cell_is_read_without_raising_the_limit_of_the_csv_module():
    limit = csv.field_size_limit()
    reading = read([[*HEADER, "description"], ["A", "Mug", IMAGE, "5", "x" * (limit + 1)]])
    assert len(values(reading, "description")[0]) == limit + 1
    assert csv.field_size_limit() == limit


def test_xml_entities_are_not_expanded():
    feed = (
        '<?xml version="1.0"?><!DOCTYPE r [<!ENTITY a "aa">]><rss><item><id>&a;</id></item></rss>'
    )
    assert "EntitiesForbidden" in rejection(read(feed)).value


def test_a_file_over_the_size_limit_is_refused(monkeypatch):
    monkeypatch.setattr(opening, "MAX_FILE_BYTES", len(TEXT) - 1)
    assert "bytes" in rejection(read(TEXT)).reason


@pytest.mark.parametrize("save", [as_csv, as_xlsx])
def test_rows_are_read_up_to_the_limit_and_refused_past_it(monkeypatch, save):
    monkeypatch.setattr(table, "MAX_ROWS", 3)
    assert not read(save(ROWS)).rejected
    assert "3 rows" in rejection(read(save([*ROWS, ["C", "Hat", IMAGE, "5"]]))).reason


def test_a_row_that_is_too_wide_or_too_long_is_refused():
    assert "columns" in rejection(read(TEXT + "," * MAX_COLUMNS)).reason
    assert "characters" in rejection(read(TEXT + "x" * (MAX_ROW_CHARACTERS + 1))).reason


def test_a_workbook_that_unpacks_to_far_more_than_its_size_is_refused():
    packed = io.BytesIO(as_xlsx(ROWS))
    with zipfile.ZipFile(packed, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/worksheets/sheet2.xml", b" " * 20 * 1024**2)
    assert "unpacks" in rejection(read(packed.getvalue())).reason


def test_a_workbook_with_a_cell_in_its_far_corner_is_refused():
    def fill_corner(book):
        book.active["XFD100000"] = "x"

    assert "columns" in rejection(read(as_xlsx(ROWS, change=fill_corner))).reason

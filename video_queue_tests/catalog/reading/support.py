"""Small catalogs, built in the shapes that real exports have."""

import csv
import io
from datetime import UTC, datetime

import openpyxl

from video_queue.catalog.expanding.values import ProductValues
from video_queue.catalog.offers import read_offers
from video_queue.catalog.reading import iter_products, read_catalog
from video_queue.plan.parsing import parse_plan

NOW = datetime(2027, 3, 15, 12, tzinfo=UTC)
IMAGE = "https://shop.example/a.jpg"
HEADER = ["id", "name", "image_url", "price"]


def as_csv(rows, separator=",", line_end="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=line_end).writerows(rows)
    return out.getvalue()


def as_xlsx(*sheets, change=lambda book: None):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    change(book)
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()


def read(content, plan="", extra_fields=(), now=NOW, translations=None):
    if isinstance(content, list):
        content = as_csv(content)
    data = content.encode() if isinstance(content, str) else content
    return read_catalog(data, parse_plan(plan.encode()), now, extra_fields, translations)


def read_plain(plan="", **columns):
    """Read a plain file with the given columns. The required ones are filled in."""
    count = len(next(iter(columns.values())))
    required = {"id": [f"P{n}" for n in range(count)], "name": ["Mug"] * count}
    columns = required | {"image_url": [IMAGE] * count} | columns
    return read([list(columns), *zip(*columns.values(), strict=True)], plan)


def values(reading, *fields):
    """One field of every product, or a tuple of several."""
    rows = [tuple(getattr(p, field) for field in fields) for p in iter_products(reading.products)]
    return [row[0] for row in rows] if len(fields) == 1 else rows


def offers(reading):
    return [read_offers(each) for each in values(reading, "offers")]


def tags(reading, locale="en-US", field="price"):
    """Each product's price as a video in the locale shows it."""
    products = iter_products(reading.products)
    return [ProductValues(product, {}).shown(locale)[1][field] for product in products]


def findings(reading):
    return [(problem.row, problem.field, problem.action) for problem in reading.problems]


def rejection(reading):
    assert reading.rejected
    return next(problem for problem in reading.problems if problem.action == "reject_import")

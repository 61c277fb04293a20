"""A product as read from a merchant's file, and what the report says about it."""

from enum import StrEnum
from typing import NamedTuple


class Product(NamedTuple):
    """One row of a products frame. Prices are plain decimal text, such as `1299.00`."""

    row: int
    id: str
    name: str | None
    description: str | None
    price: str | None
    old_price: str | None
    currency: str | None
    image: str | None
    category: str | None
    brand: str | None
    priority: int
    # JSON lists of text: the variants' SKUs, and the ids that sales channels know the offers by.
    skus: str
    offer_ids: str
    # JSON: {locale or language: {name, description, category, price, old_price, currency}}.
    translations: str
    # JSON: the other columns that the plan's templates use, by the name they use.
    extra: str
    # False for an invalid or skipped product, which makes no jobs.
    usable: bool


class Action(StrEnum):
    REJECT_IMPORT = "reject_import"
    INVALID_ROW = "invalid_row"
    COPY_REVIEW = "copy_review"
    INVALID_EXPANSION = "invalid_expansion"
    NORMALIZED = "normalized"
    IMAGE_REVIEW = "image_review"
    SKIPPED = "skipped"
    UNTRANSLATED = "untranslated"
    WARNING = "warning"


class Problem(NamedTuple):
    """One line of the report. `row` is numbered as a spreadsheet shows it."""

    row: int | None
    field: str | None
    value: str | None
    reason: str
    action: Action

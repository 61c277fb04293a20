"""What the reader learns of only some products, such as a rating, a unit price or a doubt."""

from typing import Any, NamedTuple

import orjson

from video_queue.model.catalog.products import Price, Product

# The details are stored in `Product.extra`, under the one name that no column can have.
_KEY = ""


class Details(NamedTuple):
    """What an ad may show is missing unless the file states it and it is true of every offer."""

    # Out of 5, as plain decimal text.
    rating: str | None = None
    review_count: int | None = None
    # A URL, or a path inside the file's folder.
    video: str | None = None
    # Such as 4.99 EUR "/kg". It goes with the file's own prices, and with no locale's.
    unit_price: Price | None = None
    # The keys of `Offer.prices` under which the old price is the lowest of the last 30 days.
    lowest_price_lists: tuple[str, ...] = ()
    # The characters of its texts that an inferred encoding may have made.
    garbled: str = ""
    # The fields that the file gives only in other languages, and whose text is one of those.
    borrowed: tuple[str, ...] = ()
    # The templates that have ended, or whose `top` it is not in.
    excluded: tuple[str, ...] = ()
    # The templates whose `top` it has left, and for which it keeps the footage that was bought.
    kept: tuple[str, ...] = ()


def read_details(product: Product) -> Details:
    stored = orjson.loads(product.extra).get(_KEY)
    if stored is None:
        return Details()
    values: list[Any] = [tuple(v) if isinstance(v, list) else v for v in orjson.loads(stored)]
    found = Details(*values)
    return found._replace(unit_price=found.unit_price and Price(*found.unit_price))


def with_details(extra: str, details: Details) -> str:
    """Add the details to the text of `Product.extra`, which stays as it is if there are none."""
    if not any(details):
        return extra
    stored = orjson.dumps(details, default=tuple).decode()
    return orjson.dumps(orjson.loads(extra) | {_KEY: stored}).decode()

"""What an ad can say of a product besides its texts and price: a discount, a rating, a last day."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import Any
from zoneinfo import ZoneInfo

from babel.numbers import format_decimal

from video_queue.catalog.details import Details
from video_queue.catalog.expanding.locales import find_locale
from video_queue.catalog.expanding.notes import write_last_day, write_lowest_price
from video_queue.catalog.expanding.templates import SALE_PERCENT
from video_queue.catalog.offers import PriceTag, discount, price_list_for
from video_queue.catalog.price_wording import write_discount, write_price
from video_queue.model.catalog.products import BASE_PRICES, Offer


def element_values(offers: Sequence[Offer], details: Details, locale: str) -> dict[str, Any]:
    """Return the fields that these elements add to `local`, and `sale.percent`."""
    price_list, babel = price_list_for(offers, locale), find_locale(locale) or "en"
    found = discount(offers, price_list)
    stars, count = _stars(details), details.review_count
    unit_price = details.unit_price if price_list == BASE_PRICES else None
    return {
        SALE_PERCENT: found.percent,
        "discount": write_discount(found, locale),
        "rating": format_decimal(stars, "0.0", locale=babel) if stars else None,
        "review_count": format_decimal(count, locale=babel) if count else None,
        "unit_price": write_price(PriceTag(unit_price), locale)[0] if unit_price else None,
    }


def rating_fields(values: dict[str, Any], details: Details) -> dict[str, Any]:
    """Return the overlay's stars and the words beside them, or nothing if there is no rating."""
    if not (stars := _stars(details)):
        return {}
    count = values["review_count"]
    return {"rating": float(stars), "reviews": values["rating"] + (f" ({count})" if count else "")}


def lowest_price_note(
    offers: Sequence[Offer], details: Details, old_price: str | None, locale: str
) -> str | None:
    is_lowest = details.lowest_price_lists and (
        price_list_for(offers, locale) in details.lowest_price_lists
    )
    return write_lowest_price(old_price, locale) if old_price and is_lowest else None


def last_day_note(offers: Sequence[Offer], locale: str, zone: str | None) -> str | None:
    """Return the last day of the first of the offers' sales to end, if the file dates one."""
    dated = [offer for offer in offers if offer.changes_at]
    price_list = price_list_for(offers, locale) if dated else BASE_PRICES
    ends = [
        datetime.fromisoformat(offer.changes_at)
        for offer in dated
        if offer.changes_at and (price := offer.prices.get(price_list)) and price.old_amount
    ]
    if not ends:
        return None
    last = min(ends) - timedelta(seconds=1)
    if zone:
        last = last.astimezone(ZoneInfo(zone))
    elif not last.utcoffset():
        # The shop may be up to 12 hours behind UTC, and the day must not be too late for it.
        last = last.astimezone(UTC) - timedelta(hours=12)
    return write_last_day(last.date(), locale)


def _stars(details: Details) -> Decimal | None:
    """A rating is rounded down, so that an ad never claims more than the shop does."""
    return Decimal(details.rating) * 10 // 1 / 10 if details.rating else None

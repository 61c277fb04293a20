"""Which prices a video states, and the offers of which they are true."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from video_queue.catalog.expanding.compiled_plan import LocalizedVariant
from video_queue.catalog.expanding.templates import Field
from video_queue.catalog.offers import first_price, is_same_price, price_list_for, price_tag
from video_queue.model.catalog.products import BASE_PRICES, Offer


class StatedPrices(NamedTuple):
    # The price tag, or `local.price` in a text. It may be a "from" price.
    local_tag: bool = False
    # `product.price` in a text: the lowest in stock, as a bare number.
    bare_tag: bool = False
    # In the prompt, and so perhaps in the footage: the first offer's.
    local_in_prompt: bool = False
    bare_in_prompt: bool = False


def stated_prices(variant: LocalizedVariant) -> StatedPrices:
    def has_price(fields: Iterable[Field], scope: str) -> bool:
        return any(f.scope == scope and f.name in ("price", "old_price") for f in fields)

    places = variant.shown_fields | variant.spoken_fields, variant.prompt_fields
    return StatedPrices(*(has_price(p, scope) for p in places for scope in ("local", "product")))


def price_test(
    stated: StatedPrices, offers: Sequence[Offer], locale: str
) -> Callable[[Offer], bool]:
    """Whether all that such a video says of the price is true of one of these offers."""
    local = price_list_for(offers, locale)
    tag = price_tag(offers, local) if stated.local_tag else None
    bare = price_tag(offers, BASE_PRICES) if stated.bare_tag else None
    exact = (
        (BASE_PRICES, bare and bare.price._replace(is_from=False)),
        (local, first_price(offers, local) if stated.local_in_prompt else None),
        (BASE_PRICES, first_price(offers, BASE_PRICES) if stated.bare_in_prompt else None),
    )

    def is_true(offer: Offer) -> bool:
        # A price with no currency is never shown.
        if tag and tag.price.currency and not tag.is_true_for(offer.prices.get(local)):
            return False
        return all(is_same_price(price, offer.prices.get(key)) for key, price in exact if price)

    return is_true

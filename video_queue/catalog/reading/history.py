"""What a catalog's earlier files have shown, and one file alone cannot."""

from collections.abc import Iterable, Iterator, Set
from decimal import Decimal
from types import MappingProxyType
from typing import NamedTuple, Self

from video_queue.catalog.reading.rows.colours import KnownColours
from video_queue.model.catalog.products import BASE_PRICES, Offer, Price


class PricePair(NamedTuple):
    """An offer at its usual price, and a price in a locale. Sales do not change either."""

    offer_id: str
    amount: str
    locale: str
    local_amount: str

    @classmethod
    def of(cls, offer_id: str, base: Price, locale: str, local: Price) -> Self:
        return cls(offer_id, _usual(base), locale, _usual(local))


class History(NamedTuple):
    colours: KnownColours = MappingProxyType({})
    # Local prices that were given for a cheaper variant of the offer's product.
    mismatches: Set[PricePair] = frozenset()


def mismatches_among(offers: Iterable[Offer]) -> Iterator[PricePair]:
    """`offers` are one product's."""
    priced = [(offer, base) for offer in offers if (base := offer.prices.get(BASE_PRICES))]
    for first, least in priced[:1]:
        for offer, base in priced:
            is_dearer = Decimal(_usual(base)) > Decimal(_usual(least))
            for locale, local in first.prices.items():
                if local and is_dearer and not offer.prices.get(locale):
                    yield PricePair.of(offer.id, base, locale, local)


def _usual(price: Price) -> str:
    return f"{Decimal(price.old_amount or price.amount).normalize():f}"

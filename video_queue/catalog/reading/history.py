"""What a catalog's earlier files have shown, and one file alone cannot."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from types import MappingProxyType
from typing import NamedTuple

from video_queue.catalog.reading.rows.colours import KnownColours
from video_queue.model.catalog.products import BASE_PRICES, Offer, Price

# Local prices that were given for a cheaper variant. By offer id, locale and local amount: the
# most that the offer may cost in the file's own prices for that amount to be its own.
Mismatches = Mapping[tuple[str, str, Decimal], Decimal]


class History(NamedTuple):
    colours: KnownColours = MappingProxyType({})
    mismatches: Mismatches = MappingProxyType({})

    def is_mismatch(self, offer_id: str, base: Price, locale: str, local: Price) -> bool:
        most = self.mismatches.get((offer_id, locale, _usual(local)))
        return most is not None and _usual(base) > most


def mismatches_among(offers: Iterable[Offer]) -> Iterator[tuple[tuple[str, str, Decimal], Decimal]]:
    """The items of `Mismatches` that one product's offers show."""
    priced = [(offer, _usual(base)) for offer in offers if (base := offer.prices.get(BASE_PRICES))]
    for first, least in priced[:1]:
        # The cheapest come last, and so stand for an id that several share.
        for offer, cost in sorted(priced, key=lambda each: -each[1]):
            # With no SKUs, only its price tells an offer from the first.
            most = (least + cost) / 2 if offer.id == first.id else least
            for locale, local in first.prices.items():
                if local and cost > least and not offer.prices.get(locale):
                    yield (offer.id, locale, _usual(local)), most


def _usual(price: Price) -> Decimal:
    """A sale does not change it."""
    return Decimal(price.old_amount or price.amount)
